/* Every knot on land drains to a lower neighbour, if it has one. A river leaves each knot that
 * water reaches from two knots away. If that holds for a knot it holds for the next one down, so a
 * river cannot stop short of the sea or of a hollow, where it makes a lake; yet nothing further
 * away need be known. */
#include "terrain/plan/rivers.h"

/* Steps out from the view. Each pass needs the result of the last from one step further. */
enum { CONTEXT = 4 };

typedef struct planner {
    dk_knot *knots;
    dk_flow *flows;
    dk_span span;
    int springs;
    int steps[DK_SIDES + 1]; /* To each neighbour; and nowhere, for a knot with no outlet. */
} planner;

/* Which way a knot drains is a toss-up, so the passes compute with it and do not branch on it. */
typedef void pass(const planner *p, int knot);

/* Some knots draw water more than others do, which gathers parallel streams into rivers. */
static void find_outlet(const planner *p, int i) {
    const dk_knot *knot = &p->knots[i];
    int best = DK_SIDES;
#pragma GCC unroll 4
    for (int side = 0; side < DK_SIDES; side++) {
        const dk_knot *next = knot + p->steps[side];
        const int bid = (knot->height - next->height) * (8 + (next->luck & 63)) * 8 + side;
        best = bid > best ? bid : best;
    }
    const bool drains = (knot->height > DK_OPEN_SEA) & (best != DK_SIDES);
    const int outlet = drains ? best % 8 : DK_SIDES;
    p->flows[i].outlet = (uint8_t)outlet;
    p->flows[i + p->steps[outlet]].has_stream |= drains;
}

static void feed_next(const planner *p, int i) {
    const dk_flow flow = p->flows[i];
    p->flows[i + p->steps[flow.outlet]].has_river |= (flow.outlet != DK_SIDES) & flow.has_stream;
}

/* Many rivers rise a knot sooner, above all in the hills. */
static void link_to_next(const planner *p, int i) {
    const dk_flow flow = p->flows[i];
    dk_knot *knot = &p->knots[i];
    const bool is_spring = flow.has_stream & (knot->in_hills | (knot->luck >> 13 < p->springs));
    const unsigned runs = (flow.outlet != DK_SIDES) & (flow.has_river | is_spring);
    knot->links |= runs << flow.outlet;
    knot[p->steps[flow.outlet]].links |= runs << dk_opposite(flow.outlet);
}

static inline void run_within(const planner *p, int rings, pass *run) {
    const int columns = p->span.columns, rows = p->span.rows;
    for (int row = rings; row < rows - rings; row++) {
        const int skipped = rings + dk_corner_width(row - rings, rows - 2 * rings, CONTEXT - rings);
        for (int column = skipped; column < columns - skipped; column++)
            run(p, row * columns + column);
    }
}

dk_status dk_plan_rivers(const dk_land *land, dk_span view, dk_arena *arena, dk_rivers *out,
                         dk_error *err) {
    DK_TRY(dk_lattice_create(land, DK_RIVERS, view, CONTEXT, arena, &out->lattice, err));
    const dk_span span = out->lattice.span;
    out->flows = DK_NEW(arena, dk_flow, (size_t)span.columns * (size_t)span.rows);
    if (!out->flows) return DK_FAIL_MEMORY(err);

    const planner p = {.knots = out->lattice.knots,
                       .flows = out->flows,
                       .span = span,
                       .springs = land->preset->springs,
                       .steps = {-span.columns, 1, span.columns, -1, 0}};
    run_within(&p, 1, find_outlet);
    run_within(&p, 2, feed_next);
    run_within(&p, 3, link_to_next);
    return DK_OK;
}
