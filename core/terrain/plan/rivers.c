/* Every node on land drains to a lower neighbour, if it has one. A river leaves each node that
 * water reaches from two nodes away. If that holds for a node it holds for the next one down, so a
 * river cannot stop short of the sea or of a hollow, where it makes a lake; yet nothing further
 * away need be known. */
#include "terrain/plan/rivers.h"

/* Steps out from the view. Each pass needs the result of the last from one step further. */
enum { CONTEXT = 4 };

typedef struct river_planner {
    dk_network_node *nodes;
    dk_drainage *drainage;
    dk_extent extent;
    int springs;
    int steps[DK_HEADINGS + 1]; /* To each neighbour; and nowhere, for a node with no outlet. */
} river_planner;

/* A processor cannot predict which way a node drains, so the passes are free of branches on it. */
typedef void river_pass(const river_planner *p, int node);

/* Some nodes draw water more than others do, which gathers parallel streams into rivers. */
static void find_outlet(const river_planner *p, int i) {
    const dk_network_node *node = &p->nodes[i];
    int best = DK_HEADINGS;
#pragma GCC unroll 4
    for (int side = 0; side < DK_HEADINGS; side++) {
        const dk_network_node *next = node + p->steps[side];
        const int score = (node->height - next->height) * (8 + (next->random & 63)) * 8 + side;
        best = score > best ? score : best;
    }
    const bool drains = (node->height > DK_OPEN_SEA) & (best != DK_HEADINGS);
    const int outlet = drains ? best % 8 : DK_HEADINGS;
    p->drainage[i].outlet = (uint8_t)outlet;
    p->drainage[i + p->steps[outlet]].has_stream |= drains;
}

static void feed_next(const river_planner *p, int i) {
    const dk_drainage flow = p->drainage[i];
    p->drainage[i + p->steps[flow.outlet]].has_river |=
        (flow.outlet != DK_HEADINGS) & flow.has_stream;
}

/* Links a river to the node that it drains into. Streams in the hills, and some others, count as
 * rivers too. */
static void link_to_next(const river_planner *p, int i) {
    const dk_drainage flow = p->drainage[i];
    dk_network_node *node = &p->nodes[i];
    const bool is_spring = flow.has_stream & (node->in_hills | (node->random >> 13 < p->springs));
    const unsigned runs = (flow.outlet != DK_HEADINGS) & (flow.has_river | is_spring);
    node->links |= runs << flow.outlet;
    node[p->steps[flow.outlet]].links |= runs << dk_heading_opposite(flow.outlet);
}

static inline void run_within(const river_planner *p, int rings, river_pass *run) {
    const int columns = p->extent.columns, rows = p->extent.rows;
    for (int row = rings; row < rows - rings; row++) {
        const int skipped = rings + dk_corner_width(row - rings, rows - 2 * rings, CONTEXT - rings);
        for (int column = skipped; column < columns - skipped; column++)
            run(p, row * columns + column);
    }
}

dk_status dk_plan_rivers(const dk_land *land, dk_extent view, dk_arena *arena, dk_rivers *out,
                         dk_error *err) {
    DK_TRY(dk_network_create(land, DK_RIVERS, view, CONTEXT, arena, &out->network, err));
    const dk_extent extent = out->network.extent;
    out->drainage = DK_NEW(arena, dk_drainage, (size_t)extent.columns * (size_t)extent.rows);
    if (!out->drainage) return DK_FAIL_MEMORY(err);

    const river_planner p = {.nodes = out->network.nodes,
                             .drainage = out->drainage,
                             .extent = extent,
                             .springs = land->preset->springs,
                             .steps = {-extent.columns, 1, extent.columns, -1, 0}};
    run_within(&p, 1, find_outlet);
    run_within(&p, 2, feed_next);
    run_within(&p, 3, link_to_next);
    return DK_OK;
}
