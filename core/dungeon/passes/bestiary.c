/* Narrows the loot pack to the monsters that the options allow, and chooses the boss. Nothing here
 * is drawn at random, so a refusal holds for every seed. */
#include "dungeon/passes/bestiary.h"

#include <stdio.h>

#include "delvekit/text.h"
#include "dungeon/passes/passes.h"

/* Monsters of the pack, lowest level first. */
typedef struct monster_list {
    const dk_loot_pack *pack;
    const uint64_t *weights; /* By the pack's index; or NULL. */
    size_t *indexes;
    size_t count;
} monster_list;

static const dk_loot_monster *monster_at(const monster_list *list, size_t nth) {
    return dk_loot_monster_at(list->pack, list->indexes[nth]);
}

static bool is_within_levels(const dk_monster_options *wanted, const dk_loot_monster *monster) {
    return monster->level >= wanted->min_level &&
           (wanted->max_level == DK_AUTO || monster->level <= wanted->max_level);
}

bool dk_find_monster(const dk_dungeon_draft *draft, const char *name, size_t *index) {
    const dk_loot_pack *pack = draft->loot.pack;
    bool found = false;
    for (size_t i = 0; i < dk_loot_monster_count(pack); i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(pack, i);
        if (!dk_name_equal(monster->name, name)) continue;
        const bool suits = is_within_levels(&draft->options->monster, monster);
        if (suits || !found) *index = i;
        if (suits) return true;
        found = true;
    }
    return found;
}

/* ---- Refusals */

/* Adds to a list for a message, unless it has the word already. A full list ends with "...". */
static void list_word(char *text, size_t size, const char *word) {
    static const char more[] = ", ...";
    const size_t length = strlen(text), word_length = strlen(word);
    for (const char *at = strstr(text, word); at && *word; at = strstr(at + 1, word))
        if ((at == text || (at > text + 1 && at[-2] == ',')) &&
            (at[word_length] == ',' || !at[word_length]))
            return;
    if (strstr(text, more)) return;
    if (length + word_length + 2 + sizeof more > size)
        snprintf(text + length, size - length, "%s", more);
    else
        snprintf(text + length, size - length, "%s%s", length ? ", " : "", word);
}

static dk_status refuse_type(const dk_dungeon_draft *draft, const char *type) {
    const dk_loot_pack *pack = draft->loot.pack;
    char types[280] = "";
    for (size_t i = 0; i < dk_loot_monster_count(pack); i++)
        if (dk_loot_monster_at(pack, i)->type)
            list_word(types, sizeof types, dk_loot_monster_at(pack, i)->type);
    return DK_FAIL(
        draft->err, DK_ERR_IMPOSSIBLE,
        "monster_types has \"%.60s\", but the pack \"%.60s\" has no monster of that type; "
        "%s%s",
        type, dk_loot_pack_name(pack), *types ? "its types are " : "it gives its monsters no types",
        types);
}

static dk_status refuse_boss(const dk_dungeon_draft *draft, const char *name) {
    const dk_loot_pack *pack = draft->loot.pack;
    dk_nearest nearest = {.wanted = name};
    char bosses[180] = "";
    for (size_t i = 0; i < dk_loot_monster_count(pack); i++) {
        const dk_loot_monster *monster = dk_loot_monster_at(pack, i);
        dk_nearest_offer(&nearest, monster->name);
        if (monster->boss) list_word(bosses, sizeof bosses, monster->name);
    }
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "boss must be none, auto or a monster's name, and the pack \"%.40s\" has no "
                   "\"%.60s\"%s%s%s",
                   dk_loot_pack_name(pack), name, *bosses ? "; its bosses are " : "", bosses,
                   dk_nearest_hint(&nearest));
}

/* `list` has the monsters of the wanted types, none of which is within the levels. */
static dk_status refuse_levels(const dk_dungeon_draft *draft, const monster_list *list) {
    const dk_monster_options *wanted = &draft->options->monster;
    char asked[64], gap[64] = "";
    if (wanted->max_level == DK_AUTO)
        snprintf(asked, sizeof asked, "at level %d or above", wanted->min_level);
    else if (wanted->min_level == DK_AUTO)
        snprintf(asked, sizeof asked, "at level %d or below", wanted->max_level);
    else
        snprintf(asked, sizeof asked, "from level %d to %d", wanted->min_level, wanted->max_level);
    for (size_t i = 1; i < list->count; i++) {
        const int below = monster_at(list, i - 1)->level, above = monster_at(list, i)->level;
        if (below < wanted->min_level && above >= wanted->min_level)
            snprintf(gap, sizeof gap, ", and the nearest are at %d and %d", below, above);
    }
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "the pack \"%.100s\" has no monster%s %s; %s are from level %d to %d%s",
                   dk_loot_pack_name(list->pack),
                   wanted->types.count ? " of those monster_types" : "", asked,
                   wanted->types.count ? "those that it has" : "its monsters",
                   monster_at(list, 0)->level, monster_at(list, list->count - 1)->level, gap);
}

static dk_status refuse_weights(const dk_dungeon_draft *draft) {
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "in this context, the pack \"%.100s\" gives a weight of 0 to every monster of "
                   "those levels and types",
                   dk_loot_pack_name(draft->loot.pack));
}

/* ---- Narrowing the list */

static bool has_type(const dk_loot_monster *monster, const char *type) {
    return monster->type && dk_name_equal(monster->type, type);
}

static dk_status list_by_type(const dk_dungeon_draft *draft, monster_list *list) {
    const dk_name_list types = draft->options->monster.types;
    const size_t total = dk_loot_monster_count(list->pack);
    list->indexes = dk_arena_alloc(draft->arena, total * sizeof *list->indexes);
    bool *matches = DK_NEW(draft->arena, bool, total);
    if (!list->indexes || !matches) return DK_FAIL_MEMORY(draft->err);
    for (size_t t = 0; t < types.count; t++) {
        if (!dk_arena_checkpoint(draft->arena)) return DK_FAIL_MEMORY(draft->err);
        bool known = false;
        for (size_t i = 0; i < total; i++)
            if (has_type(dk_loot_monster_at(list->pack, i), types.names[t]))
                matches[i] = known = true;
        if (!known) return refuse_type(draft, types.names[t]);
    }
    /* A boss of weight 0 is never met by chance, but can still be the one that is chosen. */
    for (size_t i = 0; i < total; i++)
        if ((matches[i] || !types.count) &&
            (!list->weights || list->weights[i] || dk_loot_monster_at(list->pack, i)->boss))
            list->indexes[list->count++] = i;
    return list->count ? DK_OK : refuse_weights(draft);
}

static dk_status keep_levels(const dk_dungeon_draft *draft, monster_list *list) {
    const dk_monster_options *wanted = &draft->options->monster;
    size_t first = 0, end = list->count;
    while (first < end && !is_within_levels(wanted, monster_at(list, first))) first++;
    while (first < end && !is_within_levels(wanted, monster_at(list, end - 1))) end--;
    if (first == end) return refuse_levels(draft, list);
    list->indexes += first;
    list->count = end - first;
    return DK_OK;
}

/* Cuts the list to a band of levels, at whichever end the options leave open. It takes in a fifth
 * of the pack's levels for each floor, and more if that is too few monsters. */
static void keep_band(const dk_dungeon_draft *draft, const dk_loot_monster *named_boss,
                      monster_list *list) {
    enum { BANDS = 5, FEWEST_MONSTERS = 4 };
    const dk_monster_options *wanted = &draft->options->monster;
    const int lowest = dk_loot_monster_at(list->pack, 0)->level;
    const int highest =
        dk_loot_monster_at(list->pack, dk_loot_monster_count(list->pack) - 1)->level;
    const int width = (highest - lowest) * draft->grid.floors / BANDS;
    if (named_boss && wanted->max_level == DK_AUTO)
        while (list->count > FEWEST_MONSTERS &&
               monster_at(list, list->count - 1)->level > named_boss->level)
            list->count--;
    if (wanted->max_level == DK_AUTO && !named_boss) {
        const int most = monster_at(list, 0)->level + width;
        while (list->count > FEWEST_MONSTERS && monster_at(list, list->count - 1)->level > most)
            list->count--;
    } else if (wanted->min_level == DK_AUTO) {
        const int least = monster_at(list, list->count - 1)->level - width;
        for (; list->count > FEWEST_MONSTERS && monster_at(list, 0)->level < least; list->count--)
            list->indexes++;
    }
}

/* The strongest boss, or else the strongest monster. */
static size_t strongest_boss(const monster_list *list) {
    for (size_t i = list->count; i; i--)
        if (monster_at(list, i - 1)->boss) return list->indexes[i - 1];
    return list->indexes[list->count - 1];
}

/* Takes out those of the boss's name and, with `bosses`, every other boss. If that would leave
 * none, it changes nothing and returns false. */
static bool drop_bosses(monster_list *list, const char *boss_name, bool bosses) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const dk_loot_monster *monster = monster_at(list, i);
        if (!(bosses && monster->boss) && !(boss_name && strcmp(monster->name, boss_name) == 0))
            list->indexes[kept++] = list->indexes[i];
    }
    if (kept) list->count = kept;
    return kept > 0;
}

static dk_status drop_weightless(const dk_dungeon_draft *draft, monster_list *list) {
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->weights[list->indexes[i]]) list->indexes[kept++] = list->indexes[i];
    list->count = kept;
    return kept ? DK_OK : refuse_weights(draft);
}

static dk_status add_up_weights(dk_dungeon_draft *draft, const monster_list *list) {
    uint64_t *totals = DK_NEW(draft->arena, uint64_t, list->count + 1);
    if (!totals) return DK_FAIL_MEMORY(draft->err);
    for (size_t i = 0; i < list->count; i++)
        totals[i + 1] = totals[i] + list->weights[list->indexes[i]];
    draft->bestiary.totals = totals;
    return DK_OK;
}

static dk_status keep_ordinary(const dk_dungeon_draft *draft, monster_list *list) {
    const dk_bestiary *bestiary = &draft->bestiary;
    const char *name =
        bestiary->has_boss ? dk_loot_monster_at(list->pack, bestiary->boss)->name : NULL;
    if (drop_bosses(list, name, true)) return DK_OK;
    if (name || !draft->options->monsters) {
        drop_bosses(list, name, false);
        return DK_OK;
    }
    return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                   "boss is none, but at those levels and types the pack \"%.100s\" has only "
                   "bosses, such as \"%.100s\"",
                   dk_loot_pack_name(list->pack), monster_at(list, 0)->name);
}

/* `boss` is the option, or what the version takes in its place; or NULL, to leave the pack's bosses
 * among the other monsters. */
static dk_status choose(dk_dungeon_draft *draft, const char *boss, bool banded) {
    dk_bestiary *bestiary = &draft->bestiary;
    bestiary->has_boss = boss && !dk_name_equal(boss, "none");
    const bool named = bestiary->has_boss && !dk_name_equal(boss, "auto");
    if (named && !dk_find_monster(draft, boss, &bestiary->boss)) return refuse_boss(draft, boss);
    if (bestiary->has_boss && !draft->options->monsters)
        return DK_FAIL(draft->err, DK_ERR_IMPOSSIBLE,
                       "monsters is 0, but the boss counts as one; ask for more, or for boss=none");

    monster_list list = {.pack = draft->loot.pack};
    DK_TRY(dk_loot_weigh_monsters(&draft->loot, draft->arena, &list.weights, draft->err));
    const dk_monster_options *wanted = &draft->options->monster;
    if (!boss && !list.weights && !wanted->types.count && wanted->min_level == DK_AUTO &&
        wanted->max_level == DK_AUTO) {
        bestiary->count = dk_loot_monster_count(list.pack);
        return DK_OK;
    }
    DK_TRY(list_by_type(draft, &list));
    DK_TRY(keep_levels(draft, &list));
    if (banded)
        keep_band(draft, named ? dk_loot_monster_at(list.pack, bestiary->boss) : NULL, &list);
    if (bestiary->has_boss && !named) bestiary->boss = strongest_boss(&list);
    if (list.weights) DK_TRY(drop_weightless(draft, &list));
    if (boss) DK_TRY(keep_ordinary(draft, &list));
    bestiary->indexes = list.indexes;
    bestiary->count = list.count;
    return list.weights ? add_up_weights(draft, &list) : DK_OK;
}

size_t dk_bestiary_draw(const dk_bestiary *bestiary, size_t first, size_t end, dk_rng *rng) {
    const uint64_t *totals = bestiary->totals;
    size_t nth = first;
    if (totals) {
        const uint64_t ticket = totals[first] + dk_rng_below(rng, totals[end] - totals[first]);
        while (end - nth > 1) {
            const size_t middle = nth + (end - nth) / 2;
            *(totals[middle] <= ticket ? &nth : &end) = middle;
        }
    } else {
        nth += dk_rng_below(rng, end - first);
    }
    return bestiary->indexes ? bestiary->indexes[nth] : nth;
}

dk_status dk_choose_monsters(dk_dungeon_draft *draft, dk_rng *rng) {
    const char *boss = draft->options->monster.boss;
    if (!boss && draft->boss_room != DK_NONE && draft->options->monsters) boss = "auto";
    return choose(draft, boss, false);
}

dk_status dk_choose_band_and_boss(dk_dungeon_draft *draft, dk_rng *rng) {
    const char *boss = draft->options->monster.boss;
    return choose(draft, boss ? boss : draft->options->monsters ? "auto" : "none", true);
}
