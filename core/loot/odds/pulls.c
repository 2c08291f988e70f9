#include "loot/odds/pulls.h"

#include "loot/odds/solve.h"
#include "loot/odds/sweeps.h"

size_t dk_pull_outcomes(const loot_banner *banner, const pack_view *view, const int *counters,
                        pull_outcome out[MAX_OUTCOMES]) {
    uint64_t shares[DK_MAX_LOOT_TIERS];
    dk_tier_shares(banner, counters, shares);
    size_t count = 0;
    for (size_t tier = 0; tier < banner->info.tier_count; tier++) {
        if (!shares[tier]) continue;
        const fraction of_pulls = {shares[tier], banner->unit};
        const bool featuring = is_featuring(banner, tier, view);
        const fraction won = featuring ? featured_share(banner, tier, counters) : (fraction){0, 1};
        if (won.top)
            out[count++] = (pull_outcome){tier, outcome_of(banner, tier, FEATURED_WON),
                                          FEATURED_WON, of_pulls, won};
        if (won.top < won.bottom)
            out[count++] = (pull_outcome){tier, outcome_of(banner, tier, FEATURED_LOST),
                                          featuring ? FEATURED_LOST : NOT_FEATURING, of_pulls,
                                          (fraction){won.bottom - won.top, won.bottom}};
    }
    return count;
}

/* ---- Keys */

counter_key dk_counter_key(const loot_banner *banner) {
    counter_key layout = {.banner = banner, .length = 2 * banner->info.tier_count};
    dk_counter_ceilings(banner, layout.ceilings);
    return layout;
}

static int counter_at(const counter_key *layout, size_t place) {
    const size_t tiers = layout->length / 2;
    return place < tiers ? layout->banner->tiers[place].counter
                         : layout->banner->tiers[place - tiers].lost_counter;
}

void dk_counters_to_key(const counter_key *layout, const int *counters, int *key) {
    for (size_t i = 0; i < layout->length; i++) {
        const int counter = counter_at(layout, i);
        key[i] = counter == DK_LOOT_UNSET ? 0 : layout->ceilings[counter];
        if (key[i] && counters[counter] < key[i]) key[i] = counters[counter];
    }
}

void dk_counters_from_key(const counter_key *layout, const int *key,
                          int counters[DK_MAX_LOOT_COUNTERS]) {
    memset(counters, 0, DK_MAX_LOOT_COUNTERS * sizeof *counters);
    for (size_t i = 0; i < layout->length; i++)
        if (key[i]) counters[counter_at(layout, i)] = key[i];
}

void dk_key_after_pull(const counter_key *layout, const int *counters, const pull_outcome *outcome,
                       int *key) {
    int next[DK_MAX_LOOT_COUNTERS];
    memcpy(next, counters, sizeof next);
    dk_advance_counters(layout->banner, outcome->tier, outcome->featured, next);
    dk_counters_to_key(layout, next, key);
}

/* ---- The long run. Losses play no part in which tier comes, so they are left out of the chain. */

static dk_status expand_pull(markov_chain *chain, const int *key, void *state) {
    const counter_key *layout = state;
    int counters[DK_MAX_LOOT_COUNTERS], next[1 + MAX_OUTCOMES] = {0};
    pull_outcome outcomes[MAX_OUTCOMES];
    dk_counters_from_key(layout, key + 1, counters);
    const size_t count = dk_pull_outcomes(layout->banner, NULL, counters, outcomes);
    for (const pull_outcome *o = outcomes; o < DK_END(outcomes, count); o++) {
        dk_key_after_pull(layout, counters, o, next + 1);
        DK_TRY(dk_chain_add_step(chain, next, 0,
                                 fraction_value(o->of_pulls) * fraction_value(o->of_tier)));
    }
    return DK_OK;
}

static double share_in_state(const counter_key *layout, const chain_state *state, size_t tier) {
    int counters[DK_MAX_LOOT_COUNTERS];
    uint64_t shares[DK_MAX_LOOT_TIERS];
    dk_counters_from_key(layout, state->key + 1, counters);
    dk_tier_shares(layout->banner, counters, shares);
    return fraction_value((fraction){shares[tier], layout->banner->unit});
}

/* The best tier must have a chance at every counter. Giving it again and again then leads from any
 * state to the same one, and stays there. */
static dk_status solve_by_sweeps(const elimination *e, const counter_key *layout,
                                 dk_loot_tier_odds *tiers) {
    enum { LOOK_EVERY = 1024 };
    const markov_chain *chain = e->chain;
    const double *steady;
    DK_TRY(dk_steady_state(e, &steady));
    for (size_t i = 0; i < chain->count; i++) {
        if (i % LOOK_EVERY == 0 && !dk_arena_checkpoint(chain->arena)) return DK_ERR_NO_MEMORY;
        for (size_t tier = 0; tier < layout->banner->info.tier_count; tier++)
            tiers[tier].long_run += steady[i] * share_in_state(layout, &chain->states[i], tier);
    }
    return DK_OK;
}

/* Within a closed set, a tier's share is how often it comes in a round, over the pulls of a round.
 * Rigid rules can leave several such sets, and each then counts by the chance of ending in it. */
static dk_status solve_tier(const elimination *e, const counter_key *layout, size_t tier,
                            const double *round_pulls, double *out) {
    const markov_chain *chain = e->chain;
    double *rates = DK_NEW(chain->arena, double, 3 * chain->count);
    if (!rates) return DK_ERR_NO_MEMORY;
    double *shares = rates + chain->count, *values = shares + chain->count;
    for (size_t i = 0; i < chain->count; i++)
        rates[i] = share_in_state(layout, &chain->states[i], tier);
    if (!dk_mean_rewards(e, &(chain_rewards){.by_state = rates, .per_round = shares}, 1, values))
        return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < chain->count; i++)
        if (round_pulls[i] > 0) shares[i] /= round_pulls[i];
    if (!dk_mean_rewards(e, &(chain_rewards){.closed_by_state = shares}, 1, values))
        return DK_ERR_NO_MEMORY;
    *out = values[0];
    return DK_OK;
}

static dk_status solve_tiers(const kill_context *ctx, dk_arena *arena, dk_loot_tier_odds *tiers) {
    const loot_banner *banner = ctx->banner;
    counter_key layout = dk_counter_key(banner);
    for (size_t i = 0; i < banner->info.tier_count; i++)
        if (banner->info.tiers[i].featured) layout.ceilings[banner->tiers[i].lost_counter] = 0;
    int start[1 + MAX_OUTCOMES] = {0};
    dk_counters_to_key(&layout, ctx->counters, start + 1);
    markov_chain chain = {.arena = arena, .key_length = 1 + layout.length};
    elimination e;
    DK_TRY(dk_chain_build(&chain, start, expand_pull, &layout));
    const dk_status status = dk_eliminate(&chain, &e);
    if (status == DK_ERR_LIMIT && banner->tiers[0].chance)
        return solve_by_sweeps(&e, &layout, tiers);
    DK_TRY(status);
    double *round_pulls = DK_NEW(arena, double, 2 * chain.count);
    if (!round_pulls ||
        !dk_mean_rewards(&e, &(chain_rewards){.each_step = 1, .per_round = round_pulls}, 1,
                         round_pulls + chain.count))
        return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < banner->info.tier_count; i++)
        DK_TRY(solve_tier(&e, &layout, i, round_pulls, &tiers[i].long_run));
    return DK_OK;
}

/* Between two wins the tier comes once, and once more for each loss up to the guarantee. */
static double featured_in_long_run(const dk_loot_tier *rules) {
    if (rules->guarantee == DK_LOOT_UNSET) return rules->featured_chance;
    double tries = 1;
    for (int lost = 0; lost < rules->guarantee; lost++)
        tries = 1 + (1 - rules->featured_chance) * tries;
    return 1 / tries;
}

static exact exact_fraction(fraction f) {
    return exact_ratio(f.top, f.bottom);
}

static double nearest_double(exact chance) {
    return dk_chance_from_exact((exact_odds){chance, chance}).chance;
}

dk_status dk_banner_shares(const kill_context *ctx, dk_arena *arena, exact *now, double *long_run,
                           dk_loot_tier_odds *tiers, dk_error *err) {
    const loot_banner *banner = ctx->banner;
    dk_arena *scratch = dk_arena_scratch(arena);
    const dk_status status = scratch ? solve_tiers(ctx, scratch, tiers) : DK_ERR_NO_MEMORY;
    dk_arena_destroy(scratch);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (status != DK_OK)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "the counters of the banner \"%.100s\" can stand in too many ways for its "
                       "long-run rates to be worked out: give fewer tiers a long pity",
                       banner->info.name);
    for (size_t i = 0; i < banner->info.tier_count; i++) {
        if (is_featuring(banner, i, ctx->view))
            long_run[outcome_of(banner, i, FEATURED_WON)] = tiers[i].featured_long_run =
                tiers[i].long_run * featured_in_long_run(&banner->info.tiers[i]);
        long_run[outcome_of(banner, i, FEATURED_LOST)] =
            tiers[i].long_run - tiers[i].featured_long_run;
    }
    pull_outcome outcomes[MAX_OUTCOMES];
    const size_t count = dk_pull_outcomes(banner, ctx->view, ctx->counters, outcomes);
    for (const pull_outcome *o = outcomes; o < DK_END(outcomes, count); o++) {
        now[o->encounter] = exact_multiply(exact_fraction(o->of_pulls), exact_fraction(o->of_tier));
        tiers[o->tier].chance = nearest_double(exact_fraction(o->of_pulls));
        if (o->featured == FEATURED_WON)
            tiers[o->tier].featured_chance = nearest_double(now[o->encounter]);
    }
    return DK_OK;
}
