/* How long the wait for a drop is. This builds the Markov chain of a player's counters and `once`
 * items; stages.c says what a kill gives, and waiting.c answers from the chain. */
#include <limits.h>
#include <math.h>

#include "loot/forecast/stages.h"
#include "loot/forecast/waiting.h"
#include "loot/odds/pulls.h"
#include "loot/odds/table.h"

/* A state's key. The counters are a banner's, or the one count of misses. */
enum { KEY_OWNED, KEY_STAGE, KEY_COUNTERS, LONGEST_KEY = KEY_COUNTERS + MAX_OUTCOMES };

typedef struct chain_builder {
    stage_set set;
    counter_key layout; /* For a banner. */
    int most_misses;    /* From which more change nothing. */
} chain_builder;

/* `key` has the counters after the kill. */
static dk_status add_result(markov_chain *chain, const chain_builder *b, const kill_result *result,
                            int *key, double share) {
    static const int hopeless[LONGEST_KEY] = {[KEY_OWNED] = INT_MAX};
    if (result->stage == HOPELESS_STAGE)
        return dk_chain_add_step(chain, hopeless, 0, share * result->chance);
    key[KEY_OWNED] = b->set.stages[result->stage].owned_count;
    key[KEY_STAGE] = (int)result->stage;
    return dk_chain_add_step(chain, key, result->gain, share * result->chance);
}

static dk_status add_pull(markov_chain *chain, const chain_builder *b,
                          const collection_stage *stage, const int *key) {
    int counters[DK_MAX_LOOT_COUNTERS], next[LONGEST_KEY];
    pull_outcome outcomes[MAX_OUTCOMES];
    dk_counters_from_key(&b->layout, key + KEY_COUNTERS, counters);
    const size_t count = dk_pull_outcomes(b->layout.banner, stage->view, counters, outcomes);
    for (const pull_outcome *o = outcomes; o < DK_END(outcomes, count); o++) {
        const kill_branch *branch = &stage->branches[o->encounter];
        const double share = fraction_value(o->of_pulls) * fraction_value(o->of_tier);
        dk_key_after_pull(&b->layout, counters, o, next + KEY_COUNTERS);
        for (size_t i = 0; i < branch->count; i++)
            DK_TRY(add_result(chain, b, &branch->results[i], next, share));
        if (branch->can_finish) dk_chain_add_finish(chain, share * branch->finish);
    }
    return DK_OK;
}

static dk_status add_kill(markov_chain *chain, const chain_builder *b,
                          const collection_stage *stage, int misses) {
    for (size_t i = 0; i < b->set.branch_count; i++) {
        const loot_pity *pity = b->set.rules[i / 2];
        const fraction paid =
            pity ? (fraction){pity_share(pity, misses), pity->step_unit} : (fraction){0, 1};
        const fraction own = {i == pity_branch(i / 2, true) ? paid.top : paid.bottom - paid.top,
                              paid.bottom};
        if (!own.top) continue;
        const kill_branch *branch = &stage->branches[i];
        for (const kill_result *r = branch->results; r && r < branch->results + branch->count;
             r++) {
            int next[LONGEST_KEY] = {[KEY_COUNTERS] =
                                         r->hit ? 0 : misses + (pity && misses < b->most_misses)};
            DK_TRY(add_result(chain, b, r, next, fraction_value(own)));
        }
        if (branch->can_finish) dk_chain_add_finish(chain, fraction_value(own) * branch->finish);
    }
    return DK_OK;
}

static dk_status expand(markov_chain *chain, const int *key, void *state) {
    chain_builder *b = state;
    if (key[KEY_OWNED] == INT_MAX) return dk_chain_add_step(chain, key, 0, 1);
    DK_TRY(dk_solve_stage(&b->set, (size_t)key[KEY_STAGE]));
    const collection_stage *stage = &b->set.stages[key[KEY_STAGE]];
    return b->layout.banner ? add_pull(chain, b, stage, key)
                            : add_kill(chain, b, stage, key[KEY_COUNTERS]);
}

/* A tier's chance owes nothing to the tiers below it. So their counters matter only if they can
 * give something that does, or leave more or less to a lower tier that can. */
static counter_key relevant_counters(const loot_banner *banner, const relevance *relevant) {
    counter_key layout = dk_counter_key(banner);
    bool matters = false;
    for (size_t i = banner->info.tier_count; i--;) {
        const loot_tier *tier = &banner->tiers[i];
        const bool features = banner->info.tiers[i].featured != NULL;
        const bool leads = relevant->leads[banner->outcomes[tier->outcome].class->index] ||
                           relevant->leads[banner->outcomes[tier->outcome + features].class->index];
        matters |= leads;
        if (features && !leads) layout.ceilings[tier->lost_counter] = 0;
        if (tier->counter != DK_LOOT_UNSET && !matters) layout.ceilings[tier->counter] = 0;
    }
    return layout;
}

static int most_misses(const stage_set *set) {
    int misses = 0;
    for (size_t i = 1; i < set->rule_count; i++)
        while (pity_share(set->rules[i], misses) < set->rules[i]->step_unit) misses++;
    return misses;
}

static dk_status solve(const odds_query *q, dk_arena *arena, double *within,
                       dk_loot_forecast *forecast) {
    const kill_context *ctx = &q->ctx;
    relevance relevant;
    if (!dk_find_relevance(ctx, q->targets.targets, arena, &relevant)) return DK_ERR_NO_MEMORY;
    chain_builder b = {
        .set = {ctx, q->targets.targets, &relevant, forecast->copies, .arena = arena}};
    DK_TRY(dk_stages_open(&b.set));
    int start[LONGEST_KEY] = {0};
    markov_chain chain = {.arena = arena, .key_length = KEY_COUNTERS + 1};
    if (ctx->banner) {
        b.layout = relevant_counters(ctx->banner, &relevant);
        chain.key_length = KEY_COUNTERS + b.layout.length;
        dk_counters_to_key(&b.layout, ctx->counters, start + KEY_COUNTERS);
    } else if (relevant.pity) {
        b.most_misses = most_misses(&b.set);
        start[KEY_COUNTERS] = ctx->misses < b.most_misses ? ctx->misses : b.most_misses;
    }
    DK_TRY(dk_chain_build(&chain, start, expand, &b));
    return dk_solve_waiting(&chain, within, forecast);
}

dk_status dk_loot_compute_forecast(const dk_loot_pack *pack, const dk_loot_options *options,
                                   const dk_loot_filter *filter, int copies, int kills,
                                   dk_arena *arena, dk_loot_forecast *out, dk_error *err) {
    DK_TRY(dk_check_range("copies", copies, 1, DK_MAX_LOOT_COPIES, err));
    DK_TRY(dk_check_range("kills", kills, 1, DK_MAX_LOOT_FORECAST_KILLS, err));
    if (!filter->item && !filter->name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give item or name: the thing to wait for");
    dk_loot_filter one_row = *filter;
    one_row.by = DK_LOOT_BY_BASE;
    double *within = DK_NEW(arena, double, (size_t)kills);
    if (!within) return DK_FAIL_MEMORY(err);
    dk_loot_forecast forecast = {
        .copies = copies, .mean = INFINITY, .within = within, .kills = (size_t)kills};
    odds_query q;
    DK_TRY(dk_open_query(pack, options, &one_row, arena, &q, &forecast.asked, err));

    dk_status status = DK_OK;
    if (copies == 1 || !target_is_once(q.targets.targets)) {
        dk_arena *scratch = dk_arena_scratch(arena);
        status = scratch ? solve(&q, scratch, within, &forecast) : DK_ERR_NO_MEMORY;
        dk_arena_destroy(scratch);
    }
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    if (status != DK_OK)
        return DK_FAIL(
            err, DK_ERR_LIMIT,
            "this forecast takes too long to work out exactly: ask about fewer copies or "
            "kills, or one monster; exclude some once items, or give them equal weights");
    *out = forecast;
    return DK_OK;
}
