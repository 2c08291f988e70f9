/* Looking up the loot pack's monsters. */
#ifndef DUNGEON_PASSES_BESTIARY_H
#define DUNGEON_PASSES_BESTIARY_H

#include "dungeon/draft/draft.h"

/* Draws by weight from the bestiary's monsters `first` to `end - 1`, and gives the pack's index. */
size_t dk_bestiary_draw(const dk_bestiary *bestiary, size_t first, size_t end, dk_rng *rng);

/* Finds the pack's monster of that name. Of several, it takes one within the options' levels. */
bool dk_find_monster(const dk_dungeon_draft *draft, const char *name, size_t *index);

#endif
