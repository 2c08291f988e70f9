/* The one roller. It decides what drops; stats and affixes are rolled afterwards from a stream of
 * their own, so a simulation can skip them and still see the same kills. */
#ifndef LOOT_ROLL_ROLLER_H
#define LOOT_ROLL_ROLLER_H

#include "loot/kill_context.h"
#include "loot/model/rules.h"

enum { USUAL_DROPS = 16 };

typedef struct roller {
    const kill_context *ctx;
    dk_arena *arena;
    /* Carried from kill to kill, as are the view's exclusions. */
    int misses;
    int counters[DK_MAX_LOOT_COUNTERS];

    /* The last kill. */
    const loot_encounter *encounter;
    drop *drops;
    size_t count;
    bool pitied, featured;
    size_t tier;

    dk_rng rng;
    size_t capacity, cap;
    int64_t picks_left; /* For all kills together. */
    int64_t next_look;  /* When fewer are left, it looks whether to go on. */
    bool excludes;      /* Any class may have a variant. */
    bool has_features;  /* A view, a banner, weights or pity. */
    bool view_is_stale; /* A `once` item has dropped. */
    int depth;
    dk_status status;
    drop usual_drops[USUAL_DROPS];
} roller;

/* `max_picks` is what dk_check_kill_cost() allowed. The roller stops at twice that, in case of bad
 * luck or a low estimate. */
void dk_roller_init(roller *r, const kill_context *ctx, double max_picks, dk_arena *arena);

/* Call these two through the context's version. */

/* Rolls the kill that `stream` fixes, and leaves its drops in the roller. */
dk_status dk_roll_drops(roller *r, dk_rng stream, dk_error *err);

/* Gives the last kill's drops their stats and affixes. */
dk_status dk_roll_stats(const roller *r, dk_rng stream, dk_loot_kill *out, dk_error *err);

#endif
