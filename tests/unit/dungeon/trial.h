/* Numbered trials: a dungeon from random options, put through the whole checker. */
#ifndef TESTS_DUNGEON_TRIAL_H
#define TESTS_DUNGEON_TRIAL_H

#include "delvekit/dungeon.h"

/* The defaults, with the bundled kit and loot pack loaded into `arena`. */
dk_dungeon_options bundled_options(dk_arena *arena);

bool takes_locks(dk_dungeon_style style);

/* `options` with its numbers drawn for a trial. Most are small, and each can reach its extremes. */
dk_dungeon_options trial_options(dk_dungeon_options options, uint64_t number);

typedef struct trial_result {
    bool refused;       /* The locks or monsters did not fit, and the error said so. */
    const char *broken; /* The promise that was broken, or the unexpected error; or NULL. */
} trial_result;

/* Generates with the seed `number`, and checks the dungeon, its navmesh and the player's view. */
trial_result run_trial(const dk_dungeon_options *options, uint64_t number, dk_arena *arena);

/* The same with a random kit in place of the options', which may be refused for any reason that
 * it cannot be met. Each kit serves TRIALS_PER_KIT numbers. */
enum { TRIALS_PER_KIT = 8 };
trial_result run_random_kit_trial(dk_dungeon_options options, uint64_t number, dk_arena *arena);

/* The same with a random flow of up to `most_nodes`, which must be built. Its rooms are also read
 * back as a layout, which must give the same dungeon. */
trial_result run_flow_trial(dk_dungeon_options options, uint64_t number, int most_nodes,
                            dk_arena *arena);

/* The options' kit becomes the bundled one of that name. */
void use_bundled_kit(dk_dungeon_options *options, const char *name, dk_arena *arena);

/* The query of the same request, for a report. */
const char *trial_query(const dk_dungeon_options *options, uint64_t number, dk_arena *arena);

/* The RNG of the seed that is written as `number`. */
dk_rng rng_of(uint64_t number);

#endif
