/* Making a map: allocate it, fill in its letters and apron, then compute its masks. */
#ifndef TERRAIN_GRID_BUILDER_H
#define TERRAIN_GRID_BUILDER_H

#include "delvekit/terrain.h"
#include "terrain/vector.h"

/* Division that rounds down on both sides of zero, and its remainder. `by` is positive. */
static inline int dk_floor_div(int value, int by) {
    return value / by - (value % by < 0);
}

static inline int dk_floor_mod(int value, int by) {
    return value - dk_floor_div(value, by) * by;
}

/* A map and the writable side of its arrays. */
typedef struct dk_draft {
    dk_map *map;
    char *letters;
    uint8_t *masks;
} dk_draft;

/* The letters and masks are left uninitialised. */
dk_status dk_draft_create(int width, int height, dk_arena *arena, dk_draft *out, dk_error *err);

static inline char *dk_draft_row(const dk_draft *draft, int y) {
    return draft->letters + y * draft->map->stride;
}

/* Fills the apron of a grid whose own letters are in place. */
void dk_draft_surround(const dk_draft *draft, dk_edge edge);

/* Computes every mask from the letters and the apron. */
void dk_draft_mask(const dk_draft *draft, dk_isa isa);

#endif
