/* A released row never changes: a better algorithm or default pack is a new row. */
#include "adventure/versions.h"

static const adv_pass passes_1[] = {
    {.run = dk_adv_name_roles, .stream = "story"},
    {.run = dk_adv_name_rooms},
    {.run = dk_adv_place_roles},
    {.run = dk_adv_build_overland},
    {.run = dk_adv_join_rooms},
    {.run = dk_adv_fill_rooms},
    {.run = dk_adv_walk_through},
    {0},
};

static const adv_version rows[] = {
    {.packs = {.loot_pack = "default", .kit = "default", .prose_pack = "default"},
     .dungeon = 1,
     .world = 1,
     .passes = passes_1},
};

const dk_versions dk_adventure_versions = DK_VERSIONS(rows);
