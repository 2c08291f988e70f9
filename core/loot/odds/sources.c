/* Where one thing drops best. */
#include <stdlib.h>

#include "loot/odds/solve.h"

typedef struct ranked {
    const loot_start *start;
    dk_loot_chance odds;
} ranked;

typedef struct search {
    hunt hunt;
    ranked *found;
    size_t count;
} search;

static void add_source(const finding *f, void *context) {
    search *s = context;
    const tally now = dk_finding_now(&s->hunt, f);
    if (!exact_is_zero(now.chance))
        s->found[s->count++] = (ranked){&s->hunt.starts[f->start], dk_tally_result(now)};
}

/* Of equally good sources, the weakest monster comes first. */
static int compare_sources(const void *left, const void *right) {
    const ranked *a = left, *b = right;
    if (a->odds.chance != b->odds.chance) return a->odds.chance > b->odds.chance ? -1 : 1;
    if (a->start->level != b->start->level) return a->start->level - b->start->level;
    return (a->start > b->start) - (a->start < b->start);
}

static dk_loot_source describe(const ranked *r) {
    const loot_start *start = r->start;
    return (dk_loot_source){.monster = &start->monster->face,
                            .class_name = start->class->name,
                            .level = start->level,
                            .difficulty = start->difficulty,
                            .rank = start->rank,
                            .area = start->area ? start->area->name : NULL,
                            .odds = r->odds};
}

dk_status dk_loot_find_sources(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_sources *out,
                               dk_error *err) {
    if (!filter->item && !filter->name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give item or name: the thing to look for");
    dk_loot_sources result = {.pack = pack->name, .filter = *filter};
    result.filter.by = DK_LOOT_BY_BASE;
    search s = {0};
    target_list targets;
    DK_TRY(dk_hunt_everywhere(pack, options, arena, &s.hunt, err));
    DK_TRY(dk_list_targets(pack, &result.filter, arena, &targets, err));
    s.found = DK_NEW(arena, ranked, s.hunt.start_count);
    result.sources = DK_NEW(arena, dk_loot_source, s.hunt.start_count);
    if (!s.found || !result.sources) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_solve(&s.hunt, targets, add_source, &s, arena, err));
    qsort(s.found, s.count, sizeof *s.found, compare_sources);
    for (size_t i = 0; i < s.count; i++) result.sources[result.count++] = describe(&s.found[i]);
    *out = result;
    return DK_OK;
}
