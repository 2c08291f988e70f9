/* A released row never changes: a better algorithm or default pack is a new row. */
#include "adventure/versions.h"

#include "adventure/tale/tale.h"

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

static const adv_pass passes_2[] = {
    {.run = dk_tale_cast_roles, .stream = "roles"},
    {.run = dk_adv_name_rooms, .stream = "rooms"},
    {.run = dk_tale_lay_out, .stream = "places"},
    {.run = dk_tale_set_quest, .stream = "quest"},
    {.run = dk_tale_bar_overland, .stream = "overland"},
    {.run = dk_tale_bar_rooms, .stream = "obstacles"},
    {.run = dk_tale_fill_rooms, .stream = "contents"},
    {.run = dk_tale_walk_through},
    {0},
};

static const adv_version rows[] = {
    {.packs = {.loot_pack = "default", .kit = "default", .prose_pack = "default"},
     .dungeon = 1,
     .world = 1,
     .passes = passes_1},
    {.packs = {.loot_pack = "default", .kit = "keep", .prose_pack = "tales"},
     .dungeon = 2,
     .world = 1,
     .boss = "none", /* Each quest has a villain of its own. */
     .passes = passes_2},
};

const dk_versions dk_adventure_versions = DK_VERSIONS(rows);
