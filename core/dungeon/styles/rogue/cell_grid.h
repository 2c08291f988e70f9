/* The rogue style: one room in each cell of a grid, with corridors between neighbouring cells. */
#ifndef DUNGEON_STYLES_ROGUE_CELL_GRID_H
#define DUNGEON_STYLES_ROGUE_CELL_GRID_H

#include "dungeon/draft/draft.h"

/* A cell's index is its room's id. */
typedef struct dk_cell {
    bool has_neighbour[DK_SIDES], linked[DK_SIDES];
    bool stairs_down, stairs_up;
    int door[DK_SIDES]; /* The door that the link on each side uses. */
} dk_cell;

typedef struct dk_lattice {
    int columns, rows, floors;
    dk_cell *cells;
    int start;
} dk_lattice;

static inline int dk_lattice_size(const dk_lattice *lattice) {
    return lattice->columns * lattice->rows * lattice->floors;
}

/* How far along the cells the neighbour on that side is. */
static inline int dk_lattice_step(const dk_lattice *lattice, dk_side side) {
    const dk_point step = dk_step((dk_point){0}, side, 1);
    return step.y * lattice->columns + step.x;
}

/* Chooses the start, a tree of links and stairs that spans the cells, and then the loops. */
dk_status dk_lattice_link(dk_lattice *lattice, const dk_build *build, dk_rng *rng);

#endif
