/* Puts things on a kit's spawn points, by their own chance or by the room's treasure budget. The
 * start gets no monster or trap. */
#include "dungeon/passes/spawn_points.h"

#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"

enum { ALWAYS = 100 };

/* In percent. */
static int spawn_chance(const dk_dungeon_draft *draft, int room, const dk_spawn *spawn) {
    const dk_entity_kind kind = spawn->entity.kind;
    const bool harmful = kind == DK_ENTITY_MONSTER || kind == DK_ENTITY_TRAP;
    if (room == draft->start_room && harmful) return 0;
    if (spawn->chance != DK_AUTO) return spawn->chance;
    const int budget = draft->info[room].treasure_budget;
    switch (kind) {
    case DK_ENTITY_CHEST: return budget;
    case DK_ENTITY_MONSTER: return 45 + budget / 2;
    case DK_ENTITY_TRAP:
    case DK_ENTITY_NPC: return 50 + budget / 2;
    default: return ALWAYS;
    }
}

static dk_box move_box(dk_box box, dk_point by) {
    return (dk_box){box.x + by.x, box.y + by.y, box.width, box.height};
}

/* The spawn point's entity, in the dungeon's coordinates. */
static dk_entity entity_of(const dk_dungeon_draft *draft, int room, const dk_spawn *spawn) {
    const dk_point corner = dk_room_corner(&draft->rooms[room]);
    dk_entity entity = spawn->entity;
    entity.room = room;
    entity.at = dk_plus(entity.at, corner);
    if (entity.kind == DK_ENTITY_TRAP) {
        entity.trap.area = move_box(entity.trap.area, corner);
        entity.trap.activation = move_box(entity.trap.activation, corner);
    }
    return entity;
}

static bool fits(const dk_dungeon_draft *draft, const dk_entity *entity) {
    if (entity->kind == DK_ENTITY_LIGHT) return !dk_same_point(entity->at, draft->start);
    return dk_grid_get(&draft->grid, entity->at) == DK_TILE_FLOOR;
}

/* Given an exact number of monsters, their points are left to dk_place_monsters(). */
dk_status dk_fill_spawn_points(dk_dungeon_draft *draft, dk_rng *rng) {
    const bool counted = draft->options->monsters != DK_AUTO;
    for (int id = 0; draft->kit && id < draft->room_count; id++) {
        const dk_room *room = &draft->rooms[id];
        const dk_spawn *spawns = dk_room_shape(room)->spawns;
        for (const dk_spawn *spawn = spawns; spawn < spawns + room->plan->spawn_count; spawn++) {
            const dk_entity entity = entity_of(draft, id, spawn);
            const bool drawn = dk_rng_range(rng, 1, ALWAYS) <= spawn_chance(draft, id, spawn);
            if (drawn && !(counted && entity.kind == DK_ENTITY_MONSTER) && fits(draft, &entity))
                DK_TRY(dk_add_entity(draft, entity));
        }
    }
    return DK_OK;
}

/* Lists the free monster points outside the start, if `points` is not NULL, and counts them. */
static int list_monster_points(const dk_dungeon_draft *draft, dk_entity *points) {
    int count = 0;
    for (int id = 0; id < draft->room_count; id++) {
        const dk_room *room = &draft->rooms[id];
        const dk_spawn *spawns = dk_room_shape(room)->spawns;
        for (const dk_spawn *spawn = spawns; spawn < spawns + room->plan->spawn_count; spawn++) {
            if (spawn->entity.kind != DK_ENTITY_MONSTER || !spawn_chance(draft, id, spawn))
                continue;
            const dk_entity entity = entity_of(draft, id, spawn);
            if (!fits(draft, &entity)) continue;
            if (points) points[count] = entity;
            count++;
        }
    }
    return count;
}

dk_status dk_fill_monster_points(dk_dungeon_draft *draft, dk_rng *rng, int *left) {
    const int count = list_monster_points(draft, NULL);
    dk_entity *points = DK_NEW(draft->arena, dk_entity, (size_t)count);
    if (!points) return DK_FAIL_MEMORY(draft->err);
    list_monster_points(draft, points);
    for (int i = 0; i < count; i++) {
        if (dk_rng_range(rng, 1, count - i) > *left) continue;
        DK_TRY(dk_add_entity(draft, points[i]));
        --*left;
    }
    return DK_OK;
}
