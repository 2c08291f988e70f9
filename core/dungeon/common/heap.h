/* A queue that gives back the cheapest item first, and among equals the least. */
#ifndef DUNGEON_COMMON_HEAP_H
#define DUNGEON_COMMON_HEAP_H

#include <stdint.h>

#include "delvekit/arena.h"

/* Start with `{.arena = arena}`. Setting `count` to 0 empties it. */
typedef struct dk_heap {
    dk_arena *arena;
    uint64_t *entries;
    size_t count, capacity;
    bool out_of_memory; /* Stays set: an item has been lost. */
} dk_heap;

/* Neither number is negative. */
void dk_heap_push(dk_heap *heap, int cost, int item);

/* The heap is not empty. */
int dk_heap_pop(dk_heap *heap);

#endif
