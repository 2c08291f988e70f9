/* What one version of the dungeon generator fixes. */
#ifndef DUNGEON_VERSIONS_H
#define DUNGEON_VERSIONS_H

#include "delvekit/version.h"
#include "dungeon/styles/style.h"

/* The stream of the pass that draws the map. */
#define DK_MAP_STREAM "rooms"

typedef struct dk_dungeon_pass {
    const char *stream; /* The name of its RNG stream. */
    dk_status (*run)(dk_dungeon_draft *draft, dk_rng *rng);
} dk_dungeon_pass;

typedef struct dk_dungeon_version {
    dk_version packs;
    int loot;                      /* The version of the loot generator that it calls. */
    const dk_dungeon_pass *passes; /* The last one rolls the loot, and places nothing. */
    size_t pass_count;
    /* For each style that this version builds in its own way, the rules; else NULL. */
    const dk_style_rules *replaced_rules[DK_DUNGEON_STYLE_COUNT];
} dk_dungeon_version;

#endif
