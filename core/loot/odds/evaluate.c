#include "loot/odds/evaluate.h"

#include "loot/odds/distinct.h"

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
