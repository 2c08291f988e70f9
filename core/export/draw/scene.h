/* A drawing, described once and then written as SVG or painted as pixels, so that the two agree.
 *
 * A path is a shape. A figure is a few paths, each with its paint. A mark puts a figure on the
 * page, over the marks before it. When memory runs out a scene ignores further calls and remembers
 * the failure, so its builder checks once, at the end. */
#ifndef DELVEKIT_EXPORT_DRAW_SCENE_H
#define DELVEKIT_EXPORT_DRAW_SCENE_H

#include "delvekit/image.h"

/* Lengths are in hundredths of a tile. */
enum { DK_TILE_UNITS = 100, DK_HALF_TILE = DK_TILE_UNITS / 2 };

typedef struct dk_xy {
    int x, y;
} dk_xy;

/* 0xRRGGBBAA. */
typedef uint32_t dk_ink;
enum { DK_NO_INK = 0, DK_TINT = 1 /* Stands for the tint of the mark. */ };

typedef enum dk_pen_step_kind {
    DK_STEP_MOVE = 'M',
    DK_STEP_LINE = 'L',
    DK_STEP_CURVE = 'Q', /* Quadratic, drawn towards `pull`. */
    DK_STEP_CLOSE = 'Z',
    DK_STEP_CIRCLE = 'O' /* Round `to`, and whole in itself. */
} dk_pen_step_kind;

typedef struct dk_pen_step {
    dk_pen_step_kind kind;
    dk_xy to;
    union {
        dk_xy pull;
        int radius;
    };
} dk_pen_step;

/* A run of one of the scene's lists. */
typedef struct dk_slice {
    size_t first, count;
} dk_slice;

/* The fill goes on first. A filled path must be closed, and its holes must run the other way round.
 * Lines have round ends and corners. */
typedef struct dk_paint {
    dk_ink fill, line;
    int width;
    dk_xy shift;
} dk_paint;

typedef struct dk_figure_layer {
    int path;
    dk_paint paint;
} dk_figure_layer;

typedef struct dk_page_mark {
    int figure;
    dk_xy at;
    int percent; /* Of the figure's own size; 0 means 100. */
    int turns;   /* Quarter turns clockwise, from 0 to 3. */
    dk_ink tint;
    const char *title; /* Shown when the pointer rests on the mark in an SVG; may be NULL. */
} dk_page_mark;

typedef struct dk_scene {
    dk_arena *arena;
    bool failed;

    const char *title;
    dk_image_box page; /* What is shown, in whole tiles. */
    dk_ink background;

    dk_pen_step *steps;
    dk_slice *paths; /* Of steps. */
    dk_figure_layer *layers;
    dk_slice *figures; /* Of layers. */
    dk_page_mark *marks;
    size_t step_count, path_count, layer_count, figure_count, mark_count;
    size_t step_capacity, path_capacity, layer_capacity, figure_capacity, mark_capacity;
} dk_scene;

/* Begins a path, which takes the steps added until the next one is begun. */
int dk_scene_path(dk_scene *scene);
void dk_scene_step(dk_scene *scene, dk_pen_step step);
void dk_scene_segment(dk_scene *scene, dk_xy from, dk_xy to);
void dk_scene_box(dk_scene *scene, dk_image_box box);

/* Adds steps written as in SVG, with M, L, Q and Z, and with "O x y radius" for a circle. */
void dk_scene_spell(dk_scene *scene, const char *steps);

/* Begins a figure, which takes the layers added until the next one is begun. */
int dk_scene_figure(dk_scene *scene);
void dk_scene_layer(dk_scene *scene, int path, dk_paint paint);

void dk_scene_mark(dk_scene *scene, dk_page_mark mark);

/* Puts a path on the page where it lies, as a figure of one layer, unless it is empty. */
void dk_scene_draw(dk_scene *scene, int path, dk_paint paint);

/* The two back ends. `tile_size` is in pixels. */
dk_status dk_scene_write_svg(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err);
dk_status dk_scene_paint(const dk_scene *scene, int tile_size, dk_arena *arena, dk_image *out,
                         dk_error *err);

/* The square root, rounded down. */
int dk_root(int64_t value);

#endif
