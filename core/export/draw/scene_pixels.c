/* Paints a scene: places each path, flattens it into segments, and hands those to the rasteriser.
 */
#include <stdlib.h>

#include "export/draw/rasteriser.h"

enum { CIRCLE_SIDES = 32, SINE_ONE = 4096, MAX_CURVE_PIECES = 16 };

typedef struct painter {
    const dk_scene *scene;
    int tile_size;
    dk_coverage mask;
    const dk_page_mark *mark;
    dk_xy shift;
    int radius; /* Of the line being drawn, in subpixels; 0 while filling. */
} painter;

static dk_color color_of(dk_ink ink) {
    return (dk_color){(uint8_t)(ink >> 24), (uint8_t)(ink >> 16), (uint8_t)(ink >> 8),
                      (uint8_t)ink};
}

/* Subpixels from scene units times a percentage. */
static int to_subpixels(const painter *p, int64_t length) {
    return (int)(length * p->tile_size * DK_SUBPIXELS / (DK_TILE_UNITS * INT64_C(100)));
}

static dk_xy place(const painter *p, dk_xy point) {
    const dk_page_mark *mark = p->mark;
    point = (dk_xy){point.x + p->shift.x, point.y + p->shift.y};
    for (int turn = 0; turn < mark->turns; turn++) point = (dk_xy){-point.y, point.x};
    const int64_t x = mark->at.x - p->scene->page.x * DK_TILE_UNITS;
    const int64_t y = mark->at.y - p->scene->page.y * DK_TILE_UNITS;
    return (dk_xy){to_subpixels(p, x * 100 + (int64_t)point.x * mark->percent),
                   to_subpixels(p, y * 100 + (int64_t)point.y * mark->percent)};
}

static void add_segment(painter *p, dk_xy from, dk_xy to) {
    if (p->radius)
        dk_coverage_add_line(&p->mask, from, to, p->radius);
    else
        dk_coverage_add_edge(&p->mask, from, to);
}

static void add_curve(painter *p, dk_xy from, dk_xy pull, dk_xy to) {
    /* With n pieces the error is bend / (4 n n), which this keeps under an eighth of a pixel. */
    const int bend = abs(from.x - 2 * pull.x + to.x) + abs(from.y - 2 * pull.y + to.y);
    const int wanted = 1 + dk_root(2 * bend / DK_SUBPIXELS);
    const int64_t n = wanted < MAX_CURVE_PIECES ? wanted : MAX_CURVE_PIECES;
    dk_xy last = from;
    for (int64_t t = 1; t <= n; t++) {
        const int64_t s = n - t;
        const dk_xy next = {(int)((s * s * from.x + 2 * s * t * pull.x + t * t * to.x) / (n * n)),
                            (int)((s * s * from.y + 2 * s * t * pull.y + t * t * to.y) / (n * n))};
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

static void add_circle(painter *p, dk_xy centre, int radius) {
    const int stride = radius < 4 * DK_SUBPIXELS ? 2 : 1;
    for (int side = 0; side < CIRCLE_SIDES; side += stride)
        add_segment(p, circle_point(centre, radius, side),
                    circle_point(centre, radius, side + stride));
}

static void add_path(painter *p, dk_slice path) {
    dk_xy start = {0};
    dk_xy pen = {0};
    for (size_t i = path.first; i < path.first + path.count; i++) {
        const dk_pen_step *step = &p->scene->steps[i];
        const dk_xy to = step->kind == DK_STEP_CLOSE ? start : place(p, step->to);
        switch (step->kind) {
        case DK_STEP_MOVE: start = to; break;
        case DK_STEP_LINE:
        case DK_STEP_CLOSE: add_segment(p, pen, to); break;
        case DK_STEP_CURVE: add_curve(p, pen, place(p, step->pull), to); break;
        case DK_STEP_CIRCLE:
            add_circle(p, to, to_subpixels(p, step->radius * p->mark->percent));
            break;
        }
        pen = to;
    }
}

static void paint_layer(painter *p, const dk_figure_layer *layer) {
    const dk_paint paint = layer->paint;
    p->shift = paint.shift;
    if (paint.fill) {
        p->radius = 0;
        add_path(p, p->scene->paths[layer->path]);
        dk_coverage_fill(&p->mask, color_of(paint.fill == DK_TINT ? p->mark->tint : paint.fill));
    }
    if (paint.line) {
        p->radius = 1 + to_subpixels(p, paint.width * p->mark->percent) / 2;
        add_path(p, p->scene->paths[layer->path]);
        dk_coverage_ink(&p->mask, color_of(paint.line == DK_TINT ? p->mark->tint : paint.line));
    }
}

dk_status dk_scene_paint(const dk_scene *scene, int tile_size, dk_arena *arena, dk_image *out,
                         dk_error *err) {
    if (scene->failed) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_image_create((int64_t)scene->page.width * tile_size,
                           (int64_t)scene->page.height * tile_size, arena, out, err));
    painter p = {.scene = scene, .tile_size = tile_size};
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch || !dk_coverage_init(&p.mask, out, scratch)) return DK_FAIL_MEMORY(err);

    dk_image_fill(out, (dk_image_box){0, 0, out->width, out->height}, color_of(scene->background));
    for (size_t m = 0; m < scene->mark_count; m++) {
        p.mark = &scene->marks[m];
        const dk_slice figure = scene->figures[p.mark->figure];
        for (size_t i = 0; i < figure.count; i++) paint_layer(&p, &scene->layers[figure.first + i]);
    }
    dk_arena_destroy(scratch);
    return DK_OK;
}
