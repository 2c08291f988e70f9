#include "loot/odds/table.h"

#include <stdlib.h>

#include "loot/odds/pulls.h"
#include "loot/versions.h"

static void describe_kill(const kill_context *ctx, dk_loot_odds *odds) {
    const loot_encounter *encounter = ctx->encounters;
    if (ctx->banner) {
        odds->banner = &ctx->banner->info;
        odds->counters = ctx->counters;
        odds->options.banner = odds->banner->name;
        odds->options.level = encounter->level;
    }
    if (!odds->options.monster && !odds->options.class_name) return;
    odds->monster = encounter->monster ? &encounter->monster->info : NULL;
    odds->options.monster = encounter->monster ? encounter->monster->info.name : NULL;
    odds->options.class_name = encounter->class->name;
    odds->options.level = encounter->level;
    odds->options.difficulty = encounter->difficulty;
    odds->options.rank = encounter->rank;
    odds->options.area = encounter->area ? encounter->area->name : NULL;
}

dk_status dk_open_query(const dk_loot_pack *pack, const dk_loot_options *options,
                        const dk_loot_filter *filter, dk_arena *arena, odds_query *q,
                        dk_loot_odds *odds, dk_error *err) {
    *odds = (dk_loot_odds){.pack = pack->name, .options = *options, .filter = *filter};
    DK_TRY(dk_kill_context_prepare(pack, options, arena, &q->ctx, err));
    DK_TRY(dk_list_targets(pack, &odds->filter, arena, &q->targets, err));
    describe_kill(&q->ctx, odds);
    odds->max_items = q->ctx.cap;
    odds->context = q->ctx.context;
    odds->weighted = pack->weighs_monsters;
    odds->options.exclude = dk_excluded_names(exclusions_of(&q->ctx));
    return DK_OK;
}

/* ---- Sums over the encounters */

typedef struct totals {
    exact_odds now;
    double chance_long_run, expected_long_run;
} totals;

typedef struct odds_sums {
    const odds_query *q;
    pity_rates pity;
    /* What each encounter counts for, out of the total; NULL when each counts for 1. */
    exact *weights;
    double *long_run_weights;
    totals *totals; /* By target. */
} odds_sums;

static void add_odds(const target_odds *found, void *state) {
    const odds_sums *s = state;
    const kill_context *ctx = &s->q->ctx;
    totals *sum = &s->totals[found->target];
    const exact_odds now = dk_odds_at_counter(ctx, found);
    sum->now = exact_odds_add(
        sum->now, s->weights ? exact_odds_times(now, s->weights[found->encounter]) : now);
    const loot_pity *pity = ctx->encounters[found->encounter].pity;
    const double paid = s->pity.in_force && pity ? s->pity.paid[pity - ctx->pack->pities] : 0;
    const double weight = s->weights ? s->long_run_weights[found->encounter] : 1;
    sum->chance_long_run += weight * (paid * found->with_pity.chance.value +
                                      (1 - paid) * found->without_pity.chance.value);
    sum->expected_long_run += weight * (paid * found->with_pity.expected.value +
                                        (1 - paid) * found->without_pity.expected.value);
}

static dk_status weigh_encounters(odds_sums *s, dk_arena *arena, dk_loot_odds *odds,
                                  dk_error *err) {
    const kill_context *ctx = &s->q->ctx;
    if (!ctx->banner && !ctx->weights) return DK_OK;
    s->weights = DK_NEW(arena, exact, ctx->encounter_count);
    s->long_run_weights = DK_NEW(arena, double, ctx->encounter_count);
    if (!s->weights || !s->long_run_weights) return DK_FAIL_MEMORY(err);
    if (ctx->banner) {
        odds->tiers = DK_NEW(arena, dk_loot_tier_odds, ctx->banner->info.tier_count);
        if (!odds->tiers) return DK_FAIL_MEMORY(err);
        return dk_banner_shares(ctx, arena, s->weights, s->long_run_weights, odds->tiers, err);
    }
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        s->weights[i] = exact_of(encounter_weight(ctx, i));
        s->long_run_weights[i] = s->weights[i].value;
    }
    return DK_OK;
}

/* ---- Rows */

static dk_loot_row make_row(const odds_sums *s, size_t index, exact per_weight) {
    const kill_context *ctx = &s->q->ctx;
    const target *t = &s->q->targets.targets[index];
    const totals *sum = &s->totals[index];
    const int quality = t->named && t->quality == NO_QUALITY ? t->named->quality : t->quality;
    const exact_odds now = exact_odds_times(sum->now, per_weight);
    dk_loot_row row = {.base = &t->item->info,
                       .quality =
                           quality == NO_QUALITY ? NULL : &ctx->pack->qualities[quality].info,
                       .named = t->named ? &t->named->info : NULL,
                       .odds = exact_is_zero(now.chance) ? (dk_loot_chance){.denominator = 1}
                                                         : dk_chance_from_exact(now)};
    const bool has_counters = s->pity.in_force || ctx->banner;
    row.long_run.chance = has_counters ? sum->chance_long_run * per_weight.value : row.odds.chance;
    row.long_run.expected =
        has_counters ? sum->expected_long_run * per_weight.value : row.odds.expected;
    return row;
}

dk_status dk_solve_query(const odds_query *q, dk_arena *arena, dk_loot_odds *odds, dk_error *err) {
    enum { LOOK_EVERY = 64 };
    const kill_context *ctx = &q->ctx;
    odds_sums s = {.q = q};
    DK_TRY(dk_pity_rates(ctx, arena, &s.pity, err));
    DK_TRY(weigh_encounters(&s, arena, odds, err));
    odds->has_pity = s.pity.in_force;
    odds->pity_chance = s.pity.hit_now;
    odds->pity_long_run = s.pity.hit_long_run;
    s.totals = DK_NEW(arena, totals, q->targets.count);
    odds->rows = DK_NEW(arena, dk_loot_row, q->targets.count);
    if (!s.totals || !odds->rows) return DK_FAIL_MEMORY(err);
    DK_TRY(ctx->version->solve_odds(ctx, q->targets, add_odds, &s, arena, err));
    const exact per_weight = exact_ratio(1, ctx->banner ? 1 : total_weight(ctx));
    for (size_t i = 0; i < q->targets.count; i++) {
        if (i % LOOK_EVERY == 0 && !dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        odds->rows[i] = make_row(&s, i, per_weight);
    }
    odds->row_count = q->targets.count;
    return DK_OK;
}

/* Ties go in the pack's order. */
static int compare_rows(const void *left, const void *right) {
    const dk_loot_row *a = left, *b = right;
    if (a->odds.chance != b->odds.chance) return a->odds.chance > b->odds.chance ? -1 : 1;
    if (a->base != b->base) return a->base < b->base ? -1 : 1;
    if (a->named != b->named) return a->named < b->named ? -1 : 1;
    return a->quality && b->quality ? a->quality->rank - b->quality->rank : 0;
}

static bool can_drop(const dk_loot_row *row) {
    return row->odds.numerator || !row->odds.denominator || row->long_run.chance > 0 || row->count;
}

void dk_finish_rows(dk_loot_odds *odds) {
    if (odds->filter.item && odds->row_count == 1) return;
    size_t kept = 0;
    for (size_t i = 0; i < odds->row_count; i++)
        if (can_drop(&odds->rows[i])) odds->rows[kept++] = odds->rows[i];
    odds->row_count = kept;
    qsort(odds->rows, odds->row_count, sizeof *odds->rows, compare_rows);
}

dk_status dk_loot_compute_odds(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_odds *out,
                               dk_error *err) {
    odds_query q;
    dk_loot_odds odds;
    DK_TRY(dk_open_query(pack, options, filter, arena, &q, &odds, err));
    DK_TRY(dk_solve_query(&q, arena, &odds, err));
    dk_finish_rows(&odds);
    *out = odds;
    return DK_OK;
}
