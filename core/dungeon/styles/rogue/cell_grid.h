/* The rogue style's grid of cells, and which of them are linked. */
#ifndef DUNGEON_STYLES_ROGUE_CELL_GRID_H
#define DUNGEON_STYLES_ROGUE_CELL_GRID_H

#include "dungeon/draft/draft.h"

/* A cell's index is its room's id. */
typedef struct dk_rogue_cell {
    bool has_neighbour[DK_SIDES], linked[DK_SIDES];
    bool stairs_down, stairs_up;
    int door[DK_SIDES]; /* The door that the link on each side uses. */
} dk_rogue_cell;

typedef struct dk_rogue_grid {
    int columns, rows, floors;
    dk_rogue_cell *cells;
    int start;
} dk_rogue_grid;

static inline int dk_rogue_cell_count(const dk_rogue_grid *cell_grid) {
    return cell_grid->columns * cell_grid->rows * cell_grid->floors;
}

/* What to add to a cell's index for its neighbour on that side. */
static inline int dk_rogue_cell_step(const dk_rogue_grid *cell_grid, dk_side side) {
    const dk_point step = dk_step((dk_point){0}, side, 1);
    return step.y * cell_grid->columns + step.x;
}

/* Chooses the start, a tree of links and stairs that spans the cells, and then the loops. */
dk_status dk_rogue_link_cells(dk_rogue_grid *cell_grid, const dk_dungeon_draft *draft, dk_rng *rng);

#endif
