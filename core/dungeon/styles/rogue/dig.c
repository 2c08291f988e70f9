#include "dungeon/styles/rogue/dig.h"

/* Turns rock into wall, and leaves the rest: rock has the lowest glyph, and wall the next. */
static void wall_in(char *tile) {
    *tile = (char)dk_max(*tile, DK_TILE_WALL);
}

void dk_dig_run(const dk_grid *grid, dk_point from, dk_point to) {
    const bool horizontal = from.y == to.y;
    const int step = horizontal ? 1 : grid->width, aside = horizontal ? grid->width : 1;
    const int a = dk_grid_index(grid, from), b = dk_grid_index(grid, to);
    char *first = grid->tiles + dk_min(a, b), *last = grid->tiles + dk_max(a, b);
    for (char *tile = first; tile <= last; tile += step) {
        wall_in(tile - aside);
        wall_in(tile + aside);
        *tile = DK_TILE_FLOOR;
    }
    for (int i = -1; i <= 1; i++) {
        wall_in(first - step + i * aside);
        wall_in(last + step + i * aside);
    }
}
