/* The passes that every style shares. versions.c gives their order. */
#ifndef DUNGEON_PASSES_PASSES_H
#define DUNGEON_PASSES_PASSES_H

#include "dungeon/draft/draft.h"

/* From version 2. */
dk_status dk_check_kit_monsters(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_choose_band_and_boss(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_start_and_last_exit(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_remove_open_gates(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_monster_groups(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_chests(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_stock_bare_floors(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_furnish_rooms(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_roll_loot_by_room(dk_dungeon_draft *draft, dk_rng *rng);

/* From version 1. */
dk_status dk_check_kit_classes(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_choose_monsters(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_analyze_graph(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_start_and_exit(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_boss(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_locks(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_link_rooms(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_budget_treasure(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_fill_spawn_points(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_reward_locks(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_place_monsters(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_scatter_features(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_roll_loot(dk_dungeon_draft *draft, dk_rng *rng);

/* What dk_place_locks() and dk_reward_locks() do when the style has locked the doors. */
dk_status dk_place_named_keys(dk_dungeon_draft *draft, dk_rng *rng);
dk_status dk_reward_named_locks(dk_dungeon_draft *draft, dk_rng *rng);

#endif
