/* Where one thing drops best. */
#include <stdlib.h>

#include "loot/odds/table.h"
#include "loot/versions.h"

/* ---- Monsters */

typedef struct ranked_source {
    const loot_encounter *encounter;
    dk_loot_chance odds;
} ranked_source;

typedef struct source_search {
    kill_context ctx;
    ranked_source *found;
    size_t count;
} source_search;

static void add_source(const target_odds *odds, void *state) {
    source_search *s = state;
    const exact_odds now = dk_odds_at_counter(&s->ctx, odds);
    if (!exact_is_zero(now.chance))
        s->found[s->count++] =
            (ranked_source){&s->ctx.encounters[odds->encounter], dk_chance_from_exact(now)};
}

/* Of equally good sources, the weakest monster comes first. */
static int compare_sources(const void *left, const void *right) {
    const ranked_source *a = left, *b = right;
    if (a->odds.chance != b->odds.chance) return a->odds.chance > b->odds.chance ? -1 : 1;
    if (a->encounter->level != b->encounter->level)
        return a->encounter->level - b->encounter->level;
    return (a->encounter > b->encounter) - (a->encounter < b->encounter);
}

static dk_loot_source describe(const ranked_source *r) {
    const loot_encounter *encounter = r->encounter;
    return (dk_loot_source){.monster = &encounter->monster->info,
                            .class_name = encounter->class->name,
                            .level = encounter->level,
                            .difficulty = encounter->difficulty,
                            .rank = encounter->rank,
                            .area = encounter->area ? encounter->area->name : NULL,
                            .odds = r->odds};
}

static dk_status list_monsters(source_search *s, target_list targets, dk_arena *arena,
                               dk_loot_sources *out, dk_error *err) {
    s->found = DK_NEW(arena, ranked_source, s->ctx.encounter_count);
    out->sources = DK_NEW(arena, dk_loot_source, s->ctx.encounter_count);
    if (!s->found || !out->sources) return DK_FAIL_MEMORY(err);
    if (!s->ctx.encounter_count) return DK_OK;
    DK_TRY(s->ctx.version->solve_odds(&s->ctx, targets, add_source, s, arena, err));
    qsort(s->found, s->count, sizeof *s->found, compare_sources);
    for (size_t i = 0; i < s->count; i++) out->sources[out->count++] = describe(&s->found[i]);
    return DK_OK;
}

/* ---- Banners */

static void note_any(const target_odds *odds, void *state) {
    *(bool *)state = true;
}

/* Long-run rates are costly, so they are worked out only for a banner that has the thing. */
static dk_status add_banner(const dk_loot_pack *pack, const dk_loot_options *options,
                            const dk_loot_filter *filter, dk_arena *scratch, dk_loot_sources *out,
                            dk_error *err) {
    odds_query q;
    dk_loot_odds odds;
    bool has_it = false;
    DK_TRY(dk_open_query(pack, options, filter, scratch, &q, &odds, err));
    DK_TRY(q.ctx.version->solve_odds(&q.ctx, q.targets, note_any, &has_it, scratch, err));
    if (!has_it) return DK_OK;
    DK_TRY(dk_solve_query(&q, scratch, &odds, err));
    const dk_loot_row *row = odds.rows;
    if (row->odds.chance > 0 || row->long_run.chance > 0)
        out->banners[out->banner_count++] =
            (dk_loot_banner_source){odds.banner, row->odds, row->long_run};
    return DK_OK;
}

/* Ties go in the pack's order. */
static int compare_banners(const void *left, const void *right) {
    const dk_loot_banner_source *a = left, *b = right;
    if (a->long_run.chance != b->long_run.chance)
        return a->long_run.chance > b->long_run.chance ? -1 : 1;
    return (a->banner > b->banner) - (a->banner < b->banner);
}

static dk_status list_banners(const dk_loot_pack *pack, const dk_loot_options *options,
                              const dk_loot_filter *filter, dk_arena *arena, dk_loot_sources *out,
                              dk_error *err) {
    const size_t count = options->banner ? 1 : pack->banner_count;
    if (!count) return DK_OK;
    if (!(out->banners = DK_NEW(arena, dk_loot_banner_source, count))) return DK_FAIL_MEMORY(err);
    dk_loot_options each = *options;
    for (size_t i = 0; i < count; i++) {
        if (!options->banner) {
            each.banner = pack->banners[i].info.name;
            const bool is_repeat =
                dk_names_exact(&pack->banner_names, each.banner) != &pack->banners[i];
            if (is_repeat) continue;
        }
        dk_arena *scratch = dk_arena_scratch(arena);
        const dk_status status =
            scratch ? add_banner(pack, &each, filter, scratch, out, err) : DK_FAIL_MEMORY(err);
        dk_arena_destroy(scratch);
        DK_TRY(status);
    }
    qsort(out->banners, out->banner_count, sizeof *out->banners, compare_banners);
    return DK_OK;
}

dk_status dk_loot_find_sources(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_sources *out,
                               dk_error *err) {
    if (!filter->item && !filter->name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give item or name: the thing to look for");
    dk_loot_filter one_row = *filter;
    one_row.by = DK_LOOT_BY_BASE;
    dk_loot_sources result = {.pack = pack->name, .filter = one_row};
    source_search s = {0};
    target_list targets;
    DK_TRY(dk_kill_context_all_encounters(pack, options, arena, &s.ctx, err));
    DK_TRY(dk_list_targets(pack, &result.filter, arena, &targets, err));
    DK_TRY(list_monsters(&s, targets, arena, &result, err));
    DK_TRY(list_banners(pack, options, &one_row, arena, &result, err));
    result.context = s.ctx.context;
    *out = result;
    return DK_OK;
}
