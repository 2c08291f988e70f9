/* Helpers for the tests of generated adventures. Each fails the test on any error. */
#ifndef TESTS_ADVENTURE_TALES_H
#define TESTS_ADVENTURE_TALES_H

#include "delvekit/adventure.h"
#include "stag/play.h"

#define TALE_PLAYER "Ada"

typedef struct tale {
    dk_adventure adventure;
    dk_stag_game *game; /* Just begun. The caller destroys it. */
} tale;

/* The defaults, with the bundled packs loaded into `arena`. */
dk_adventure_options tale_options(dk_arena *arena);

/* Generates with the seed `number`, and loads the game, which must give no warning. */
tale begin_tale(const dk_adventure_options *options, uint64_t number, dk_arena *arena);

/* Plays the first `count` commands of the walkthrough. None may be refused or be fatal. */
void follow_walkthrough(const tale *t, size_t count, dk_arena *arena);

void assert_walkthrough_wins(const dk_adventure_options *options, uint64_t number, dk_arena *arena);

#endif
