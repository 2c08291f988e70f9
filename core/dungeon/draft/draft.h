/* A dungeon under construction, and the passes that build it. */
#ifndef DUNGEON_DRAFT_DRAFT_H
#define DUNGEON_DRAFT_DRAFT_H

#include "dungeon/kit/template.h"

enum { DK_NONE = -1, DK_FULL_RICHES = 100 };

/* An edge between two nodes of the dungeon's graph. The nodes are the rooms and, numbered after
 * them, the networks of corridors. A door to a corridor has its room first. */
typedef struct dk_way {
    int nodes[2];
    dk_link_kind kind;
    dk_point at;
    int door; /* The first of the doorway's tiles in `doors`, or DK_NONE. */
    bool secret;
} dk_way;

/* What the passes know of a node, beyond its dk_room. */
typedef struct dk_node_facts {
    int parent;    /* The node before it on a shortest way from the start, or DK_NONE. */
    int entrance;  /* The way from that parent. */
    int exits;     /* Its ways, leaving out those to caps and hidden rooms. */
    int distance;  /* About how many steps from the start. */
    bool lockable; /* Its entrance is a door that nothing bypasses. */
    int zone;      /* The last lock on the way to it, from 1; or 0. */
    int riches;    /* Up to DK_FULL_RICHES: its share of the treasure budget. */
} dk_node_facts;

typedef struct dk_build {
    const dk_dungeon_options *options;
    dk_arena *arena;
    dk_error *err;

    /* Set by the style. */
    dk_grid grid;
    dk_room *rooms;
    dk_door *doors;
    dk_way *ways;
    int room_count, door_count, way_count, corridor_count;
    int start_room;

    /* Set by dk_survey(). */
    dk_node_facts *facts;
    int *order; /* Every node, each after its parent. */
    int max_depth, exit_room;

    /* Set by the later passes. */
    dk_link *links;
    int link_count;
    dk_point start;
    dk_entity *entities;
    size_t entity_count, entity_capacity;
} dk_build;

static inline int dk_node_count(const dk_build *build) {
    return build->room_count + build->corridor_count;
}

static inline bool dk_is_prefab(const dk_build *build) {
    return build->options->style == DK_STYLE_PREFAB;
}

/* Whether spawn points, and not chance alone, place that kind of entity. */
static inline bool dk_kit_spawns(const dk_build *build, dk_entity_kind kind) {
    return dk_is_prefab(build) && (build->options->kit->spawn_kinds >> kind & 1);
}

static inline dk_point dk_room_corner(const dk_room *room) {
    return (dk_point){room->box.x, room->box.y, room->z};
}

/* NULL unless the room is a prefab. */
static inline const dk_shape *dk_room_shape(const dk_room *room) {
    return room->plan ? &room->plan->shapes[room->rotation / 90] : NULL;
}

/* Whether the room is more than a cap or a corridor. */
static inline bool dk_room_is_chamber(const dk_room *room) {
    return !room->cap && !(room->plan && (room->plan->tags & DK_TAG_CORRIDOR));
}

/* One for every `each` of `amount`, with the fraction left to chance. */
static inline int dk_draw_share(int amount, int each, dk_rng *rng) {
    return (amount + dk_rng_range(rng, 0, each - 1)) / each;
}

static inline int dk_count_or_auto(int wanted, int rooms, int rooms_each, dk_rng *rng) {
    return wanted != DK_AUTO ? wanted : dk_draw_share(rooms, rooms_each, rng);
}

/* ---- The styles. Each draws the tiles, and lists the rooms, doors and ways. */

dk_status dk_build_rogue(dk_build *build, dk_rng *rng);
dk_status dk_build_prefab(dk_build *build, dk_rng *rng);
dk_status dk_build_cave(dk_build *build, dk_rng *rng);

/* ---- The passes that every style shares, in their order. */

dk_status dk_survey(dk_build *build, dk_rng *rng);
dk_status dk_place_start_and_exit(dk_build *build, dk_rng *rng);
dk_status dk_place_locks(dk_build *build, dk_rng *rng);
dk_status dk_link_rooms(dk_build *build, dk_rng *rng);
dk_status dk_budget_riches(dk_build *build, dk_rng *rng);
dk_status dk_fill_spawn_points(dk_build *build, dk_rng *rng);
dk_status dk_reward_locks(dk_build *build, dk_rng *rng);
dk_status dk_place_monsters(dk_build *build, dk_rng *rng);
dk_status dk_scatter_things(dk_build *build, dk_rng *rng);
dk_status dk_roll_loot(dk_build *build, dk_rng *rng);

/* ---- Placing things: spots.c */

/* Draws a free floor tile of the room, clear of doors and spawn points if there is one. A `solid`
 * thing never gets a tile where it would block a way. False if the room is full. */
bool dk_find_spot(const dk_build *build, int room, bool solid, dk_rng *rng, dk_point *out);

/* Adds the entity and, unless it is a light, takes its tile. */
dk_status dk_add_entity(dk_build *build, dk_entity entity);

/* Adds the entity on a free tile of its `room`. `*placed` is false if there is none. */
dk_status dk_scatter_entity(dk_build *build, dk_entity entity, dk_rng *rng, bool *placed);

/* Turns the taken tiles back into floor. */
void dk_release_spots(const dk_build *build);

#endif
