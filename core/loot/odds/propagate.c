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

void dk_graph_mark(odds_graph *g, odds_node *item) {
    if (item->can_hit) return;
    item->can_hit = true;
    g->marked[g->marked_count++] = item;
    size_t at = g->waiting_count++;
    for (; at && g->waiting[(at - 1) / 2] > item->place; at = (at - 1) / 2)
        g->waiting[at] = g->waiting[(at - 1) / 2];
    g->waiting[at] = item->place;
}

/* Takes the lowest of the nodes that wait. */
static odds_node *next_waiting(odds_graph *g) {
    const size_t lowest = g->waiting[0], last = g->waiting[--g->waiting_count];
    size_t at = 0;
    for (size_t child = 1; child < g->waiting_count; at = child, child = 2 * at + 1) {
        child += child + 1 < g->waiting_count && g->waiting[child + 1] < g->waiting[child];
        if (g->waiting[child] >= last) break;
        g->waiting[at] = g->waiting[child];
    }
    g->waiting[at] = last;
    return g->nodes[lowest];
}

static void mark_parents(odds_graph *g, const odds_node *n) {
    for (odds_edge *e = n->parents; e; e = e->next_to_child) {
        odds_node *parent = e->parent;
        dk_graph_mark(g, parent);
        if (e < parent->edges + parent->class->always.count) continue;
        e->next_hit_choice = parent->hit_choices;
        parent->hit_choices = e;
    }
}

void dk_graph_clear_hits(odds_graph *g) {
    while (g->marked_count) {
        odds_node *n = g->marked[--g->marked_count];
        n->can_hit = false;
        n->hit_choices = NULL;
        distribution_clear(&n->value, WITH_HIT);
    }
}

void dk_graph_set_hit(odds_graph *g, odds_node *item, exact chance, exact last) {
    dk_distribution_set_item(g->workspace, &item->value, chance, last);
    if (!exact_is_zero(last)) dk_graph_mark(g, item);
}

dk_status dk_graph_propagate_hits(odds_graph *g) {
    const odds_cycle *solved = NULL;
    while (g->waiting_count) {
        odds_node *n = next_waiting(g);
        odds_cycle *c = n->cycle;
        if (!c) {
            if (n->class) DK_TRY(solve_node(g, n, PASS_HITS));
            mark_parents(g, n);
        } else if (c != solved) {
            for (size_t i = 0; i < c->size; i++) {
                dk_graph_mark(g, c->members[i]);
                mark_parents(g, c->members[i]);
            }
            DK_TRY(dk_solve_cycle(g, c, PASS_HITS));
            solved = c;
        }
    }
    return DK_OK;
}
