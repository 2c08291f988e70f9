#include "loot/odds/distribution.h"

/* A few seconds' worth. */
#define MAX_WORK UINT64_C(300000000)

bool dk_outlook_open(outlook *o, int terms, dk_arena *arena) {
    exact *room = dk_arena_alloc(arena, (size_t)terms * PARTS * sizeof *room);
    for (part p = ANY; room && p < PARTS; p++) o->parts[p] = (series){room + (size_t)terms * p, 0};
    return room != NULL;
}

bool dk_algebra_open(algebra *a, int cap, dk_arena *arena) {
    *a = (algebra){.terms = cap ? cap : 1, .capped = cap > 0};
    a->misses.terms = DK_NEW(arena, exact, (size_t)a->terms);
    return a->misses.terms && dk_outlook_open(&a->product, a->terms, arena) &&
           dk_outlook_open(&a->power, a->terms, arena);
}

bool dk_algebra_exhausted(const algebra *a) {
    return a->work > MAX_WORK;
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

/* Adds `weight` times `from`, moved up by `shift` items. */
static inline void add_shifted(algebra *a, series *to, exact weight, const series *from,
                               int shift) {
    if (!from->size || exact_is_zero(weight)) return;
    const int count = from->size + shift < a->terms ? from->size : a->terms - shift;
    lengthen(to, count + shift);
    a->work += (uint64_t)count;
    for (int k = 0; k < count; k++)
        to->terms[k + shift] =
            exact_add(to->terms[k + shift], exact_multiply(weight, from->terms[k]));
}

void dk_series_add(algebra *a, series *to, exact weight, const series *from) {
    add_shifted(a, to, weight, from, 0);
}

static void add_product(algebra *a, series *to, const series *left, const series *right) {
    for (int k = 0; k < left->size; k++) add_shifted(a, to, left->terms[k], right, k);
}

/* ---- Outlooks */

void dk_outlook_set_nothing(outlook *o, exact chance) {
    outlook_clear(o, ANY);
    *dk_series_term(&o->parts[ANY], 0) = chance;
}

void dk_outlook_set_item(const algebra *a, outlook *o, exact hit) {
    const int one_item = a->capped ? 1 : 0;
    outlook_clear(o, ANY);
    if (one_item < a->terms) *dk_series_term(&o->parts[ANY], one_item) = exact_of(1);
    if (exact_is_zero(hit)) return;
    if (one_item < a->terms) *dk_series_term(&o->parts[WITH_HIT], one_item) = hit;
    *dk_series_term(&o->parts[FIRST_HIT], 0) = hit;
    *dk_series_term(&o->parts[ANY_HIT], 0) = hit;
}

void dk_outlook_copy(outlook *to, const outlook *from) {
    for (part p = ANY; p < PARTS; p++) dk_series_copy(&to->parts[p], &from->parts[p]);
}

bool dk_outlook_equal(const outlook *left, const outlook *right) {
    for (part p = ANY; p < PARTS; p++) {
        const series *a = &left->parts[p], *b = &right->parts[p];
        if (a->size != b->size) return false;
        for (int k = 0; k < a->size; k++)
            if (!exact_equal(a->terms[k], b->terms[k])) return false;
    }
    return true;
}

void dk_outlook_add(algebra *a, outlook *to, exact weight, const outlook *from) {
    for (part p = ANY; p < PARTS; p++) dk_series_add(a, &to->parts[p], weight, &from->parts[p]);
}

/* `next` may be `o` itself. */
static void append_once(algebra *a, outlook *o, const outlook *next) {
    const series *before = o->parts, *after = next->parts;
    series *both = a->product.parts;
    dk_series_copy(&a->misses, &before[ANY]);
    lengthen(&a->misses, before[WITH_HIT].size);
    for (int k = 0; k < before[WITH_HIT].size; k++)
        a->misses.terms[k] = exact_subtract(a->misses.terms[k], before[WITH_HIT].terms[k]);

    outlook_clear(&a->product, ANY);
    add_product(a, &both[ANY], &before[ANY], &after[ANY]);
    add_product(a, &both[WITH_HIT], &before[WITH_HIT], &after[ANY]);
    add_product(a, &both[WITH_HIT], &a->misses, &after[WITH_HIT]);
    dk_series_copy(&both[FIRST_HIT], &before[FIRST_HIT]);
    add_product(a, &both[FIRST_HIT], &a->misses, &after[FIRST_HIT]);
    dk_series_copy(&both[ANY_HIT], &before[ANY_HIT]);
    add_product(a, &both[ANY_HIT], &before[ANY], &after[ANY_HIT]);
    dk_outlook_copy(o, &a->product);
    a->work += (uint64_t)a->misses.size + PARTS;
}

void dk_outlook_append(algebra *a, outlook *o, const outlook *next, int times) {
    for (; times && !dk_algebra_exhausted(a); times /= 2) {
        if (times % 2) append_once(a, o, next);
        if (times == 1) break;
        if (next != &a->power) dk_outlook_copy(&a->power, next);
        next = &a->power;
        append_once(a, &a->power, next);
    }
}
