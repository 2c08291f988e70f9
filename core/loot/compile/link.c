/* Indexes a pack's names, then turns every reference into a pointer. */
#include "loot/compile/compile.h"

#define INDEXES(...) ((const name_index *const[]){__VA_ARGS__, NULL})

/* ---- Indexing */

/* Whether an earlier thing has that name already. */
static bool add_name(loot_loader *load, name_index *index, const char *name, void *thing) {
    if (!name || !*name) return false;
    const void *holder = dk_names_add(index, name, thing, load->arena);
    if (!holder) dk_report_no_memory(load->report);
    return holder && holder != thing;
}

static void add_key(loot_loader *load, name_index *index, const char *what, const char *name,
                    void *thing, origin at) {
    if (add_name(load, index, name, thing))
        LOAD_WARNING(load, at, "the %s \"%.200s\" is repeated; the first wins a look-up", what,
                     name);
}

/* Keys go in before the names that players see, which are only a convenience. */
void dk_index_names(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    pack->named_class_count = pack->class_count;
    for (size_t i = 0; i < pack->banner_count; i++)
        pack->named_class_count -= pack->banners[i].outcome_count;
    for (size_t i = 0; i < pack->item_count; i++) {
        loot_item *item = &pack->items[i];
        add_key(load, &pack->item_names, "item", item->key, item, item->at);
        add_key(load, &pack->item_names, "item code", item->info.code, item, item->at);
    }
    for (size_t i = 0; i < pack->item_count; i++)
        if (!pack->items[i].key)
            add_key(load, &pack->item_names, "item", pack->items[i].info.name, &pack->items[i],
                    pack->items[i].at);
    for (size_t i = 0; i < pack->named_count; i++) {
        loot_named *named = &pack->named[i];
        add_key(load, &pack->named_names, "named item", named->info.name, named, named->at);
        loot_named *first = dk_names_exact(&pack->named_names, named->info.name);
        if (!first || first == named) continue;
        named->namesake = first->namesake;
        first->namesake = named;
    }
    for (size_t i = 0; i < pack->named_class_count; i++) {
        loot_class *class = &pack->classes[i];
        add_key(load, &pack->class_names, "class", class->key, class, class->at);
        if (pack->format != FORMAT_FULL && dk_names_exact(&pack->item_names, class->key))
            LOAD_WARNING(load, class->at, "\"%.200s\" is also an item; entries mean the class",
                         class->key);
    }
    for (size_t i = 0; i < pack->named_class_count; i++) {
        loot_class *class = &pack->classes[i];
        if (!dk_names_find(&pack->item_names, class->name))
            add_name(load, &pack->class_names, class->name, class);
    }
    for (size_t i = 0; i < pack->monster_count; i++) {
        loot_monster *monster = &pack->monsters[i];
        add_key(load, &pack->monster_names, "monster", monster->key, monster, monster->at);
    }
    for (size_t i = 0; i < pack->banner_count; i++) {
        loot_banner *banner = &pack->banners[i];
        add_key(load, &pack->banner_names, "banner", banner->info.name, banner, banner->at);
    }
}

/* ---- Linking */

static void *link_name(loot_loader *load, reference name, const char *what,
                       const name_index *index) {
    if (!name.name) return NULL;
    void *thing = dk_names_find(index, name.name);
    if (!thing) dk_load_missing(load, name, what, INDEXES(index));
    return thing;
}

static bool find_drop(const dk_loot_pack *pack, loot_entry *entry,
                      void *(*find)(const name_index *, const char *)) {
    const char *name = entry->drop.name;
    if ((entry->class = find(&pack->class_names, name))) return true;
    if ((entry->item = find(&pack->item_names, name))) return true;
    if (!(entry->named = find(&pack->named_names, name))) return false;
    entry->item = entry->named->base;
    return true;
}

static void link_entry(loot_loader *load, loot_entry *entry) {
    const dk_loot_pack *pack = load->pack;
    if (!entry->drop.name) return;
    /* Exact spellings come first, so that the item "Gold" can live beside a class "gold". */
    if (!find_drop(pack, entry, dk_names_exact) && !find_drop(pack, entry, dk_names_find))
        dk_load_missing(load, entry->drop, "class or item",
                        INDEXES(&pack->class_names, &pack->item_names, &pack->named_names));
    if (entry->class && (entry->quantity.max || entry->multiply != MULTIPLY_UNIT))
        LOAD_ERROR(load, entry->drop.at,
                   "quantity and multiply are for items, but \"%.200s\" is a class: use picks",
                   entry->drop.name);
    if (entry->item && entry->multiply != MULTIPLY_UNIT && !entry->quantity.max &&
        !entry->item->quantity.max)
        LOAD_WARNING(load, entry->drop.at, "\"%.200s\" has no quantity to multiply",
                     entry->drop.name);
}

static void link_named(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    weight_scale scale = {0};
    for (size_t i = 0; i < pack->named_count; i++)
        dk_scale_fit(&scale, pack->named[i].written_weight);
    for (size_t i = 0; i < pack->named_count; i++) {
        loot_named *named = &pack->named[i];
        named->base = link_name(load, named->base_name, "item", &pack->item_names);
        loot_monster *only = link_name(load, named->monster_name, "monster", &pack->monster_names);
        if (only) only->has_own_named = true;
        named->monster = only;
        const bool overflowed = scale.overflowed;
        named->weight = dk_scale_convert(&scale, named->written_weight);
        if (scale.overflowed && !overflowed)
            LOAD_ERROR(load, named->at, "the weights of the named items overflow");
    }
    for (size_t i = pack->named_count; i--;) {
        loot_named *named = &pack->named[i];
        if (!named->base) continue;
        named->next = named->base->named;
        named->base->named = named;
        named->base->named_count++;
    }
}

static void link_monster_class(loot_loader *load, const loot_monster *monster,
                               monster_class *slot) {
    const dk_loot_pack *pack = load->pack;
    if (pack->format != FORMAT_FULL) {
        slot->class =
            link_name(load, (reference){slot->name, monster->at}, "class", &pack->class_names);
    } else if (slot->name && !(slot->class = dk_names_find(&pack->class_names, slot->name))) {
        LOAD_WARNING(load, monster->at, "there is no class \"%.200s\", so %.200s cannot roll it",
                     slot->name, monster->info.name);
    }
}

static void link_pity(loot_loader *load, loot_pity *pity) {
    const dk_loot_pack *pack = load->pack;
    link_entry(load, pity->drop.entries);
    pity->from = LOAD_NEW(load, const void *, pity->from_count);
    for (size_t i = 0; pity->from && i < pity->from_count; i++) {
        const reference from = pity->from_names[i];
        pity->from[i] = dk_names_exact(&pack->monster_names, from.name);
        if (!pity->from[i]) pity->from[i] = dk_names_exact(&pack->class_names, from.name);
        if (!pity->from[i]) pity->from[i] = dk_names_find(&pack->monster_names, from.name);
        if (!pity->from[i]) pity->from[i] = dk_names_find(&pack->class_names, from.name);
        if (!pity->from[i])
            dk_load_missing(load, from, "monster or class",
                            INDEXES(&pack->monster_names, &pack->class_names));
    }
}

void dk_link_names(loot_loader *load) {
    dk_loot_pack *pack = load->pack;
    link_named(load);
    for (size_t i = 0; i < pack->class_count; i++) {
        loot_class *class = &pack->classes[i];
        for (size_t k = 0; k < entry_count(class); k++) link_entry(load, entry_at(class, k));
        const loot_class *next = i + 1 < pack->class_count ? class + 1 : NULL;
        if (class->group && next && next->group && dk_name_equal(class->group, next->group))
            class->upgrade = next;
    }
    for (size_t i = 0; i < pack->monster_count; i++) {
        loot_monster *monster = &pack->monsters[i];
        for (size_t difficulty = 0; difficulty < DIFFICULTIES; difficulty++)
            for (size_t k = 0; k < CLASSES_PER_DIFFICULTY; k++)
                link_monster_class(load, monster, &monster->classes[difficulty][k]);
    }
    for (size_t i = 0; i < pack->pity_count; i++) link_pity(load, &pack->pities[i]);
    pack->chest = link_name(load, pack->chest_name, "class", &pack->class_names);
}
