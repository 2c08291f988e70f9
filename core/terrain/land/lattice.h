/* Where the nodes of rivers and roads lie: on two square lattices, far coarser than the cells, that
 * are bent and jittered. Each has its nodes in the middle of the other's squares, so roads and
 * rivers keep apart. A link between two nodes passes through their midpoint, and only there can a
 * road meet a river: at a right angle, on a bridge.
 *
 *     o-----+-----o      o  river node
 *     |           |      #  road node
 *     +     #     +      +  midpoint
 *     |           |
 *     o-----+-----o
 */
#ifndef TERRAIN_LAND_LATTICE_H
#define TERRAIN_LAND_LATTICE_H

#include "terrain/land/land.h"

enum { DK_LATTICE_SPACING = 14 }; /* In cells. */

typedef enum dk_network_kind { DK_RIVERS, DK_ROADS } dk_network_kind;

typedef enum dk_heading {
    DK_TO_NORTH,
    DK_TO_EAST,
    DK_TO_SOUTH,
    DK_TO_WEST,
    DK_HEADINGS
} dk_heading;

static const dk_coords dk_heading_steps[DK_HEADINGS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static inline dk_heading dk_heading_opposite(dk_heading side) {
    return (dk_heading)(side ^ 2U);
}

/* A rectangle of cells, nodes or regions. */
typedef struct dk_extent {
    int left, top, columns, rows;
} dk_extent;

static inline dk_extent dk_extent_grown(dk_extent extent, int by) {
    return (dk_extent){extent.left - by, extent.top - by, extent.columns + 2 * by,
                       extent.rows + 2 * by};
}

/* A node's cell before the lattice is bent and jittered. */
static inline dk_coords dk_lattice_point(dk_network_kind kind, int column, int row) {
    const int offset = kind == DK_RIVERS ? DK_LATTICE_SPACING / 2 : DK_LATTICE_SPACING;
    return (dk_coords){column * DK_LATTICE_SPACING + offset, row * DK_LATTICE_SPACING + offset};
}

/* Bends and jitters lattice points or midpoints into their true cells, and gives each 16 random
 * bits. */
void dk_lattice_jitter(const dk_land *land, dk_points *points, int32_t *random);

/* The nodes whose rivers or roads can touch those cells. */
dk_extent dk_lattice_touching(dk_network_kind kind, dk_extent cells);

/* The cell of the road node at column 1 and row 1, where the starting town stands. */
dk_coords dk_lattice_home(const dk_land *land);

#endif
