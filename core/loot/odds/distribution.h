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
    uint64_t work; /* Multiplications so far, more or less. */
    distribution product, power;
    series misses;
} odds_workspace;

/* These return false when out of memory. A cap of 0 is none. */
bool dk_workspace_open(odds_workspace *ws, int cap, dk_arena *arena);
bool dk_distribution_open(distribution *d, int terms, dk_arena *arena);

/* Whether the work has passed its limit. Results are then meaningless. */
bool dk_workspace_exhausted(const odds_workspace *ws);

/* Zeroes the parts from `first` on. */
static inline void distribution_clear(distribution *d, distribution_part first) {
    for (distribution_part p = first; p < PARTS; p++) d->parts[p].size = 0;
}

/* A roll that drops nothing, weighted by `chance`. */
void dk_distribution_set_nothing(distribution *d, exact chance);

/* A roll that drops one item, which is a hit with that chance. */
void dk_distribution_set_item(const odds_workspace *ws, distribution *d, exact hit);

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
