/* A window of a world while it is being drawn, and the passes that draw it. */
#ifndef TERRAIN_DRAW_CANVAS_H
#define TERRAIN_DRAW_CANVAS_H

#include "terrain/grid/builder.h"
#include "terrain/land/land.h"

/* The map with its apron, addressed in the world's coordinates. */
typedef struct dk_canvas {
    const dk_land *land;
    dk_draft draft;
    int left, top, width, height;
    char *cells; /* Row by row. */
    dk_arena *arena;
} dk_canvas;

/* NULL outside the canvas. */
static inline char *dk_canvas_cell(const dk_canvas *canvas, int x, int y) {
    const unsigned column = (unsigned)(x - canvas->left), row = (unsigned)(y - canvas->top);
    if (column >= (unsigned)canvas->width || row >= (unsigned)canvas->height) return NULL;
    return canvas->cells + (size_t)row * (size_t)canvas->width + column;
}

/* Checks the window too. */
dk_status dk_canvas_create(const dk_land *land, const dk_window *window, dk_arena *arena,
                           dk_canvas *out, dk_error *err);

/* Runs the passes, and computes the masks. */
dk_status dk_canvas_draw(const dk_canvas *canvas, bool with_roads, dk_error *err);

/* The passes, in their order. */
void dk_draw_ground(const dk_canvas *canvas);
dk_status dk_draw_rivers(const dk_canvas *canvas, dk_error *err);
dk_status dk_draw_roads(const dk_canvas *canvas, dk_error *err);

#endif
