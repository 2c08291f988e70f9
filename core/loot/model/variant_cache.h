/* The variants that calls have lately compiled, for a class that has too many to store them all.
 *
 * This is the one part of a pack that changes. Its room is set aside when the pack loads, so no run
 * of contexts can make it grow, and it only ever holds what compiling would give again. No thread
 * waits for another: a call that finds a slot busy uses a variant of its own. */
#ifndef LOOT_MODEL_VARIANT_CACHE_H
#define LOOT_MODEL_VARIANT_CACHE_H

#include "loot/model/model.h"

enum { CACHE_WAYS = 4 }; /* A variant can be in any of this many slots. */

typedef struct cache_slot cache_slot;

/* With `sets` times CACHE_WAYS slots. NULL when out of memory. */
variant_cache *dk_cache_create(const loot_class *class, size_t sets, dk_arena *arena);

/* The class's variant in that situation, or NULL. It stays until `*slot` is released. */
const loot_class *dk_cache_find(const loot_class *class, situation s, cache_slot **slot);
void dk_cache_release(cache_slot *slot);

/* Keeps a copy of a variant that was compiled with no exclusions, if a slot is free to take it. */
void dk_cache_offer(const loot_class *class, situation s, const loot_class *variant);

#endif
