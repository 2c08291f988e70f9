/* A run of points, written as a smooth SVG path. */
#ifndef EXPORT_TERRAIN_ATLAS_CURVE_H
#define EXPORT_TERRAIN_ATLAS_CURVE_H

#include "export/terrain/atlas/page.h"

/* Start with `{.page = page, .arena = arena}`. Adding fails the page if memory runs out. */
typedef struct dk_atlas_curve {
    const dk_atlas_page *page;
    dk_arena *arena;
    dk_xy *points;
    size_t count, capacity;
} dk_atlas_curve;

void dk_atlas_curve_add(dk_atlas_curve *curve, dk_xy point);

/* Moves every point but the ends towards its neighbours. */
void dk_atlas_curve_smooth(dk_atlas_curve *curve, int passes);

/* Writes path data that begins and ends on the first and last points, and bends round the others.
 * A point nearer than `spacing` to the one before is skipped. */
void dk_atlas_write_curve(dk_buf *out, const dk_xy *points, size_t count, int spacing);

/* Writes two numbers of path data after `command`. */
void dk_atlas_write_pair(dk_buf *out, char command, int x, int y);

#endif
