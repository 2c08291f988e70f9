/* The plan of the rivers and lakes, before it is drawn. */
#ifndef TERRAIN_PLAN_RIVERS_H
#define TERRAIN_PLAN_RIVERS_H

#include "terrain/plan/network.h"

enum { DK_OPEN_SEA = -60 }; /* The height at which a river has arrived. */

typedef struct dk_drainage {
    uint8_t outlet;  /* The side that water leaves by, or DK_HEADINGS if it stays. */
    bool has_stream; /* Another node drains into this one... */
    bool has_river;  /* ...and a third drains into that. */
} dk_drainage;

typedef struct dk_rivers {
    dk_network network;    /* Its links are the rivers. */
    dk_drainage *drainage; /* One for each node. */
} dk_rivers;

/* The plan is complete for the nodes in `view`; the network reaches further. */
dk_status dk_plan_rivers(const dk_land *land, dk_extent view, dk_arena *arena, dk_rivers *out,
                         dk_error *err);

#endif
