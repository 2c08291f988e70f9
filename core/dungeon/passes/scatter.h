/* Each adds one thing to the room, if it has the space. The style must have a decor. */
#ifndef DUNGEON_PASSES_SCATTER_H
#define DUNGEON_PASSES_SCATTER_H

#include "dungeon/draft/draft.h"

dk_status dk_scatter_trap(dk_dungeon_draft *draft, int room, dk_rng *rng);
dk_status dk_scatter_light(dk_dungeon_draft *draft, int room, uint32_t color, dk_rng *rng);

#endif
