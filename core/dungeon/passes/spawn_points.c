/* Puts things on a kit's spawn points, by their own chance or by the room's treasure budget. The
 * start gets no monster or trap. */
#include "dungeon/passes/spawn_points.h"

#include <limits.h>

#include "delvekit/text.h"
#include "dungeon/draft/placement.h"
#include "dungeon/passes/passes.h"
#include "dungeon/passes/unseal.h"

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

static bool is_free(const dk_dungeon_draft *draft, int room, const dk_spawn *spawn) {
    const dk_point at = dk_plus(spawn->entity.at, dk_room_corner(&draft->rooms[room]));
    if (spawn->entity.kind == DK_ENTITY_LIGHT) return !dk_same_point(at, draft->start);
    return dk_grid_get(&draft->grid, at) == DK_TILE_FLOOR;
}

/* Given an exact number of monsters, their points are left to dk_place_monsters(). */
static dk_status fill_room(dk_dungeon_draft *draft, int id, dk_rng *rng) {
    const bool counted = draft->options->monsters != DK_AUTO;
    const dk_room *room = &draft->rooms[id];
    const dk_spawn *spawns = dk_room_shape(room)->spawns;
    const int count = room->plan->spawn_count;
    bool filled[DK_MAX_PLAN_SPAWNS];
    for (int i = 0; i < count; i++) {
        const bool drawn = dk_rng_range(rng, 1, ALWAYS) <= spawn_chance(draft, id, &spawns[i]);
        filled[i] = drawn && !(counted && spawns[i].entity.kind == DK_ENTITY_MONSTER) &&
                    is_free(draft, id, &spawns[i]);
    }
    if (room->plan->has_enclosed_spawns) dk_unseal_floor(spawns, count, filled);
    for (int i = 0; i < count; i++)
        if (filled[i]) DK_TRY(dk_add_entity(draft, entity_of(draft, id, &spawns[i])));
    return DK_OK;
}

dk_status dk_fill_spawn_points(dk_dungeon_draft *draft, dk_rng *rng) {
    for (int id = 0; draft->kit && id < draft->room_count; id++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        DK_TRY(fill_room(draft, id, rng));
    }
    return DK_OK;
}

/* Lists the free monster points outside the start that have a name, or those that have none, if
 * `points` is not NULL; and counts them. */
static int list_monster_points(const dk_dungeon_draft *draft, bool named, dk_entity *points) {
    int count = 0;
    for (int id = 0; id < draft->room_count; id++) {
        const dk_room *room = &draft->rooms[id];
        const dk_spawn *spawns = dk_room_shape(room)->spawns;
        for (const dk_spawn *spawn = spawns; spawn < DK_END(spawns, room->plan->spawn_count);
             spawn++) {
            if (spawn->entity.kind != DK_ENTITY_MONSTER || named != (spawn->entity.name != NULL) ||
                !spawn_chance(draft, id, spawn) || !is_free(draft, id, spawn))
                continue;
            if (points) points[count] = entity_of(draft, id, spawn);
            count++;
        }
    }
    return count;
}

static dk_status fill_some_points(dk_dungeon_draft *draft, bool named, dk_rng *rng, int *left) {
    const int count = list_monster_points(draft, named, NULL);
    dk_entity *points = DK_NEW(draft->arena, dk_entity, (size_t)count);
    if (!points) return DK_FAIL_MEMORY(draft->err);
    list_monster_points(draft, named, points);
    for (int i = 0; i < count; i++) {
        if (dk_rng_range(rng, 1, count - i) > *left) continue;
        DK_TRY(dk_add_entity(draft, points[i]));
        --*left;
    }
    return DK_OK;
}

dk_status dk_fill_monster_points(dk_dungeon_draft *draft, dk_rng *rng, int *left) {
    if (draft->kit->names_loot) DK_TRY(fill_some_points(draft, true, rng, left));
    return fill_some_points(draft, false, rng, left);
}

bool dk_find_boss_point(const dk_dungeon_draft *draft, const char *name, dk_entity *boss) {
    const dk_room *room = &draft->rooms[boss->room];
    const dk_template_shape *shape = dk_room_shape(room);
    const dk_spawn *best = NULL;
    int nearest = INT_MAX;
    for (int i = 0; shape && i < room->plan->spawn_count; i++) {
        const dk_spawn *spawn = &shape->spawns[i];
        const dk_entity *point = &spawn->entity;
        if (point->kind != DK_ENTITY_MONSTER || !is_free(draft, boss->room, spawn) ||
            (point->name && !dk_name_equal(point->name, name)))
            continue;
        const int distance = point->name ? -1 : dk_distance(point->at, shape->center);
        if (distance >= nearest) continue;
        nearest = distance;
        best = spawn;
    }
    if (best) *boss = entity_of(draft, boss->room, best);
    return best != NULL;
}
