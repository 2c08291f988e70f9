/* The exact odds of each target from each start of a hunt. */
#ifndef LOOT_ODDS_SOLVE_H
#define LOOT_ODDS_SOLVE_H

#include "loot/kill_context.h"
#include "loot/odds/targets.h"

typedef struct tally {
    exact chance, expected;
} tally;

typedef struct finding {
    size_t start, target;
    tally by_luck;
    tally with_pity; /* If the rule adds its drop; the same as `by_luck` if none is in force. */
} finding;

/* Calls `record` for each pair whose chance is not zero. */
dk_status dk_solve(const hunt *h, target_list targets, void (*record)(const finding *, void *),
                   void *context, dk_arena *arena, dk_error *err);

static inline tally tally_add(tally a, tally b) {
    return (tally){exact_add(a.chance, b.chance), exact_add(a.expected, b.expected)};
}

static inline tally tally_times(tally a, exact factor) {
    return (tally){exact_multiply(a.chance, factor), exact_multiply(a.expected, factor)};
}

/* A finding at the hunt's own pity counter. */
tally dk_finding_now(const hunt *h, const finding *f);

dk_loot_chance dk_tally_result(tally t);

#endif
