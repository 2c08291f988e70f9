#include "loot/model/pack.h"

#include <math.h>

const char *dk_loot_pack_name(const dk_loot_pack *pack) {
    return pack->name;
}

size_t dk_loot_monster_count(const dk_loot_pack *pack) {
    return pack->encounter_count;
}

const dk_loot_monster *dk_loot_monster_at(const dk_loot_pack *pack, size_t index) {
    return &pack->encounters_by_level[index]->monster->info;
}

double dk_loot_kill_cost(const dk_loot_pack *pack) {
    return pack->kill_cost;
}

double dk_loot_roll_cost(const dk_loot_pack *pack, const dk_loot_options *options, int count) {
    enum { PICKS_PER_ENTRY = 2, PICKS_PER_NAME = 8, PROOF_PASSES = 100 };
    const bool excludes = options->exclude.count || pack->once_count;
    double entries = (double)(excludes ? pack->written_entries : pack->unstored_entries);
    if (entries == 0) return count * pack->kill_cost;
    const bool many_levels = pack->variables >> LEVEL_VARIABLE && !options->monster;
    const double levels = many_levels ? (double)pack->encounter_count + 1 : 1;
    entries *= fmin(count, levels * (double)(pack->once_count + 1));
    if (options->exclude.count && pack->has_cycle)
        entries += PROOF_PASSES * (double)pack->written_entries;
    return count * pack->kill_cost + PICKS_PER_ENTRY * entries +
           PICKS_PER_NAME * (double)options->exclude.count;
}

/* Says which parameter would have found the name, or gives NULL. */
static const char *other_meaning(const dk_loot_pack *pack, const char *name) {
    if (dk_names_find(&pack->banner_names, name)) return "; that is a banner";
    if (dk_names_find(&pack->monster_names, name)) return "; that is a monster";
    if (dk_names_find(&pack->item_names, name)) return "; that is an item";
    return dk_names_find(&pack->class_names, name) ? "; that is a class" : NULL;
}

dk_status dk_find_in_pack(const dk_loot_pack *pack, const name_index *index, const char *what,
                          const char *name, const void **out, dk_error *err) {
    if ((*out = dk_names_find(index, name))) return DK_OK;
    dk_nearest nearest = {.wanted = name};
    dk_names_offer(index, &nearest);
    const char *other = other_meaning(pack, name);
    return DK_FAIL(err, DK_ERR_NOT_FOUND, "the pack \"%.100s\" has no %s \"%.200s\"%s", pack->name,
                   what, name, other ? other : dk_nearest_hint(&nearest));
}

dk_status dk_loot_check_class(const dk_loot_pack *pack, const char *name, dk_error *err) {
    const void *found;
    return dk_find_in_pack(pack, &pack->class_names, "class", name, &found, err);
}

static bool item_is(const loot_item *item, const char *word) {
    if (dk_name_equal(item->info.kind, word)) return true;
    if (item->info.type && dk_name_equal(item->info.type, word)) return true;
    for (size_t i = 0; i < item->tags.count; i++)
        if (dk_name_equal(item->tags.words[i], word)) return true;
    return false;
}

bool dk_item_is_among(const loot_item *item, word_list kinds) {
    for (size_t i = 0; i < kinds.count; i++)
        if (item_is(item, kinds.words[i])) return true;
    return !kinds.count;
}
