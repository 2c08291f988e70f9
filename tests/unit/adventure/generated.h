/* Helpers for the tests of generated adventures. Each fails the test on any error. */
#ifndef TESTS_ADVENTURE_GENERATED_H
#define TESTS_ADVENTURE_GENERATED_H

#include "delvekit/adventure.h"
#include "stag/play.h"

#define LONE_PLAYER "Ada"

typedef struct generated_game {
    dk_adventure adventure;
    dk_stag_game *game; /* Just begun. The caller destroys it. */
} generated_game;

/* The defaults, with the bundled packs loaded into `arena`. */
dk_adventure_options bundled_adventure_options(dk_arena *arena);
dk_adventure_options bundled_options_of(int version, dk_arena *arena);

/* Generates with the seed `number`, and loads the game, which must give no warning. */
generated_game generate_game(const dk_adventure_options *options, uint64_t number, dk_arena *arena);

/* Plays the first `count` commands of the walkthrough. None may be refused or be fatal. */
void follow_walkthrough(const generated_game *g, size_t count, dk_arena *arena);

void assert_walkthrough_wins(const dk_adventure_options *options, uint64_t number, dk_arena *arena);

#endif
