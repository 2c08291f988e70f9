/* A flow with each edge spelt out as a chain of links. A place is a room that is yet to be chosen:
 * a node's, one of those `between`, or a short hall that parts two doors or flights of stairs. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_BLUEPRINT_H
#define DUNGEON_STYLES_PREFAB_FLOW_BLUEPRINT_H

#include "dungeon/common/graph.h"
#include "dungeon/flow/flow.h"

typedef struct dk_place {
    const dk_template *plan;  /* If there is no choice. */
    const char *tag;          /* Or NULL. */
    const dk_room_role *role; /* NULL unless it is a node. */
    int floor;
    int links, doors; /* How many it has; the rest are stairs. */
    int depth;        /* In links from the start. */
    bool hidden;
} dk_place;

/* One door or flight of stairs, with a corridor if the two rooms do not meet. Stairs go down one
 * floor, and have no lock or secret. */
typedef struct dk_place_link {
    const dk_lock *lock; /* On the door at its second end. */
    bool secret[2];      /* Of the door at each end. */
} dk_place_link;

/* The flow's nodes are the first places. Link e is edge e of `graph`: its half-edge 2e leaves its
 * first end. No two links join the same places. */
typedef struct dk_blueprint {
    const dk_kit *kit;
    dk_place *places;
    dk_place_link *links;
    dk_graph graph;
    int place_count, start;
} dk_blueprint;

/* With `rng` NULL, each edge gets its fewest rooms. False when out of memory. */
bool dk_blueprint_create(dk_blueprint *blueprint, const dk_flow *flow, const dk_kit *kit,
                         dk_rng *rng, dk_arena *arena);

/* The places that a half-edge leaves and leads to. */
static inline int dk_half_from(const dk_blueprint *blueprint, int half) {
    return blueprint->graph.leads_to[half ^ 1];
}

static inline int dk_half_to(const dk_blueprint *blueprint, int half) {
    return blueprint->graph.leads_to[half];
}

static inline bool dk_half_is_stairs(const dk_blueprint *blueprint, int half) {
    return blueprint->places[dk_half_from(blueprint, half)].floor !=
           blueprint->places[dk_half_to(blueprint, half)].floor;
}

/* A loop over the half-edges that leave a place. */
#define DK_EACH_HALF(half, blueprint, place)                                                       \
    for (int(half) = (blueprint)->graph.first[place]; (half) >= 0;                                 \
         (half) = (blueprint)->graph.next[half])

#endif
