/* Finds things by name. Start with `name_index index = {0}`. */
#ifndef LOOT_MODEL_NAMES_H
#define LOOT_MODEL_NAMES_H

#include "delvekit/text.h"

typedef struct name_slot {
    const char *name; /* NULL in an empty slot. */
    uint64_t hash;
    size_t age; /* Earlier names win. */
    void *thing;
} name_slot;

typedef struct name_index {
    name_slot *slots;
    size_t capacity, count;
} name_index;

/* Keeps `name`. Returns the thing that now has exactly that name, which is an earlier one if the
 * name is repeated; or NULL when out of memory. */
void *dk_names_add(name_index *index, const char *name, void *thing, dk_arena *arena);

/* The thing of exactly that name, or NULL. */
void *dk_names_exact(const name_index *index, const char *name);

/* The same, or else the first whose name differs only as dk_name_equal() allows. */
void *dk_names_find(const name_index *index, const char *name);

void dk_names_offer(const name_index *index, dk_nearest *nearest);

#endif
