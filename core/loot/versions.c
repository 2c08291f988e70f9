/* A released row never changes: a better algorithm or default pack is a new row. */
#include "loot/versions.h"

static const loot_version rows[] = {
    {.packs = {.loot_pack = "default"},
     .roll_drops = dk_roll_drops,
     .roll_stats = dk_roll_stats,
     .solve_odds = dk_solve_odds,
     .solve_copies = dk_solve_copies},
};

const dk_versions dk_loot_versions = DK_VERSIONS(rows);
