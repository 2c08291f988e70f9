/* Turns the links of a node into the cells of a river or a road. */
#ifndef TERRAIN_DRAW_TRACE_H
#define TERRAIN_DRAW_TRACE_H

#include "terrain/draw/canvas.h"
#include "terrain/plan/network.h"

/* Four half-links, none of which can be 32 cells long. */
enum { DK_MAX_TRACE = 128 };
/* Cells are written this many at a time, so some may fall past the last. */
enum { DK_TRACE_STRIDE = 4 };

typedef struct dk_trace {
    dk_coords cells[DK_MAX_TRACE + DK_TRACE_STRIDE];
    int count;
} dk_trace;

/* The cells that join the midpoints of a node's links, stepping by sides only; or none, if they all
 * lie well off the canvas. They pass through the node's own cell if it is `pinned`, an end or a
 * junction. */
void dk_trace_node(const dk_world_canvas *canvas, const dk_network *network, int column, int row,
                   bool pinned, dk_trace *out);

#endif
