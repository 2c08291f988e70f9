#include "loot/odds/propagate.h"

#include "loot/odds/cycles.h"

static dk_status solve_node(graph *g, node *n, pass p) {
    DK_TRY(dk_graph_evaluate(g, n, p));
    dk_outlook_copy(&n->value, &g->roll);
    return DK_OK;
}

dk_status dk_graph_count_items(graph *g) {
    for (size_t i = 0; i < g->count; i++) {
        node *n = g->nodes[i];
        if (n->class && !n->cycle) DK_TRY(solve_node(g, n, COUNTING));
        if (n->cycle && n == n->cycle->members[0]) DK_TRY(dk_solve_cycle(g, n->cycle, COUNTING));
    }
    return DK_OK;
}

/* ---- Hits */

static void tell_parents(graph *g, const node *n) {
    for (edge *e = n->parents; e; e = e->next_to_child) {
        node *parent = e->parent;
        g->changed[parent->place] = true;
        if (e < parent->edges + parent->class->always.count) continue;
        e->next_changed = parent->changed_picks;
        parent->changed_picks = e;
    }
}

/* The first changed node from that place on, or NULL. */
static node *next_changed(graph *g, size_t place) {
    const bool *flag = memchr(g->changed + place, true, g->count - place);
    return flag ? g->nodes[flag - g->changed] : NULL;
}

void dk_graph_clear_hits(graph *g) {
    g->algebra->work += g->count / 64;
    for (node *n = next_changed(g, 0); n; n = next_changed(g, n->place + 1)) {
        g->changed[n->place] = false;
        n->changed_picks = NULL;
        outlook_clear(&n->value, WITH_HIT);
    }
}

void dk_graph_set_hit(graph *g, node *item, exact chance) {
    dk_outlook_set_item(g->algebra, &item->value, chance);
    g->changed[item->place] |= !exact_is_zero(chance);
}

dk_status dk_graph_spread_hits(graph *g) {
    for (node *n = next_changed(g, 0); n; n = next_changed(g, n->place + 1)) {
        if (!n->cycle) {
            if (n->class) DK_TRY(solve_node(g, n, ASKING));
            tell_parents(g, n);
            continue;
        }
        cycle *c = n->cycle;
        for (size_t i = 0; i < c->size; i++) {
            n = c->members[i];
            g->changed[n->place] = true;
            tell_parents(g, n);
        }
        DK_TRY(dk_solve_cycle(g, c, ASKING));
    }
    return DK_OK;
}
