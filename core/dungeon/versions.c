/* A released row never changes: a better algorithm or default pack is a new row. */
#include "dungeon/versions.h"

#include "dungeon/passes/passes.h"

static dk_status build_style(dk_dungeon_draft *draft, dk_rng *rng) {
    return draft->rules->build(draft, rng);
}

/* Stream names feed the seed: renaming one changes every dungeon. */
static const dk_dungeon_pass passes_1[] = {
    {"classes", dk_check_kit_classes}, {DK_MAP_STREAM, build_style},
    {"bestiary", dk_choose_monsters},  {"survey", dk_analyze_graph},
    {"ends", dk_place_start_and_exit}, {"boss", dk_place_boss},
    {"locks", dk_place_locks},         {"links", dk_link_rooms},
    {"riches", dk_budget_treasure},    {"spawns", dk_fill_spawn_points},
    {"rewards", dk_reward_locks},      {"monsters", dk_place_monsters},
    {"things", dk_scatter_features},   {"loot", dk_roll_loot},
};

static const dk_dungeon_pass passes_2[] = {
    {"classes", dk_check_kit_classes}, {"names", dk_check_kit_monsters},
    {DK_MAP_STREAM, build_style},      {"bestiary", dk_choose_band_and_boss},
    {"survey", dk_analyze_graph},      {"ends", dk_place_start_and_last_exit},
    {"boss", dk_place_boss},           {"locks", dk_place_locks},
    {"gates", dk_remove_open_gates},   {"links", dk_link_rooms},
    {"riches", dk_budget_treasure},    {"spawns", dk_fill_spawn_points},
    {"rewards", dk_reward_locks},      {"monsters", dk_place_monster_groups},
    {"chests", dk_place_chests},       {"floors", dk_stock_bare_floors},
    {"furniture", dk_furnish_rooms},   {"loot", dk_roll_loot_by_room},
};

static const dk_dungeon_version rows[] = {
    {.packs = {.loot_pack = "default", .kit = "default", .prose_pack = "keyed"},
     .loot = 1,
     .passes = passes_1,
     .pass_count = DK_COUNT(passes_1)},
    {.packs = {.loot_pack = "default", .kit = "keep", .prose_pack = "keyed"},
     .loot = 1,
     .passes = passes_2,
     .pass_count = DK_COUNT(passes_2),
     .replaced_rules = {[DK_STYLE_ROGUE] = &dk_rogue_rules_2,
                        [DK_STYLE_PREFAB] = &dk_prefab_rules_2,
                        [DK_STYLE_CAVE] = &dk_cave_rules_2}},
};

const dk_versions dk_dungeon_versions = DK_VERSIONS(rows);
