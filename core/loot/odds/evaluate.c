#include "loot/odds/evaluate.h"

#include "loot/odds/distinct.h"

/* Leaves one pick's distribution in `to`. */
static void evaluate_pick(odds_graph *g, odds_node *n, odds_pass p, distribution *to) {
    distribution_clear(to, ITEM_COUNT);
    if (p == PASS_COUNTS) {
        dk_distribution_set_nothing(to, n->nothing);
        for (size_t i = n->class->always.count; i < entry_count(n->class); i++)
            dk_distribution_add(g->workspace, to, n->edges[i].chance, &n->edges[i].child->value);
        dk_series_copy(&n->pick_counts, &to->parts[ITEM_COUNT]);
        return;
    }
    dk_series_copy(&to->parts[ITEM_COUNT], &n->pick_counts);
    for (const odds_edge *e = n->hit_choices; e; e = e->next_hit_choice)
        for (distribution_part hits = WITH_HIT; hits < PARTS; hits++)
            dk_series_add(g->workspace, &to->parts[hits], e->chance, &e->child->value.parts[hits]);
}

static void append_always(odds_graph *g, const loot_entry *entry, const odds_edge *e) {
    const distribution *rolled = &e->child->value;
    if (entry->chance.top) {
        dk_distribution_set_nothing(&g->pick, e->failure);
        dk_distribution_add(g->workspace, &g->pick, e->chance, rolled);
        rolled = &g->pick;
    }
    dk_distribution_append(g->workspace, &g->roll, rolled, entry->times);
}

/* Mixes the roll as it is with those that go on for each number of further picks. */
static void append_optional_picks(odds_graph *g, const odds_node *n) {
    dk_distribution_copy(&g->trial, &g->roll);
    distribution_clear(&g->roll, ITEM_COUNT);
    for (int i = 0; i <= n->class->optional_picks; i++) {
        if (i) dk_distribution_append(g->workspace, &g->trial, &g->pick, 1);
        dk_distribution_add(g->workspace, &g->roll, n->per_count, &g->trial);
    }
}

dk_status dk_graph_evaluate(odds_graph *g, odds_node *n, odds_pass p) {
    const loot_class *class = n->class;
    if (is_single_pick(class)) {
        evaluate_pick(g, n, p, &g->roll);
    } else {
        dk_distribution_set_nothing(&g->roll, exact_of(1));
        for (size_t i = 0; i < class->always.count; i++)
            append_always(g, &class->always.entries[i], &n->edges[i]);
        if (class->distinct) return dk_append_distinct_picks(g, n);
        evaluate_pick(g, n, p, &g->pick);
        dk_distribution_append(g->workspace, &g->roll, &g->pick,
                               class->picks - class->optional_picks);
        if (class->optional_picks) append_optional_picks(g, n);
    }
    g->workspace->work += PARTS;
    return dk_workspace_exhausted(g->workspace) ? DK_ERR_LIMIT : DK_OK;
}
