#include "loot/odds/solve.h"

#include <math.h>
#include <stdlib.h>

#include "loot/odds/propagate.h"
#include "loot/odds/roots.h"

/* The mean number of drops that are left out as second copies of `once` named items. */
typedef struct left_out {
    exact without_pity, with_pity;
} left_out;

typedef struct odds_solver {
    const kill_context *ctx;
    target_list targets;
    void (*record)(const target_odds *, void *);
    void *state;
    odds_workspace workspace;
    bool needs_quality;
    target_span *spans;
    size_t *hit_roots;  /* Those that can give a hit, as indexes in the graph's roots. */
    bool *is_listed;    /* By root: it is among them. */
    left_out *left_out; /* By root. */
} odds_solver;

static void mark_hits(odds_graph *g, const target *t, odds_node *n,
                      const loot_encounter *encounter) {
    g->workspace->work += target_needs_quality(t) ? 100 + n->entry->item->named_count : 1;
    const exact chance = dk_target_chance(g->ctx, t, n->entry, encounter, &n->bonus);
    /* Only the first drop of a `once` item is kept, whatever its quality. */
    dk_graph_set_hit(g, n, chance, t->item && t->item->info.once ? exact_of(1) : chance);
}

static int compare_indexes(const void *left, const void *right) {
    const size_t a = *(const size_t *)left, b = *(const size_t *)right;
    return (a > b) - (a < b);
}

/* They come in the order of the roots, which fixes how sums of doubles round. */
static size_t list_hit_roots(odds_solver *s, const rooted_graph *rooted) {
    enum { SPARSE = 32 };
    const odds_graph *g = &rooted->graph;
    size_t count = 0;
    for (size_t i = 0; i < g->marked_count; i++)
        for (const root_link *link = g->marked[i]->roots; link; link = link->next) {
            const size_t index = (size_t)(link->root - rooted->roots);
            if (!s->is_listed[index]) s->hit_roots[count++] = index;
            s->is_listed[index] = true;
        }
    if (count * SPARSE < rooted->count)
        qsort(s->hit_roots, count, sizeof *s->hit_roots, compare_indexes);
    else
        for (size_t i = 0, listed = 0; listed < count; i++)
            if (s->is_listed[i]) s->hit_roots[listed++] = i;
    for (size_t i = 0; i < count; i++) s->is_listed[s->hit_roots[i]] = false;
    s->workspace.work += count;
    return count;
}

/* Works out the target's hits in every node, and lists the roots that have some. */
static dk_status find_hits(odds_solver *s, rooted_graph *rooted, const target *t, size_t *count) {
    odds_graph *g = &rooted->graph;
    const loot_encounter *encounter = rooted->roots->encounter;
    dk_graph_clear_hits(g);
    if (t->item)
        for (odds_node *n = g->by_item[t->item - s->ctx->pack->items]; n; n = n->next_variant)
            mark_hits(g, t, n, encounter);
    for (size_t i = 0; !t->item && i < g->count && !g->nodes[i]->class; i++)
        mark_hits(g, t, g->nodes[i], encounter);
    DK_TRY(dk_graph_propagate_hits(g));
    *count = list_hit_roots(s, rooted);
    return dk_workspace_exhausted(&s->workspace) ? DK_ERR_LIMIT : DK_OK;
}

static exact_odds odds_of(const distribution *d) {
    return (exact_odds){dk_series_sum(&d->parts[FIRST_HIT]), dk_series_sum(&d->parts[EACH_HIT])};
}

static target_odds odds_of_root(const odds_solver *s, rooted_graph *rooted, size_t index) {
    const encounter_root *r = &rooted->roots[index];
    target_odds found = {.encounter = (size_t)(r->encounter - s->ctx->encounters),
                         .without_pity = odds_of(&r->class->value)};
    found.with_pity = r->pity ? odds_of(dk_root_with_pity(&rooted->graph, r)) : found.without_pity;
    return found;
}

static exact plus_copies(exact sum, exact_odds odds) {
    return exact_add(sum, exact_subtract(odds.expected, odds.chance));
}

static dk_status count_left_out(odds_solver *s, rooted_graph *rooted, target t) {
    for (t.named = t.item->named; t.named; t.named = t.named->next) {
        size_t count = 0;
        if (t.named->info.once) DK_TRY(find_hits(s, rooted, &t, &count));
        for (size_t i = 0; i < count; i++) {
            const target_odds found = odds_of_root(s, rooted, s->hit_roots[i]);
            left_out *sum = &s->left_out[s->hit_roots[i]];
            *sum = (left_out){plus_copies(sum->without_pity, found.without_pity),
                              plus_copies(sum->with_pity, found.with_pity)};
        }
    }
    return DK_OK;
}

static dk_status solve_target(odds_solver *s, rooted_graph *rooted, size_t index) {
    target t = s->targets.targets[index];
    if (t.pity && !(t.pity = dk_view_pity(s->ctx->view, t.pity, rooted->graph.level)))
        return DK_ERR_NO_MEMORY;
    const bool covers_once = s->left_out && target_covers_once_named(&t);
    if (covers_once) DK_TRY(count_left_out(s, rooted, t));
    size_t count;
    DK_TRY(find_hits(s, rooted, &t, &count));
    for (size_t i = 0; i < count; i++) {
        target_odds found = odds_of_root(s, rooted, s->hit_roots[i]);
        found.target = index;
        if (target_is_once(&t)) {
            found.without_pity.expected = found.without_pity.chance;
            found.with_pity.expected = found.with_pity.chance;
        } else if (covers_once) {
            left_out *copies = &s->left_out[s->hit_roots[i]];
            found.without_pity.expected =
                exact_subtract(found.without_pity.expected, copies->without_pity);
            found.with_pity.expected = exact_subtract(found.with_pity.expected, copies->with_pity);
            *copies = (left_out){0};
        }
        if (!exact_is_zero(found.without_pity.chance) || !exact_is_zero(found.with_pity.chance))
            s->record(&found, s->state);
    }
    return DK_OK;
}

/* Only the targets of the graph's own items are looked at, so the whole costs what its graphs do.
 */
static dk_status solve_graph(rooted_graph *rooted, void *state) {
    odds_solver *s = state;
    odds_graph *g = &rooted->graph;
    DK_TRY(dk_graph_count_items(g));
    for (size_t i = 0; i < s->targets.count && !s->targets.targets[i].item; i++)
        DK_TRY(solve_target(s, rooted, i));
    for (size_t i = 0; i < g->count && !g->nodes[i]->class; i++) {
        const size_t item = item_thing(s->ctx->pack, g->nodes[i]->entry->item);
        if (g->by_item[item] != g->nodes[i]) continue;
        for (size_t k = s->spans[item].first; k < s->spans[item].end; k++)
            DK_TRY(solve_target(s, rooted, k));
    }
    return dk_workspace_exhausted(&s->workspace) ? DK_ERR_LIMIT : DK_OK;
}

static dk_status solve_all(odds_solver *s, dk_arena *arena) {
    const kill_context *ctx = s->ctx;
    s->spans = dk_target_spans(ctx->pack, s->targets, arena);
    s->hit_roots = DK_NEW(arena, size_t, ctx->encounter_count);
    s->is_listed = DK_NEW(arena, bool, ctx->encounter_count);
    if (ctx->pack->once_count && !(s->left_out = DK_NEW(arena, left_out, ctx->encounter_count)))
        return DK_ERR_NO_MEMORY;
    if (!s->spans || !s->hit_roots || !s->is_listed ||
        !dk_workspace_open(&s->workspace, dk_binding_cap(ctx, view_shape(ctx->view)), arena))
        return DK_ERR_NO_MEMORY;
    return dk_each_graph(ctx, &s->workspace, s->needs_quality, solve_graph, s, arena);
}

dk_status dk_solve_odds(const kill_context *ctx, target_list targets,
                        void (*record)(const target_odds *, void *), void *state, dk_arena *arena,
                        dk_error *err) {
    odds_solver s = {.ctx = ctx, .targets = targets, .record = record, .state = state};
    for (size_t i = 0; i < targets.count && ctx->pack->quality_count; i++)
        s.needs_quality |= target_needs_quality(&targets.targets[i]) ||
                           (ctx->pack->once_count && target_covers_once_named(&targets.targets[i]));
    dk_arena *scratch = dk_arena_scratch(arena);
    const dk_status status = scratch ? solve_all(&s, scratch) : DK_ERR_NO_MEMORY;
    dk_arena_destroy(scratch);
    if (status == DK_ERR_NO_MEMORY || !dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
    if (status == DK_OK) return DK_OK;
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "these odds take too long to work out exactly: ask about one monster and one "
                   "item, lower max_items, or give the entries of large distinct classes fewer "
                   "different weights");
}

exact_odds dk_odds_at_counter(const kill_context *ctx, const target_odds *found) {
    const loot_pity *pity = paying_pity(ctx, &ctx->encounters[found->encounter]);
    const uint64_t share = pity ? pity_share(pity, ctx->misses) : 0;
    if (!share) return found->without_pity;
    const exact_odds weighed =
        exact_odds_add(exact_odds_times(found->with_pity, exact_of(share)),
                       exact_odds_times(found->without_pity, exact_of(pity->step_unit - share)));
    return exact_odds_times(weighed, exact_ratio(1, pity->step_unit));
}

/* A fraction, where there is one, also sheds the rounding that the double has gathered. */
dk_loot_chance dk_chance_from_exact(exact_odds odds) {
    dk_loot_chance result = {.chance = fmin(fmax(odds.chance.value, 0), 1),
                             .expected = fmax(odds.expected.value, 0)};
    if (dk_exact_fraction(odds.chance, &result.numerator, &result.denominator))
        result.chance = (double)result.numerator / (double)result.denominator;
    uint64_t numerator, denominator;
    if (exact_equal(odds.expected, odds.chance))
        result.expected = result.chance;
    else if (dk_exact_fraction(odds.expected, &numerator, &denominator))
        result.expected = (double)numerator / (double)denominator;
    return result;
}
