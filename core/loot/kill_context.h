/* A caller's options resolved against a pack: where kills begin, and under what conditions. */
#ifndef LOOT_KILL_CONTEXT_H
#define LOOT_KILL_CONTEXT_H

#include "loot/model/model.h"

typedef struct hunt {
    const dk_loot_pack *pack;
    const loot_start *starts; /* Each equally likely. */
    size_t start_count;
    int players; /* How many share a kill: the party, and half of the others. */
    int magic_find;
    int cap;    /* 0: none. */
    int misses; /* DK_LOOT_UNSET: no pity. */
} hunt;

dk_status dk_hunt_prepare(const dk_loot_pack *pack, const dk_loot_options *options, dk_arena *arena,
                          hunt *out, dk_error *err);

/* Like dk_hunt_prepare(), but starts from every monster in every area where it spawns, and unless
 * the options say otherwise at every difficulty. */
dk_status dk_hunt_everywhere(const dk_loot_pack *pack, const dk_loot_options *options,
                             dk_arena *arena, hunt *out, dk_error *err);

/* One player with no magic find, against that start. */
static inline hunt plain_hunt(const dk_loot_pack *pack, const loot_start *start) {
    return (hunt){pack, start, 1, .players = 1, .cap = pack->max_items, .misses = DK_LOOT_UNSET};
}

/* DK_ERR_LIMIT if that many kills would take more than `max_picks` on average. */
dk_status dk_hunt_check_cost(const hunt *h, int64_t kills, double max_picks, dk_error *err);

#endif
