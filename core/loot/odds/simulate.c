/* Counts of real kills, beside the odds. */
#include <math.h>

#include "delvekit/limits.h"
#include "loot/odds/table.h"
#include "loot/versions.h"

#define MAX_PICKS_PER_SIMULATION 5e9

enum { MAX_PHASES = 1000 };

/* The odds change whenever a `once` item drops, so the kills fall into phases. */
typedef struct simulation {
    odds_query q;
    dk_loot_odds odds;
    int64_t kills;
    target_span *spans;
    bool by_base;         /* Every drop of an item counts for its one target. */
    dk_loot_chance *sums; /* By target: its long-run odds in each phase, times the kills of that. */
    double featured_sums[DK_MAX_LOOT_TIERS]; /* The same for each tier's featured drop. */
    dk_loot_odds phase;
    dk_arena *phase_arena; /* NULL during the first. */
    int64_t phase_start;
    int phases;
} simulation;

/* A `once` item's first phase speaks for all the kills after it: they end when it drops. */
static void end_phase(simulation *s, int64_t end) {
    const double kills = (double)(end - s->phase_start);
    for (size_t i = 0; i < s->q.targets.count; i++) {
        const dk_loot_chance *each = &s->phase.rows[i].long_run;
        dk_loot_chance *sum = &s->sums[i];
        if (!target_is_once(&s->q.targets.targets[i])) {
            sum->chance += kills * each->chance;
            sum->expected += kills * each->expected;
        } else if (sum->chance == 0 && kills > 0) {
            const double left = (double)(s->kills - s->phase_start);
            sum->chance = sum->expected = -expm1(left * log1p(-fmin(each->chance, 1)));
        }
    }
    for (size_t i = 0; s->odds.banner && i < s->odds.banner->tier_count; i++)
        s->featured_sums[i] += kills * s->phase.tiers[i].featured_long_run;
    s->phase_start = end;
    dk_arena_destroy(s->phase_arena);
    s->phase_arena = NULL;
}

static dk_status begin_phase(simulation *s, int64_t first, dk_arena *arena, dk_error *err) {
    end_phase(s, first);
    dk_view_forget(s->q.ctx.view);
    if (++s->phases > MAX_PHASES)
        return DK_FAIL(
            err, DK_ERR_LIMIT,
            "over %d kills drop a once item, and each changes the odds: ask for fewer kills",
            MAX_PHASES);
    if (!(s->phase_arena = dk_arena_scratch(arena))) return DK_FAIL_MEMORY(err);
    return dk_solve_query(&s->q, s->phase_arena, &s->phase, err);
}

static inline void count_kill(const simulation *s, roller *r) {
    const dk_loot_pack *pack = s->q.ctx.pack;
    for (const drop *d = r->drops, *end = DK_END(d, r->count); d < end; d++) {
        const size_t item = item_thing(pack, d->entry->item);
        if (s->by_base) {
            s->odds.rows[item].count++;
            continue;
        }
        const target_span span = s->spans[item];
        r->picks_left -= (int64_t)((span.end - span.first) / STEPS_PER_PICK);
        for (size_t k = span.first; k < span.end; k++)
            s->odds.rows[k].count += target_counts(pack, &s->q.targets.targets[k], d);
    }
    if (!s->odds.tiers) return;
    s->odds.tiers[r->tier].count++;
    s->odds.tiers[r->tier].featured_count += r->featured;
}

static dk_status count_drops(simulation *s, const dk_rng *rng, dk_arena *arena, dk_error *err) {
    const kill_context *ctx = &s->q.ctx;
    const exclusions *excluded = ctx->pack->once_count ? exclusions_of(ctx) : NULL;
    size_t known = excluded ? excluded->count : 0;
    roller r;
    dk_roller_init(&r, ctx, MAX_PICKS_PER_SIMULATION, arena);
    for (int64_t kill = 0; kill < s->kills; kill++) {
        DK_TRY(ctx->version->roll_drops(&r, dk_rng_at(rng, (uint64_t)kill), err));
        count_kill(s, &r);
        if (!excluded || excluded->count == known) continue;
        known = excluded->count;
        DK_TRY(begin_phase(s, kill + 1, arena, err));
    }
    if (!excluded) return DK_OK;
    end_phase(s, s->kills);
    for (size_t i = 0; s->odds.banner && i < s->odds.banner->tier_count; i++)
        s->odds.tiers[i].featured_long_run = s->featured_sums[i] / (double)s->kills;
    for (size_t i = 0; i < s->odds.row_count; i++)
        s->odds.rows[i].long_run =
            (dk_loot_chance){.chance = s->sums[i].chance / (double)s->kills,
                             .expected = s->sums[i].expected / (double)s->kills};
    return DK_OK;
}

dk_status dk_loot_simulate(const dk_loot_pack *pack, const dk_loot_options *options,
                           const dk_loot_filter *filter, const dk_rng *rng, int64_t kills,
                           dk_arena *arena, dk_loot_odds *out, dk_error *err) {
    DK_TRY(dk_check_range("kills", kills, 1, DK_MAX_LOOT_KILLS, err));
    simulation s = {.kills = kills};
    DK_TRY(dk_open_query(pack, options, filter, arena, &s.q, &s.odds, err));
    DK_TRY(dk_solve_query(&s.q, arena, &s.odds, err));
    DK_TRY(dk_check_kill_cost(&s.q.ctx, kills, MAX_PICKS_PER_SIMULATION, err));
    s.phase = s.odds;
    s.spans = dk_target_spans(pack, s.q.targets, arena);
    s.sums = DK_NEW(arena, dk_loot_chance, s.q.targets.count);
    if (!s.spans || !s.sums) return DK_FAIL_MEMORY(err);
    s.by_base = filter->by == DK_LOOT_BY_BASE && !s.odds.filter.item && !s.odds.filter.quality;
    const dk_status status = dk_view_start_rolling(s.q.ctx.view, kills)
                                 ? count_drops(&s, rng, arena, err)
                                 : DK_FAIL_MEMORY(err);
    dk_view_forget(s.q.ctx.view);
    DK_TRY(status);
    dk_finish_rows(&s.odds);
    s.odds.kills = kills;
    *out = s.odds;
    return DK_OK;
}
