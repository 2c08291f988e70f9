/* Builds the graph: finds its nodes, orders them and marks its cycles. */
#include "loot/odds/graph.h"

#include <stdlib.h>

/* Bounds a graph's memory to about 150 MB. */
enum { MAX_TERMS_HELD = 1 << 20 };

dk_status dk_graph_open(odds_graph *g) {
    const int terms = g->workspace->terms;
    const bool opened = dk_distribution_open(&g->roll, terms, g->arena) &&
                        dk_distribution_open(&g->pick, terms, g->arena) &&
                        dk_distribution_open(&g->trial, terms, g->arena);
    return opened ? DK_OK : DK_ERR_NO_MEMORY;
}

static odds_node **variants_of(const odds_graph *g, const loot_class *class,
                               const loot_entry *entry) {
    return class ? &g->by_class[class->index] : &g->by_item[entry->item - g->ctx->pack->items];
}

void dk_graph_close(const odds_graph *g) {
    for (size_t i = 0; i < g->count; i++)
        *variants_of(g, g->nodes[i]->class, g->nodes[i]->entry) = NULL;
}

static dk_status open_distributions(odds_graph *g, odds_node *n) {
    const int most_items = n->class ? n->shape->most_items : 1;
    const int last_term =
        g->workspace->stride > 1 ? most_items * (g->workspace->stride + 1) : most_items;
    const bool bounded = most_items <= MAX_CAP && last_term < g->workspace->terms;
    const int terms = bounded ? last_term + 1 : g->workspace->terms;
    g->terms_held += 2 * (size_t)terms + (n->class ? entry_count(n->class) / 2 : 0);
    if (g->terms_held > MAX_TERMS_HELD || dk_workspace_exhausted(g->workspace)) return DK_ERR_LIMIT;
    n->pick_counts.terms = dk_arena_alloc(g->arena, (size_t)terms * sizeof(exact));
    const bool opened = n->pick_counts.terms && dk_distribution_open(&n->value, terms, g->arena);
    return opened ? DK_OK : DK_ERR_NO_MEMORY;
}

static bool same_bonus(const bonus *a, const bonus *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

dk_status dk_graph_add(odds_graph *g, const loot_entry *entry, const bonus *inherited,
                       odds_node **out) {
    const loot_class *class = entry->class;
    bonus b = {{0}};
    if (g->tracks_bonus) b = class ? larger_bonus(inherited, &class->bonus) : *inherited;
    odds_node **variants = variants_of(g, class, entry);
    for (odds_node *n = *variants; n; n = n->next_variant) {
        g->workspace->work++;
        *out = n;
        if (same_bonus(&n->bonus, &b) && (class || n->entry->named == entry->named)) return DK_OK;
    }

    odds_node *n = DK_NEW(g->arena, odds_node, 1);
    g->nodes = (odds_node **)dk_arena_extend(g->arena, (void *)g->nodes, g->count, &g->capacity,
                                             sizeof(odds_node *));
    const loot_class *rolled = class ? view_class(g->ctx->view, class, g->level) : NULL;
    if (!n || !g->nodes || (class && !rolled)) return DK_ERR_NO_MEMORY;
    *n = (odds_node){.class = rolled,
                     .shape = class ? &class->shapes[view_shape(g->ctx->view)] : NULL,
                     .entry = class ? NULL : entry,
                     .bonus = b,
                     .place = g->count,
                     .next_variant = *variants};
    g->nodes[g->count++] = *variants = *out = n;
    return open_distributions(g, n);
}

exact dk_chance_of_nothing(const odds_graph *g, const loot_class *class, uint64_t total) {
    const uint64_t no_drop = class->no_drop[g->ctx->players - 1];
    if (!no_drop) return exact_of(0);
    const exact once = exact_ratio(no_drop, total + no_drop);
    exact always = once;
    for (int tries = no_drop_tries(g->ctx->pack, g->ctx->players); tries > 1; tries--)
        always = exact_multiply(always, once);
    return always;
}

static void weigh_choices(const odds_graph *g, odds_node *n) {
    const loot_class *class = n->class;
    n->per_count =
        class->optional_picks ? exact_ratio(1, (uint64_t) class->optional_picks + 1) : exact_of(1);
    n->nothing = dk_chance_of_nothing(g, class, class->table.total);
    const exact per_weight = dk_chance_per_weight(g, class, class->table.total);
    for (size_t i = 0; i < class->choices.count; i++)
        n->edges[class->always.count + i].chance =
            exact_multiply(per_weight, exact_of(class->table.weights[i]));
}

/* Sums the ways to succeed at each try: 1 less the chance of nothing would lose the digits of a
 * very rare drop. */
exact dk_chance_per_weight(const odds_graph *g, const loot_class *class, uint64_t total) {
    const uint64_t no_drop = class->no_drop[g->ctx->players - 1];
    exact at_this_try = exact_ratio(1, total + no_drop), sum = at_this_try;
    const exact retry = exact_multiply(at_this_try, exact_of(no_drop));
    for (int tries = no_drop_tries(g->ctx->pack, g->ctx->players); tries > 1; tries--) {
        at_this_try = exact_multiply(at_this_try, retry);
        sum = exact_add(sum, at_this_try);
    }
    return sum;
}

static dk_status add_children(odds_graph *g, odds_node *n) {
    if (!(n->edges = DK_NEW(g->arena, odds_edge, entry_count(n->class)))) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < entry_count(n->class); i++) {
        odds_edge *e = &n->edges[i];
        DK_TRY(dk_graph_add(g, entry_at(n->class, i), &n->bonus, &e->child));
        const fraction chance = entry_at(n->class, i)->chance;
        if (chance.top) {
            const exact unit = exact_ratio(1, chance.bottom);
            e->chance = exact_multiply(unit, exact_of(chance.top));
            e->failure = exact_multiply(unit, exact_of(chance.bottom - chance.top));
        }
        e->parent = n;
        e->next_to_child = e->child->parents;
        e->child->parents = e;
    }
    if (n->class->picks) weigh_choices(g, n);
    return DK_OK;
}

/* Items come first. Inside a cycle of classes the bonus can only grow, so larger ones come first.
 */
static int compare_nodes(const void *left, const void *right) {
    const odds_node *a = *(odds_node *const *)left, *b = *(odds_node *const *)right;
    const size_t a_rank = a->class ? a->shape->component + 1 : 0;
    const size_t b_rank = b->class ? b->shape->component + 1 : 0;
    if (a_rank != b_rank) return a_rank < b_rank ? -1 : 1;
    for (size_t i = 0; i < MAX_QUALITIES; i++)
        if (a->bonus.of[i] != b->bonus.of[i]) return b->bonus.of[i] - a->bonus.of[i];
    return (a->place > b->place) - (a->place < b->place);
}

static dk_status open_cycle(odds_graph *g, size_t first) {
    odds_cycle *c = DK_NEW(g->arena, odds_cycle, 1);
    if (!c) return DK_ERR_NO_MEMORY;
    *c = (odds_cycle){.members = &g->nodes[first], .linear = true};
    const odds_node *leader = c->members[0];
    for (; first + c->size < g->count; c->size++) {
        odds_node *n = c->members[c->size];
        if (n->shape->component != leader->shape->component ||
            !same_bonus(&n->bonus, &leader->bonus))
            break;
        n->cycle = c;
        c->linear &= is_single_pick(n->class);
    }
    if ((g->terms_held += c->size * c->size / PARTS) > MAX_TERMS_HELD) return DK_ERR_LIMIT;
    c->matrix = DK_NEW(g->arena, exact, c->size * c->size);
    c->vector = DK_NEW(g->arena, exact, c->size);
    c->baseline = DK_NEW(g->arena, exact, c->size);
    return c->matrix && c->vector && c->baseline ? DK_OK : DK_ERR_NO_MEMORY;
}

dk_status dk_graph_complete(odds_graph *g) {
    for (size_t i = 0; i < g->count; i++)
        if (g->nodes[i]->class) DK_TRY(add_children(g, g->nodes[i]));
    qsort((void *)g->nodes, g->count, sizeof(odds_node *), compare_nodes);
    for (size_t i = 0; i < g->count; i++) {
        odds_node *n = g->nodes[i];
        n->place = i;
        if (!n->class)
            dk_distribution_set_item(g->workspace, &n->value, exact_of(0), exact_of(0));
        else if (n->shape->in_cycle && !n->cycle)
            DK_TRY(open_cycle(g, i));
    }
    g->marked = DK_NEW(g->arena, odds_node *, g->count);
    g->waiting = DK_NEW(g->arena, size_t, g->count);
    return g->marked && g->waiting ? DK_OK : DK_ERR_NO_MEMORY;
}
