/* A hash table from a piece of text, within a numbered scope, to a number. */
#ifndef STAG_INDEX_H
#define STAG_INDEX_H

#include <stdint.h>

#include "delvekit/arena.h"

enum { STAG_NONE = -1 };

typedef struct stag_key {
    int scope;
    const char *text;
    size_t length;
} stag_key;

/* Start with the arena and a seed that the author of the keys cannot choose. */
typedef struct stag_index {
    dk_arena *arena;
    uint64_t seed;
    struct stag_slot *slots;
    size_t count, capacity;
} stag_index;

/* The key's value, or STAG_NONE. */
int dk_stag_index_find(const stag_index *index, stag_key key);

/* Adds a key that is absent; its text must outlive the index. False when out of memory. */
bool dk_stag_index_add(stag_index *index, stag_key key, int value);

#endif
