/* Runs one version of the generator. */
#ifndef DUNGEON_GENERATE_H
#define DUNGEON_GENERATE_H

#include "dungeon/versions.h"

/* dk_dungeon_generate() with the version's row in place of its number, so that a row can be tested
 * before it is in the table. */
dk_status dk_dungeon_generate_with(const dk_dungeon_version *version,
                                   const dk_dungeon_options *options, const dk_rng *rng,
                                   dk_arena *arena, dk_dungeon **out, dk_error *err);

#endif
