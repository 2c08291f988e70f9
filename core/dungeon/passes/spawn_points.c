/* Decides what stands where. Treasure is budgeted backwards from the dead ends, so that they pay
 * best; the start gets no monster, trap or chest. */
#include "dungeon/draft/draft.h"

enum { ALWAYS = 100, MIN_BUDGET = 10 };

dk_status dk_budget_treasure(dk_dungeon_draft *draft, dk_rng *rng) {
    for (int i = dk_node_count(draft) - 1; i > 0; i--) {
        const int node = draft->order[i];
        dk_node_info *info = &draft->info[node], *parent = &draft->info[info->parent];
        if (node >= draft->room_count) {
            parent->treasure_budget = dk_max(parent->treasure_budget, info->treasure_budget);
            continue;
        }
        const dk_room *room = &draft->rooms[node];
        const bool dead_end = !room->cap && (info->degree == 1 || room->hidden);
        info->treasure_budget =
            dead_end ? DK_FULL_BUDGET : dk_max(info->treasure_budget, MIN_BUDGET);
        if (!room->hidden)
            parent->treasure_budget = dk_max(parent->treasure_budget, info->treasure_budget / 3);
    }
    draft->info[draft->start_room].treasure_budget = 0;
    return DK_OK;
}

/* In percent. */
static int spawn_chance(const dk_dungeon_draft *draft, int room, const dk_spawn *spawn) {
    const dk_entity_kind kind = spawn->entity.kind;
    const bool harmful = kind == DK_ENTITY_MONSTER || kind == DK_ENTITY_TRAP;
    if (room == draft->start_room && harmful) return 0;
    if (spawn->chance != DK_AUTO) return spawn->chance;
    const int treasure_budget = draft->info[room].treasure_budget;
    switch (kind) {
    case DK_ENTITY_CHEST: return treasure_budget;
    case DK_ENTITY_MONSTER: return 45 + treasure_budget / 2;
    case DK_ENTITY_TRAP:
    case DK_ENTITY_NPC: return 50 + treasure_budget / 2;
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
    for (int id = 0; dk_is_prefab(draft) && id < draft->room_count; id++) {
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

static dk_status fill_monster_points(dk_dungeon_draft *draft, dk_rng *rng, int *left) {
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

/* Monsters fill the rooms of one priority before they go to the next. */
typedef enum monster_priority { CHAMBER, CORRIDOR_OR_CAP, START } monster_priority;

static monster_priority priority_of(const dk_dungeon_draft *draft, int room) {
    if (room == draft->start_room) return START;
    return dk_room_is_chamber(&draft->rooms[room]) ? CHAMBER : CORRIDOR_OR_CAP;
}

static dk_status scatter_monsters(dk_dungeon_draft *draft, monster_priority priority, int *rooms,
                                  dk_rng *rng, int *left) {
    int count = 0;
    for (int id = 0; id < draft->room_count; id++)
        if (priority_of(draft, id) == priority) rooms[count++] = id;
    while (*left && count) {
        const int i = dk_rng_range(rng, 0, count - 1);
        bool placed;
        DK_TRY(dk_scatter_entity(draft, (dk_entity){.kind = DK_ENTITY_MONSTER, .room = rooms[i]},
                                 rng, &placed));
        if (placed)
            --*left;
        else
            rooms[i] = rooms[--count];
    }
    return DK_OK;
}

dk_status dk_place_monsters(dk_dungeon_draft *draft, dk_rng *rng) {
    const int wanted = draft->options->monsters;
    if (wanted == DK_AUTO && dk_kit_spawns(draft, DK_ENTITY_MONSTER)) return DK_OK;
    int *rooms = dk_arena_alloc(draft->arena, (size_t)draft->room_count * sizeof *rooms);
    if (!rooms) return DK_FAIL_MEMORY(draft->err);
    if (wanted == DK_AUTO) {
        int left = 0;
        for (int id = 0; id < draft->room_count; id++) left += priority_of(draft, id) == CHAMBER;
        left -= left / 5;
        return scatter_monsters(draft, CHAMBER, rooms, rng, &left);
    }

    int left = wanted;
    if (dk_kit_spawns(draft, DK_ENTITY_MONSTER)) DK_TRY(fill_monster_points(draft, rng, &left));
    for (monster_priority priority = CHAMBER;
         priority <= (dk_is_prefab(draft) ? CORRIDOR_OR_CAP : START); priority++)
        DK_TRY(scatter_monsters(draft, priority, rooms, rng, &left));
    if (!left) return DK_OK;
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "monsters is %d, but this dungeon has free floor for only %d", wanted,
                   wanted - left);
}
