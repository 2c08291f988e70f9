#include "dungeon/common/grid.h"

bool dk_grid_create(dk_grid *grid, int width, int height, int floors, dk_arena *arena) {
    *grid = (dk_grid){.width = width, .height = height, .floors = floors};
    const size_t size = (size_t)dk_grid_size(grid);
    grid->tiles = dk_arena_alloc(arena, size);
    if (grid->tiles) memset(grid->tiles, DK_TILE_ROCK, size);
    return grid->tiles != NULL;
}

bool dk_grid_is_clear_around(const dk_grid *grid, dk_box box, int z) {
    for (int y = box.y - 1; y <= box.y + box.height; y++)
        for (int x = box.x - 1; x <= box.x + box.width; x++)
            if (dk_grid_get(grid, (dk_point){x, y, z}) != DK_TILE_FLOOR) return false;
    return true;
}

/* An int, so that its results can be combined without branches. */
static int is_passable(char tile) {
    return (tile != DK_TILE_ROCK) & (tile != DK_TILE_WALL) & (tile != DK_TILE_BLOCKED);
}

bool dk_grid_is_chokepoint(const dk_grid *grid, dk_point at) {
    const char *here = grid->tiles + dk_grid_index(grid, at);
    const int around[] = {-grid->width, 1, grid->width, -1, -grid->width};
    /* Going round the tile, count the open neighbours that do not lead on to the next. */
    int stretches = 0;
    for (int side = 0; side < DK_SIDES; side++) {
        const int next = around[side + 1];
        const int leads_on = is_passable(here[around[side] + next]) & is_passable(here[next]);
        stretches += is_passable(here[around[side]]) & !leads_on;
    }
    return stretches > 1;
}

static bool is_open_floor(char tile) {
    return tile == DK_TILE_FLOOR || tile == DK_TILE_DOWN || tile == DK_TILE_UP;
}

int dk_grid_find_unreachable(const dk_grid *grid, dk_point from, int *work) {
    const int size = dk_grid_size(grid), floor = grid->width * grid->height;
    int *queue = work, *seen = memset(work + size, 0, (size_t)size * sizeof *work);
    queue[0] = dk_grid_index(grid, from);
    seen[queue[0]] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        const char tile = grid->tiles[queue[head]];
        const int stairs = floor * ((tile == DK_TILE_DOWN) - (tile == DK_TILE_UP));
        const int steps[] = {-1, 1, -grid->width, grid->width, stairs};
        for (size_t i = 0; i < DK_COUNT(steps); i++) {
            const int next = queue[head] + steps[i];
            if (seen[next] || !is_open_floor(grid->tiles[next])) continue;
            seen[next] = true;
            queue[tail++] = next;
        }
    }
    for (int i = 0; i < size; i++)
        if (is_open_floor(grid->tiles[i]) && !seen[i]) return i;
    return -1;
}
