#include "loot/model/exclusions.h"

#include <string.h>

static const loot_named *named_at(const dk_loot_pack *pack, size_t thing) {
    return thing < pack->item_count ? NULL : &pack->named[thing - pack->item_count];
}

bool dk_thing_is_once(const dk_loot_pack *pack, size_t thing) {
    const loot_named *named = named_at(pack, thing);
    return named ? named->info.once : pack->items[thing].info.once;
}

/* A name that finds the item again. Where names repeat, its code does. */
static const char *item_name(const dk_loot_pack *pack, const loot_item *item) {
    const char *name = item->key ? item->key : item->info.name;
    const bool ambiguous = item->info.code && dk_names_exact(&pack->item_names, name) != item;
    return ambiguous ? item->info.code : name;
}

static size_t word_count(const dk_loot_pack *pack) {
    return thing_count(pack) / 64 + 1;
}

static void set_bit(exclusions *excluded, size_t thing) {
    excluded->bits[thing / 64] |= UINT64_C(1) << thing % 64;
    excluded->beyond_once |= !dk_thing_is_once(excluded->pack, thing);
}

static bool add_name(exclusions *excluded, const char *name) {
    if (excluded->count == excluded->capacity) {
        const size_t capacity = 2 * excluded->count + 8;
        const char **names = DK_NEW(excluded->arena, const char *, capacity);
        if (!names) return false;
        for (size_t i = 0; i < excluded->count; i++) names[i] = excluded->names[i];
        excluded->names = names;
        excluded->capacity = capacity;
    }
    excluded->names[excluded->count++] = name;
    return true;
}

bool dk_exclude_thing(exclusions *excluded, size_t thing) {
    const dk_loot_pack *pack = excluded->pack;
    if (excludes_thing(excluded, thing)) return true;
    if (!excluded->bits) excluded->bits = DK_NEW(excluded->arena, uint64_t, word_count(pack));
    if (!excluded->bits) return false;
    set_bit(excluded, thing);
    const loot_named *named = named_at(pack, thing);
    if (!named) return add_name(excluded, item_name(pack, &pack->items[thing]));
    for (const loot_named *same = dk_names_exact(&pack->named_names, named->info.name); same;
         same = same->namesake)
        set_bit(excluded, named_thing(pack, same));
    return add_name(excluded, named->info.name);
}

bool dk_exclude_all_once(exclusions *excluded) {
    const dk_loot_pack *pack = excluded->pack;
    for (size_t thing = 0; pack->once_count && thing < thing_count(pack); thing++)
        if (dk_thing_is_once(pack, thing) && !dk_exclude_thing(excluded, thing)) return false;
    return true;
}

bool dk_exclusions_copy(const exclusions *from, dk_arena *arena, exclusions *to) {
    *to = *from;
    to->arena = arena;
    to->capacity = to->count;
    if (!from->bits) return true;
    to->bits = DK_NEW(arena, uint64_t, word_count(from->pack));
    if (to->bits) memcpy(to->bits, from->bits, word_count(from->pack) * sizeof *to->bits);
    return to->bits != NULL;
}

static bool find_with(const dk_loot_pack *pack, const char *name,
                      void *(*find)(const name_index *, const char *), size_t *thing) {
    const loot_item *item = find(&pack->item_names, name);
    const loot_named *named = item ? NULL : find(&pack->named_names, name);
    if (item) *thing = item_thing(pack, item);
    if (named) *thing = named_thing(pack, named);
    return item || named;
}

/* In the order in which an entry's name is looked up. */
static bool find_thing(const dk_loot_pack *pack, const char *name, size_t *thing) {
    return find_with(pack, name, dk_names_exact, thing) ||
           find_with(pack, name, dk_names_find, thing);
}

bool dk_loot_has_item(const dk_loot_pack *pack, const char *name) {
    size_t thing;
    return find_thing(pack, name, &thing);
}

bool dk_loot_drops_once(const dk_loot_pack *pack, const char *name) {
    size_t thing;
    return find_thing(pack, name, &thing) && dk_thing_is_once(pack, thing);
}

static dk_status refuse_name(const dk_loot_pack *pack, const char *name, dk_error *err) {
    dk_nearest nearest = {.wanted = name};
    dk_names_offer(&pack->item_names, &nearest);
    dk_names_offer(&pack->named_names, &nearest);
    return DK_FAIL(err, DK_ERR_NOT_FOUND, "the pack \"%.100s\" has no item \"%.200s\" to exclude%s",
                   pack->name, name, dk_nearest_hint(&nearest));
}

dk_status dk_exclude_names(exclusions *excluded, dk_name_list names, dk_error *err) {
    for (size_t i = 0; i < names.count; i++) {
        size_t thing;
        if (!find_thing(excluded->pack, names.names[i], &thing))
            return refuse_name(excluded->pack, names.names[i], err);
        if (!dk_exclude_thing(excluded, thing)) return DK_FAIL_MEMORY(err);
    }
    return DK_OK;
}

dk_name_list dk_excluded_names(const exclusions *excluded) {
    static const char *const none[1];
    if (!excluded || (!excluded->count && !excluded->pack->once_count)) return (dk_name_list){0};
    return (dk_name_list){excluded->count ? excluded->names : none, excluded->count};
}
