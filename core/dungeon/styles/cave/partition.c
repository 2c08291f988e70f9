/* Cuts a cave's floor into plots by halving it unevenly, and chooses the gates between them. */
#include "dungeon/styles/cave/partition.h"

enum { MIN_WIDTH = 11, MIN_HEIGHT = 9, MAX_SIDE = 36, GATE_MARGIN = 2, WIDEST_GATE = 7 };

int dk_plots_most(int width, int height) {
    return (width / MIN_WIDTH) * (height / MIN_HEIGHT);
}

/* How far along a side to cut it, with `avoid` on neither tile beside the cut; 0 if it cannot be.
 */
static int draw_cut(int length, int least, int avoid, dk_rng *rng) {
    const int margin = dk_max(least, length / 4);
    if (length < 2 * least) return 0;
    const int cut = dk_rng_range(rng, margin, length - margin);
    if (cut != avoid && cut != avoid + 1) return cut;
    if (avoid + 2 <= length - least) return avoid + 2;
    return avoid - 1 >= least ? avoid - 1 : 0;
}

/* Offers a gate where two plots on either side of a cut share enough of it. */
static void offer_gate(dk_plots *plots, int first, int second, dk_side side, dk_rng *rng) {
    const dk_box a = plots->boxes[first], b = plots->boxes[second];
    const bool east = side == DK_EAST;
    const int from = (east ? dk_max(a.y, b.y) : dk_max(a.x, b.x)) + GATE_MARGIN;
    const int to =
        (east ? dk_min(a.y + a.height, b.y + b.height) : dk_min(a.x + a.width, b.x + b.width)) -
        GATE_MARGIN;
    if (from >= to || (east ? b.x != a.x + a.width : b.y != a.y + a.height)) return;

    const bool wide = dk_rng_range(rng, 1, 100) <= plots->wide_gates;
    const int drawn = wide ? dk_rng_range(rng, 3, WIDEST_GATE) : dk_rng_range(rng, 1, 2);
    const int width = dk_min(drawn, to - from);
    const int along = dk_rng_range(rng, from, to - width);
    const dk_point at = {east ? b.x - 1 : along, east ? along : b.y - 1, 0};
    plots->gates[plots->gate_count++] = (dk_gate){{first, second}, side, at, width, false};
}

static void offer_gates(dk_plots *plots, int first, int middle, dk_box near, dk_side side,
                        dk_rng *rng) {
    for (int a = first; a < middle; a++) {
        const dk_box box = plots->boxes[a];
        const bool at_cut = side == DK_EAST ? box.x + box.width == near.x + near.width
                                            : box.y + box.height == near.y + near.height;
        for (int b = middle; at_cut && b < plots->count; b++) offer_gate(plots, a, b, side, rng);
    }
}

static void cut(dk_plots *plots, dk_box box, const dk_point *landing, dk_rng *rng) {
    if (landing && !dk_box_holds(box, *landing)) landing = NULL;
    const int grandeur = dk_rng_chance(rng, 1, 8) ? 3 : 1;
    const bool large =
        box.width * box.height > grandeur * dk_rng_range(rng, plots->area / 2, plots->area) ||
        dk_max(box.width, box.height) > MAX_SIDE;
    const int across = draw_cut(box.width, MIN_WIDTH, landing ? landing->x - box.x : -1, rng);
    const int down = draw_cut(box.height, MIN_HEIGHT, landing ? landing->y - box.y : -1, rng);
    if (!large || (!across && !down)) {
        plots->boxes[plots->count++] = box;
        return;
    }
    const bool east = across && (!down || box.width * 4 > box.height * 5);
    dk_box near = box, far;
    if (east) {
        near.width = across;
        far = (dk_box){box.x + across, box.y, box.width - across, box.height};
    } else {
        near.height = down;
        far = (dk_box){box.x, box.y + down, box.width, box.height - down};
    }
    const int first = plots->count;
    cut(plots, near, landing, rng);
    const int middle = plots->count;
    cut(plots, far, landing, rng);
    offer_gates(plots, first, middle, near, east ? DK_EAST : DK_SOUTH, rng);
}

void dk_plots_cut(dk_plots *plots, dk_box floor, const dk_point *landing, dk_rng *rng) {
    plots->count = plots->gate_count = 0;
    cut(plots, floor, landing, rng);
}

static int group_of(int *groups, int plot) {
    for (; groups[plot] != plot; plot = groups[plot]) groups[plot] = groups[groups[plot]];
    return plot;
}

int dk_plots_join(dk_plots *plots, int loops, dk_rng *rng) {
    int extra = 0;
    for (int i = 0; i < plots->count; i++) plots->groups[i] = i;
    for (int i = 0; i < plots->gate_count; i++) {
        const int drawn = dk_rng_range(rng, i, plots->gate_count - 1);
        dk_gate gate = plots->gates[drawn];
        const int a = group_of(plots->groups, gate.plots[0]);
        const int b = group_of(plots->groups, gate.plots[1]);
        plots->groups[a] = b;
        gate.dug = a != b;
        plots->gates[drawn] = plots->gates[i];
        plots->gates[i] = gate;
    }
    /* The gates drawn last close the longest loops. */
    for (int i = plots->gate_count - 1; i >= 0 && extra < loops; i--) {
        extra += !plots->gates[i].dug;
        plots->gates[i].dug = true;
    }
    return extra;
}
