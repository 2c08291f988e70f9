/* A caller's options resolved against a pack: what is killed, and under what conditions. */
#ifndef LOOT_KILL_CONTEXT_H
#define LOOT_KILL_CONTEXT_H

#include "loot/model/view.h"

typedef struct loot_version loot_version;

typedef struct kill_context {
    const loot_version *version;
    const dk_loot_pack *pack;
    const loot_encounter *encounters; /* With a banner, its outcomes. */
    size_t encounter_count;
    const alias_table *weights; /* Of the monsters; NULL when each is equally likely. */
    int players;                /* How many share a kill: the party, and half of the others. */
    int magic_find;
    int cap;    /* 0: none. */
    int misses; /* DK_LOOT_UNSET: no pity. */
    dk_loot_context context;
    pack_view *view;           /* NULL when every class rolls as it was compiled. */
    const loot_banner *banner; /* Or NULL. Then: */
    const int *counters;
} kill_context;

/* Checks the options. There is one encounter if they name a monster or class, or else one for each
 * monster or each outcome of the banner. What the view compiles stays in `arena` until forgotten.
 */
dk_status dk_kill_context_prepare(const dk_loot_pack *pack, const dk_loot_options *options,
                                  dk_arena *arena, kill_context *out, dk_error *err);

/* The same, with an encounter for every monster in every area where it spawns and, unless the
 * options name one, at every difficulty. With a banner there is none. */
dk_status dk_kill_context_all_encounters(const dk_loot_pack *pack, const dk_loot_options *options,
                                         dk_arena *arena, kill_context *out, dk_error *err);

/* One player with no magic find, in that encounter. `view` is room for the context's. */
dk_status dk_kill_context_solo(const dk_loot_setup *setup, const loot_encounter *encounter,
                               pack_view *view, dk_arena *arena, kill_context *out, dk_error *err);

static inline uint64_t encounter_weight(const kill_context *ctx, size_t index) {
    return ctx->weights ? ctx->weights->weights[index] : 1;
}

static inline uint64_t total_weight(const kill_context *ctx) {
    return ctx->weights ? ctx->weights->total : ctx->encounter_count;
}

static inline const exclusions *exclusions_of(const kill_context *ctx) {
    return view_exclusions(ctx->view);
}

/* The rule that can add its drop to the encounter, or NULL. */
static inline const loot_pity *paying_pity(const kill_context *ctx,
                                           const loot_encounter *encounter) {
    const loot_pity *pity = ctx->misses == DK_LOOT_UNSET ? NULL : encounter->pity;
    return pity && !excludes_entry(exclusions_of(ctx), pity->drop.entries) ? pity : NULL;
}

/* DK_ERR_LIMIT if that many kills would take more than `max_picks` on average. */
dk_status dk_check_kill_cost(const kill_context *ctx, int64_t kills, double max_picks,
                             dk_error *err);

#endif
