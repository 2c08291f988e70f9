/* Turns the links of a knot into the cells of a river or a road. */
#ifndef TERRAIN_DRAW_TRACE_H
#define TERRAIN_DRAW_TRACE_H

#include "terrain/plan/network.h"

/* Four arms, none of which can be 32 cells long. */
enum { DK_MAX_TRACE = 128 };
/* Cells are written this many at a time, so some may fall past the last. */
enum { DK_TRACE_STRIDE = 4 };

typedef struct dk_trace {
    dk_coords cells[DK_MAX_TRACE + DK_TRACE_STRIDE];
    int count;
} dk_trace;

/* The cells that join a knot's gates, stepping by sides only; or none, if they all lie well off
 * the canvas. They pass through the knot's own cell if it is `pinned`, an end or a junction. */
void dk_trace_knot(const dk_canvas *canvas, const dk_lattice *lattice, int column, int row,
                   bool pinned, dk_trace *out);

#endif
