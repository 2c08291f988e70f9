/* Paints a scene: sorts its segments into bands, and hands each band's to the rasteriser. */
#include "export/draw/bands.h"
#include "export/draw/flatten.h"
#include "export/draw/rasteriser.h"

enum { BAND_ROWS = 32, SEGMENTS_BETWEEN_CHECKPOINTS = 64 };

typedef struct scene_painter {
    dk_arena *arena;
    int height;
    dk_color background;
    dk_flat_scene flat;
    /* Band b has the segments numbered by entries[starts[b]] up to entries[starts[b + 1]]. */
    uint32_t *entries;
    size_t *starts;
    dk_coverage mask;
} scene_painter;

/* The bands that a segment may touch. */
static dk_slice bands_of(const scene_painter *p, const dk_flat_segment *segment) {
    const int radius = p->flat.shapes[segment->shape].radius;
    const int top = dk_most(dk_least(segment->from.y, segment->to.y) - radius, 0) / DK_SUBPIXELS;
    const int bottom =
        dk_least((dk_most(segment->from.y, segment->to.y) + radius) / DK_SUBPIXELS, p->height - 1);
    if (top > bottom) return (dk_slice){0};
    return (dk_slice){(size_t)(top / BAND_ROWS),
                      (size_t)(bottom / BAND_ROWS - top / BAND_ROWS) + 1};
}

/* A counting sort, which fills each band from its end. */
static bool sort_into_bands(scene_painter *p) {
    const size_t band_count = ((size_t)p->height + BAND_ROWS - 1) / BAND_ROWS;
    p->starts = DK_NEW(p->arena, size_t, band_count + 1);
    if (!p->starts) return false;
    for (size_t i = 0; i < p->flat.segment_count; i++) {
        const dk_slice bands = bands_of(p, &p->flat.segments[i]);
        for (size_t n = 0; n < bands.count; n++) p->starts[bands.first + n]++;
    }
    for (size_t band = 1; band <= band_count; band++) p->starts[band] += p->starts[band - 1];
    p->entries = DK_NEW(p->arena, uint32_t, p->starts[band_count]);
    if (!p->entries) return false;
    for (size_t i = p->flat.segment_count; i--;) {
        const dk_slice bands = bands_of(p, &p->flat.segments[i]);
        for (size_t n = 0; n < bands.count; n++)
            p->entries[--p->starts[bands.first + n]] = (uint32_t)i;
    }
    return true;
}

static bool paint_band(void *painter, int top, dk_band *out) {
    scene_painter *p = painter;
    dk_coverage *mask = &p->mask;
    mask->band_top = top;
    mask->band.height = dk_least(BAND_ROWS, p->height - top);
    dk_image_fill(&mask->band, (dk_image_box){0, 0, mask->band.width, BAND_ROWS}, p->background);

    const size_t end = p->starts[top / BAND_ROWS + 1];
    for (size_t i = p->starts[top / BAND_ROWS]; i < end; i++) {
        if (i % SEGMENTS_BETWEEN_CHECKPOINTS == 0 && !dk_arena_checkpoint(p->arena)) return false;
        const dk_flat_segment *segment = &p->flat.segments[p->entries[i]];
        const dk_flat_shape *shape = &p->flat.shapes[segment->shape];
        const bool is_last =
            i + 1 == end || p->flat.segments[p->entries[i + 1]].shape != segment->shape;
        if (shape->radius) {
            dk_coverage_add_line(mask, segment->from, segment->to, shape->radius);
            if (is_last) dk_coverage_stroke(mask, shape->color);
        } else {
            dk_coverage_add_edge(mask, segment->from, segment->to);
            if (is_last) dk_coverage_fill(mask, shape->color);
        }
    }
    *out = (dk_band){.image = mask->band};
    return true;
}

/* `arena` may be NULL, for want of memory. */
static dk_status prepare(const dk_scene *scene, int tile_size, dk_arena *arena,
                         dk_banded_picture *out, dk_error *err) {
    if (scene->failed || !arena) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_image_check_size((int64_t)scene->page.width * tile_size,
                               (int64_t)scene->page.height * tile_size, err));
    scene_painter *p = DK_NEW(arena, scene_painter, 1);
    if (!p) return DK_FAIL_MEMORY(err);
    *p = (scene_painter){.arena = arena,
                         .height = scene->page.height * tile_size,
                         .background = dk_ink_color(scene->background)};
    *out = (dk_banded_picture){.width = scene->page.width * tile_size,
                               .height = p->height,
                               .is_opaque = p->background.a == 255,
                               .paint = paint_band,
                               .painter = p};
    if (!dk_scene_flatten(scene, tile_size, arena, &p->flat) || !sort_into_bands(p) ||
        !dk_coverage_init(&p->mask, out->width, dk_least(BAND_ROWS, p->height), arena))
        return DK_FAIL_MEMORY(err);
    p->mask.is_opaque = out->is_opaque;
    return DK_OK;
}

dk_status dk_scene_paint(const dk_scene *scene, int tile_size, dk_arena *arena, dk_image *out,
                         dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(arena);
    dk_banded_picture picture;
    dk_status status = prepare(scene, tile_size, scratch, &picture, err);
    if (status == DK_OK) status = dk_banded_paint(&picture, arena, out, err);
    dk_arena_destroy(scratch);
    return status;
}

dk_status dk_scene_write_png(const dk_scene *scene, int tile_size, dk_buf *out, dk_error *err) {
    dk_arena *scratch = dk_arena_scratch(out->arena);
    dk_banded_picture picture;
    dk_status status = prepare(scene, tile_size, scratch, &picture, err);
    if (status == DK_OK) status = dk_banded_write_png(&picture, out, err);
    dk_arena_destroy(scratch);
    return status;
}
