/* The table of odds for a kill, alone or beside a simulation. */
#include <stdlib.h>

#include "delvekit/limits.h"
#include "loot/odds/pity.h"
#include "loot/versions.h"

#define MAX_PICKS_PER_SIMULATION 5e9

typedef struct totals {
    exact_odds now;
    double chance_long_run, expected_long_run;
    int64_t count;
} totals;

typedef struct odds_query {
    kill_context ctx;
    target_list targets;
    pity_rates pity;
    totals *totals; /* By target, summed over the encounters. */
} odds_query;

static void add_odds(const target_odds *found, void *state) {
    const odds_query *q = state;
    totals *sum = &q->totals[found->target];
    sum->now = exact_odds_add(sum->now, dk_odds_at_counter(&q->ctx, found));
    const loot_pity *pity = q->ctx.encounters[found->encounter].pity;
    const double paid = q->pity.in_force && pity ? q->pity.paid[pity - q->ctx.pack->pities] : 0;
    sum->chance_long_run +=
        paid * found->with_pity.chance.value + (1 - paid) * found->without_pity.chance.value;
    sum->expected_long_run +=
        paid * found->with_pity.expected.value + (1 - paid) * found->without_pity.expected.value;
}

static void describe_kill(const kill_context *ctx, dk_loot_odds *odds) {
    if (!odds->options.monster && !odds->options.class_name) return;
    const loot_encounter *encounter = ctx->encounters;
    odds->monster = encounter->monster ? &encounter->monster->info : NULL;
    odds->options.monster = encounter->monster ? encounter->monster->info.name : NULL;
    odds->options.class_name = encounter->class->name;
    odds->options.level = encounter->level;
    odds->options.difficulty = encounter->difficulty;
    odds->options.rank = encounter->rank;
    odds->options.area = encounter->area ? encounter->area->name : NULL;
}

static dk_status solve_query(const dk_loot_pack *pack, const dk_loot_options *options,
                             const dk_loot_filter *filter, dk_arena *arena, odds_query *q,
                             dk_loot_odds *odds, dk_error *err) {
    *odds = (dk_loot_odds){.pack = pack->name, .options = *options, .filter = *filter};
    DK_TRY(dk_kill_context_prepare(pack, options, arena, &q->ctx, err));
    DK_TRY(dk_list_targets(pack, &odds->filter, arena, &q->targets, err));
    DK_TRY(dk_pity_rates(&q->ctx, arena, &q->pity, err));
    describe_kill(&q->ctx, odds);
    odds->max_items = q->ctx.cap;
    odds->has_pity = q->pity.in_force;
    odds->pity_chance = q->pity.hit_now;
    odds->pity_long_run = q->pity.hit_long_run;
    q->totals = DK_NEW(arena, totals, q->targets.count);
    odds->rows = DK_NEW(arena, dk_loot_row, q->targets.count);
    if (!q->totals || !odds->rows) return DK_FAIL_MEMORY(err);
    return q->ctx.version->solve_odds(&q->ctx, q->targets, add_odds, q, arena, err);
}

/* ---- Rows */

static dk_loot_row make_row(const odds_query *q, size_t index, exact per_encounter) {
    const target *t = &q->targets.targets[index];
    const totals *sum = &q->totals[index];
    const int quality = t->named && t->quality == NO_QUALITY ? t->named->quality : t->quality;
    dk_loot_row row = {.base = &t->item->info,
                       .quality =
                           quality == NO_QUALITY ? NULL : &q->ctx.pack->qualities[quality].info,
                       .named = t->named ? &t->named->info : NULL,
                       .odds = dk_chance_from_exact(exact_odds_times(sum->now, per_encounter)),
                       .count = sum->count};
    row.long_run.chance =
        q->pity.in_force ? sum->chance_long_run * per_encounter.value : row.odds.chance;
    row.long_run.expected =
        q->pity.in_force ? sum->expected_long_run * per_encounter.value : row.odds.expected;
    return row;
}

/* Ties go in the pack's order. */
static int compare_rows(const void *left, const void *right) {
    const dk_loot_row *a = left, *b = right;
    if (a->odds.chance != b->odds.chance) return a->odds.chance > b->odds.chance ? -1 : 1;
    if (a->base != b->base) return a->base < b->base ? -1 : 1;
    if (a->named != b->named) return a->named < b->named ? -1 : 1;
    return a->quality && b->quality ? a->quality->rank - b->quality->rank : 0;
}

/* What cannot drop is left out, unless it is the one thing that was asked about. */
static void make_rows(const odds_query *q, dk_loot_odds *odds) {
    const exact per_encounter = exact_ratio(1, q->ctx.encounter_count);
    for (size_t i = 0; i < q->targets.count; i++) {
        const totals *sum = &q->totals[i];
        if (!exact_is_zero(sum->now.chance) || sum->chance_long_run > 0 || sum->count ||
            (odds->filter.item && q->targets.count == 1))
            odds->rows[odds->row_count++] = make_row(q, i, per_encounter);
    }
    qsort(odds->rows, odds->row_count, sizeof *odds->rows, compare_rows);
}

dk_status dk_loot_compute_odds(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_odds *out,
                               dk_error *err) {
    odds_query q;
    dk_loot_odds odds;
    DK_TRY(solve_query(pack, options, filter, arena, &q, &odds, err));
    make_rows(&q, &odds);
    *out = odds;
    return DK_OK;
}

/* ---- Simulation */

typedef struct span {
    size_t first, end;
} span;

static dk_status count_drops(const odds_query *q, const dk_rng *rng, int64_t kills, dk_arena *arena,
                             dk_error *err) {
    const dk_loot_pack *pack = q->ctx.pack;
    const target *targets = q->targets.targets;
    span *spans = DK_NEW(arena, span, pack->item_count); /* Of each item's targets. */
    if (!spans) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < q->targets.count; i++) {
        span *s = &spans[targets[i].item - pack->items];
        *s = (span){s->end ? s->first : i, i + 1};
    }
    roller r;
    dk_roller_init(&r, &q->ctx, MAX_PICKS_PER_SIMULATION, arena);
    for (int64_t kill = 0; kill < kills; kill++) {
        if (kill % 64 == 0 && !dk_arena_checkpoint(arena)) return DK_FAIL_MEMORY(err);
        DK_TRY(q->ctx.version->roll_drops(&r, dk_rng_at(rng, (uint64_t)kill), err));
        for (size_t i = 0; i < r.count; i++) {
            const span s = spans[r.drops[i].entry->item - pack->items];
            r.picks_left -= (int64_t)((s.end - s.first) / STEPS_PER_PICK);
            for (size_t k = s.first; k < s.end; k++)
                q->totals[k].count += target_counts(pack, &targets[k], &r.drops[i]);
        }
    }
    return DK_OK;
}

dk_status dk_loot_simulate(const dk_loot_pack *pack, const dk_loot_options *options,
                           const dk_loot_filter *filter, const dk_rng *rng, int64_t kills,
                           dk_arena *arena, dk_loot_odds *out, dk_error *err) {
    DK_TRY(dk_check_range("kills", kills, 1, DK_MAX_LOOT_KILLS, err));
    odds_query q;
    dk_loot_odds odds;
    DK_TRY(solve_query(pack, options, filter, arena, &q, &odds, err));
    DK_TRY(dk_check_kill_cost(&q.ctx, kills, MAX_PICKS_PER_SIMULATION, err));
    DK_TRY(count_drops(&q, rng, kills, arena, err));
    make_rows(&q, &odds);
    odds.kills = kills;
    *out = odds;
    return DK_OK;
}
