/* A drawing, described once and then written as SVG or painted as pixels, so that the two agree.
 *
 * A path is a shape. A symbol is a few paths, each with its paint. An instance puts a symbol on the
 * page, over the instances before it, as SVG's <use> does. When memory runs out a scene ignores
 * further calls and remembers the failure, so its builder checks once, at the end. */
#ifndef DELVEKIT_EXPORT_DRAW_SCENE_H
#define DELVEKIT_EXPORT_DRAW_SCENE_H

#include "delvekit/image.h"

/* Lengths are in hundredths of a tile. */
enum { DK_TILE_UNITS = 100, DK_HALF_TILE = DK_TILE_UNITS / 2 };

typedef struct dk_xy {
    int x, y;
} dk_xy;

/* A colour, as 0xRRGGBBAA. */
typedef uint32_t dk_ink;
enum { DK_NO_INK = 0, DK_TINT = 1 /* Stands for the instance's tint. */ };

typedef enum dk_path_command_kind {
    DK_PATH_MOVE = 'M',
    DK_PATH_LINE = 'L',
    DK_PATH_CURVE = 'Q', /* A quadratic Bezier curve. */
    DK_PATH_CLOSE = 'Z',
    DK_PATH_CIRCLE = 'O' /* Round `to`, and whole in itself. */
} dk_path_command_kind;

typedef struct dk_path_command {
    dk_path_command_kind kind;
    dk_xy to;
    union {
        dk_xy control;
        int radius;
    };
} dk_path_command;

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

typedef struct dk_symbol_layer {
    int path;
    dk_paint paint;
} dk_symbol_layer;

typedef struct dk_symbol_instance {
    int symbol;
    dk_xy at;
    int percent; /* Of the symbol's own size; 0 means 100. */
    int turns;   /* Quarter turns clockwise, from 0 to 3. */
    dk_ink tint;
    const char *title; /* Its tooltip in an SVG; may be NULL. */
} dk_symbol_instance;

typedef struct dk_scene {
    dk_arena *arena;
    bool failed;

    const char *title;
    dk_image_box page; /* What is shown, in whole tiles. */
    dk_ink background;

    dk_path_command *commands;
    dk_slice *paths; /* Of commands. */
    dk_symbol_layer *layers;
    dk_slice *symbols; /* Of layers. */
    dk_symbol_instance *instances;
    size_t command_count, path_count, layer_count, symbol_count, instance_count;
    size_t command_capacity, path_capacity, layer_capacity, symbol_capacity, instance_capacity;
} dk_scene;

/* Begins a path, which takes the commands added until the next one is begun. */
int dk_scene_path(dk_scene *scene);
void dk_scene_command(dk_scene *scene, dk_path_command command);
void dk_scene_segment(dk_scene *scene, dk_xy from, dk_xy to);
void dk_scene_box(dk_scene *scene, dk_image_box box);

/* Adds commands written as in SVG, with M, L, Q and Z, and with "O x y radius" for a circle. */
void dk_scene_parse_path(dk_scene *scene, const char *commands);

/* Begins a symbol, which takes the layers added until the next one is begun. */
int dk_scene_symbol(dk_scene *scene);
void dk_scene_layer(dk_scene *scene, int path, dk_paint paint);

void dk_scene_place(dk_scene *scene, dk_symbol_instance instance);

/* Puts a path on the page where it lies, as a symbol of one layer, unless it is empty. */
void dk_scene_draw(dk_scene *scene, int path, dk_paint paint);

/* The back ends. `tile_size` is in pixels. A PNG is painted as it is written, which takes far less
 * time and memory than painting it first. */
dk_status dk_scene_write_png(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err);
dk_status dk_scene_write_svg(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err);
dk_status dk_scene_paint(const dk_scene *scene, int tile_size, dk_arena *arena, dk_image *out,
                         dk_error *err);

static inline int dk_least(int a, int b) {
    return a < b ? a : b;
}

static inline int dk_most(int a, int b) {
    return a > b ? a : b;
}

/* The square root, rounded down. */
int dk_isqrt(int64_t value);

#endif
