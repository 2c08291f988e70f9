#include "export/draw/flatten.h"

#include <stdlib.h>

#include "export/draw/rasteriser.h"

enum { CIRCLE_SIDES = 32, SINE_ONE = 4096, MAX_CURVE_PIECES = 16 };

typedef struct flattener {
    const dk_scene *scene;
    int tile_size;
    dk_arena *arena;
    bool failed;
    dk_flat_scene *out;
    size_t shape_capacity, segment_capacity;
    const dk_symbol_instance *instance;
    dk_xy shift;
} flattener;

/* Subpixels from scene units times a percentage. */
static int to_subpixels(const flattener *p, int64_t length) {
    return (int)(length * p->tile_size * DK_SUBPIXELS / (DK_TILE_UNITS * INT64_C(100)));
}

static dk_xy place(const flattener *p, dk_xy point) {
    const dk_symbol_instance *instance = p->instance;
    point = (dk_xy){point.x + p->shift.x, point.y + p->shift.y};
    for (int turn = 0; turn < instance->turns; turn++) point = (dk_xy){-point.y, point.x};
    const int64_t x = instance->at.x - p->scene->page.x * DK_TILE_UNITS;
    const int64_t y = instance->at.y - p->scene->page.y * DK_TILE_UNITS;
    return (dk_xy){to_subpixels(p, x * 100 + (int64_t)point.x * instance->percent),
                   to_subpixels(p, y * 100 + (int64_t)point.y * instance->percent)};
}

static void add_segment(flattener *p, dk_xy from, dk_xy to) {
    dk_flat_scene *out = p->out;
    if (out->segment_count == p->segment_capacity) {
        dk_flat_segment *more = dk_arena_extend(p->arena, out->segments, out->segment_count,
                                                &p->segment_capacity, sizeof *more);
        p->failed |= !more;
        if (!more) return;
        out->segments = more;
    }
    out->segments[out->segment_count++] =
        (dk_flat_segment){from, to, (uint32_t)out->shape_count - 1};
}

static void add_curve(flattener *p, dk_xy from, dk_xy control, dk_xy to) {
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

static void add_circle(flattener *p, dk_xy centre, int radius) {
    const int stride = radius < 4 * DK_SUBPIXELS ? 2 : 1;
    for (int side = 0; side < CIRCLE_SIDES; side += stride)
        add_segment(p, circle_point(centre, radius, side),
                    circle_point(centre, radius, side + stride));
}

static void add_path(flattener *p, dk_slice path) {
    dk_xy start = {0};
    dk_xy pen = {0};
    for (size_t i = path.first; i < path.first + path.count && !p->failed; i++) {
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

static void add_shape(flattener *p, dk_slice path, dk_ink ink, int radius) {
    dk_flat_scene *out = p->out;
    dk_flat_shape *shapes = dk_arena_extend(p->arena, out->shapes, out->shape_count,
                                            &p->shape_capacity, sizeof *shapes);
    p->failed |= !shapes;
    if (!shapes) return;
    out->shapes = shapes;
    shapes[out->shape_count++] =
        (dk_flat_shape){dk_ink_color(ink == DK_TINT ? p->instance->tint : ink), radius};
    add_path(p, path);
}

static void add_layer(flattener *p, const dk_symbol_layer *layer) {
    const dk_paint paint = layer->paint;
    const dk_slice path = p->scene->paths[layer->path];
    p->shift = paint.shift;
    if (paint.fill) add_shape(p, path, paint.fill, 0);
    if (paint.line)
        add_shape(p, path, paint.line, 1 + to_subpixels(p, paint.width * p->instance->percent) / 2);
}

bool dk_scene_flatten(const dk_scene *scene, int tile_size, dk_arena *arena, dk_flat_scene *out) {
    *out = (dk_flat_scene){0};
    flattener p = {.scene = scene, .tile_size = tile_size, .arena = arena, .out = out};
    for (size_t m = 0; m < scene->instance_count; m++) {
        p.instance = &scene->instances[m];
        const dk_slice symbol = scene->symbols[p.instance->symbol];
        for (size_t i = 0; i < symbol.count; i++) add_layer(&p, &scene->layers[symbol.first + i]);
        if (p.failed || !dk_arena_checkpoint(arena)) return false;
    }
    return true;
}
