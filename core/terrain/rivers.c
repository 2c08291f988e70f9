/* Every knot on land drains to a lower neighbour, if it has one. A river leaves each knot that
 * water reaches from SOURCE_DISTANCE knots away. If that holds for a knot it holds for the next one
 * down, so a river cannot stop short of the sea or of a hollow, where it makes a lake; yet nothing
 * further away need be known. */
#include "terrain/rivers.h"

enum {
    SOURCE_DISTANCE = 2,
    CONTEXT = SOURCE_DISTANCE + 2, /* A neighbour's source, and the knots that it could drain to. */
    OPEN_SEA = -60,
    LAKE_RADIUS = 5
};

/* Some knots draw water more than others do, which gathers parallel streams into rivers. */
static dk_side outlet_of(const dk_lattice *lattice, const dk_knot *knot) {
    dk_side outlet = DK_SIDES;
    int best = knot->height > OPEN_SEA ? 0 : INT32_MAX;
#pragma GCC unroll 4
    for (dk_side side = 0; side < DK_SIDES; side++) {
        const dk_knot *next = knot + dk_lattice_step(lattice, side);
        const int pull = (knot->height - next->height) * (8 + (next->luck & 63));
        outlet = pull > best ? side : outlet;
        best = pull > best ? pull : best;
    }
    return outlet;
}

/* `steps` has an entry for DK_SIDES too. */
static void count_upstream(dk_flow *flows, int count, const int *steps) {
    for (int round = 0; round < SOURCE_DISTANCE; round++)
        for (int i = 0; i < count; i++)
            if (flows[i].outlet != DK_SIDES && flows[i].upstream >= round)
                flows[i + steps[flows[i].outlet]].upstream = (uint8_t)(round + 1);
}

dk_status dk_plan_rivers(const dk_land *land, dk_span view, dk_arena *arena, dk_rivers *out,
                         dk_error *err) {
    const dk_span span = dk_span_grown(view, CONTEXT);
    const int count = span.columns * span.rows;
    DK_TRY(dk_lattice_create(land, DK_RIVERS, span, arena, &out->lattice, err));
    dk_knot *knots = out->lattice.knots;
    dk_flow *flows = out->flows = dk_arena_alloc(arena, (size_t)count * sizeof *flows);
    if (!flows) return DK_FAIL_MEMORY(err);

    for (int i = 0; i < count; i++) flows[i] = (dk_flow){.outlet = DK_SIDES};
    for (int row = 1; row < span.rows - 1; row++)
        for (int i = row * span.columns + 1; i < (row + 1) * span.columns - 1; i++)
            flows[i].outlet = (uint8_t)outlet_of(&out->lattice, &knots[i]);

    int steps[DK_SIDES];
    for (dk_side side = 0; side < DK_SIDES; side++)
        steps[side] = dk_lattice_step(&out->lattice, side);
    count_upstream(flows, count, steps);

    for (int i = 0; i < count; i++) {
        const dk_side outlet = flows[i].outlet;
        if (outlet == DK_SIDES || flows[i].upstream < SOURCE_DISTANCE) continue;
        knots[i].links |= 1U << outlet;
        knots[i + steps[outlet]].links |= 1U << dk_opposite(outlet);
    }
    return DK_OK;
}

/* Water keeps its banks green in a desert. */
static void pour(const dk_canvas *canvas, dk_point at) {
    static const dk_point banks[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    char *cell = dk_canvas_cell(canvas, at.x, at.y);
    if (cell) *cell = 'w';
    for (size_t i = 0; i < DK_COUNT(banks); i++) {
        char *bank = dk_canvas_cell(canvas, at.x + banks[i].x, at.y + banks[i].y);
        if (bank && *bank == 'd') *bank = 'g';
    }
}

static void pour_disc(const dk_canvas *canvas, dk_point middle, int radius_squared) {
    for (int dy = -LAKE_RADIUS; dy <= LAKE_RADIUS; dy++)
        for (int dx = -LAKE_RADIUS; dx <= LAKE_RADIUS; dx++)
            if (dx * dx + dy * dy <= radius_squared)
                pour(canvas, (dk_point){middle.x + dx, middle.y + dy});
}

static void draw_lake(const dk_canvas *canvas, const dk_knot *knot) {
    pour_disc(canvas, knot->cell, 5);
    for (unsigned lobe = 0, luck = knot->luck; lobe < 2; lobe++, luck >>= 8) {
        const dk_point middle = {knot->cell.x + (int)(luck % 5) - 2,
                                 knot->cell.y + (int)(luck / 5 % 5) - 2};
        pour_disc(canvas, middle, lobe ? 5 : 8);
    }
}

static void draw_knot(const dk_canvas *canvas, const dk_rivers *rivers, int column, int row) {
    const dk_knot *knot = dk_lattice_knot(&rivers->lattice, column, row);
    if (!knot->links) return;
    dk_trace trace;
    dk_lattice_trace(canvas->land, &rivers->lattice, column, row, false, &trace);
    for (int i = 0; i < trace.count; i++) pour(canvas, trace.cells[i]);

    /* In the sea this shows only where the coast comes closer than its height suggests. */
    if (rivers->flows[knot - rivers->lattice.knots].outlet == DK_SIDES) {
        if (knot->height > OPEN_SEA)
            draw_lake(canvas, knot);
        else
            pour_disc(canvas, knot->cell, 2);
    }
}

dk_status dk_draw_rivers(const dk_canvas *canvas, dk_error *err) {
    const dk_span view = dk_lattice_in_view(canvas, DK_RIVERS);
    dk_rivers rivers;
    DK_TRY(dk_plan_rivers(canvas->land, view, canvas->arena, &rivers, err));
    for (int row = view.top; row < view.top + view.rows; row++)
        for (int column = view.left; column < view.left + view.columns; column++)
            draw_knot(canvas, &rivers, column, row);
    return DK_OK;
}
