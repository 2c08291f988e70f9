#include "loot/odds/propagate.h"

#include "loot/odds/cycles.h"

static dk_status solve_node(odds_graph *g, odds_node *n, odds_pass p) {
    DK_TRY(dk_graph_evaluate(g, n, p));
    dk_distribution_copy(&n->value, &g->roll);
    return DK_OK;
}

dk_status dk_graph_count_items(odds_graph *g) {
    for (size_t i = 0; i < g->count; i++) {
        odds_node *n = g->nodes[i];
        if (n->class && !n->cycle) DK_TRY(solve_node(g, n, PASS_COUNTS));
        if (n->cycle && n == n->cycle->members[0]) DK_TRY(dk_solve_cycle(g, n->cycle, PASS_COUNTS));
    }
    return DK_OK;
}

/* ---- Hits */

static void mark_parents(odds_graph *g, const odds_node *n) {
    for (odds_edge *e = n->parents; e; e = e->next_to_child) {
        odds_node *parent = e->parent;
        g->can_hit[parent->place] = true;
        if (e < parent->edges + parent->class->always.count) continue;
        e->next_hit_choice = parent->hit_choices;
        parent->hit_choices = e;
    }
}

/* The first changed node from that place on, or NULL. */
static odds_node *next_marked(odds_graph *g, size_t place) {
    const bool *flag = memchr(g->can_hit + place, true, g->count - place);
    return flag ? g->nodes[flag - g->can_hit] : NULL;
}

void dk_graph_clear_hits(odds_graph *g) {
    g->workspace->work += g->count / 64;
    for (odds_node *n = next_marked(g, 0); n; n = next_marked(g, n->place + 1)) {
        g->can_hit[n->place] = false;
        n->hit_choices = NULL;
        distribution_clear(&n->value, WITH_HIT);
    }
}

void dk_graph_set_hit(odds_graph *g, odds_node *item, exact chance) {
    dk_distribution_set_item(g->workspace, &item->value, chance);
    g->can_hit[item->place] |= !exact_is_zero(chance);
}

dk_status dk_graph_propagate_hits(odds_graph *g) {
    for (odds_node *n = next_marked(g, 0); n; n = next_marked(g, n->place + 1)) {
        if (!n->cycle) {
            if (n->class) DK_TRY(solve_node(g, n, PASS_HITS));
            mark_parents(g, n);
            continue;
        }
        odds_cycle *c = n->cycle;
        for (size_t i = 0; i < c->size; i++) {
            n = c->members[i];
            g->can_hit[n->place] = true;
            mark_parents(g, n);
        }
        DK_TRY(dk_solve_cycle(g, c, PASS_HITS));
    }
    return DK_OK;
}
