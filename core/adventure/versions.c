/* A released row never changes: a better algorithm or default pack is a new row. */
#include "adventure/versions.h"

static const adv_version rows[] = {
    {.packs = {.loot_pack = "default", .kit = "default", .prose_pack = "default"},
     .dungeon = 1,
     .world = 1},
};

const dk_versions dk_adventure_versions = DK_VERSIONS(rows);
