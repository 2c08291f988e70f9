/* The plan of the rivers and lakes, before it is drawn. */
#ifndef TERRAIN_PLAN_RIVERS_H
#define TERRAIN_PLAN_RIVERS_H

#include "terrain/plan/network.h"

enum { DK_OPEN_SEA = -60 }; /* The height at which a river has arrived. */

typedef struct dk_flow {
    uint8_t outlet;  /* The side that water leaves by, or DK_SIDES if it stays. */
    bool has_stream; /* Water comes here from a knot away... */
    bool has_river;  /* ...and from two. */
} dk_flow;

typedef struct dk_rivers {
    dk_lattice lattice; /* Its links are the rivers. */
    dk_flow *flows;     /* One for each knot. */
} dk_rivers;

/* The plan is true for the knots in `view`; the lattice reaches further. */
dk_status dk_plan_rivers(const dk_land *land, dk_span view, dk_arena *arena, dk_rivers *out,
                         dk_error *err);

#endif
