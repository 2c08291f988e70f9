/* Released lists never change: another entry would change what every seed draws. */
#include "dungeon/styles/decor.h"

enum {
    TORCH_COLOR = 0xffc880,
    EMBER_COLOR = 0xff8c50,
    FUNGUS_COLOR = 0x8ce6c8,
    CRYSTAL_COLOR = 0xb4a0ff
};

static const char *const masonry_traps[] = {"spikes", "darts", "pit", "blade"};
static const char *const masonry_furniture[] = {"barrel",    "crate",  "table",
                                                "bookshelf", "statue", "urn"};

static const dk_room_theme masonry_themes[] = {
    {{{"bookshelf", DK_ALONG_WALL, 16, 8}, {"table", DK_CENTERPIECE, 1, 1}}, TORCH_COLOR},
    {{{"barrel", DK_HEAPED, 25, 6}, {"crate", DK_HEAPED, 30, 4}}, 0},
    {{{"bed", DK_SPACED, 20, 6}, {"weapon rack", DK_ALONG_WALL, 90, 1}}, 0},
    {{{"coffin", DK_SPACED, 20, 6}, {"urn", DK_HEAPED, 50, 2}}, 0},
    {{{"altar", DK_CENTERPIECE, 1, 1}, {"statue", DK_SPACED, 45, 2}}, TORCH_COLOR},
    {{{"anvil", DK_CENTERPIECE, 1, 1}, {"weapon rack", DK_ALONG_WALL, 35, 3}}, EMBER_COLOR},
    {{{"table", DK_ALONG_WALL, 35, 3},
      {"cauldron", DK_CENTERPIECE, 1, 1},
      {"barrel", DK_HEAPED, 60, 2}},
     EMBER_COLOR},
    {{{"cage", DK_SPACED, 25, 4}, {"bones", DK_PATCH, 90, 1}}, 0},
    {{{"fountain", DK_CENTERPIECE, 1, 1}, {"bench", DK_SPACED, 50, 2}}, 0},
    {{{"well", DK_CENTERPIECE, 1, 1}, {"urn", DK_HEAPED, 50, 2}}, 0},
    {{{"rubble", DK_HEAPED, 35, 4}, {"rubble", DK_PATCH, 60, 3}}, 0},
    {{{"statue", DK_SPACED, 35, 4}, {"statue", DK_CENTERPIECE, 1, 1}}, 0},
    {{{"bench", DK_SPACED, 70, 2}}, TORCH_COLOR},
};
static const dk_room_theme throne_room = {
    {{"throne", DK_CENTERPIECE, 1, 1}, {"statue", DK_SPACED, 50, 2}}, EMBER_COLOR};

const dk_decor dk_masonry_decor = {.traps = masonry_traps,
                                   .trap_count = DK_COUNT(masonry_traps),
                                   .furniture = masonry_furniture,
                                   .furniture_count = DK_COUNT(masonry_furniture),
                                   .light_color = TORCH_COLOR,
                                   .themes = masonry_themes,
                                   .theme_count = DK_COUNT(masonry_themes),
                                   .lair_theme = &throne_room};

static const char *const natural_traps[] = {"rockfall", "gas", "pit", "web"};
static const char *const natural_furniture[] = {"mushrooms", "rubble", "bones", "pool"};

static const dk_room_theme natural_themes[] = {
    {{{"pool", DK_WATER, 9, 36}}, 0},
    {{{"pool", DK_WATER, 22, 12}, {"mushrooms", DK_HEAPED, 70, 4}}, FUNGUS_COLOR},
    {{{"mushrooms", DK_PATCH, 30, 9}, {"mushrooms", DK_HEAPED, 70, 4}}, FUNGUS_COLOR},
    {{{"boulder", DK_PATCH, 45, 6}, {"rubble", DK_HEAPED, 70, 4}}, 0},
    {{{"bed", DK_SPACED, 80, 3}, {"cauldron", DK_CENTERPIECE, 1, 1}, {"crate", DK_HEAPED, 90, 3}},
     EMBER_COLOR},
    {{{"altar", DK_CENTERPIECE, 1, 1}, {"idol", DK_SPACED, 90, 3}}, CRYSTAL_COLOR},
    {{{"tomb", DK_PATCH, 90, 3}, {"bones", DK_HEAPED, 90, 3}}, 0},
    {{{"pool", DK_WATER, 14, 22}, {"boulder", DK_PATCH, 120, 2}}, 0},
    {{{"rubble", DK_HEAPED, 90, 3}, {"bones", DK_PATCH, 120, 2}}, 0},
};
static const dk_room_theme den = {{{"bones", DK_PATCH, 50, 6}, {"bones", DK_HEAPED, 80, 3}},
                                  EMBER_COLOR};

const dk_decor dk_natural_decor = {.traps = natural_traps,
                                   .trap_count = DK_COUNT(natural_traps),
                                   .furniture = natural_furniture,
                                   .furniture_count = DK_COUNT(natural_furniture),
                                   .light_color = FUNGUS_COLOR,
                                   .themes = natural_themes,
                                   .theme_count = DK_COUNT(natural_themes),
                                   .lair_theme = &den};
