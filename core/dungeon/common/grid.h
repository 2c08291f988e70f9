/* Floors of tiles: a whole dungeon's, or one room plan's. */
#ifndef DUNGEON_COMMON_GRID_H
#define DUNGEON_COMMON_GRID_H

#include "dungeon/common/geometry.h"

/* Floor with something on it. These stand in for `.` only while things are being placed. */
enum { DK_TILE_OCCUPIED = 'o', DK_TILE_BLOCKED = 'x' };

typedef struct dk_grid {
    int width, height, floors;
    char *tiles;
} dk_grid;

/* All rock. False when out of memory. */
bool dk_grid_create(dk_grid *grid, int width, int height, int floors, dk_arena *arena);

static inline int dk_grid_size(const dk_grid *grid) {
    return grid->width * grid->height * grid->floors;
}

static inline int dk_grid_index(const dk_grid *grid, dk_point at) {
    return (at.z * grid->height + at.y) * grid->width + at.x;
}

static inline dk_point dk_grid_point(const dk_grid *grid, int index) {
    const int row = index / grid->width;
    return (dk_point){index % grid->width, row % grid->height, row / grid->height};
}

static inline bool dk_grid_holds(const dk_grid *grid, dk_point at) {
    return (unsigned)at.x < (unsigned)grid->width && (unsigned)at.y < (unsigned)grid->height &&
           (unsigned)at.z < (unsigned)grid->floors;
}

/* Rock outside the grid. */
static inline char dk_grid_get(const dk_grid *grid, dk_point at) {
    if (!dk_grid_holds(grid, at)) return DK_TILE_ROCK;
    return grid->tiles[dk_grid_index(grid, at)];
}

static inline void dk_grid_set(const dk_grid *grid, dk_point at, char tile) {
    grid->tiles[dk_grid_index(grid, at)] = tile;
}

static inline bool dk_is_solid(dk_entity_kind kind) {
    return kind == DK_ENTITY_CHEST || kind == DK_ENTITY_FURNITURE;
}

/* Whether one of the four neighbours is `tile`. `at` must not be on the grid's edge. */
static inline bool dk_grid_is_beside(const dk_grid *grid, dk_point at, char tile) {
    const char *here = grid->tiles + dk_grid_index(grid, at);
    return here[-1] == tile || here[1] == tile || here[-grid->width] == tile ||
           here[grid->width] == tile;
}

/* Whether the box on floor `z`, and the ring of tiles round it, are all free floor. */
bool dk_grid_is_clear_around(const dk_grid *grid, dk_box box, int z);

/* Whether something solid on this floor tile would separate two of its neighbours, judging by the
 * eight tiles round it. */
bool dk_grid_is_chokepoint(const dk_grid *grid, dk_point at);

/* The index of a floor tile that cannot be reached from `from` without a door, or -1. The floor
 * must be enclosed. `work` has space for two ints a tile. */
int dk_grid_find_unreachable(const dk_grid *grid, dk_point from, int *work);

#endif
