/* A scene as the rasteriser takes it: every path put in its place and broken into segments. */
#ifndef DELVEKIT_EXPORT_DRAW_FLATTEN_H
#define DELVEKIT_EXPORT_DRAW_FLATTEN_H

#include "export/draw/scene.h"

/* One fill or one stroke. Lengths here are in subpixels. */
typedef struct dk_flat_shape {
    dk_color color;
    int radius; /* Of a stroke's line; 0 for a fill. */
} dk_flat_shape;

typedef struct dk_flat_segment {
    dk_xy from, to;
    uint32_t shape;
} dk_flat_segment;

/* Both lists are in the order of painting. */
typedef struct dk_flat_scene {
    dk_flat_shape *shapes;
    dk_flat_segment *segments;
    size_t shape_count, segment_count;
} dk_flat_scene;

/* False when out of memory. */
bool dk_scene_flatten(const dk_scene *scene, int tile_size, dk_arena *arena, dk_flat_scene *out);

static inline dk_color dk_ink_color(dk_ink ink) {
    return (dk_color){(uint8_t)(ink >> 24), (uint8_t)(ink >> 16), (uint8_t)(ink >> 8),
                      (uint8_t)ink};
}

#endif
