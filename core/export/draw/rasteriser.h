/* The rasteriser: how much of each pixel a shape covers, worked out in integers alone. It paints
 * one band of a picture's rows at a time, so that its work stays in the processor's cache.
 *
 * Add a shape's edges and fill it, or add its lines and stroke them. Either leaves the mask clear.
 */
#ifndef DELVEKIT_EXPORT_DRAW_RASTERISER_H
#define DELVEKIT_EXPORT_DRAW_RASTERISER_H

#include "base/vector.h"
#include "export/draw/scene.h"

/* Positions and lengths here are in 256ths of a pixel, from the top left of the whole picture. */
enum { DK_SUBPIXEL_BITS = 8, DK_SUBPIXELS = 1 << DK_SUBPIXEL_BITS, DK_HALF_PIXEL = 128 };

enum { DK_FULL_COVERAGE = 256 };

typedef struct dk_coverage {
    dk_isa isa;
    dk_image band;  /* Its pixels are followed by DK_LANES spare ones. */
    int band_top;   /* The picture's row that the band begins with. */
    bool is_opaque; /* Whether every pixel of the band is, which makes blending simpler. */
    int16_t *cells; /* One for each pixel of the band, and some spare at the end of each row. */
    size_t stride;
    /* The band's pixels that are touched; `right` and `bottom` are exclusive. */
    int left, top, right, bottom;
} dk_coverage;

/* Makes room for bands of up to `rows` rows. False when out of memory. */
bool dk_coverage_init(dk_coverage *mask, int width, int rows, dk_arena *arena);

/* `row` counts from the top of the band. */
static inline int16_t *dk_coverage_row(const dk_coverage *mask, int row) {
    return mask->cells + (size_t)row * mask->stride;
}

/* Notes that these pixels of the band may be covered. */
void dk_coverage_touch(dk_coverage *mask, int left, int top, int right, int bottom);

void dk_coverage_add_edge(dk_coverage *mask, dk_xy from, dk_xy to);
void dk_coverage_fill(dk_coverage *mask, dk_color color);

/* Covers all within `radius` of the segment. Where lines overlap, the colour is no darker. */
void dk_coverage_add_line(dk_coverage *mask, dk_xy from, dk_xy to, int radius);
void dk_coverage_stroke(dk_coverage *mask, dk_color color);

#endif
