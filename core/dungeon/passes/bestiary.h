/* Looking up the loot pack's monsters. */
#ifndef DUNGEON_PASSES_BESTIARY_H
#define DUNGEON_PASSES_BESTIARY_H

#include "dungeon/draft/draft.h"

/* The pack's index of the `nth` monster of the bestiary. */
static inline size_t dk_bestiary_at(const dk_bestiary *bestiary, size_t nth) {
    return bestiary->indexes ? bestiary->indexes[nth] : nth;
}

/* Finds the pack's monster of that name. Of several, it takes one within the options' levels. */
bool dk_find_monster(const dk_dungeon_draft *draft, const char *name, size_t *index);

#endif
