/* The order in which the search places rooms: cycles as soon as they are reached, the shortest
 * first, and otherwise the smallest branch. So a room seldom waits long for its last neighbour. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_ORDER_H
#define DUNGEON_STYLES_PREFAB_FLOW_ORDER_H

#include "dungeon/styles/prefab/flow/blueprint.h"

/* An ear is a chain of places that leaves those placed before it, and comes back to them. */
typedef struct dk_search_step {
    int place;
    int entrance;   /* The half-edge that leads to it from an earlier place; -1 for the first. */
    int load;       /* About how many places depend on there being room beyond it. */
    int target;     /* The place that its ear ends at, or -1. */
    int done, left; /* The links of its ear that lie behind it, and ahead. */
} dk_search_step;

/* A step for each place. NULL when out of memory. */
dk_search_step *dk_order_places(const dk_blueprint *blueprint, dk_arena *arena);

#endif
