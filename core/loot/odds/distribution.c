#include "loot/odds/distribution.h"

/* A few seconds' worth. */
#define MAX_WORK UINT64_C(300000000)

bool dk_distribution_open(distribution *d, int terms, dk_arena *arena) {
    exact *room = dk_arena_alloc(arena, (size_t)terms * PARTS * sizeof *room);
    for (distribution_part p = ITEM_COUNT; room && p < PARTS; p++)
        d->parts[p] = (series){room + (size_t)terms * p, 0};
    return room != NULL;
}

bool dk_workspace_open(odds_workspace *ws, int cap, dk_arena *arena) {
    *ws = (odds_workspace){.terms = cap ? cap : 1, .capped = cap > 0, .stride = 1, .arena = arena};
    ws->misses.terms = DK_NEW(arena, exact, (size_t)ws->terms);
    return ws->misses.terms && dk_distribution_open(&ws->product, ws->terms, arena) &&
           dk_distribution_open(&ws->power, ws->terms, arena);
}

bool dk_workspace_exhausted(odds_workspace *ws) {
    enum { WORK_BETWEEN_LOOKS = 20000 };
    if (ws->work < ws->next_look) return false;
    if (!dk_arena_checkpoint(ws->arena)) ws->work += MAX_WORK;
    if (ws->work <= MAX_WORK) ws->next_look = ws->work + WORK_BETWEEN_LOOKS;
    return ws->work > MAX_WORK;
}

/* ---- Series */

static void lengthen(series *s, int size) {
    while (s->size < size) s->terms[s->size++] = exact_of(0);
}

exact *dk_series_term(series *s, int k) {
    lengthen(s, k + 1);
    return &s->terms[k];
}

exact dk_series_sum(const series *s) {
    exact sum = exact_of(0);
    for (int k = 0; k < s->size; k++) sum = exact_add(sum, s->terms[k]);
    return sum;
}

void dk_series_copy(series *to, const series *from) {
    to->size = from->size;
    for (int k = 0; k < from->size; k++) to->terms[k] = from->terms[k];
}

/* Adds `weight` times `from`, moved up by `shift` terms. */
__attribute__((always_inline)) static inline void add_shifted(odds_workspace *ws, series *to,
                                                              exact weight, const series *from,
                                                              int shift, int stride) {
    if (!from->size || exact_is_zero(weight)) return;
    const int count = from->size + shift < ws->terms ? from->size : ws->terms - shift;
    lengthen(to, count + shift);
    ws->work += (uint64_t)count;
    for (int k = 0; k < count; k++)
        if (k % stride + shift % stride < stride)
            to->terms[k + shift] =
                exact_add(to->terms[k + shift], exact_multiply(weight, from->terms[k]));
}

void dk_series_add(odds_workspace *ws, series *to, exact weight, const series *from) {
    add_shifted(ws, to, weight, from, 0, 1);
}

/* With two indexes a series can be long enough for one product to need a look at the arena. */
static void add_long_product(odds_workspace *ws, series *to, const series *left,
                             const series *right) {
    for (int k = 0; k < left->size && !dk_workspace_exhausted(ws); k++)
        add_shifted(ws, to, left->terms[k], right, k, ws->stride);
}

static void add_product(odds_workspace *ws, series *to, const series *left, const series *right) {
    if (ws->stride > 1)
        add_long_product(ws, to, left, right);
    else
        for (int k = 0; k < left->size && right->size; k++)
            add_shifted(ws, to, left->terms[k], right, k, 1);
}

/* ---- Distributions */

void dk_distribution_set_nothing(distribution *d, exact chance) {
    distribution_clear(d, ITEM_COUNT);
    *dk_series_term(&d->parts[ITEM_COUNT], 0) = chance;
}

void dk_distribution_set_item(const odds_workspace *ws, distribution *d, exact hit, exact last) {
    const int one_item = ws->capped ? 1 : 0;
    distribution_clear(d, ITEM_COUNT);
    if (one_item < ws->terms) *dk_series_term(&d->parts[ITEM_COUNT], one_item) = exact_of(1);
    if (exact_is_zero(last)) return;
    if (one_item < ws->terms) *dk_series_term(&d->parts[WITH_HIT], one_item) = last;
    *dk_series_term(&d->parts[FIRST_HIT], 0) = hit;
    *dk_series_term(&d->parts[EACH_HIT], 0) = hit;
}

void dk_distribution_copy(distribution *to, const distribution *from) {
    for (distribution_part p = ITEM_COUNT; p < PARTS; p++)
        dk_series_copy(&to->parts[p], &from->parts[p]);
}

bool dk_distribution_equal(const distribution *left, const distribution *right) {
    for (distribution_part p = ITEM_COUNT; p < PARTS; p++) {
        const series *x = &left->parts[p], *y = &right->parts[p];
        if (x->size != y->size) return false;
        for (int k = 0; k < x->size; k++)
            if (!exact_equal(x->terms[k], y->terms[k])) return false;
    }
    return true;
}

void dk_distribution_add(odds_workspace *ws, distribution *to, exact weight,
                         const distribution *from) {
    for (distribution_part p = ITEM_COUNT; p < PARTS; p++)
        dk_series_add(ws, &to->parts[p], weight, &from->parts[p]);
}

static bool is_surely_nothing(const distribution *d) {
    const series *counts = &d->parts[ITEM_COUNT];
    return counts->size == 1 && counts->terms->residue == 1 && counts->terms->value == 1 &&
           !d->parts[WITH_HIT].size && !d->parts[FIRST_HIT].size && !d->parts[EACH_HIT].size;
}

/* `next` may be `d` itself. */
static void append_once(odds_workspace *ws, distribution *d, const distribution *next) {
    if (is_surely_nothing(d)) {
        dk_distribution_copy(d, next);
        ws->work += PARTS;
        return;
    }
    const series *before = d->parts, *after = next->parts;
    series *both = ws->product.parts;
    dk_series_copy(&ws->misses, &before[ITEM_COUNT]);
    lengthen(&ws->misses, before[WITH_HIT].size);
    for (int k = 0; k < before[WITH_HIT].size; k++)
        ws->misses.terms[k] = exact_subtract(ws->misses.terms[k], before[WITH_HIT].terms[k]);

    distribution_clear(&ws->product, ITEM_COUNT);
    add_product(ws, &both[ITEM_COUNT], &before[ITEM_COUNT], &after[ITEM_COUNT]);
    add_product(ws, &both[WITH_HIT], &before[WITH_HIT], &after[ITEM_COUNT]);
    add_product(ws, &both[WITH_HIT], &ws->misses, &after[WITH_HIT]);
    dk_series_copy(&both[FIRST_HIT], &before[FIRST_HIT]);
    add_product(ws, &both[FIRST_HIT], &ws->misses, &after[FIRST_HIT]);
    dk_series_copy(&both[EACH_HIT], &before[EACH_HIT]);
    add_product(ws, &both[EACH_HIT], &before[ITEM_COUNT], &after[EACH_HIT]);
    dk_distribution_copy(d, &ws->product);
    ws->work += (uint64_t)ws->misses.size + PARTS;
}

void dk_distribution_append(odds_workspace *ws, distribution *d, const distribution *next,
                            int times) {
    for (; times && !dk_workspace_exhausted(ws); times /= 2) {
        if (times % 2) append_once(ws, d, next);
        if (times == 1) break;
        if (next != &ws->power) dk_distribution_copy(&ws->power, next);
        next = &ws->power;
        append_once(ws, &ws->power, next);
    }
}
