/* What the monster pass needs of a kit's spawn points. */
#ifndef DUNGEON_PASSES_SPAWN_POINTS_H
#define DUNGEON_PASSES_SPAWN_POINTS_H

#include "dungeon/draft/draft.h"

/* Puts up to `*left` monsters on free monster points, and lowers `*left` by as many. */
dk_status dk_fill_monster_points(dk_dungeon_draft *draft, dk_rng *rng, int *left);

/* Moves `boss` to a free monster point of its room: one with that name, or else the unnamed one
 * nearest the center. False if there is none. */
bool dk_find_boss_point(const dk_dungeon_draft *draft, const char *name, dk_entity *boss);

#endif
