/* The probability distribution of a roll: how many items it drops, and where among them the hits
 * fall. A hit is a drop of the target, the thing whose odds are wanted. Two operations build every
 * class from its entries: a weighted mixture, and one roll after another, which is a convolution.
 *
 * Each part is a power series. Under a cap, term k is about k items, and terms from the cap onwards
 * are cut off, as the items are. With no cap there is one term, the sum of them all. */
#ifndef LOOT_ODDS_DISTRIBUTION_H
#define LOOT_ODDS_DISTRIBUTION_H

#include "delvekit/arena.h"
#include "loot/odds/exact.h"

typedef enum distribution_part {
    ITEM_COUNT, /* The chance of exactly k items. */
    WITH_HIT,   /* The chance of exactly k items with a hit among them. */
    FIRST_HIT,  /* The chance that the first hit comes after k items. */
    EACH_HIT,   /* The chance that a hit, first or not, comes after k items. */
    PARTS
} distribution_part;

typedef struct series {
    exact *terms;
    int size; /* Later terms are zero. */
} series;

typedef struct distribution {
    series parts[PARTS];
} distribution;

/* What the operations share: the length of a series, the count of work, and scratch space. */
typedef struct odds_workspace {
    int terms;
    bool capped;
    /* Above 1, a series has two indexes: term k is about k / stride items and k % stride copies,
     * and what has `stride` copies or more is cut off. See forecast/copies.c. */
    int stride;
    dk_arena *arena;
    uint64_t work, next_look; /* Multiplications so far, more or less; when to look at the arena. */
    distribution product, power;
    series misses;
} odds_workspace;

/* These return false when out of memory. A cap of 0 is none. */
bool dk_workspace_open(odds_workspace *ws, int cap, dk_arena *arena);
bool dk_distribution_open(distribution *d, int terms, dk_arena *arena);

/* Whether the work has passed its limit, or has been stopped. Results are then meaningless. */
bool dk_workspace_exhausted(odds_workspace *ws);

/* Zeroes the parts from `first` on. */
static inline void distribution_clear(distribution *d, distribution_part first) {
    for (distribution_part p = first; p < PARTS; p++) d->parts[p].size = 0;
}

/* A roll that drops nothing, weighted by `chance`. */
void dk_distribution_set_nothing(distribution *d, exact chance);

/* A roll that drops one item, which is a hit with that chance. `last` is the chance that no later
 * item can be the first hit: the same, unless even a miss uses up a `once` item. */
void dk_distribution_set_item(const odds_workspace *ws, distribution *d, exact hit, exact last);

void dk_series_copy(series *to, const series *from);
void dk_distribution_copy(distribution *to, const distribution *from);
bool dk_distribution_equal(const distribution *left, const distribution *right);

/* These add `weight` times `from` to `to`. */
void dk_series_add(odds_workspace *ws, series *to, exact weight, const series *from);
void dk_distribution_add(odds_workspace *ws, distribution *to, exact weight,
                         const distribution *from);

/* Makes `d` itself followed by `times` rolls of `next`. */
void dk_distribution_append(odds_workspace *ws, distribution *d, const distribution *next,
                            int times);

exact dk_series_sum(const series *s);

/* Term k, after making the series long enough to have it. */
exact *dk_series_term(series *s, int k);

#endif
