/* Keeps chests and furniture from sealing off the spawn points that stay empty. */
#ifndef DUNGEON_PASSES_UNSEAL_H
#define DUNGEON_PASSES_UNSEAL_H

#include "dungeon/kit/template.h"

/* `filled` says which of a room's points are to be filled. Clears some, until every empty one is
 * reachable. If they all are, it changes nothing. */
void dk_unseal_floor(const dk_spawn *spawns, int count, bool *filled);

#endif
