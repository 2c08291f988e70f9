#include "loot/kill_context.h"

#include "delvekit/limits.h"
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

/* Fills in all of the context but its encounters, and finds the area that is named, or NULL. */
static dk_status apply_options(const dk_loot_pack *pack, const dk_loot_options *options,
                               kill_context *out, const void **area, dk_error *err) {
    const loot_version *version = find_loot_version(options->version, err);
    if (!version) return DK_ERR_BAD_OPTION;
    DK_TRY(check_options(pack, options, err));
    *out = (kill_context){.version = version,
                          .pack = pack,
                          .players = options->party + (options->players - options->party) / 2,
                          .magic_find = options->magic_find,
                          .cap = options->cap ? pack->max_items : 0,
                          .misses = options->misses};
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

static dk_status list_encounters(const dk_loot_options *options, const loot_area *area,
                                 dk_arena *arena, kill_context *ctx, dk_error *err) {
    const dk_loot_pack *pack = ctx->pack;
    if (options->level == DK_LOOT_UNSET && dk_difficulty_of(options) == DK_LOOT_NORMAL &&
        options->rank == DK_LOOT_OWN_RANK) {
        ctx->encounters = pack->encounters;
        ctx->encounter_count = pack->encounter_count;
        return DK_OK;
    }
    loot_encounter *encounters = DK_NEW(arena, loot_encounter, pack->monster_count);
    if (!encounters) return DK_FAIL_MEMORY(err);
    ctx->encounters = encounters;
    for (size_t i = 0; i < pack->monster_count; i++)
        ctx->encounter_count += dk_monster_encounter(pack, &pack->monsters[i], options, area,
                                                     &encounters[ctx->encounter_count]);
    if (ctx->encounter_count) return DK_OK;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "no monster has a class at that rank and difficulty");
}

dk_status dk_kill_context_prepare(const dk_loot_pack *pack, const dk_loot_options *options,
                                  dk_arena *arena, kill_context *out, dk_error *err) {
    const void *area;
    DK_TRY(apply_options(pack, options, out, &area, err));
    if (!options->monster && !options->class_name)
        return list_encounters(options, area, arena, out, err);
    loot_encounter *encounter = DK_NEW(arena, loot_encounter, 1);
    if (!encounter) return DK_FAIL_MEMORY(err);
    out->encounters = encounter;
    out->encounter_count = 1;
    return options->monster ? monster_encounter(pack, options, area, encounter, err)
                            : class_encounter(pack, options, encounter, err);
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
    DK_TRY(apply_options(pack, options, out, &area, err));
    if (options->monster || options->class_name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "sources cover every monster: name none");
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
    return DK_OK;
}

dk_status dk_check_kill_cost(const kill_context *ctx, int64_t kills, double max_picks,
                             dk_error *err) {
    if (ctx->cap == ctx->pack->max_items && (double)kills * ctx->pack->kill_cost <= max_picks)
        return DK_OK;
    double picks = 0;
    for (size_t i = 0; i < ctx->encounter_count; i++)
        picks += ctx->encounters[i].class->mean_picks[ctx->cap > 0];
    picks /= (double)ctx->encounter_count;
    if ((double)kills * picks <= max_picks) return DK_OK;
    return DK_FAIL(
        err, DK_ERR_LIMIT,
        "a kill takes about %.0f picks and a call may make %.0f: ask for at most %.0f kills", picks,
        max_picks, max_picks / picks - 0.5);
}
