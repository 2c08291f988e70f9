/* All that some classes and entries can lead to. Open a set, add them, then complete it. */
#ifndef LOOT_COMPILE_REACHABLE_H
#define LOOT_COMPILE_REACHABLE_H

#include "loot/loader.h"

typedef struct reachable_set {
    const dk_loot_pack *pack;
    bool *classes;
    bool *items;                /* Those that an entry gives as a base item. */
    bool *named;                /* Those that an entry gives by name. */
    const loot_class **pending; /* Reached, but their entries have not been followed yet. */
    size_t pending_count;
} reachable_set;

/* `items` and `named` are made in `arena`. False when out of memory. */
bool dk_reachable_open(loot_loader *load, dk_arena *arena, reachable_set *r);

/* Accepts NULL. */
void dk_reachable_add_class(reachable_set *r, const loot_class *class);
void dk_reachable_add_entry(reachable_set *r, const loot_entry *entry);

void dk_reachable_complete(reachable_set *r);

#endif
