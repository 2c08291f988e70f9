/* A dungeon under construction. A style draws its map, and then each pass adds to it. */
#ifndef DUNGEON_DRAFT_DRAFT_H
#define DUNGEON_DRAFT_DRAFT_H

#include "dungeon/draft/style_rules.h"
#include "dungeon/kit/template.h"

enum { DK_NONE = -1, DK_FULL_BUDGET = 100 };

/* An edge between two nodes of the dungeon's graph. The nodes are the rooms and, numbered after
 * them, the networks of corridors. A door to a corridor has its room first. */
typedef struct dk_dungeon_edge {
    int nodes[2];
    dk_link_kind kind;
    dk_point at;
    int door; /* The first of the doorway's tiles in `doors`, or DK_NONE. */
    bool secret;
} dk_dungeon_edge;

/* What the passes work out about a node, beyond its dk_room. */
typedef struct dk_node_info {
    int parent;          /* The node before it on a shortest path from the start, or DK_NONE. */
    int entrance;        /* The edge from that parent. */
    int degree;          /* Its edges, leaving out those to caps and hidden rooms. */
    int distance;        /* About how many steps from the start. */
    bool lockable;       /* Its entrance is a door that nothing bypasses. */
    int zone;            /* The last lock on the path to it, from 1; or 0. */
    int treasure_budget; /* Up to DK_FULL_BUDGET: the percent chance of a chest. */
} dk_node_info;

/* The monsters to draw from, as indexes for dk_loot_monster_at(). */
typedef struct dk_bestiary {
    const size_t *indexes;  /* Lowest level first. NULL for the whole pack. */
    size_t count;           /* At least 1. */
    const uint64_t *totals; /* [i] is the weight of the first i; or NULL, if all weigh alike. */
    bool has_boss;
    size_t boss;
} dk_bestiary;

struct dk_dungeon_draft {
    const dk_dungeon_options *options;
    const dk_style_rules *rules;
    const dk_kit *kit; /* NULL unless the style needs one. Every room then has a template. */
    dk_loot_setup loot;
    dk_arena *arena;
    dk_error *err;

    /* Set by the style. */
    dk_grid grid;
    dk_room *rooms;
    dk_door *doors;
    dk_dungeon_edge *edges;
    int room_count, door_count, edge_count, corridor_count;
    int start_room;
    /* A style may set these, or leave them DK_NONE for the passes to choose. Setting `boss_room`
     * asks for a boss, unless the options say `none`. */
    int exit_room, boss_room;
    /* Those of a flow or layout, which has put them on doors and given rooms their `keys`. */
    const dk_lock *named_locks;
    int named_lock_count;

    /* Set by dk_choose_monsters(). */
    dk_bestiary bestiary;

    /* Set by dk_analyze_graph(). */
    dk_node_info *info;
    int *order; /* Every node, each after its parent. */
    int max_depth;

    /* Set by the later passes. */
    dk_link *links;
    int link_count;
    dk_point start;
    dk_entity *entities;
    size_t entity_count, entity_capacity;
};

static inline int dk_node_count(const dk_dungeon_draft *draft) {
    return draft->room_count + draft->corridor_count;
}

/* Whether spawn points, and not chance alone, place that kind of entity. */
static inline bool dk_kit_spawns(const dk_dungeon_draft *draft, dk_entity_kind kind) {
    return draft->kit && (draft->kit->spawn_kinds >> kind & 1);
}

static inline dk_point dk_room_corner(const dk_room *room) {
    return (dk_point){room->box.x, room->box.y, room->z};
}

/* NULL unless the room is a prefab. */
static inline const dk_template_shape *dk_room_shape(const dk_room *room) {
    return room->plan ? &room->plan->shapes[room->rotation / 90] : NULL;
}

/* Whether the room is more than a cap or a corridor. */
static inline bool dk_room_is_chamber(const dk_room *room) {
    return !room->cap && !(room->plan && (room->plan->tags & DK_TAG_CORRIDOR));
}

/* `amount` / `each`, rounded up or down at random so that the mean is exact. */
static inline int dk_divide_at_random(int amount, int each, dk_rng *rng) {
    return (amount + dk_rng_range(rng, 0, each - 1)) / each;
}

static inline int dk_count_or_auto(int wanted, int rooms, int rooms_each, dk_rng *rng) {
    return wanted != DK_AUTO ? wanted : dk_divide_at_random(rooms, rooms_each, rng);
}

#endif
