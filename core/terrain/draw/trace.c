#include "terrain/draw/trace.h"

#include <stdlib.h>

enum {
    CURVE_STEPS = 4,
    CURVE_BITS = 4, /* Of CURVE_STEPS squared. */
    MEANDER = 3,
    STRAY = MEANDER + 1 /* How far a trace and its banks can lie beyond its midpoints and node. */
};

typedef struct link_midpoint {
    dk_coords at, out; /* Its cell, and the direction away from the node. */
    dk_coords inside;  /* One cell nearer the node, so a bridge meets its river at a right angle. */
    dk_coords control; /* Of the curve. The next node's mirrors it, which makes a meander. */
} link_midpoint;

static dk_coords moved(dk_coords from, dk_coords direction, int distance) {
    return (dk_coords){from.x + direction.x * distance, from.y + direction.y * distance};
}

/* The midpoints that the node's links pass. The four nodes round a midpoint find it in the same
 * place. */
static int find_midpoints(const dk_land *land, dk_network_kind kind, dk_coords place,
                          unsigned links, link_midpoint *midpoints) {
    static const int offsets[][4] = {
        [DK_RIVERS] = {-MEANDER, -2, 2, MEANDER}, [DK_ROADS] = {-2, -1, 1, 2}};
    dk_points points;
    int32_t random[DK_LANES];
    dk_ints_store(points.x, (dk_ints){0, 1, 0, -1} * (DK_LATTICE_SPACING / 2) + place.x);
    dk_ints_store(points.y, (dk_ints){-1, 0, 1, 0} * (DK_LATTICE_SPACING / 2) + place.y);
    points.count = DK_HEADINGS;
    dk_lattice_jitter(land, &points, random);

    int count = 0;
    for (; links; links &= links - 1) {
        const int side = __builtin_ctz(links);
        const int sideways = offsets[kind][random[side] >> 2 * kind & 3];
        link_midpoint *m = &midpoints[count++];
        m->at = (dk_coords){points.x[side], points.y[side]};
        m->out = dk_heading_steps[side];
        m->inside = moved(m->at, m->out, -1);
        m->control =
            moved(moved(m->at, m->out, -4), dk_heading_steps[(side + 1) % DK_HEADINGS], sideways);
    }
    return count;
}

/* A bit for each side of the canvas that the cell lies well beyond. */
static unsigned sides_beyond(const dk_world_canvas *canvas, dk_coords cell) {
    const int x = cell.x - canvas->left, y = cell.y - canvas->top;
    return (unsigned)(y < -STRAY) << DK_TO_NORTH |
           (unsigned)(x >= canvas->width + STRAY) << DK_TO_EAST |
           (unsigned)(y >= canvas->height + STRAY) << DK_TO_SOUTH |
           (unsigned)(x < -STRAY) << DK_TO_WEST;
}

/* Most lines are a few cells long, but how many is too random to branch on. So this writes whole
 * strides, and counts only the cells that belong. */
static void line_to(dk_trace *trace, dk_coords to) {
    dk_coords *at = &trace->cells[trace->count - 1];
    const int east = to.x > at->x ? 1 : -1, south = to.y > at->y ? 1 : -1;
    int dx = abs(to.x - at->x), dy = abs(to.y - at->y);
    trace->count += dx + dy;
    do {
#pragma GCC unroll 4
        for (int step = 0; step < DK_TRACE_STRIDE; step++) {
            const int sideways = dx > dy;
            dx -= sideways;
            dy -= !sideways;
            *++at = (dk_coords){to.x - dx * east, to.y - dy * south};
        }
    } while (dx + dy > 0);
}

/* A quadratic curve, in one coordinate. */
static int curve_at(int from, int via, int to, int step) {
    const int sum = 2 * (CURVE_STEPS - step) * step * (via - from) + step * step * (to - from);
    return from + ((sum + (1 << CURVE_BITS) / 2) >> CURVE_BITS);
}

static void curve_to(dk_trace *trace, dk_coords via, dk_coords to) {
    const dk_coords from = trace->cells[trace->count - 1];
    for (int step = 1; step <= CURVE_STEPS; step++)
        line_to(trace, (dk_coords){curve_at(from.x, via.x, to.x, step),
                                   curve_at(from.y, via.y, to.y, step)});
}

/* Where rounding takes a curve one cell aside and straight back, tiles would draw a ring. The cells
 * are those of one stroke. */
static void cut_kinks(dk_trace *trace) {
    dk_coords *cells = trace->cells;
    int kept = 3;
    for (int i = kept; i < trace->count; i++) {
        if (kept > 3 &&
            abs(cells[i].x - cells[kept - 3].x) + abs(cells[i].y - cells[kept - 3].y) == 1)
            kept -= 2;
        cells[kept++] = cells[i];
    }
    if (kept < trace->count) trace->count = kept;
}

static void enter_by(dk_trace *trace, const link_midpoint *m) {
    trace->cells[trace->count++] = m->at;
    trace->cells[trace->count++] = m->inside;
}

/* One arm of a junction. Each arrives from its own side, or they would touch and leave rings. */
static void trace_arm(dk_trace *trace, const link_midpoint *m, dk_coords node) {
    enter_by(trace, m);
    line_to(trace, moved(node, m->out, 2));
    line_to(trace, node);
}

static void trace_end(dk_trace *trace, const link_midpoint *m, dk_coords node) {
    enter_by(trace, m);
    curve_to(trace, m->control, node);
    cut_kinks(trace);
}

static void trace_through(dk_trace *trace, const link_midpoint *in, const link_midpoint *out) {
    const dk_coords middle = {in->control.x + (out->control.x - in->control.x) / 2,
                              in->control.y + (out->control.y - in->control.y) / 2};
    enter_by(trace, in);
    curve_to(trace, in->control, middle);
    curve_to(trace, out->control, out->inside);
    cut_kinks(trace);
    line_to(trace, out->at);
}

void dk_trace_node(const dk_world_canvas *canvas, const dk_network *network, int column, int row,
                   bool pinned, dk_trace *out) {
    const dk_network_node *node = dk_network_node_at(network, column, row);
    const dk_coords place = dk_lattice_point(network->kind, column, row);
    link_midpoint midpoints[DK_HEADINGS];
    const int count = find_midpoints(canvas->land, network->kind, place, node->links, midpoints);

    out->count = 0;
    unsigned beyond = sides_beyond(canvas, node->cell);
    for (int i = 0; i < count; i++) beyond &= sides_beyond(canvas, midpoints[i].at);
    if (beyond) return;

    if (count == 1)
        trace_end(out, &midpoints[0], node->cell);
    else if (count == 2 && !pinned)
        trace_through(out, &midpoints[0], &midpoints[1]);
    else
        for (int i = 0; i < count; i++) trace_arm(out, &midpoints[i], node->cell);
}
