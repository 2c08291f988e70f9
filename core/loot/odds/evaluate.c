/* Works out the nodes of a graph from the bottom up. A question visits only the nodes above the
 * items that it is about, and in each only the choices that lead to them. */
#include "loot/odds/graph.h"

/* Leaves one pick's outlook in `to`. */
static void evaluate_pick(graph *g, node *n, pass p, outlook *to) {
    outlook_clear(to, ANY);
    if (p == COUNTING) {
        dk_outlook_set_nothing(to, n->nothing);
        for (size_t i = n->class->always.count; i < entry_count(n->class); i++)
            dk_outlook_add(g->algebra, to, n->edges[i].chance, &n->edges[i].child->value);
        dk_series_copy(&n->pick_counts, &to->parts[ANY]);
        return;
    }
    dk_series_copy(&to->parts[ANY], &n->pick_counts);
    for (const edge *e = n->changed_picks; e; e = e->next_changed)
        for (part hits = WITH_HIT; hits < PARTS; hits++)
            dk_series_add(g->algebra, &to->parts[hits], e->chance, &e->child->value.parts[hits]);
}

dk_status dk_graph_evaluate(graph *g, node *n, pass p) {
    const loot_class *class = n->class;
    if (is_single_pick(class)) {
        evaluate_pick(g, n, p, &g->roll);
    } else {
        dk_outlook_set_nothing(&g->roll, exact_of(1));
        for (size_t i = 0; i < class->always.count; i++)
            dk_outlook_append(g->algebra, &g->roll, &n->edges[i].child->value,
                              class->always.entries[i].times);
        if (class->distinct) return dk_append_distinct_picks(g, n);
        evaluate_pick(g, n, p, &g->pick);
        dk_outlook_append(g->algebra, &g->roll, &g->pick, class->picks);
    }
    g->algebra->work += PARTS;
    return dk_algebra_exhausted(g->algebra) ? DK_ERR_LIMIT : DK_OK;
}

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

/* ---- Questions */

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
