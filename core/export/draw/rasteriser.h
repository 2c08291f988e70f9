/* The rasteriser: how much of each pixel a shape covers, worked out in integers alone. Add a
 * shape's edges and fill it, or add its lines and stroke them. Either leaves the mask clear. */
#ifndef DELVEKIT_EXPORT_DRAW_RASTERISER_H
#define DELVEKIT_EXPORT_DRAW_RASTERISER_H

#include "export/draw/scene.h"

/* Positions and lengths here are in 256ths of a pixel. */
enum { DK_SUBPIXEL_BITS = 8, DK_SUBPIXELS = 1 << DK_SUBPIXEL_BITS };

typedef struct dk_coverage {
    dk_image *image;
    int16_t *cells;               /* One for each pixel, and a spare at the end of each row. */
    int left, top, right, bottom; /* The pixels touched; `right` and `bottom` are exclusive. */
} dk_coverage;

/* False when out of memory. */
bool dk_coverage_init(dk_coverage *mask, dk_image *image, dk_arena *arena);

void dk_coverage_add_edge(dk_coverage *mask, dk_xy from, dk_xy to);
void dk_coverage_fill(dk_coverage *mask, dk_color color);

/* Covers all within `radius` of the segment. Where lines overlap, the colour is no darker. */
void dk_coverage_add_line(dk_coverage *mask, dk_xy from, dk_xy to, int radius);
void dk_coverage_stroke(dk_coverage *mask, dk_color color);

#endif
