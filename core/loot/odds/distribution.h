/* All that the odds need to know about a roll, in a form that two operations build up: a weighted
 * mix of rolls, and one roll after another.
 *
 * A "hit" is a drop of the thing being asked about. Under a cap, term k of each series is about k
 * items, and terms from the cap onwards are dropped, as the items are. With no cap there is one
 * term, the sum of them all. */
#ifndef LOOT_ODDS_DISTRIBUTION_H
#define LOOT_ODDS_DISTRIBUTION_H

#include "delvekit/arena.h"
#include "loot/odds/exact.h"

typedef enum part {
    ANY,       /* The chance of exactly k items. */
    WITH_HIT,  /* The chance of exactly k items with a hit among them. */
    FIRST_HIT, /* The chance that the first hit comes after k items. */
    ANY_HIT,   /* The chance that a hit, first or not, comes after k items. */
    PARTS
} part;

typedef struct series {
    exact *terms;
    int size; /* Later terms are zero. */
} series;

typedef struct outlook {
    series parts[PARTS];
} outlook;

/* What the operations share. */
typedef struct algebra {
    int terms;
    bool capped;
    uint64_t work; /* Multiplications so far, more or less. */
    outlook product, power;
    series misses;
} algebra;

/* These return false when out of memory. A cap of 0 is none. */
bool dk_algebra_open(algebra *a, int cap, dk_arena *arena);
bool dk_outlook_open(outlook *o, int terms, dk_arena *arena);

bool dk_algebra_exhausted(const algebra *a);

/* Zeroes the parts from `first` on. */
static inline void outlook_clear(outlook *o, part first) {
    for (part p = first; p < PARTS; p++) o->parts[p].size = 0;
}

/* A roll that drops nothing, weighted by `chance`. */
void dk_outlook_set_nothing(outlook *o, exact chance);

/* A roll that drops one item, which is a hit with that chance. */
void dk_outlook_set_item(const algebra *a, outlook *o, exact hit);

void dk_series_copy(series *to, const series *from);
void dk_outlook_copy(outlook *to, const outlook *from);
bool dk_outlook_equal(const outlook *left, const outlook *right);

void dk_series_add(algebra *a, series *to, exact weight, const series *from);
void dk_outlook_add(algebra *a, outlook *to, exact weight, const outlook *from);

/* Makes `o` itself followed by `times` rolls of `next`. */
void dk_outlook_append(algebra *a, outlook *o, const outlook *next, int times);

exact dk_series_sum(const series *s);

/* Term k, after making the series long enough to have it. */
exact *dk_series_term(series *s, int k);

#endif
