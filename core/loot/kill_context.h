/* A caller's options resolved against a pack: what is killed, and under what conditions. */
#ifndef LOOT_KILL_CONTEXT_H
#define LOOT_KILL_CONTEXT_H

#include "loot/model/model.h"

typedef struct loot_version loot_version;

typedef struct kill_context {
    const loot_version *version;
    const dk_loot_pack *pack;
    const loot_encounter *encounters; /* Each equally likely. */
    size_t encounter_count;
    int players; /* How many share a kill: the party, and half of the others. */
    int magic_find;
    int cap;    /* 0: none. */
    int misses; /* DK_LOOT_UNSET: no pity. */
} kill_context;

/* Checks the options. There is one encounter if they name a monster or class, or else one for each
 * monster. */
dk_status dk_kill_context_prepare(const dk_loot_pack *pack, const dk_loot_options *options,
                                  dk_arena *arena, kill_context *out, dk_error *err);

/* The same, with an encounter for every monster in every area where it spawns and, unless the
 * options name one, at every difficulty. */
dk_status dk_kill_context_all_encounters(const dk_loot_pack *pack, const dk_loot_options *options,
                                         dk_arena *arena, kill_context *out, dk_error *err);

/* One player with no magic find, in that encounter. */
static inline kill_context solo_kill_context(const loot_version *version, const dk_loot_pack *pack,
                                             const loot_encounter *encounter) {
    return (kill_context){
        version, pack, encounter, 1, .players = 1, .cap = pack->max_items, .misses = DK_LOOT_UNSET};
}

/* DK_ERR_LIMIT if that many kills would take more than `max_picks` on average. */
dk_status dk_check_kill_cost(const kill_context *ctx, int64_t kills, double max_picks,
                             dk_error *err);

#endif
