/* The items and named items that must not drop. To exclude an item is to exclude the named items
 * that have it for their base. */
#ifndef LOOT_MODEL_EXCLUSIONS_H
#define LOOT_MODEL_EXCLUSIONS_H

#include "loot/model/model.h"

/* Start with `{.pack = pack, .arena = arena}`. */
typedef struct exclusions {
    const dk_loot_pack *pack;
    dk_arena *arena;
    uint64_t *bits;     /* The items, then the named items. NULL while there is none. */
    const char **names; /* As the pack spells them. Adding one leaves earlier arrays valid. */
    size_t count, capacity;
    bool beyond_once; /* One of them is no `once` item. */
} exclusions;

/* Items and named items are numbered together, as things. */
static inline size_t thing_count(const dk_loot_pack *pack) {
    return pack->item_count + pack->named_count;
}

static inline size_t item_thing(const dk_loot_pack *pack, const loot_item *item) {
    return (size_t)(item - pack->items);
}

static inline size_t named_thing(const dk_loot_pack *pack, const loot_named *named) {
    return pack->item_count + (size_t)(named - pack->named);
}

/* These take NULL for no exclusions. */

static inline bool excludes_any(const exclusions *excluded) {
    return excluded && excluded->bits;
}

static inline bool excludes_thing(const exclusions *excluded, size_t thing) {
    return excludes_any(excluded) && excluded->bits[thing / 64] >> thing % 64 & 1;
}

static inline bool excludes_named(const exclusions *excluded, const loot_named *named) {
    return excludes_any(excluded) && excludes_thing(excluded, named_thing(excluded->pack, named));
}

static inline bool excludes_entry(const exclusions *excluded, const loot_entry *entry) {
    return excludes_any(excluded) && entry->item &&
           (excludes_thing(excluded, item_thing(excluded->pack, entry->item)) ||
            (entry->named && excludes_named(excluded, entry->named)));
}

bool dk_thing_is_once(const dk_loot_pack *pack, size_t thing);

/* These return false when out of memory. */
bool dk_exclude_thing(exclusions *excluded, size_t thing);
bool dk_exclude_all_once(exclusions *excluded);
bool dk_exclusions_copy(const exclusions *from, dk_arena *arena, exclusions *to);

/* An unknown name is DK_ERR_NOT_FOUND. */
dk_status dk_exclude_names(exclusions *excluded, dk_name_list names, dk_error *err);

dk_name_list dk_excluded_names(const exclusions *excluded);

#endif
