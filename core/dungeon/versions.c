/* A released row never changes: a better algorithm or default pack is a new row. */
#include "dungeon/versions.h"

#include "dungeon/passes/passes.h"

static dk_status build_style(dk_dungeon_draft *draft, dk_rng *rng) {
    return draft->rules->build(draft, rng);
}

/* Stream names feed the seed: renaming one changes every dungeon. */
static const dk_dungeon_pass passes_1[] = {
    {"classes", dk_check_kit_classes}, {"rooms", build_style},
    {"bestiary", dk_choose_monsters},  {"survey", dk_analyze_graph},
    {"ends", dk_place_start_and_exit}, {"boss", dk_place_boss},
    {"locks", dk_place_locks},         {"links", dk_link_rooms},
    {"riches", dk_budget_treasure},    {"spawns", dk_fill_spawn_points},
    {"rewards", dk_reward_locks},      {"monsters", dk_place_monsters},
    {"things", dk_scatter_features},   {"loot", dk_roll_loot},
};

static const dk_dungeon_version rows[] = {
    {.packs = {.loot_pack = "default", .kit = "default"},
     .loot = 1,
     .passes = passes_1,
     .pass_count = DK_COUNT(passes_1)},
};

const dk_versions dk_dungeon_versions = DK_VERSIONS(rows);
