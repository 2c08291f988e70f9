/* Finds things by name. Start with `name_index index = {0}`. */
#ifndef LOOT_MODEL_NAMES_H
#define LOOT_MODEL_NAMES_H

#include "delvekit/hash_table.h"
#include "delvekit/text.h"

typedef struct name_entry {
    const char *name;
    void *thing;
} name_entry;

typedef struct name_index {
    name_entry *entries; /* In the order of adding. */
    size_t count, capacity;
    dk_hash_table table; /* Indexes of `entries`, by dk_name_hash(). */
} name_index;

/* Keeps `name`. Returns the thing that now has exactly that name, which is an earlier one if the
 * name is repeated; or NULL when out of memory. */
void *dk_names_add(name_index *index, const char *name, void *thing, dk_arena *arena);

/* The thing of exactly that name, or NULL. */
void *dk_names_exact(const name_index *index, const char *name);

/* The same, or else the first whose name differs only as dk_name_equal() allows. */
void *dk_names_find(const name_index *index, const char *name);

/* Offers every name in the order of adding, so that of two equally near the earlier is suggested.
 */
void dk_names_offer(const name_index *index, dk_nearest *nearest);

/* As dk_choice_find(), but quick when the word is spelt just as in `words`. */
int dk_find_word(const char *const *words, const char *word);

#endif
