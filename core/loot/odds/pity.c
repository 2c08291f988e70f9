#include "loot/odds/pity.h"

#include <math.h>

/* Sums over the starts that one rule covers. */
typedef struct coverage {
    double starts, hits_by_luck, hits_with_pity;
} coverage;

typedef struct survey {
    const hunt *hunt;
    target_list targets; /* One for each rule in force. */
    coverage *rules;
    tally now;
} survey;

static size_t rule_index(const hunt *h, const loot_pity *pity) {
    return (size_t)(pity - h->pack->pities);
}

static void record_hits(const finding *f, void *context) {
    survey *s = context;
    const loot_pity *pity = s->targets.targets[f->target].pity;
    if (s->hunt->starts[f->start].pity != pity) return;
    s->rules[rule_index(s->hunt, pity)].hits_by_luck += f->by_luck.chance.value;
    s->rules[rule_index(s->hunt, pity)].hits_with_pity += f->with_pity.chance.value;
    s->now = tally_add(s->now, dk_finding_now(s->hunt, f));
}

static double share_paid(const loot_pity *pity, int misses) {
    return (double)pity_share(pity, misses) / (double)pity->step_unit;
}

/* The chance that a covered kill is a hit. `*saturated`: a higher counter would change nothing. */
static double hit_chance(const survey *s, int misses, bool *saturated) {
    double hits = 0, starts = 0;
    *saturated = true;
    for (size_t i = 0; i < s->targets.count; i++) {
        const loot_pity *pity = s->targets.targets[i].pity;
        const coverage *rule = &s->rules[rule_index(s->hunt, pity)];
        const double paid = share_paid(pity, misses);
        hits += paid * rule->hits_with_pity + (1 - paid) * rule->hits_by_luck;
        starts += rule->starts;
        *saturated &= pity_share(pity, misses) == pity->step_unit;
    }
    return fmin(hits / starts, 1);
}

/* Between two hits, the counter stands at each value once if it gets that far. Once the rules are
 * saturated it waits as long as a geometric trial does, or for ever if no hit can come. */
static void settle(const survey *s, pity_rates *out) {
    const hunt *h = s->hunt;
    double reached = 1, kills = 0, covered = 0;
    bool saturated = false;
    for (int misses = 0; !saturated; misses++) {
        const double hit = hit_chance(s, misses, &saturated);
        const double stay = saturated ? reached / fmax(hit, 1e-100) : reached;
        for (size_t i = 0; i < s->targets.count; i++) {
            const loot_pity *pity = s->targets.targets[i].pity;
            out->paid[rule_index(h, pity)] += stay * share_paid(pity, misses);
        }
        kills += stay;
        out->hit_long_run += stay * hit;
        reached *= 1 - hit;
    }
    for (size_t i = 0; i < h->pack->pity_count; i++) {
        out->paid[i] /= kills;
        covered += s->rules[i].starts;
    }
    out->hit_long_run *= covered / (double)h->start_count / kills;
}

dk_status dk_pity_rates(const hunt *h, dk_arena *arena, pity_rates *out, dk_error *err) {
    *out = (pity_rates){0};
    const size_t rule_count = h->pack->pity_count;
    if (h->misses == DK_LOOT_UNSET || !rule_count) return DK_OK;
    survey s = {.hunt = h};
    s.rules = DK_NEW(arena, coverage, rule_count);
    s.targets.targets = DK_NEW(arena, target, rule_count);
    out->paid = DK_NEW(arena, double, rule_count);
    if (!s.rules || !s.targets.targets || !out->paid) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < h->start_count; i++) {
        const loot_pity *pity = h->starts[i].pity;
        if (pity && s.rules[rule_index(h, pity)].starts++ == 0)
            s.targets.targets[s.targets.count++] = (target){.pity = pity};
    }
    if (!s.targets.count) return DK_OK;

    DK_TRY(dk_solve(h, s.targets, record_hits, &s, arena, err));
    out->in_force = true;
    out->hit_now = dk_tally_result(tally_times(s.now, exact_ratio(1, h->start_count))).chance;
    settle(&s, out);
    return DK_OK;
}
