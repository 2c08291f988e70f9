/* The science-fiction designs. */
#ifndef EXPORT_LOOT_SPRITES_DESIGNS_SCIFI_H
#define EXPORT_LOOT_SPRITES_DESIGNS_SCIFI_H

#include "export/loot/sprites/designs/designs.h"

/* In this set's palette, two inks have other colours. */
#define GUNMETAL WOOD
#define CERAMIC BONE

extern const dk_design dk_scifi_monster_designs[], dk_scifi_weapon_designs[],
    dk_scifi_armor_designs[], dk_scifi_supply_designs[];

#endif
