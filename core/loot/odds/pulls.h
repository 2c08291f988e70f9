/* What a pull of a banner can give, at its counters and in the long run. */
#ifndef LOOT_ODDS_PULLS_H
#define LOOT_ODDS_PULLS_H

#include "loot/kill_context.h"
#include "loot/model/banner.h"
#include "loot/odds/exact.h"

typedef struct pull_outcome {
    size_t tier, encounter;
    featured_result featured;
    fraction of_pulls, of_tier; /* Its chance is their product. */
} pull_outcome;

enum { MAX_OUTCOMES = 2 * DK_MAX_LOOT_TIERS };

/* Lists those that can happen, and returns how many they are. */
size_t dk_pull_outcomes(const loot_banner *banner, const pack_view *view, const int *counters,
                        pull_outcome out[MAX_OUTCOMES]);

/* A banner's counters as part of a state's key: each tier's own, best first, and then each tier's
 * losses. A counter stops at its ceiling, so one whose ceiling is 0 makes no states. */
typedef struct counter_key {
    const loot_banner *banner;
    int ceilings[DK_MAX_LOOT_COUNTERS];
    size_t length;
} counter_key;

counter_key dk_counter_key(const loot_banner *banner);
void dk_counters_to_key(const counter_key *layout, const int *counters, int *key);
void dk_counters_from_key(const counter_key *layout, const int *key,
                          int counters[DK_MAX_LOOT_COUNTERS]);

/* The key after a pull with that outcome. */
void dk_key_after_pull(const counter_key *layout, const int *counters, const pull_outcome *outcome,
                       int *key);

/* Fills in the chance of each of the context's encounters, now and in the long run, and the odds of
 * each tier. All three start zeroed. */
dk_status dk_banner_shares(const kill_context *ctx, dk_arena *arena, exact *now, double *long_run,
                           dk_loot_tier_odds *tiers, dk_error *err);

#endif
