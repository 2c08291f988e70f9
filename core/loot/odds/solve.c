#include "loot/odds/solve.h"

#include <math.h>
#include <stdlib.h>

#include "loot/odds/propagate.h"

typedef struct root {
    const loot_start *start;
    const loot_monster *species; /* If it has named items of its own. */
    node *class, *pity;
} root;

typedef struct solver {
    const hunt *hunt;
    target_list targets;
    void (*record)(const finding *, void *);
    void *context;
    algebra algebra;
    bool needs_quality;
} solver;

static const loot_pity *pity_in_force(const hunt *h, const loot_start *start) {
    return h->misses == DK_LOOT_UNSET ? NULL : start->pity;
}

/* The cap, or 0 if no kill can go past it. */
static int binding_cap(const hunt *h) {
    for (size_t i = 0; i < h->start_count; i++) {
        const loot_pity *pity = pity_in_force(h, &h->starts[i]);
        const int most =
            h->starts[i].class->most_items + (pity ? most_items_of(pity->drop.entries) : 0);
        if (most > h->cap) return h->cap;
    }
    return 0;
}

static dk_status add_root(graph *g, root *r) {
    const loot_entry start = {.class = r->start->class};
    const loot_pity *pity = pity_in_force(g->hunt, r->start);
    DK_TRY(dk_graph_add(g, &start, &(bonus){{0}}, &r->class));
    if (!pity) return DK_OK;
    const bonus b = pity_bonus(pity);
    return dk_graph_add(g, pity->drop.entries, &b, &r->pity);
}

static void mark_hits(graph *g, const target *t, node *items, const loot_start *start) {
    const hunt *h = g->hunt;
    for (node *n = items; n; n = n->next_alike) {
        g->algebra->work += target_needs_quality(t) ? 100 + n->entry->item->named_count : 1;
        dk_graph_set_hit(g, n,
                         dk_target_chance(h->pack, t, n->entry, start, h->magic_find, &n->bonus));
    }
}

static tally tally_of(const outlook *o) {
    return (tally){dk_series_sum(&o->parts[FIRST_HIT]), dk_series_sum(&o->parts[ANY_HIT])};
}

static void report_root(solver *s, graph *g, const root *r, size_t target_index) {
    if (!g->changed[r->class->place] && !(r->pity && g->changed[r->pity->place])) return;
    finding f = {(size_t)(r->start - s->hunt->starts), target_index,
                 .by_luck = tally_of(&r->class->value)};
    f.with_pity = f.by_luck;
    if (r->pity) {
        dk_outlook_copy(&g->trial, &r->pity->value);
        dk_outlook_append(g->algebra, &g->trial, &r->class->value, 1);
        f.with_pity = tally_of(&g->trial);
    }
    if (!exact_is_zero(f.by_luck.chance) || !exact_is_zero(f.with_pity.chance))
        s->record(&f, s->context);
}

/* The roots share their level, as far as it matters. */
static dk_status solve_roots(solver *s, root *roots, size_t count, dk_arena *arena) {
    const dk_loot_pack *pack = s->hunt->pack;
    graph g;
    DK_TRY(dk_graph_open(&g, s->hunt, &s->algebra, s->needs_quality, arena));
    for (size_t i = 0; i < count; i++) DK_TRY(add_root(&g, &roots[i]));
    DK_TRY(dk_graph_complete(&g));
    DK_TRY(dk_graph_count_items(&g));
    for (size_t i = 0; i < s->targets.count; i++) {
        const target *t = &s->targets.targets[i];
        if (t->item && !g.by_item[t->item - pack->items]) continue;
        dk_graph_clear_hits(&g);
        if (t->item) mark_hits(&g, t, g.by_item[t->item - pack->items], roots->start);
        for (size_t k = 0; !t->item && k < pack->item_count; k++)
            mark_hits(&g, t, g.by_item[k], roots->start);
        DK_TRY(dk_graph_spread_hits(&g));
        for (size_t k = 0; k < count; k++) report_root(s, &g, &roots[k], i);
        s->algebra.work += count;
        if (dk_algebra_exhausted(&s->algebra)) return DK_ERR_LIMIT;
    }
    return DK_OK;
}

static int compare_conditions(const root *a, const root *b) {
    if (a->start->level != b->start->level) return a->start->level < b->start->level ? -1 : 1;
    if (!a->species || !b->species) return !!a->species - !!b->species;
    return (a->species > b->species) - (a->species < b->species);
}

static int compare_roots(const void *left, const void *right) {
    const root *a = left, *b = right;
    const int order = compare_conditions(a, b);
    return order ? order : (a->start > b->start) - (a->start < b->start);
}

static dk_status solve_all(solver *s, dk_arena *arena) {
    const hunt *h = s->hunt;
    root *roots = DK_NEW(arena, root, h->start_count);
    if (!roots || !dk_algebra_open(&s->algebra, binding_cap(h), arena)) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < h->start_count; i++) {
        const loot_monster *monster = h->starts[i].monster;
        roots[i].start = &h->starts[i];
        if (monster && monster->species->has_own_named) roots[i].species = monster->species;
    }
    qsort(roots, h->start_count, sizeof *roots, compare_roots);
    for (size_t first = 0, end = 0; first < h->start_count; first = end) {
        while (end < h->start_count &&
               (!s->needs_quality || compare_conditions(&roots[first], &roots[end]) == 0))
            end++;
        dk_arena *scratch = dk_arena_scratch(arena);
        if (!scratch) return DK_ERR_NO_MEMORY;
        DK_TRY(solve_roots(s, &roots[first], end - first, scratch));
        dk_arena_destroy(scratch);
    }
    return DK_OK;
}

dk_status dk_solve(const hunt *h, target_list targets, void (*record)(const finding *, void *),
                   void *context, dk_arena *arena, dk_error *err) {
    solver s = {.hunt = h, .targets = targets, .record = record, .context = context};
    for (size_t i = 0; i < targets.count && h->pack->quality_count; i++)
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

tally dk_finding_now(const hunt *h, const finding *f) {
    const loot_pity *pity = pity_in_force(h, &h->starts[f->start]);
    const uint64_t share = pity ? pity_share(pity, h->misses) : 0;
    if (!share) return f->by_luck;
    const tally weighed = tally_add(tally_times(f->with_pity, exact_of(share)),
                                    tally_times(f->by_luck, exact_of(pity->step_unit - share)));
    return tally_times(weighed, exact_ratio(1, pity->step_unit));
}

/* A fraction, where there is one, also sheds the rounding that the double has gathered. */
dk_loot_chance dk_tally_result(tally t) {
    dk_loot_chance result = {.chance = fmin(fmax(t.chance.value, 0), 1),
                             .expected = fmax(t.expected.value, 0)};
    if (dk_exact_fraction(t.chance, &result.numerator, &result.denominator))
        result.chance = (double)result.numerator / (double)result.denominator;
    uint64_t numerator, denominator;
    if (exact_equal(t.expected, t.chance))
        result.expected = result.chance;
    else if (dk_exact_fraction(t.expected, &numerator, &denominator))
        result.expected = (double)numerator / (double)denominator;
    return result;
}
