/* Making a map: allocate it, fill in its letters and its apron (the border of neighbouring cells:
 * see terrain.h), then compute its masks. */
#ifndef TERRAIN_GRID_BUILDER_H
#define TERRAIN_GRID_BUILDER_H

#include "base/vector.h"
#include "delvekit/terrain.h"

/* A map and the writable side of its arrays. */
typedef struct dk_map_builder {
    dk_map *map;
    char *letters;
    uint8_t *masks;
} dk_map_builder;

/* The letters and masks are left uninitialised. */
dk_status dk_map_builder_create(int width, int height, dk_arena *arena, dk_map_builder *out,
                                dk_error *err);

static inline char *dk_map_builder_row(const dk_map_builder *builder, int y) {
    return builder->letters + y * builder->map->stride;
}

/* Fills the apron of a grid whose own letters are in place. */
void dk_map_builder_fill_apron(const dk_map_builder *builder, dk_edge edge);

/* Computes every mask from the letters and the apron. */
void dk_map_builder_compute_masks(const dk_map_builder *builder, dk_isa isa);

#endif
