/* What the monster pass needs of a kit's spawn points. */
#ifndef DUNGEON_PASSES_SPAWN_POINTS_H
#define DUNGEON_PASSES_SPAWN_POINTS_H

#include "dungeon/draft/draft.h"

/* Puts up to `*left` monsters on free monster points, and lowers `*left` by as many. */
dk_status dk_fill_monster_points(dk_dungeon_draft *draft, dk_rng *rng, int *left);

#endif
