/* The one hash table. It holds hashes and values, not keys: the caller hashes a key, and compares
 * it with those of the values that were added under that hash.
 *
 *     dk_hash_probe probe = dk_hash_table_probe(&table, hash);
 *     for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
 *         if (strcmp(things[found.index].name, name) == 0) return found.index;
 *
 * Where users choose the keys, hash them with a seed that they cannot choose. */
#ifndef DELVEKIT_HASH_TABLE_H
#define DELVEKIT_HASH_TABLE_H

#include <stdint.h>

#include "delvekit/arena.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A table uses one member throughout. */
typedef union dk_hash_value {
    void *pointer;
    size_t index; /* In an array of the caller's, which may move. */
} dk_hash_value;

typedef struct dk_hash_slot {
    uint64_t hash; /* With DK_HASH_SLOT_USED set; 0 in a free slot. */
    dk_hash_value value;
} dk_hash_slot;

#define DK_HASH_SLOT_USED (UINT64_C(1) << 63)

/* Start with `{.arena = arena}`; or with `{0}` to use malloc, and end with dk_hash_table_free(). */
typedef struct dk_hash_table {
    dk_arena *arena;
    dk_hash_slot *slots;
    size_t count, capacity; /* The capacity is 0 or a power of two, and is never filled. */
} dk_hash_table;

/* Leaves the table empty. Frees nothing that its values point to. */
void dk_hash_table_free(dk_hash_table *table);

/* Makes room for `count` values in all, so that adding them cannot fail. These two give false when
 * out of memory, and leave the table as it was. */
bool dk_hash_table_reserve(dk_hash_table *table, size_t count);
bool dk_hash_table_add(dk_hash_table *table, uint64_t hash, dk_hash_value value);

/* A search for the values under one hash, in no fixed order. Any change to the table ends it. */
typedef struct dk_hash_probe {
    const dk_hash_table *table;
    uint64_t hash;
    size_t at; /* The next slot to look in, before wrapping round. */
} dk_hash_probe;

static inline dk_hash_probe dk_hash_table_probe(const dk_hash_table *table, uint64_t hash) {
    const dk_hash_probe probe = {table, hash | DK_HASH_SLOT_USED, (size_t)hash};
    return probe;
}

/* Gives the next value, or false if there is no other. */
static inline bool dk_hash_probe_next(dk_hash_probe *probe, dk_hash_value *out) {
    if (!probe->table->capacity) return false;
    for (;;) {
        const dk_hash_slot *slot = &probe->table->slots[probe->at++ & (probe->table->capacity - 1)];
        if (!slot->hash) return false;
        if (slot->hash != probe->hash) continue;
        *out = slot->value;
        return true;
    }
}

/* Removes the value that `probe` last gave. */
void dk_hash_table_remove(dk_hash_table *table, const dk_hash_probe *probe);

/* Calls `visit` once on every value, in no fixed order. It may remove the value that it is given,
 * but must make no other change. */
void dk_hash_table_each(const dk_hash_table *table,
                        void (*visit)(void *context, dk_hash_value value), void *context);

#ifdef __cplusplus
}
#endif

#endif
