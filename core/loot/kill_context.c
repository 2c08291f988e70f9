#include "loot/kill_context.h"

#include "delvekit/limits.h"
#include "loot/compile/termination.h"
#include "loot/model/banner.h"
#include "loot/model/encounter.h"
#include "loot/model/pack.h"
#include "loot/versions.h"

static dk_status check_options(const dk_loot_pack *pack, const dk_loot_options *o, dk_error *err) {
    DK_TRY(dk_check_range("level", o->level, DK_LOOT_UNSET, DK_MAX_LOOT_LEVEL, err));
    DK_TRY(dk_check_range("players", o->players, 1, DK_MAX_LOOT_PLAYERS, err));
    DK_TRY(dk_check_range("magic_find", o->magic_find, 0, DK_MAX_LOOT_MAGIC_FIND, err));
    DK_TRY(dk_check_range("misses", o->misses, DK_LOOT_UNSET, DK_MAX_LOOT_MISSES, err));
    DK_TRY(dk_check_range("difficulty", o->difficulty, DK_LOOT_UNSET, DK_LOOT_HELL, err));
    DK_TRY(dk_check_range("rank", o->rank, DK_LOOT_UNSET, DK_LOOT_QUEST, err));
    if (o->party < 1 || o->party > o->players)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "party must be from 1 to players, which is %d; got %d", o->players,
                       o->party);
    if (o->monster && o->class_name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give monster or class, not both");
    if (o->banner && (o->monster || o->class_name))
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "give banner or %s, not both",
                       o->monster ? "monster" : "class");
    if (o->counters.count && !o->banner)
        return DK_FAIL(
            err, DK_ERR_BAD_OPTION,
            "counters are those of a banner: give banner too. A pity rule's counter is misses");
    const char *unusable = o->difficulty > DK_LOOT_NORMAL ? "difficulty"
                           : o->rank > DK_LOOT_REGULAR    ? "rank"
                           : o->area                      ? "area"
                                                          : NULL;
    if (unusable && pack->format != FORMAT_FULL)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "%s is for the full game's tables, which the pack \"%.100s\" is not",
                       unusable, pack->name);
    if (unusable && o->class_name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "%s chooses a monster's class and level; with class, give level", unusable);
    return DK_OK;
}

/* ---- Context and exclusions */

/* Loading proved that classes end in every context, and without any `once` item. Other exclusions
 * can close the way out of a cycle, so the proof is run again for them. */
static dk_status prove_with_exclusions(const kill_context *ctx, dk_arena *scratch, dk_error *err) {
    const dk_loot_pack *pack = ctx->pack;
    context_box box = pack->all_contexts;
    for (size_t i = 0; i < ctx->context.count; i++)
        box.of[i] = (range){ctx->context.values[i], ctx->context.values[i]};
    range *levels = &box.of[LEVEL_VARIABLE];
    *levels = (range){DK_MAX_LOOT_LEVEL, 0};
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const int own = ctx->encounters[i].level;
        const int level = own < 0 ? 0 : own > DK_MAX_LOOT_LEVEL ? DK_MAX_LOOT_LEVEL : own;
        if (level < levels->min) levels->min = level;
        if (level > levels->max) levels->max = level;
    }
    exclusions excluded;
    termination_check check;
    if (!dk_exclusions_copy(&ctx->view->excluded, scratch, &excluded) ||
        !dk_exclude_all_once(&excluded) ||
        !dk_termination_open(&check, pack, &excluded, ctx->cap > 0, scratch))
        return DK_FAIL_MEMORY(err);
    check.solver.conditions.players = ctx->players;
    if (dk_prove_termination(&check, &box) == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < ctx->encounter_count; i++) {
        const loot_pity *pity = paying_pity(ctx, &ctx->encounters[i]);
        const loot_class *paid = pity ? pity->drop.entries->class : NULL;
        const class_facts *facts = &check.facts[ctx->encounters[i].class->index];
        if (!facts->culprit && paid) facts = &check.facts[paid->index];
        if (facts->culprit)
            return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "with these exclusions the class \"%.200s\" %s",
                           facts->culprit->name, facts->fault);
    }
    return DK_OK;
}

static bool needs_view(const dk_loot_pack *pack, dk_name_list exclude) {
    return pack->variables || pack->once_count || exclude.count;
}

/* The context must have its encounters. */
static dk_status open_view(kill_context *ctx, pack_view *view, dk_name_list exclude,
                           dk_arena *arena, dk_error *err) {
    dk_view_open(view, ctx->pack, ctx->context.values, arena);
    ctx->view = view;
    DK_TRY(dk_exclude_names(&view->excluded, exclude, err));
    if (!view->excluded.beyond_once || !ctx->pack->has_cycle || !ctx->encounter_count) return DK_OK;
    dk_arena *scratch = dk_arena_scratch(arena);
    const dk_status status =
        scratch ? prove_with_exclusions(ctx, scratch, err) : DK_FAIL_MEMORY(err);
    dk_arena_destroy(scratch);
    return status;
}

static dk_status add_view(kill_context *ctx, dk_name_list exclude, dk_arena *arena, dk_error *err) {
    if (!needs_view(ctx->pack, exclude)) return DK_OK;
    pack_view *view = dk_arena_alloc(arena, sizeof *view);
    return view ? open_view(ctx, view, exclude, arena, err) : DK_FAIL_MEMORY(err);
}

/* ---- Encounters */

/* Fills in all of the context but its encounters and its view, and finds the area that is named, or
 * NULL. */
static dk_status apply_options(const dk_loot_pack *pack, const dk_loot_options *options,
                               dk_arena *arena, kill_context *out, const void **area,
                               dk_error *err) {
    const loot_version *version = find_loot_version(options->version, err);
    if (!version) return DK_ERR_BAD_OPTION;
    DK_TRY(check_options(pack, options, err));
    *out = (kill_context){.version = version,
                          .pack = pack,
                          .players = options->party + (options->players - options->party) / 2,
                          .magic_find = options->magic_find,
                          .cap = options->cap ? pack->max_items : 0,
                          .misses = options->misses,
                          .context = pack->context};
    if (options->context.count)
        DK_TRY(dk_loot_resolve_context(pack, options->context, arena, &out->context, err));
    if (out->players > pack->most_players[out->cap > 0])
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "%s a class of the pack \"%.100s\" may never end",
                       options->cap ? "with so many players" : "with cap=false", pack->name);
    *area = NULL;
    if (!options->area) return DK_OK;
    return dk_find_in_pack(pack, &pack->area_names, "area", options->area, area, err);
}

static dk_status class_encounter(const dk_loot_pack *pack, const dk_loot_options *options,
                                 loot_encounter *out, dk_error *err) {
    const void *found;
    DK_TRY(dk_find_in_pack(pack, &pack->class_names, "class", options->class_name, &found, err));
    const loot_class *class = found;
    const int own_level = class->level > 1 ? class->level : 1;
    *out = (loot_encounter){.class = class,
                            .level = options->level == DK_LOOT_UNSET ? own_level : options->level,
                            .difficulty = DK_LOOT_NO_DIFFICULTY,
                            .rank = DK_LOOT_OWN_RANK};
    out->pity = dk_pity_for(pack, out, class);
    return DK_OK;
}

/* A superunique and a monster can have names that differ only in case: the rank tells which. */
static const loot_monster *same_name_with_rank(const dk_loot_pack *pack,
                                               const loot_monster *monster,
                                               const dk_loot_options *options) {
    if (dk_listed_class(monster, options)) return monster;
    for (size_t i = 0; i < pack->monster_count; i++) {
        const loot_monster *other = &pack->monsters[i];
        if (dk_listed_class(other, options) && dk_name_equal(other->key, monster->key))
            return other;
    }
    return monster;
}

static dk_status monster_encounter(const dk_loot_pack *pack, const dk_loot_options *options,
                                   const loot_area *area, loot_encounter *out, dk_error *err) {
    const void *found;
    DK_TRY(dk_find_in_pack(pack, &pack->monster_names, "monster", options->monster, &found, err));
    const loot_monster *monster = same_name_with_rank(pack, found, options);
    if (dk_monster_encounter(pack, monster, options, area, out)) return DK_OK;
    const monster_class *listed = dk_listed_class(monster, options);
    if (listed && listed->name)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                       "the class \"%.200s\" of %.200s is not in the tables", listed->name,
                       monster->info.name);
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "%.200s has no class for rank %s at difficulty %s",
                   monster->info.name, dk_loot_ranks[dk_rank_of(monster, options->rank)],
                   dk_loot_difficulties[dk_difficulty_of(options)]);
}

static dk_status draw_from(const encounter_pool *pool, kill_context *ctx, dk_error *err) {
    const dk_loot_pack *pack = ctx->pack;
    ctx->encounters = pool->encounters;
    ctx->encounter_count = pool->count;
    ctx->weights = pool->weights;
    if (pool->count) return DK_OK;
    if (!pack->monster_count)
        return DK_FAIL(err, DK_ERR_BAD_OPTION,
                       "the pack \"%.100s\" has no monsters: give a banner, such as \"%.100s\"",
                       pack->name, pack->banners->info.name);
    if (pack->weighs_monsters)
        return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "no monster has a weight above 0: name one");
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "no monster has a class at that rank and difficulty");
}

static dk_status list_encounters(const dk_loot_options *options, const loot_area *area,
                                 dk_arena *arena, kill_context *ctx, dk_error *err) {
    const dk_loot_pack *pack = ctx->pack;
    encounter_pool pool = {.encounters = pack->encounters, .count = pack->encounter_count};
    if (options->level != DK_LOOT_UNSET || dk_difficulty_of(options) != DK_LOOT_NORMAL ||
        options->rank != DK_LOOT_OWN_RANK) {
        loot_encounter *encounters = DK_NEW(arena, loot_encounter, pack->monster_count);
        if (!encounters) return DK_FAIL_MEMORY(err);
        pool = (encounter_pool){.encounters = encounters};
        for (size_t i = 0; i < pack->monster_count; i++)
            pool.count += dk_monster_encounter(pack, &pack->monsters[i], options, area,
                                               &encounters[pool.count]);
    } else if (!pack->scales_monsters || !options->context.count) {
        return draw_from(&pack->usual_pool, ctx, err);
    }
    if (!dk_weigh_encounters(pack, ctx->context.values, arena, &pool)) return DK_FAIL_MEMORY(err);
    return draw_from(&pool, ctx, err);
}

static dk_status list_outcomes(const dk_loot_options *options, dk_arena *arena, kill_context *ctx,
                               dk_error *err) {
    const dk_loot_banner *found;
    DK_TRY(dk_loot_find_banner(ctx->pack, options->banner, &found, err));
    const loot_banner *banner = ctx->banner = (const loot_banner *)found;
    int *counters = DK_NEW(arena, int, found->counters.count);
    if (!counters) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_read_counters(banner, options->counters, counters, err));
    ctx->counters = counters;
    ctx->encounters = banner->outcomes;
    ctx->encounter_count = banner->outcome_count;
    if (options->level == DK_LOOT_UNSET) return DK_OK;
    loot_encounter *outcomes = DK_NEW(arena, loot_encounter, banner->outcome_count);
    if (!outcomes) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < banner->outcome_count; i++) {
        outcomes[i] = banner->outcomes[i];
        outcomes[i].level = options->level;
    }
    ctx->encounters = outcomes;
    return DK_OK;
}

static dk_status find_encounters(const dk_loot_options *options, const loot_area *area,
                                 dk_arena *arena, kill_context *ctx, dk_error *err) {
    if (options->banner) return list_outcomes(options, arena, ctx, err);
    if (!options->monster && !options->class_name)
        return list_encounters(options, area, arena, ctx, err);
    loot_encounter *encounter = DK_NEW(arena, loot_encounter, 1);
    if (!encounter) return DK_FAIL_MEMORY(err);
    ctx->encounters = encounter;
    ctx->encounter_count = 1;
    return options->monster ? monster_encounter(ctx->pack, options, area, encounter, err)
                            : class_encounter(ctx->pack, options, encounter, err);
}

dk_status dk_kill_context_prepare(const dk_loot_pack *pack, const dk_loot_options *options,
                                  dk_arena *arena, kill_context *out, dk_error *err) {
    const void *area;
    DK_TRY(apply_options(pack, options, arena, out, &area, err));
    DK_TRY(find_encounters(options, area, arena, out, err));
    return add_view(out, options->exclude, arena, err);
}

dk_status dk_kill_context_solo(const dk_loot_setup *setup, const loot_encounter *encounter,
                               pack_view *view, dk_arena *arena, kill_context *out, dk_error *err) {
    const dk_loot_pack *pack = setup->pack;
    *out = (kill_context){.version = find_loot_version(setup->version, err),
                          .pack = pack,
                          .encounters = encounter,
                          .encounter_count = 1,
                          .players = 1,
                          .cap = pack->max_items,
                          .misses = DK_LOOT_UNSET,
                          .context = setup->context.count ? setup->context : pack->context};
    if (!out->version) return DK_ERR_BAD_OPTION;
    if (out->context.variables != pack->context.variables)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "the context is that of another pack");
    return needs_view(pack, setup->exclude) ? open_view(out, view, setup->exclude, arena, err)
                                            : DK_OK;
}

/* Returns how many there are. `out` has room for one more than the monster has areas. */
static size_t encounters_by_area(const dk_loot_pack *pack, const loot_monster *monster,
                                 const dk_loot_options *options, const loot_area *only,
                                 loot_encounter *out) {
    if (!only && (!monster->areas || !dk_level_comes_from_area(monster, options->difficulty)))
        return dk_monster_encounter(pack, monster, options, NULL, out);
    size_t count = 0;
    for (const area_link *link = monster->areas; link; link = link->next)
        if (!only || link->area == only)
            count += dk_monster_encounter(pack, monster, options, link->area, &out[count]);
    return count;
}

dk_status dk_kill_context_all_encounters(const dk_loot_pack *pack, const dk_loot_options *options,
                                         dk_arena *arena, kill_context *out, dk_error *err) {
    const void *area;
    DK_TRY(apply_options(pack, options, arena, out, &area, err));
    if (options->monster || options->class_name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "sources cover every monster: name none");
    if (options->banner) return DK_OK;
    size_t places = pack->monster_count;
    for (size_t i = 0; i < pack->monster_count; i++)
        for (const area_link *link = pack->monsters[i].areas; link; link = link->next) places++;
    loot_encounter *encounters = DK_NEW(arena, loot_encounter, places * DIFFICULTIES);
    if (!encounters) return DK_FAIL_MEMORY(err);
    out->encounters = encounters;
    dk_loot_options each = *options;
    for (each.difficulty = DK_LOOT_NORMAL; each.difficulty <= DK_LOOT_HELL; each.difficulty++) {
        if (options->difficulty != DK_LOOT_NO_DIFFICULTY && options->difficulty != each.difficulty)
            continue;
        for (size_t i = 0; i < pack->monster_count; i++)
            out->encounter_count += encounters_by_area(pack, &pack->monsters[i], &each, area,
                                                       &encounters[out->encounter_count]);
    }
    return add_view(out, options->exclude, arena, err);
}

dk_status dk_check_kill_cost(const kill_context *ctx, int64_t kills, double max_picks,
                             dk_error *err) {
    if (ctx->cap == ctx->pack->max_items && (double)kills * ctx->pack->kill_cost <= max_picks)
        return DK_OK;
    /* The means are those of the worst context, which may not be this one. The roller still counts.
     */
    if (ctx->pack->variables) return DK_OK;
    double picks = 0;
    for (size_t i = 0; i < ctx->encounter_count; i++)
        picks +=
            ctx->encounters[i].class->mean_picks[ctx->cap > 0] * (double)encounter_weight(ctx, i);
    picks /= (double)total_weight(ctx);
    if ((double)kills * picks <= max_picks) return DK_OK;
    return DK_FAIL(
        err, DK_ERR_LIMIT,
        "a kill takes about %.0f picks and a call may make %.0f: ask for at most %.0f kills", picks,
        max_picks, max_picks / picks - 0.5);
}
