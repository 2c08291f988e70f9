#include "terrain/draw/trace.h"

#include <stdlib.h>

enum {
    CURVE_STEPS = 4,
    CURVE_BITS = 4, /* Of CURVE_STEPS squared. */
    MEANDER = 3,
    STRAY = MEANDER + 1 /* How far a trace and its banks can lie beyond its gates and knot. */
};

typedef struct gate {
    dk_coords at, out;
    dk_coords inside; /* The next cell: going straight for it makes a crossing square. */
    dk_coords sway;   /* The knot on the other side sways the other way, which makes a meander. */
} gate;

static dk_coords moved(dk_coords from, dk_coords direction, int distance) {
    return (dk_coords){from.x + direction.x * distance, from.y + direction.y * distance};
}

/* The gates that the knot's links pass. The four knots round a gate find it in the same place. */
static int find_gates(const dk_land *land, dk_network network, dk_coords place, unsigned links,
                      gate *gates) {
    static const int sways[][4] = {
        [DK_RIVERS] = {-MEANDER, -2, 2, MEANDER}, [DK_ROADS] = {-2, -1, 1, 2}};
    dk_points points;
    int32_t luck[DK_LANES];
    dk_store(points.x, (dk_ints){0, 1, 0, -1} * (DK_KNOT_SPACING / 2) + place.x);
    dk_store(points.y, (dk_ints){-1, 0, 1, 0} * (DK_KNOT_SPACING / 2) + place.y);
    points.count = DK_SIDES;
    dk_lattice_scatter(land, &points, luck);

    int count = 0;
    for (; links; links &= links - 1) {
        const int side = __builtin_ctz(links);
        const int sway = sways[network][luck[side] >> 2 * network & 3];
        gate *g = &gates[count++];
        g->at = (dk_coords){points.x[side], points.y[side]};
        g->out = dk_outwards[side];
        g->inside = moved(g->at, g->out, -1);
        g->sway = moved(moved(g->at, g->out, -4), dk_outwards[(side + 1) % DK_SIDES], sway);
    }
    return count;
}

/* A bit for each side of the canvas that the cell lies well beyond. */
static unsigned sides_beyond(const dk_canvas *canvas, dk_coords cell) {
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

static void enter_by(dk_trace *trace, const gate *g) {
    trace->cells[trace->count++] = g->at;
    trace->cells[trace->count++] = g->inside;
}

/* Each arm arrives along its own side, or arms would touch and leave little rings. */
static void trace_arm(dk_trace *trace, const gate *g, dk_coords knot) {
    enter_by(trace, g);
    line_to(trace, moved(knot, g->out, 2));
    line_to(trace, knot);
}

static void trace_end(dk_trace *trace, const gate *g, dk_coords knot) {
    enter_by(trace, g);
    curve_to(trace, g->sway, knot);
    cut_kinks(trace);
}

static void trace_through(dk_trace *trace, const gate *in, const gate *out) {
    const dk_coords middle = {in->sway.x + (out->sway.x - in->sway.x) / 2,
                              in->sway.y + (out->sway.y - in->sway.y) / 2};
    enter_by(trace, in);
    curve_to(trace, in->sway, middle);
    curve_to(trace, out->sway, out->inside);
    cut_kinks(trace);
    line_to(trace, out->at);
}

void dk_trace_knot(const dk_canvas *canvas, const dk_lattice *lattice, int column, int row,
                   bool pinned, dk_trace *out) {
    const dk_knot *knot = dk_lattice_knot(lattice, column, row);
    const dk_coords place = dk_lattice_plain_place(lattice->network, column, row);
    gate gates[DK_SIDES];
    const int count = find_gates(canvas->land, lattice->network, place, knot->links, gates);

    out->count = 0;
    unsigned beyond = sides_beyond(canvas, knot->cell);
    for (int i = 0; i < count; i++) beyond &= sides_beyond(canvas, gates[i].at);
    if (beyond) return;

    if (count == 1)
        trace_end(out, &gates[0], knot->cell);
    else if (count == 2 && !pinned)
        trace_through(out, &gates[0], &gates[1]);
    else
        for (int i = 0; i < count; i++) trace_arm(out, &gates[i], knot->cell);
}
