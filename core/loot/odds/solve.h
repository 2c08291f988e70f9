/* The exact odds of each target in each encounter of a kill context. */
#ifndef LOOT_ODDS_SOLVE_H
#define LOOT_ODDS_SOLVE_H

#include "loot/kill_context.h"
#include "loot/odds/targets.h"

typedef struct exact_odds {
    exact chance;   /* Of at least one. */
    exact expected; /* The mean number. */
} exact_odds;

typedef struct target_odds {
    size_t encounter, target; /* Indexes. */
    exact_odds without_pity;
    exact_odds
        with_pity; /* If the rule adds its drop; the same as `without_pity` if none is in force. */
} target_odds;

/* Calls `record` for each pair whose chance is not zero. Call it through the context's version. */
dk_status dk_solve_odds(const kill_context *ctx, target_list targets,
                        void (*record)(const target_odds *, void *), void *state, dk_arena *arena,
                        dk_error *err);

static inline exact_odds exact_odds_add(exact_odds a, exact_odds b) {
    return (exact_odds){exact_add(a.chance, b.chance), exact_add(a.expected, b.expected)};
}

static inline exact_odds exact_odds_times(exact_odds a, exact factor) {
    return (exact_odds){exact_multiply(a.chance, factor), exact_multiply(a.expected, factor)};
}

/* The odds with and without pity, mixed as the context's pity counter says. */
exact_odds dk_odds_at_counter(const kill_context *ctx, const target_odds *found);

dk_loot_chance dk_chance_from_exact(exact_odds odds);

#endif
