/* Where one thing drops best. */
#include <stdlib.h>

#include "loot/versions.h"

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

dk_status dk_loot_find_sources(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_sources *out,
                               dk_error *err) {
    if (!filter->item && !filter->name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give item or name: the thing to look for");
    dk_loot_sources result = {.pack = pack->name, .filter = *filter};
    result.filter.by = DK_LOOT_BY_BASE;
    source_search s = {0};
    target_list targets;
    DK_TRY(dk_kill_context_all_encounters(pack, options, arena, &s.ctx, err));
    DK_TRY(dk_list_targets(pack, &result.filter, arena, &targets, err));
    s.found = DK_NEW(arena, ranked_source, s.ctx.encounter_count);
    result.sources = DK_NEW(arena, dk_loot_source, s.ctx.encounter_count);
    if (!s.found || !result.sources) return DK_FAIL_MEMORY(err);
    DK_TRY(s.ctx.version->solve_odds(&s.ctx, targets, add_source, &s, arena, err));
    qsort(s.found, s.count, sizeof *s.found, compare_sources);
    for (size_t i = 0; i < s.count; i++) result.sources[result.count++] = describe(&s.found[i]);
    result.context = s.ctx.context;
    *out = result;
    return DK_OK;
}
