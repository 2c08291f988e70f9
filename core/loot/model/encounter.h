/* Encounters: the class and level that a monster has at a rank, difficulty and area. */
#ifndef LOOT_MODEL_ENCOUNTER_H
#define LOOT_MODEL_ENCOUNTER_H

#include "loot/model/model.h"

/* The last class of its group that the level reaches. */
const loot_class *dk_upgraded_class(const loot_class *class, int level);

/* The first rule that covers the encounter, or NULL. `listed` is its class before any upgrade. */
const loot_pity *dk_pity_for(const dk_loot_pack *pack, const loot_encounter *encounter,
                             const loot_class *listed);

dk_loot_rank dk_rank_of(const loot_monster *monster, dk_loot_rank asked);

bool dk_level_comes_from_area(const loot_monster *monster, dk_loot_difficulty difficulty);

dk_loot_difficulty dk_difficulty_of(const dk_loot_options *options);

/* The class that the monster's row names, before any upgrade. NULL if it cannot have that rank. */
const monster_class *dk_listed_class(const loot_monster *monster, const dk_loot_options *options);

/* False when the monster has no class under these options. Without an area, it is met in the first
 * where it spawns. */
bool dk_monster_encounter(const dk_loot_pack *pack, const loot_monster *monster,
                          const dk_loot_options *options, const loot_area *area,
                          loot_encounter *out);

/* Those of the encounters whose monsters have a weight in that context, with their weights. False
 * when out of memory. */
bool dk_weigh_encounters(const dk_loot_pack *pack, const int *values, dk_arena *arena,
                         encounter_pool *pool);

#endif
