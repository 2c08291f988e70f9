#include "terrain/lattice.h"

#include <stdlib.h>

enum {
    HALF = DK_KNOT_SPACING / 2,
    JITTER = 2,                /* Of knots and gates, either way. */
    REACH = HALF + JITTER + 1, /* From a knot's unjittered place, to the bank of its last cell. */
    CURVE_STEPS = 4
};

static const dk_point outwards[DK_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static int offset_of(dk_network network) {
    return network == DK_RIVERS ? HALF : DK_KNOT_SPACING;
}

static dk_point unjittered(dk_network network, int column, int row) {
    return (dk_point){column * DK_KNOT_SPACING + offset_of(network),
                      row * DK_KNOT_SPACING + offset_of(network)};
}

static uint64_t bits_at(const dk_rng *rng, dk_point cell) {
    return dk_mix(rng->key + ((uint64_t)(uint32_t)cell.x << 32 | (uint32_t)cell.y));
}

/* From -most to most, by the low 16 bits. */
static int spread(uint64_t bits, int most) {
    return ((int)(bits & 0xffff) * (2 * most + 1) >> 16) - most;
}

static dk_point jittered(dk_point cell, uint64_t bits) {
    return (dk_point){cell.x + spread(bits, JITTER), cell.y + spread(bits >> 16, JITTER)};
}

static dk_knot knot_at(const dk_land *land, dk_network network, int column, int row) {
    const dk_point place = unjittered(network, column, row);
    const uint64_t bits = bits_at(network == DK_RIVERS ? &land->rivers : &land->roads, place);
    return (dk_knot){.cell = jittered(place, bits), .luck = (uint16_t)(bits >> 48)};
}

dk_point dk_lattice_home(const dk_land *land) {
    return knot_at(land, DK_ROADS, 1, 1).cell;
}

dk_span dk_lattice_in_view(const dk_canvas *canvas, dk_network network) {
    const int x = canvas->left - offset_of(network), y = canvas->top - offset_of(network);
    const int left = dk_floor_div(x - REACH - 1, DK_KNOT_SPACING) + 1;
    const int top = dk_floor_div(y - REACH - 1, DK_KNOT_SPACING) + 1;
    const int right = dk_floor_div(x + canvas->width - 1 + REACH, DK_KNOT_SPACING);
    const int bottom = dk_floor_div(y + canvas->height - 1 + REACH, DK_KNOT_SPACING);
    return (dk_span){left, top, right - left + 1, bottom - top + 1};
}

static void measure(const dk_land *land, dk_knot *knots, int count) {
    dk_points points;
    dk_relief relief;
    for (int i = 0; i < count; i++) dk_points_set(&points, i, knots[i].cell.x, knots[i].cell.y);
    dk_points_close(&points, count);
    dk_land_relief(land, &points, &relief);
    for (int i = 0; i < count; i++) {
        knots[i].height = relief.height[i];
        knots[i].in_hills = relief.range[i] >= DK_FOOTHILLS;
    }
}

dk_status dk_lattice_create(const dk_land *land, dk_network network, dk_span span, dk_arena *arena,
                            dk_lattice *out, dk_error *err) {
    const int count = span.columns * span.rows;
    dk_knot *knots = dk_arena_alloc(arena, (size_t)count * sizeof *knots);
    if (!knots) return DK_FAIL_MEMORY(err);
    *out = (dk_lattice){.network = network, .span = span, .knots = knots};

    dk_knot *knot = knots;
    for (int row = span.top; row < span.top + span.rows; row++)
        for (int column = span.left; column < span.left + span.columns; column++)
            *knot++ = knot_at(land, network, column, row);
    for (int at = 0; at < count; at += DK_MAX_POINTS)
        measure(land, knots + at, count - at < DK_MAX_POINTS ? count - at : DK_MAX_POINTS);
    return DK_OK;
}

/* ---- Tracing. Points are relative to the knot's unjittered place until they are stored. */

typedef struct pen {
    dk_point origin, at;
    dk_trace *out;
} pen;

static dk_point moved(dk_point from, dk_point direction, int distance) {
    return (dk_point){from.x + direction.x * distance, from.y + direction.y * distance};
}

static void pen_down(pen *p, dk_point at) {
    p->at = at;
    p->out->cells[p->out->count++] = moved(p->origin, at, 1);
}

static void pen_line(pen *p, dk_point to) {
    while (p->at.x != to.x || p->at.y != to.y) {
        const int dx = to.x - p->at.x, dy = to.y - p->at.y;
        if (abs(dx) > abs(dy))
            pen_down(p, moved(p->at, outwards[DK_EAST], dx > 0 ? 1 : -1));
        else
            pen_down(p, moved(p->at, outwards[DK_SOUTH], dy > 0 ? 1 : -1));
    }
}

static int bezier(int from, int via, int to, int step) {
    const int rest = CURVE_STEPS - step, whole = CURVE_STEPS * CURVE_STEPS;
    return dk_floor_div(rest * rest * from + 2 * rest * step * via + step * step * to + whole / 2,
                        whole);
}

static void pen_curve(pen *p, dk_point via, dk_point to) {
    const dk_point from = p->at;
    for (int step = 1; step <= CURVE_STEPS; step++)
        pen_line(p,
                 (dk_point){bezier(from.x, via.x, to.x, step), bezier(from.y, via.y, to.y, step)});
}

typedef struct gate {
    dk_point at, out;
    int sway; /* Sideways, and so the opposite way for the knot on its other side. */
} gate;

/* The four knots round a gate all find it in the same place. */
static gate gate_of(const dk_land *land, dk_network network, dk_point origin, dk_side side) {
    const dk_point middle = moved((dk_point){0, 0}, outwards[side], HALF);
    const uint64_t bits = bits_at(&land->gates, moved(origin, middle, 1));
    return (gate){.at = jittered(middle, bits),
                  .out = outwards[side],
                  .sway = network == DK_RIVERS ? spread(bits >> 32, 3) : 0};
}

void dk_lattice_trace(const dk_land *land, const dk_lattice *lattice, int column, int row,
                      bool pinned, dk_trace *out) {
    const dk_knot *knot = dk_lattice_knot(lattice, column, row);
    pen p = {.origin = unjittered(lattice->network, column, row), .out = out};
    gate gates[DK_SIDES];
    int count = 0;
    for (dk_side side = 0; side < DK_SIDES; side++)
        if (knot->links & 1U << side)
            gates[count++] = gate_of(land, lattice->network, p.origin, side);

    dk_point middle = moved(knot->cell, p.origin, -1);
    if (count == 2 && !pinned)
        middle = (dk_point){(gates[0].at.x + gates[1].at.x + 2 * middle.x) / 4,
                            (gates[0].at.y + gates[1].at.y + 2 * middle.y) / 4};
    out->count = 0;
    for (int i = 0; i < count; i++) {
        const gate *g = &gates[i];
        const dk_point sideways = {-g->out.y, g->out.x};
        pen_down(&p, g->at);
        pen_line(&p, moved(g->at, g->out, -1));
        pen_curve(&p, moved(moved(g->at, g->out, -4), sideways, g->sway), middle);
    }
}
