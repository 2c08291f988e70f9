/* A drawing may put a whole wing of a dungeon inside some small cycle, whose corridor then has to
 * go all round it. Where the wing hangs by one room or two, it can as well lie outside. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_UNNEST_H
#define DUNGEON_STYLES_PREFAB_FLOW_UNNEST_H

#include "dungeon/styles/prefab/flow/blueprint.h"

/* Changes a drawing from dk_planar_embed() into one with a large face, to be the outside, and
 * otherwise small ones. False when out of memory. */
bool dk_unnest_drawing(const dk_blueprint *blueprint, int *around, dk_arena *arena);

#endif
