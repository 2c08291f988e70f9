/* What one version of the loot generator fixes. Every public function that rolls or gives odds
 * goes through its row. Packs load in the same way for all versions. */
#ifndef LOOT_VERSIONS_H
#define LOOT_VERSIONS_H

#include "loot/forecast/copies.h"
#include "loot/odds/solve.h"
#include "loot/roll/roller.h"

struct loot_version {
    dk_version packs;
    /* What drops, in kills, chests and simulations; then the numbers and affixes of each drop. */
    dk_status (*roll_drops)(roller *r, dk_rng stream, dk_error *err);
    dk_status (*roll_stats)(const roller *r, dk_rng stream, dk_loot_kill *out, dk_error *err);
    /* Must give the odds of what `roll_drops` rolls. */
    dk_status (*solve_odds)(const kill_context *ctx, target_list targets,
                            void (*record)(const target_odds *, void *), void *state,
                            dk_arena *arena, dk_error *err);
    dk_status (*solve_copies)(const kill_context *ctx, const copy_query *query, uint64_t *work,
                              dk_arena *arena);
};

/* NULL, with DK_ERR_BAD_OPTION in `err`, if there is no such version. */
static inline const loot_version *find_loot_version(int number, dk_error *err) {
    return (const loot_version *)dk_version_find(&dk_loot_versions, number, err);
}

#endif
