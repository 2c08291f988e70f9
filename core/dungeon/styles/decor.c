/* Released lists never change: another entry would change what every seed draws. */
#include "dungeon/styles/decor.h"

enum { TORCH_COLOR = 0xffc880, FUNGUS_COLOR = 0x8ce6c8 };

static const char *const masonry_traps[] = {"spikes", "darts", "pit", "blade"};
static const char *const masonry_furniture[] = {"barrel",    "crate",  "table",
                                                "bookshelf", "statue", "urn"};

const dk_decor dk_masonry_decor = {.traps = masonry_traps,
                                   .trap_count = DK_COUNT(masonry_traps),
                                   .furniture = masonry_furniture,
                                   .furniture_count = DK_COUNT(masonry_furniture),
                                   .light_color = TORCH_COLOR};

static const char *const natural_traps[] = {"rockfall", "gas", "pit", "web"};
static const char *const natural_furniture[] = {"mushrooms", "rubble", "bones", "pool"};

const dk_decor dk_natural_decor = {.traps = natural_traps,
                                   .trap_count = DK_COUNT(natural_traps),
                                   .furniture = natural_furniture,
                                   .furniture_count = DK_COUNT(natural_furniture),
                                   .light_color = FUNGUS_COLOR};
