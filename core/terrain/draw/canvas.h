/* A window of a world while it is being drawn. */
#ifndef TERRAIN_DRAW_CANVAS_H
#define TERRAIN_DRAW_CANVAS_H

#include "terrain/grid/builder.h"
#include "terrain/land/lattice.h"

/* What a window is given beside its letters and places. */
typedef struct dk_world_extras {
    unsigned layers;     /* As in dk_world_options. */
    int dungeon_version; /* Of the dungeons below its entrances; 0 for none. */
} dk_world_extras;

/* The map with its apron, addressed in the world's coordinates. */
typedef struct dk_world_canvas {
    const dk_land *land;
    dk_map_builder builder;
    int left, top, width, height;
    char *cells;                    /* Row by row. */
    int16_t *layers[DK_MAP_LAYERS]; /* The map's own, which have no apron. */
    int dungeon_version;
    dk_arena *arena;
} dk_world_canvas;

/* NULL outside the canvas. */
static inline char *dk_world_canvas_cell(const dk_world_canvas *canvas, int x, int y) {
    const unsigned column = (unsigned)(x - canvas->left), row = (unsigned)(y - canvas->top);
    if (column >= (unsigned)canvas->width || row >= (unsigned)canvas->height) return NULL;
    return canvas->cells + (size_t)row * (size_t)canvas->width + column;
}

/* Checks the window too. */
dk_status dk_world_canvas_create(const dk_land *land, const dk_window *window,
                                 dk_world_extras extras, dk_arena *arena, dk_world_canvas *out,
                                 dk_error *err);

/* The nodes whose rivers or roads can touch the canvas. */
static inline dk_extent dk_world_canvas_nodes(const dk_world_canvas *canvas, dk_network_kind kind) {
    return dk_lattice_touching(
        kind, (dk_extent){canvas->left, canvas->top, canvas->width, canvas->height});
}

#endif
