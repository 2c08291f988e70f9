/* The default options, and the names of their values. */
#include "delvekit/loot.h"

const char *const dk_loot_difficulties[] = {"normal", "nightmare", "hell", NULL};
const char *const dk_loot_ranks[] = {"regular",     "minion", "champion", "unique",
                                     "superunique", "boss",   "quest",    NULL};

dk_loot_options dk_loot_defaults(void) {
    return (dk_loot_options){.version = 1,
                             .level = DK_LOOT_UNSET,
                             .players = 1,
                             .party = 1,
                             .misses = DK_LOOT_UNSET,
                             .cap = true,
                             .difficulty = DK_LOOT_NO_DIFFICULTY,
                             .rank = DK_LOOT_OWN_RANK};
}

dk_loot_filter dk_loot_filter_defaults(void) {
    return (dk_loot_filter){.fallbacks = true, .by = DK_LOOT_BY_BASE};
}
