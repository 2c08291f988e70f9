/* The chance that a kill drops exactly some set of `once` items comes by inclusion and exclusion:
 * it is that of dropping none outside the set, less that of each smaller set within it. Sets are
 * tried smallest first, until every kill is accounted for. */
#include "loot/forecast/stages.h"

#include <math.h>

#include "loot/versions.h"

enum { MAX_STAGES = 20000 };

/* By branch, then for all kills and for those with no pity hit, then by number of copies. */
typedef exact *copy_table;

typedef struct found_set {
    const int *added; /* By group. */
    copy_table chances;
    struct found_set *next;
} found_set;

typedef struct stage_solver {
    stage_set *set;
    kill_context ctx; /* With the stage's exclusions. */
    dk_arena *scratch;
    size_t table_size;
    const int *owned;
    int *added; /* By group: how many more may drop. */
    found_set *found;
    copy_table unexplained;
    exact *nothing_gained, *some_gained; /* By branch, over the results so far. */
    kill_branch *branches;
} stage_solver;

static dk_status find_stage(stage_set *set, const int *owned, size_t *out) {
    const size_t groups = set->relevant->group_count, bytes = groups * sizeof *owned;
    const uint64_t hash = dk_hash(owned, bytes, 0);
    dk_hash_probe probe = dk_hash_table_probe(&set->by_owned, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        *out = found.index;
        if (memcmp(set->stages[found.index].owned, owned, bytes) == 0) return DK_OK;
    }
    if (set->count == MAX_STAGES) return DK_ERR_LIMIT;
    int *copy = dk_arena_alloc(set->arena, bytes);
    set->stages =
        dk_arena_extend(set->arena, set->stages, set->count, &set->capacity, sizeof *set->stages);
    if (!copy || !set->stages ||
        !dk_hash_table_add(&set->by_owned, hash, (dk_hash_value){.index = set->count}))
        return DK_ERR_NO_MEMORY;
    collection_stage *stage = &set->stages[ *out = set->count++];
    stage->owned = memcpy(copy, owned, bytes);
    for (size_t g = 0; g < groups; g++) stage->owned_count += owned[g];
    return DK_OK;
}

/* Its index among the rules in force, or their count if it is not there yet. */
static size_t rule_of(const stage_set *set, size_t encounter) {
    const loot_pity *pity = set->relevant->pity ? set->ctx->encounters[encounter].pity : NULL;
    size_t rule = 0;
    while (rule < set->rule_count && set->rules[rule] != pity) rule++;
    return rule;
}

dk_status dk_stages_open(stage_set *set) {
    const kill_context *ctx = set->ctx;
    set->by_owned.arena = set->arena;
    set->rule_count = 1;
    for (size_t i = 0; i < ctx->encounter_count; i++)
        if (rule_of(set, i) == set->rule_count)
            set->rules[set->rule_count++] = ctx->encounters[i].pity;
    set->branch_count = ctx->banner ? ctx->encounter_count : 2 * set->rule_count;
    const int *none = DK_NEW(set->arena, int, set->relevant->group_count);
    size_t first;
    return none ? find_stage(set, none, &first) : DK_ERR_NO_MEMORY;
}

/* ---- Sums over the encounters of each branch */

typedef struct branch_sums {
    const stage_solver *solver;
    exact *sums; /* A table, or a number for each branch. */
    exact per_weight;
    size_t hits_of; /* The rule whose hits are forbidden, or 0. */
} branch_sums;

static branch_sums sums_in(const stage_solver *s, exact *sums) {
    return (branch_sums){s, sums, exact_ratio(1, total_weight(&s->ctx)), 0};
}

/* Gives the encounter's share in its branch. False if it has no such branch. */
static bool place_encounter(const branch_sums *b, size_t encounter, bool paid, size_t *branch,
                            exact *share) {
    const kill_context *ctx = &b->solver->ctx;
    const size_t rule = rule_of(b->solver->set, encounter);
    *branch = ctx->banner ? encounter : pity_branch(rule, paid);
    *share = ctx->banner
                 ? exact_of(1)
                 : exact_multiply(b->per_weight, exact_of(encounter_weight(ctx, encounter)));
    return (rule || !paid) && (!b->hits_of || rule == b->hits_of);
}

static exact *row_of(const stage_solver *s, copy_table table, size_t branch, bool without_hit) {
    return &table[(2 * branch + without_hit) * (size_t)s->set->copies];
}

static void add_copies(size_t encounter, bool paid, const exact *chances, void *state) {
    const branch_sums *b = state;
    size_t branch;
    exact share;
    if (!place_encounter(b, encounter, paid, &branch, &share)) return;
    const bool has_no_rule = !rule_of(b->solver->set, encounter);
    exact *row = row_of(b->solver, b->sums, branch, b->hits_of != 0);
    for (int k = 0; k < b->solver->set->copies; k++) {
        row[k] = exact_add(row[k], exact_multiply(share, chances[k]));
        if (has_no_rule) row_of(b->solver, b->sums, branch, true)[k] = row[k];
    }
}

static void add_chance(const target_odds *found, void *state) {
    const branch_sums *b = state;
    for (int paid = false; paid <= true; paid++) {
        size_t branch;
        exact share;
        if (!place_encounter(b, found->encounter, paid, &branch, &share)) continue;
        const exact chance = paid ? found->with_pity.chance : found->without_pity.chance;
        b->sums[branch] = exact_add(b->sums[branch], exact_multiply(share, chance));
    }
}

/* A followed item is a copy at most once in a kill, so it is counted by its set and not here. The
 * first drop of a `once` target ends the wait whether it counts or not. */
static drop_role role_of(const drop *d, const void *state) {
    const stage_solver *s = state;
    const dk_loot_pack *pack = s->ctx.pack;
    const target *t = s->set->t;
    const loot_item *item = d->entry->item;
    const size_t thing =
        d->named && !item->info.once ? named_thing(pack, d->named) : item_thing(pack, item);
    const followed_thing *followed = s->set->relevant->by_thing[thing];
    if (followed) {
        const int allowed = s->owned[followed->group] + s->added[followed->group];
        return followed->rank < (size_t)allowed ? BYSTANDER : FORBIDDEN;
    }
    return (item->info.once ? item == t->item : target_counts(pack, t, d)) ? COPY : BYSTANDER;
}

/* The chances of the kills that drop no followed item but those that `added` allows. */
static dk_status solve_table(stage_solver *s, copy_table *out) {
    stage_set *set = s->set;
    branch_sums b = sums_in(s, *out = DK_NEW(s->scratch, exact, s->table_size));
    if (!b.sums) return DK_ERR_NO_MEMORY;
    for (; b.hits_of < set->rule_count; b.hits_of++) {
        const copy_query query = {set->copies, role_of, s, set->rules[b.hits_of], add_copies, &b};
        DK_TRY(s->ctx.version->solve_copies(&s->ctx, &query, &set->work, s->scratch));
    }
    return DK_OK;
}

/* ---- Sets of followed items */

/* In how many ways `part` can be chosen from `whole`. */
static exact ways_to_choose(const stage_solver *s, const int *whole, const int *part) {
    exact top = exact_of(1), bottom = top;
    for (size_t g = 0; g < s->set->relevant->group_count; g++) {
        if (part[g] > whole[g]) return exact_of(0);
        for (int i = 0; i < part[g] && part[g] < whole[g]; i++) {
            top = exact_multiply(top, exact_of((uint64_t)(whole[g] - i)));
            bottom = exact_multiply(bottom, exact_of((uint64_t)i + 1));
        }
    }
    return bottom.residue == 1 ? top : exact_multiply(top, dk_exact_inverse(bottom));
}

static void subtract_table(stage_solver *s, copy_table from, exact times, const exact *table) {
    s->set->work += s->set->relevant->group_count + (exact_is_zero(times) ? 0 : s->table_size);
    for (size_t i = 0; i < s->table_size && !exact_is_zero(times); i++)
        from[i] = exact_subtract(from[i], exact_multiply(times, table[i]));
}

static bool is_all_zero(const stage_solver *s, const exact *table) {
    for (size_t i = 0; i < s->table_size; i++)
        if (!exact_is_zero(table[i])) return false;
    return true;
}

static dk_status add_result(stage_solver *s, size_t branch, kill_result result, exact chance) {
    if (exact_is_zero(chance)) return DK_OK;
    exact *sum = result.gain ? &s->some_gained[branch] : &s->nothing_gained[branch];
    *sum = exact_add(*sum, chance);
    kill_branch *b = &s->branches[branch];
    b->results =
        dk_arena_extend(s->set->arena, b->results, b->count, &b->capacity, sizeof *b->results);
    if (!b->results) return DK_ERR_NO_MEMORY;
    result.chance = fmax(chance.value, 0);
    b->results[b->count++] = result;
    return DK_OK;
}

static dk_status add_results(stage_solver *s, copy_table chances, exact ways) {
    stage_set *set = s->set;
    int *owned = DK_NEW(s->scratch, int, set->relevant->group_count);
    if (!owned) return DK_ERR_NO_MEMORY;
    int gained = 0;
    for (size_t g = 0; g < set->relevant->group_count; g++) {
        owned[g] = s->owned[g] + s->added[g];
        gained += set->relevant->groups[g].counts ? s->added[g] : 0;
    }
    size_t stage = 0;
    if (gained < set->copies) DK_TRY(find_stage(set, owned, &stage));
    for (size_t branch = 0; branch < set->branch_count; branch++)
        for (int k = 0; gained + k < set->copies; k++) {
            const exact all = exact_multiply(ways, row_of(s, chances, branch, false)[k]);
            const exact missed = exact_multiply(ways, row_of(s, chances, branch, true)[k]);
            DK_TRY(add_result(s, branch, (kill_result){stage, gained + k, false, 0}, missed));
            DK_TRY(add_result(s, branch, (kill_result){stage, gained + k, true, 0},
                              exact_subtract(all, missed)));
        }
    return DK_OK;
}

/* Takes the kills that drop just as many of each group as `added` says, `size` in all. */
static dk_status take_set(stage_solver *s, const int *left, int size) {
    const double most_magnified = 1e7;
    const size_t groups = s->set->relevant->group_count;
    found_set *own = DK_NEW(s->scratch, found_set, 1);
    int *added = DK_NEW(s->scratch, int, groups);
    if (!own || !added) return DK_ERR_NO_MEMORY;
    DK_TRY(solve_table(s, &own->chances));
    const exact ways = ways_to_choose(s, left, s->added);
    /* The residues lose nothing in the subtractions, but the doubles do. */
    for (size_t i = 0; i < s->table_size; i++)
        if (!(ldexp(ways.value * own->chances[i].value, size) <= most_magnified))
            return DK_ERR_LIMIT;
    for (const found_set *smaller = s->found; smaller; smaller = smaller->next)
        subtract_table(s, own->chances, ways_to_choose(s, s->added, smaller->added),
                       smaller->chances);
    if (is_all_zero(s, own->chances)) return DK_OK;
    own->added = memcpy(added, s->added, groups * sizeof *added);
    own->next = s->found;
    s->found = own;
    if (s->unexplained) subtract_table(s, s->unexplained, ways, own->chances);
    return add_results(s, own->chances, ways);
}

/* Tries each way to add `more` things from that group and those after it. */
static dk_status try_sets(stage_solver *s, const int *left, size_t group, int more, int size) {
    if (!more) return take_set(s, left, size);
    for (size_t g = group; g < s->set->relevant->group_count && !is_all_zero(s, s->unexplained);
         g++) {
        if (s->added[g] == left[g]) continue;
        s->added[g]++;
        DK_TRY(try_sets(s, left, g, more - 1, size));
        s->added[g]--;
    }
    return DK_OK;
}

/* The odds give the chance of any copy with all its digits, however small it is. */
static dk_status add_endings(stage_solver *s) {
    target t = *s->set->t;
    branch_sums any = sums_in(s, DK_NEW(s->scratch, exact, s->set->branch_count));
    dk_error unused;
    if (!any.sums) return DK_ERR_NO_MEMORY;
    DK_TRY(s->ctx.version->solve_odds(&s->ctx, (target_list){&t, 1}, add_chance, &any, s->scratch,
                                      &unused));
    branch_sums whole = sums_in(s, DK_NEW(s->scratch, exact, s->set->branch_count));
    if (!whole.sums) return DK_ERR_NO_MEMORY;
    const exact_odds sure = {exact_of(1), exact_of(1)};
    for (size_t i = 0; i < s->ctx.encounter_count; i++)
        add_chance(&(target_odds){i, 0, sure, sure}, &whole);
    const bool can_be_spoilt = t.item->info.once && target_needs_quality(&t);
    for (size_t branch = 0; branch < s->set->branch_count; branch++) {
        const exact finish = exact_subtract(any.sums[branch], s->some_gained[branch]);
        s->branches[branch].can_finish = !exact_is_zero(finish);
        s->branches[branch].finish = exact_is_zero(finish) ? 0 : fmax(finish.value, 0);
        const exact spoilt = exact_subtract(whole.sums[branch],
                                            exact_add(any.sums[branch], s->nothing_gained[branch]));
        if (can_be_spoilt)
            DK_TRY(add_result(s, branch, (kill_result){.stage = HOPELESS_STAGE}, spoilt));
    }
    return DK_OK;
}

static dk_status solve_branches(stage_solver *s) {
    const relevance *relevant = s->set->relevant;
    int *left = DK_NEW(s->scratch, int, relevant->group_count);
    s->added = DK_NEW(s->scratch, int, relevant->group_count);
    s->nothing_gained = DK_NEW(s->scratch, exact, s->set->branch_count);
    s->some_gained = DK_NEW(s->scratch, exact, s->set->branch_count);
    if (!left || !s->added || !s->nothing_gained || !s->some_gained) return DK_ERR_NO_MEMORY;
    int left_in_all = 0;
    for (size_t g = 0; g < relevant->group_count; g++) {
        s->added[g] = left[g] = (int)relevant->groups[g].size - s->owned[g];
        left_in_all += left[g];
    }
    if (left_in_all) DK_TRY(solve_table(s, &s->unexplained));
    memset(s->added, 0, relevant->group_count * sizeof *s->added);
    DK_TRY(take_set(s, left, 0));
    for (int size = 1; size <= left_in_all && !is_all_zero(s, s->unexplained); size++)
        DK_TRY(try_sets(s, left, 0, size, size));
    return add_endings(s);
}

static bool open_view(const stage_set *set, collection_stage *stage) {
    const relevance *relevant = set->relevant;
    stage->view = set->ctx->view;
    if (!stage->owned_count) return true;
    if (!(stage->view = dk_arena_alloc(set->arena, sizeof *stage->view))) return false;
    dk_view_open(stage->view, set->ctx->pack, set->ctx->context.values, set->arena);
    if (!dk_exclusions_copy(exclusions_of(set->ctx), set->arena, &stage->view->excluded))
        return false;
    for (const followed_thing *f = relevant->followed;
         f < DK_END(relevant->followed, relevant->followed_count); f++)
        if (f->rank < (size_t)stage->owned[f->group] &&
            !dk_exclude_thing(&stage->view->excluded, f->thing))
            return false;
    return true;
}

dk_status dk_solve_stage(stage_set *set, size_t index) {
    collection_stage *stage = &set->stages[index];
    if (stage->branches) return DK_OK;
    stage->branches = DK_NEW(set->arena, kill_branch, set->branch_count);
    if (!stage->branches || !open_view(set, stage)) return DK_ERR_NO_MEMORY;
    stage_solver s = {.set = set,
                      .ctx = *set->ctx,
                      .scratch = dk_arena_scratch(set->arena),
                      .table_size = 2 * set->branch_count * (size_t)set->copies,
                      .owned = stage->owned,
                      .branches = stage->branches};
    s.ctx.view = stage->view;
    if (!set->relevant->pity) s.ctx.misses = DK_LOOT_UNSET;
    const dk_status status = s.scratch ? solve_branches(&s) : DK_ERR_NO_MEMORY;
    dk_arena_destroy(s.scratch);
    dk_view_forget(s.ctx.view);
    return status;
}
