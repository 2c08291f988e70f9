/* All that some classes and entries can lead to. Open a set, add them, then complete it. */
#ifndef LOOT_MODEL_REACHABLE_H
#define LOOT_MODEL_REACHABLE_H

#include "loot/model/model.h"

typedef struct reachable_set {
    const dk_loot_pack *pack;
    bool *classes;
    bool *items;                /* Those that an entry gives as a base item. */
    bool *named;                /* Those that an entry gives by name. */
    const loot_class **pending; /* Reached, but their entries have not been followed yet. */
    size_t pending_count;
} reachable_set;

/* `items` and `named` are made in `arena`, and the rest in `scratch`. False when out of memory. */
bool dk_reachable_open(const dk_loot_pack *pack, dk_arena *arena, dk_arena *scratch,
                       reachable_set *r);

/* Accepts NULL. */
void dk_reachable_add_class(reachable_set *r, const loot_class *class);
void dk_reachable_add_entry(reachable_set *r, const loot_entry *entry);

void dk_reachable_complete(reachable_set *r, shape_kind shape);

/* To complete it in some other way: take each pending class until NULL, and add the entries of
 * what it rolls as. */
const loot_class *dk_reachable_next(reachable_set *r);
void dk_reachable_add_entries(reachable_set *r, const loot_class *class);

#endif
