/* Chooses designs from the words of names and types. */
#ifndef EXPORT_LOOT_SPRITES_CHOOSE_H
#define EXPORT_LOOT_SPRITES_CHOOSE_H

#include "delvekit/loot.h"
#include "export/loot/sprites/designs/designs.h"

typedef struct dk_design_choice {
    const dk_design *design;
    const dk_design *held, *worn; /* A monster's; or NULL. */
    bool guessed;                 /* No word was known, so the design is a fallback. */
    bool scifi; /* The design is one of the science-fiction set, and takes its palette. */
} dk_design_choice;

dk_design_choice dk_choose_monster(const dk_loot_monster *monster);
dk_design_choice dk_choose_item(const dk_loot_base *base);

#endif
