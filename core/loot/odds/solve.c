#include "loot/odds/solve.h"

#include <math.h>
#include <stdlib.h>

#include "loot/odds/propagate.h"

/* Where an encounter enters the graph. */
typedef struct encounter_root {
    const loot_encounter *encounter;
    const loot_monster *species; /* If it has named items of its own. */
    odds_node *class, *pity;
} encounter_root;

typedef struct odds_solver {
    const kill_context *ctx;
    target_list targets;
    void (*record)(const target_odds *, void *);
    void *state;
    odds_workspace workspace;
    bool needs_quality;
} odds_solver;

static const loot_pity *pity_in_force(const kill_context *ctx, const loot_encounter *encounter) {
    return ctx->misses == DK_LOOT_UNSET ? NULL : encounter->pity;
}

/* The cap, or 0 if no kill can go past it. */
static int binding_cap(const kill_context *ctx) {
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = pity_in_force(ctx, &ctx->encounters[i]);
        const int most =
            ctx->encounters[i].class->most_items + (pity ? most_items_of(pity->drop.entries) : 0);
        if (most > ctx->cap) return ctx->cap;
    }
    return 0;
}

static dk_status add_root(odds_graph *g, encounter_root *r) {
    const loot_entry entry = {.class = r->encounter->class};
    const loot_pity *pity = pity_in_force(g->ctx, r->encounter);
    DK_TRY(dk_graph_add(g, &entry, &(bonus){{0}}, &r->class));
    if (!pity) return DK_OK;
    const bonus b = pity_bonus(pity);
    return dk_graph_add(g, pity->drop.entries, &b, &r->pity);
}

static void mark_hits(odds_graph *g, const target *t, odds_node *items,
                      const loot_encounter *encounter) {
    const kill_context *ctx = g->ctx;
    for (odds_node *n = items; n; n = n->next_variant) {
        g->workspace->work += target_needs_quality(t) ? 100 + n->entry->item->named_count : 1;
        dk_graph_set_hit(
            g, n, dk_target_chance(ctx->pack, t, n->entry, encounter, ctx->magic_find, &n->bonus));
    }
}

static exact_odds odds_of(const distribution *d) {
    return (exact_odds){dk_series_sum(&d->parts[FIRST_HIT]), dk_series_sum(&d->parts[EACH_HIT])};
}

static void report_root(odds_solver *s, odds_graph *g, const encounter_root *r,
                        size_t target_index) {
    if (!g->can_hit[r->class->place] && !(r->pity && g->can_hit[r->pity->place])) return;
    target_odds found = {(size_t)(r->encounter - s->ctx->encounters), target_index,
                         .without_pity = odds_of(&r->class->value)};
    found.with_pity = found.without_pity;
    if (r->pity) {
        dk_distribution_copy(&g->trial, &r->pity->value);
        dk_distribution_append(g->workspace, &g->trial, &r->class->value, 1);
        found.with_pity = odds_of(&g->trial);
    }
    if (!exact_is_zero(found.without_pity.chance) || !exact_is_zero(found.with_pity.chance))
        s->record(&found, s->state);
}

/* The roots share their level, as far as it matters. */
static dk_status solve_roots(odds_solver *s, encounter_root *roots, size_t count, dk_arena *arena) {
    const dk_loot_pack *pack = s->ctx->pack;
    odds_graph g;
    DK_TRY(dk_graph_open(&g, s->ctx, &s->workspace, s->needs_quality, arena));
    for (size_t i = 0; i < count; i++) DK_TRY(add_root(&g, &roots[i]));
    DK_TRY(dk_graph_complete(&g));
    DK_TRY(dk_graph_count_items(&g));
    for (size_t i = 0; i < s->targets.count; i++) {
        const target *t = &s->targets.targets[i];
        if (t->item && !g.by_item[t->item - pack->items]) continue;
        dk_graph_clear_hits(&g);
        if (t->item) mark_hits(&g, t, g.by_item[t->item - pack->items], roots->encounter);
        for (size_t k = 0; !t->item && k < pack->item_count; k++)
            mark_hits(&g, t, g.by_item[k], roots->encounter);
        DK_TRY(dk_graph_propagate_hits(&g));
        for (size_t k = 0; k < count; k++) report_root(s, &g, &roots[k], i);
        s->workspace.work += count;
        if (dk_workspace_exhausted(&s->workspace)) return DK_ERR_LIMIT;
    }
    return DK_OK;
}

static int compare_conditions(const encounter_root *a, const encounter_root *b) {
    if (a->encounter->level != b->encounter->level)
        return a->encounter->level < b->encounter->level ? -1 : 1;
    if (!a->species || !b->species) return !!a->species - !!b->species;
    return (a->species > b->species) - (a->species < b->species);
}

static int compare_roots(const void *left, const void *right) {
    const encounter_root *a = left, *b = right;
    const int order = compare_conditions(a, b);
    return order ? order : (a->encounter > b->encounter) - (a->encounter < b->encounter);
}

static dk_status solve_all(odds_solver *s, dk_arena *arena) {
    const kill_context *ctx = s->ctx;
    encounter_root *roots = DK_NEW(arena, encounter_root, ctx->encounter_count);
    if (!roots || !dk_workspace_open(&s->workspace, binding_cap(ctx), arena))
        return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_monster *monster = ctx->encounters[i].monster;
        roots[i].encounter = &ctx->encounters[i];
        if (monster && monster->species->has_own_named) roots[i].species = monster->species;
    }
    qsort(roots, ctx->encounter_count, sizeof *roots, compare_roots);
    for (size_t first = 0, end = 0; first < ctx->encounter_count; first = end) {
        while (end < ctx->encounter_count &&
               (!s->needs_quality || compare_conditions(&roots[first], &roots[end]) == 0))
            end++;
        dk_arena *scratch = dk_arena_scratch(arena);
        if (!scratch) return DK_ERR_NO_MEMORY;
        DK_TRY(solve_roots(s, &roots[first], end - first, scratch));
        dk_arena_destroy(scratch);
    }
    return DK_OK;
}

dk_status dk_solve_odds(const kill_context *ctx, target_list targets,
                        void (*record)(const target_odds *, void *), void *state, dk_arena *arena,
                        dk_error *err) {
    odds_solver s = {.ctx = ctx, .targets = targets, .record = record, .state = state};
    for (size_t i = 0; i < targets.count && ctx->pack->quality_count; i++)
        s.needs_quality |= target_needs_quality(&targets.targets[i]);
    dk_arena *scratch = dk_arena_scratch(arena);
    const dk_status status = scratch ? solve_all(&s, scratch) : DK_ERR_NO_MEMORY;
    dk_arena_destroy(scratch);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (status == DK_OK) return DK_OK;
    return DK_FAIL(err, DK_ERR_LIMIT,
                   "these odds take too long to work out exactly: ask about one monster and one "
                   "item, lower max_items, or give the entries of large distinct classes fewer "
                   "different weights");
}

exact_odds dk_odds_at_counter(const kill_context *ctx, const target_odds *found) {
    const loot_pity *pity = pity_in_force(ctx, &ctx->encounters[found->encounter]);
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
