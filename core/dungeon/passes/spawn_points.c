/* Decides what stands where. Treasure is budgeted backwards from the dead ends, so that they pay
 * best; the start gets no monster, trap or chest. */
#include "dungeon/draft/draft.h"

enum { ALWAYS = 100, LEAST_RICHES = 10 };

dk_status dk_budget_riches(dk_build *build, dk_rng *rng) {
    for (int i = dk_node_count(build) - 1; i > 0; i--) {
        const int node = build->order[i];
        dk_node_facts *facts = &build->facts[node], *parent = &build->facts[facts->parent];
        if (node >= build->room_count) {
            parent->riches = dk_max(parent->riches, facts->riches);
            continue;
        }
        const dk_room *room = &build->rooms[node];
        const bool is_end = !room->cap && (facts->exits == 1 || room->hidden);
        facts->riches = is_end ? DK_FULL_RICHES : dk_max(facts->riches, LEAST_RICHES);
        if (!room->hidden) parent->riches = dk_max(parent->riches, facts->riches / 3);
    }
    build->facts[build->start_room].riches = 0;
    return DK_OK;
}

/* In percent. */
static int spawn_chance(const dk_build *build, int room, const dk_spawn *spawn) {
    const dk_entity_kind kind = spawn->entity.kind;
    const bool harmful = kind == DK_ENTITY_MONSTER || kind == DK_ENTITY_TRAP;
    if (room == build->start_room && harmful) return 0;
    if (spawn->chance != DK_AUTO) return spawn->chance;
    const int riches = build->facts[room].riches;
    switch (kind) {
    case DK_ENTITY_CHEST: return riches;
    case DK_ENTITY_MONSTER: return 45 + riches / 2;
    case DK_ENTITY_TRAP:
    case DK_ENTITY_NPC: return 50 + riches / 2;
    default: return ALWAYS;
    }
}

static dk_box move_box(dk_box box, dk_point by) {
    return (dk_box){box.x + by.x, box.y + by.y, box.width, box.height};
}

/* The spawn point's entity, in the dungeon's coordinates. */
static dk_entity entity_of(const dk_build *build, int room, const dk_spawn *spawn) {
    const dk_point corner = dk_room_corner(&build->rooms[room]);
    dk_entity entity = spawn->entity;
    entity.room = room;
    entity.at = dk_plus(entity.at, corner);
    if (entity.kind == DK_ENTITY_TRAP) {
        entity.trap.area = move_box(entity.trap.area, corner);
        entity.trap.activation = move_box(entity.trap.activation, corner);
    }
    return entity;
}

static bool fits(const dk_build *build, const dk_entity *entity) {
    if (entity->kind == DK_ENTITY_LIGHT) return !dk_same_point(entity->at, build->start);
    return dk_grid_get(&build->grid, entity->at) == DK_TILE_FLOOR;
}

/* Given an exact number of monsters, their points are left to dk_place_monsters(). */
dk_status dk_fill_spawn_points(dk_build *build, dk_rng *rng) {
    const bool counted = build->options->monsters != DK_AUTO;
    for (int id = 0; dk_is_prefab(build) && id < build->room_count; id++) {
        const dk_room *room = &build->rooms[id];
        const dk_spawn *spawns = dk_room_shape(room)->spawns;
        for (const dk_spawn *spawn = spawns; spawn < spawns + room->plan->spawn_count; spawn++) {
            const dk_entity entity = entity_of(build, id, spawn);
            const bool drawn = dk_rng_range(rng, 1, ALWAYS) <= spawn_chance(build, id, spawn);
            if (drawn && !(counted && entity.kind == DK_ENTITY_MONSTER) && fits(build, &entity))
                DK_TRY(dk_add_entity(build, entity));
        }
    }
    return DK_OK;
}

/* Lists the free monster points outside the start, if `points` is not NULL, and counts them. */
static int list_monster_points(const dk_build *build, dk_entity *points) {
    int count = 0;
    for (int id = 0; id < build->room_count; id++) {
        const dk_room *room = &build->rooms[id];
        const dk_spawn *spawns = dk_room_shape(room)->spawns;
        for (const dk_spawn *spawn = spawns; spawn < spawns + room->plan->spawn_count; spawn++) {
            if (spawn->entity.kind != DK_ENTITY_MONSTER || !spawn_chance(build, id, spawn))
                continue;
            const dk_entity entity = entity_of(build, id, spawn);
            if (!fits(build, &entity)) continue;
            if (points) points[count] = entity;
            count++;
        }
    }
    return count;
}

static dk_status fill_monster_points(dk_build *build, dk_rng *rng, int *left) {
    const int count = list_monster_points(build, NULL);
    dk_entity *points = DK_NEW(build->arena, dk_entity, (size_t)count);
    if (!points) return DK_FAIL_MEMORY(build->err);
    list_monster_points(build, points);
    for (int i = 0; i < count; i++) {
        if (dk_rng_range(rng, 1, count - i) > *left) continue;
        DK_TRY(dk_add_entity(build, points[i]));
        --*left;
    }
    return DK_OK;
}

/* Monsters fill the rooms of one rank before they go to the next. */
typedef enum lair_rank { CHAMBER, PASSAGE, START } lair_rank;

static lair_rank rank_of(const dk_build *build, int room) {
    if (room == build->start_room) return START;
    return dk_room_is_chamber(&build->rooms[room]) ? CHAMBER : PASSAGE;
}

static dk_status scatter_monsters(dk_build *build, lair_rank rank, int *rooms, dk_rng *rng,
                                  int *left) {
    int count = 0;
    for (int id = 0; id < build->room_count; id++)
        if (rank_of(build, id) == rank) rooms[count++] = id;
    while (*left && count) {
        const int i = dk_rng_range(rng, 0, count - 1);
        bool placed;
        DK_TRY(dk_scatter_entity(build, (dk_entity){.kind = DK_ENTITY_MONSTER, .room = rooms[i]},
                                 rng, &placed));
        if (placed)
            --*left;
        else
            rooms[i] = rooms[--count];
    }
    return DK_OK;
}

dk_status dk_place_monsters(dk_build *build, dk_rng *rng) {
    const int wanted = build->options->monsters;
    if (wanted == DK_AUTO && dk_kit_spawns(build, DK_ENTITY_MONSTER)) return DK_OK;
    int *rooms = dk_arena_alloc(build->arena, (size_t)build->room_count * sizeof *rooms);
    if (!rooms) return DK_FAIL_MEMORY(build->err);
    if (wanted == DK_AUTO) {
        int left = 0;
        for (int id = 0; id < build->room_count; id++) left += rank_of(build, id) == CHAMBER;
        left -= left / 5;
        return scatter_monsters(build, CHAMBER, rooms, rng, &left);
    }

    int left = wanted;
    if (dk_kit_spawns(build, DK_ENTITY_MONSTER)) DK_TRY(fill_monster_points(build, rng, &left));
    for (lair_rank rank = CHAMBER; rank <= (dk_is_prefab(build) ? PASSAGE : START); rank++)
        DK_TRY(scatter_monsters(build, rank, rooms, rng, &left));
    if (!left) return DK_OK;
    return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE,
                   "monsters is %d, but this dungeon has free floor for only %d", wanted,
                   wanted - left);
}
