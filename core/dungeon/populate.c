/* Decides what stands where. Treasure is budgeted backwards from the dead ends, so that they pay
 * best; the start gets no monster, trap or chest. */
#include "dungeon/build.h"

enum { ALWAYS = 100, LEAST_RICHES = 10, TORCH_COLOR = 0xffc880, FUNGUS_COLOR = 0x8ce6c8 };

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

static bool is_prefab(const dk_build *build) {
    return build->options->style == DK_STYLE_PREFAB;
}

static bool kit_spawns(const dk_build *build, dk_entity_kind kind) {
    return is_prefab(build) && (build->options->kit->spawn_kinds >> kind & 1);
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
    return entity->kind == DK_ENTITY_LIGHT ||
           dk_grid_get(&build->grid, entity->at) == DK_TILE_FLOOR;
}

/* Given an exact number of monsters, their points are left to dk_place_monsters(). */
dk_status dk_fill_spawn_points(dk_build *build, dk_rng *rng) {
    const bool counted = build->options->monsters != DK_AUTO;
    for (int id = 0; is_prefab(build) && id < build->room_count; id++) {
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
    if (wanted == DK_AUTO && kit_spawns(build, DK_ENTITY_MONSTER)) return DK_OK;
    int *rooms = dk_arena_alloc(build->arena, (size_t)build->room_count * sizeof *rooms);
    if (!rooms) return DK_FAIL_MEMORY(build->err);
    if (wanted == DK_AUTO) {
        int left = 0;
        for (int id = 0; id < build->room_count; id++) left += rank_of(build, id) == CHAMBER;
        return scatter_monsters(build, CHAMBER, rooms, rng, &left);
    }

    int left = wanted;
    if (kit_spawns(build, DK_ENTITY_MONSTER)) DK_TRY(fill_monster_points(build, rng, &left));
    for (lair_rank rank = CHAMBER; rank <= (is_prefab(build) ? PASSAGE : START); rank++)
        DK_TRY(scatter_monsters(build, rank, rooms, rng, &left));
    if (!left) return DK_OK;
    return DK_FAIL(build->err, DK_ERR_IMPOSSIBLE,
                   "monsters is %d, but this dungeon has free floor for only %d", wanted,
                   wanted - left);
}

static dk_status scatter_trap(dk_build *build, int room, dk_rng *rng) {
    static const char *const built[] = {"spikes", "darts", "pit", "blade"};
    static const char *const natural[] = {"rockfall", "gas", "pit", "web"};
    dk_entity trap = {.kind = DK_ENTITY_TRAP, .room = room};
    if (!dk_find_spot(build, room, false, rng, &trap.at)) return DK_OK;
    const char *const *types = build->options->style == DK_STYLE_CAVE ? natural : built;
    trap.trap.type = types[dk_rng_below(rng, DK_COUNT(built))];
    trap.trap.area = dk_box_between(trap.at, trap.at);
    trap.trap.activation = build->rooms[room].box;
    return dk_add_entity(build, trap);
}

static dk_status scatter_light(dk_build *build, int room, dk_rng *rng) {
    const dk_box box = build->rooms[room].box;
    dk_entity light = {.kind = DK_ENTITY_LIGHT, .room = room};
    light.light.radius = dk_clamp((box.width + box.height) / 3, 3, 9);
    light.light.color = build->options->style == DK_STYLE_CAVE ? FUNGUS_COLOR : TORCH_COLOR;
    return dk_find_spot(build, room, true, rng, &light.at) ? dk_add_entity(build, light) : DK_OK;
}

/* Does by chance what no spawn point does. */
dk_status dk_scatter_things(dk_build *build, dk_rng *rng) {
    for (int id = 0; id < build->room_count && !kit_spawns(build, DK_ENTITY_CHEST); id++) {
        const dk_entity chest = {.kind = DK_ENTITY_CHEST, .room = id};
        bool placed;
        if (dk_rng_range(rng, 1, ALWAYS) <= build->facts[id].riches)
            DK_TRY(dk_scatter_entity(build, chest, rng, &placed));
    }
    for (int id = 0; id < build->room_count && !is_prefab(build); id++) {
        const bool is_start = id == build->start_room;
        if (!is_start && dk_rng_chance(rng, 1, 5)) DK_TRY(scatter_trap(build, id, rng));
        if (is_start || dk_rng_chance(rng, 1, 3)) DK_TRY(scatter_light(build, id, rng));
    }
    return DK_OK;
}
