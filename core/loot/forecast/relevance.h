/* What can change the wait for a target. Each counter and `once` item that is followed multiplies
 * the states of a forecast, so those that cannot matter are found first, and left out. */
#ifndef LOOT_FORECAST_RELEVANCE_H
#define LOOT_FORECAST_RELEVANCE_H

#include "loot/odds/targets.h"

/* `once` items that could swap places without changing any chance. Only how many of them have
 * dropped is followed, and the first so many stand for those. */
typedef struct once_group {
    size_t size;
    bool counts; /* Each is a copy of the target. */
} once_group;

typedef struct followed_thing {
    size_t thing, group;
    size_t rank; /* In its group, from 0. */
} followed_thing;

typedef struct relevance {
    bool *leads; /* By class: it can give the target, or something that changes the wait for it. */
    bool pity;   /* The pity counter matters. */
    once_group *groups;
    size_t group_count;
    followed_thing *followed;
    size_t followed_count;
    const followed_thing **by_thing; /* NULL for those that are not followed. */
} relevance;

/* False when out of memory. */
bool dk_find_relevance(const kill_context *ctx, const target *t, dk_arena *arena, relevance *out);

#endif
