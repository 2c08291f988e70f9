/* What one kill can do for a player, at each stage of collecting the `once` items that are
 * followed.
 *
 * The counters choose a branch, and a stage says what follows in each. A banner has a branch for
 * each outcome. Monsters have two for each pity rule, and for no rule: without its drop, and with
 * it. The chances in those two include that of meeting a monster which the rule covers. */
#ifndef LOOT_FORECAST_STAGES_H
#define LOOT_FORECAST_STAGES_H

#include "loot/forecast/relevance.h"

/* Reached when a `once` target has dropped in a quality that does not count. */
#define HOPELESS_STAGE SIZE_MAX

typedef struct kill_result {
    size_t stage;
    int gain; /* Copies of the target: fewer than are wanted. */
    bool hit; /* It resets the pity counter. */
    double chance;
} kill_result;

typedef struct kill_branch {
    kill_result *results;
    size_t count, capacity;
    double finish; /* The chance of all the copies at once. */
    bool can_finish;
} kill_branch;

typedef struct collection_stage {
    const int *owned; /* By group. */
    int owned_count;
    pack_view *view;
    kill_branch *branches; /* NULL until it has been solved. */
} collection_stage;

typedef struct stage_set {
    const kill_context *ctx;
    const target *t;
    const relevance *relevant;
    int copies;
    dk_arena *arena;

    const loot_pity *rules[MAX_PITY_RULES + 1]; /* Those in force, after a NULL for no rule. */
    size_t rule_count, branch_count;
    collection_stage *stages; /* The first has nothing owned. */
    size_t count, capacity;
    dk_hash_table by_owned;
    uint64_t work;
} stage_set;

static inline size_t pity_branch(size_t rule, bool paid) {
    return 2 * rule + paid;
}

/* These fail with DK_ERR_NO_MEMORY or DK_ERR_LIMIT. */

/* Set the members up to `arena` first, and zero the rest. */
dk_status dk_stages_open(stage_set *set);

/* Works out the stage's branches, unless that has been done. It may add stages. */
dk_status dk_solve_stage(stage_set *set, size_t index);

#endif
