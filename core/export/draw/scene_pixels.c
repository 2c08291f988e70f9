/* Paints a scene: places each path, and flattens it into segments for the rasteriser. */
#include <stdlib.h>

#include "export/draw/rasteriser.h"

enum { CIRCLE_SIDES = 32, SINE_ONE = 4096, MAX_CURVE_PIECES = 16 };

typedef struct scene_painter {
    const dk_scene *scene;
    int tile_size;
    dk_coverage mask;
    const dk_symbol_instance *instance;
    dk_xy shift;
    int radius; /* Of the line being drawn, in subpixels; 0 while filling. */
} scene_painter;

static dk_color color_of(dk_ink ink) {
    return (dk_color){(uint8_t)(ink >> 24), (uint8_t)(ink >> 16), (uint8_t)(ink >> 8),
                      (uint8_t)ink};
}

/* Subpixels from scene units times a percentage. */
static int to_subpixels(const scene_painter *p, int64_t length) {
    return (int)(length * p->tile_size * DK_SUBPIXELS / (DK_TILE_UNITS * INT64_C(100)));
}

static dk_xy place(const scene_painter *p, dk_xy point) {
    const dk_symbol_instance *instance = p->instance;
    point = (dk_xy){point.x + p->shift.x, point.y + p->shift.y};
    for (int turn = 0; turn < instance->turns; turn++) point = (dk_xy){-point.y, point.x};
    const int64_t x = instance->at.x - p->scene->page.x * DK_TILE_UNITS;
    const int64_t y = instance->at.y - p->scene->page.y * DK_TILE_UNITS;
    return (dk_xy){to_subpixels(p, x * 100 + (int64_t)point.x * instance->percent),
                   to_subpixels(p, y * 100 + (int64_t)point.y * instance->percent)};
}

static void add_segment(scene_painter *p, dk_xy from, dk_xy to) {
    if (p->radius)
        dk_coverage_add_line(&p->mask, from, to, p->radius);
    else
        dk_coverage_add_edge(&p->mask, from, to);
}

static void add_curve(scene_painter *p, dk_xy from, dk_xy control, dk_xy to) {
    /* With n pieces the error is bend / (4 n n), which this keeps under an eighth of a pixel. */
    const int bend = abs(from.x - 2 * control.x + to.x) + abs(from.y - 2 * control.y + to.y);
    const int wanted = 1 + dk_isqrt(2 * bend / DK_SUBPIXELS);
    const int64_t n = wanted < MAX_CURVE_PIECES ? wanted : MAX_CURVE_PIECES;
    dk_xy last = from;
    for (int64_t t = 1; t <= n; t++) {
        const int64_t s = n - t;
        const dk_xy next = {
            (int)((s * s * from.x + 2 * s * t * control.x + t * t * to.x) / (n * n)),
            (int)((s * s * from.y + 2 * s * t * control.y + t * t * to.y) / (n * n))};
        add_segment(p, last, next);
        last = next;
    }
}

static dk_xy circle_point(dk_xy centre, int radius, int side) {
    static const int sines[] = {0, 799, 1567, 2276, 2896, 3406, 3784, 4017, SINE_ONE};
    const int quarter = CIRCLE_SIDES / 4;
    dk_xy arm = {radius * sines[quarter - side % quarter] / SINE_ONE,
                 radius * sines[side % quarter] / SINE_ONE};
    for (int turn = 0; turn < side / quarter; turn++) arm = (dk_xy){-arm.y, arm.x};
    return (dk_xy){centre.x + arm.x, centre.y + arm.y};
}

static void add_circle(scene_painter *p, dk_xy centre, int radius) {
    const int stride = radius < 4 * DK_SUBPIXELS ? 2 : 1;
    for (int side = 0; side < CIRCLE_SIDES; side += stride)
        add_segment(p, circle_point(centre, radius, side),
                    circle_point(centre, radius, side + stride));
}

static void add_path(scene_painter *p, dk_slice path) {
    dk_xy start = {0};
    dk_xy pen = {0};
    for (size_t i = path.first; i < path.first + path.count; i++) {
        const dk_path_command *command = &p->scene->commands[i];
        const dk_xy to = command->kind == DK_PATH_CLOSE ? start : place(p, command->to);
        switch (command->kind) {
        case DK_PATH_MOVE: start = to; break;
        case DK_PATH_LINE:
        case DK_PATH_CLOSE: add_segment(p, pen, to); break;
        case DK_PATH_CURVE: add_curve(p, pen, place(p, command->control), to); break;
        case DK_PATH_CIRCLE:
            add_circle(p, to, to_subpixels(p, command->radius * p->instance->percent));
            break;
        }
        pen = to;
    }
}

static void paint_layer(scene_painter *p, const dk_symbol_layer *layer) {
    const dk_paint paint = layer->paint;
    p->shift = paint.shift;
    if (paint.fill) {
        p->radius = 0;
        add_path(p, p->scene->paths[layer->path]);
        dk_coverage_fill(&p->mask,
                         color_of(paint.fill == DK_TINT ? p->instance->tint : paint.fill));
    }
    if (paint.line) {
        p->radius = 1 + to_subpixels(p, paint.width * p->instance->percent) / 2;
        add_path(p, p->scene->paths[layer->path]);
        dk_coverage_stroke(&p->mask,
                           color_of(paint.line == DK_TINT ? p->instance->tint : paint.line));
    }
}

dk_status dk_scene_paint(const dk_scene *scene, int tile_size, dk_arena *arena, dk_image *out,
                         dk_error *err) {
    if (scene->failed) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_image_create((int64_t)scene->page.width * tile_size,
                           (int64_t)scene->page.height * tile_size, arena, out, err));
    scene_painter p = {.scene = scene, .tile_size = tile_size};
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch || !dk_coverage_init(&p.mask, out, scratch)) return DK_FAIL_MEMORY(err);

    dk_image_fill(out, (dk_image_box){0, 0, out->width, out->height}, color_of(scene->background));
    for (size_t m = 0; m < scene->instance_count; m++) {
        p.instance = &scene->instances[m];
        const dk_slice symbol = scene->symbols[p.instance->symbol];
        for (size_t i = 0; i < symbol.count; i++) paint_layer(&p, &scene->layers[symbol.first + i]);
    }
    dk_arena_destroy(scratch);
    return DK_OK;
}
