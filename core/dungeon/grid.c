#include "dungeon/grid.h"

bool dk_grid_create(dk_grid *grid, int width, int height, int floors, dk_arena *arena) {
    *grid = (dk_grid){.width = width, .height = height, .floors = floors};
    const size_t size = (size_t)dk_grid_size(grid);
    grid->tiles = dk_arena_alloc(arena, size);
    if (grid->tiles) memset(grid->tiles, DK_TILE_ROCK, size);
    return grid->tiles != NULL;
}

static bool is_passable(const dk_grid *grid, dk_point at) {
    const char tile = dk_grid_get(grid, at);
    return dk_tile_walkable(tile) && tile != DK_TILE_BLOCKED;
}

bool dk_grid_is_chokepoint(const dk_grid *grid, dk_point at) {
    /* Going round the tile, count the open neighbours that do not lead on to the next. */
    int stretches = 0;
    for (dk_side side = DK_NORTH; side <= DK_WEST; side++) {
        const dk_side next = dk_turn(side, 1);
        const dk_point beside = dk_step(at, side, 1);
        if (dk_grid_get(grid, beside) == DK_TILE_DOOR) return true;
        const bool leads_on =
            is_passable(grid, dk_step(beside, next, 1)) && is_passable(grid, dk_step(at, next, 1));
        stretches += is_passable(grid, beside) && !leads_on;
    }
    return stretches > 1;
}
