/* The plan of the towns, dungeon entrances and roads, before it is drawn. */
#ifndef TERRAIN_PLAN_ROADS_H
#define TERRAIN_PLAN_ROADS_H

#include "terrain/plan/network.h"

enum { DK_SHIRE_KNOTS = 3 }; /* Along each side. */

/* Where a road may go, best first. Each includes those before it. */
typedef enum dk_footing { DK_LOWLAND, DK_LAND, DK_SHALLOWS, DK_FOOTINGS } dk_footing;

/* A square of road knots, with at most one town and one dungeon. */
typedef struct dk_shire {
    uint64_t open[DK_FOOTINGS]; /* Sets of knots: see plan_roads.c. */
    uint64_t town_bit;
    const dk_knot *town, *dungeon; /* Or NULL. */
} dk_shire;

typedef struct dk_roads {
    dk_lattice lattice; /* Its links are the roads. */
    dk_span span;       /* Of the shires. */
    dk_shire *shires;   /* Row by row. */
} dk_roads;

/* The plan is true for the knots in `view`; the lattice reaches further. */
dk_status dk_plan_roads(const dk_land *land, dk_span view, dk_arena *arena, dk_roads *out,
                        dk_error *err);

static inline dk_coords dk_shire_of_knot(int column, int row) {
    return (dk_coords){dk_floor_div(column, DK_SHIRE_KNOTS), dk_floor_div(row, DK_SHIRE_KNOTS)};
}

static inline dk_shire *dk_roads_shire(const dk_roads *roads, dk_coords shire) {
    const dk_span *span = &roads->span;
    return &roads->shires[(shire.y - span->top) * span->columns + (shire.x - span->left)];
}

/* Names a place whose kind is set, after the letter that it stands on and whether that is by the
 * sea. Places of one kind get different names unless they are six or more shires apart. */
void dk_name_place(const dk_land *land, dk_coords shire, char ground, bool coastal,
                   dk_place *place);

#endif
