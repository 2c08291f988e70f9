#include "loot/odds/pity.h"

#include <math.h>

#include "loot/versions.h"

/* Sums over the encounters that one rule covers, by their weights. */
typedef struct rule_totals {
    double encounters, hits_without_pity, hits_with_pity;
} rule_totals;

typedef struct pity_chain {
    const kill_context *ctx;
    target_list targets; /* One for each rule in force. */
    rule_totals *rules;
    exact_odds now;
} pity_chain;

static size_t rule_index(const kill_context *ctx, const loot_pity *pity) {
    return (size_t)(pity - ctx->pack->pities);
}

static void record_hits(const target_odds *found, void *state) {
    pity_chain *s = state;
    const loot_pity *pity = s->targets.targets[found->target].pity;
    if (s->ctx->encounters[found->encounter].pity != pity) return;
    const exact weight = exact_of(encounter_weight(s->ctx, found->encounter));
    rule_totals *rule = &s->rules[rule_index(s->ctx, pity)];
    rule->hits_without_pity += weight.value * found->without_pity.chance.value;
    rule->hits_with_pity += weight.value * found->with_pity.chance.value;
    s->now = exact_odds_add(s->now, exact_odds_times(dk_odds_at_counter(s->ctx, found), weight));
}

static double payout_chance(const loot_pity *pity, int misses) {
    return (double)pity_share(pity, misses) / (double)pity->step_unit;
}

/* The chance that a covered kill is a hit. `*saturated`: a higher counter would change nothing. */
static double hit_chance(const pity_chain *s, int misses, bool *saturated) {
    double hits = 0, encounters = 0;
    *saturated = true;
    for (size_t i = 0; i < s->targets.count; i++) {
        const loot_pity *pity = s->targets.targets[i].pity;
        const rule_totals *rule = &s->rules[rule_index(s->ctx, pity)];
        const double paid = payout_chance(pity, misses);
        hits += paid * rule->hits_with_pity + (1 - paid) * rule->hits_without_pity;
        encounters += rule->encounters;
        *saturated &= pity_share(pity, misses) == pity->step_unit;
    }
    return fmin(hits / encounters, 1);
}

/* The counter is a Markov chain. Between two hits, it stands at each value once if it gets that
 * far. Once the rules are saturated it waits as long as a geometric trial does, or for ever if no
 * hit can come. */
static bool find_steady_state(const pity_chain *s, dk_arena *arena, pity_rates *out) {
    enum { LOOK_EVERY = 64 };
    const kill_context *ctx = s->ctx;
    double reached = 1, kills = 0, covered = 0;
    bool saturated = false;
    for (int misses = 0; !saturated; misses++) {
        if (misses % LOOK_EVERY == 0 && !dk_arena_checkpoint(arena)) return false;
        const double hit = hit_chance(s, misses, &saturated);
        const double stay = saturated ? reached / fmax(hit, 1e-100) : reached;
        for (size_t i = 0; i < s->targets.count; i++) {
            const loot_pity *pity = s->targets.targets[i].pity;
            out->paid[rule_index(ctx, pity)] += stay * payout_chance(pity, misses);
        }
        kills += stay;
        out->hit_long_run += stay * hit;
        reached *= 1 - hit;
    }
    for (size_t i = 0; i < ctx->pack->pity_count; i++) {
        out->paid[i] /= kills;
        covered += s->rules[i].encounters;
    }
    out->hit_long_run *= covered / (double)total_weight(ctx) / kills;
    return true;
}

dk_status dk_pity_rates(const kill_context *ctx, dk_arena *arena, pity_rates *out, dk_error *err) {
    *out = (pity_rates){0};
    const size_t rule_count = ctx->pack->pity_count;
    if (ctx->misses == DK_LOOT_UNSET || !rule_count) return DK_OK;
    pity_chain s = {.ctx = ctx};
    s.rules = DK_NEW(arena, rule_totals, rule_count);
    s.targets.targets = DK_NEW(arena, target, rule_count);
    out->paid = DK_NEW(arena, double, rule_count);
    if (!s.rules || !s.targets.targets || !out->paid) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = ctx->encounters[i].pity;
        if (!pity) continue;
        rule_totals *rule = &s.rules[rule_index(ctx, pity)];
        if (rule->encounters == 0) s.targets.targets[s.targets.count++] = (target){.pity = pity};
        rule->encounters += (double)encounter_weight(ctx, i);
    }
    if (!s.targets.count) return DK_OK;

    DK_TRY(ctx->version->solve_odds(ctx, s.targets, record_hits, &s, arena, err));
    out->in_force = true;
    out->hit_now =
        dk_chance_from_exact(exact_odds_times(s.now, exact_ratio(1, total_weight(ctx)))).chance;
    return find_steady_state(&s, arena, out) ? DK_OK : DK_FAIL_MEMORY(err);
}
