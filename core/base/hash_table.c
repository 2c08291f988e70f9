/* Open addressing with linear probing, at most three quarters full. */
#include "delvekit/hash_table.h"

#include <stdlib.h>

enum { MIN_CAPACITY = 16 };

void dk_hash_table_free(dk_hash_table *table) {
    if (!table->arena) free(table->slots);
    *table = (dk_hash_table){.arena = table->arena};
}

static void place(dk_hash_slot *slots, size_t capacity, dk_hash_slot slot) {
    size_t at = slot.hash & (capacity - 1);
    while (slots[at].hash) at = (at + 1) & (capacity - 1);
    slots[at] = slot;
}

static size_t room_in(size_t capacity) {
    return capacity / 4 * 3;
}

bool dk_hash_table_reserve(dk_hash_table *table, size_t count) {
    if (count <= room_in(table->capacity)) return true;
    if (count > SIZE_MAX / 4 / sizeof(dk_hash_slot)) return false;
    size_t capacity = MIN_CAPACITY;
    while (room_in(capacity) < count) capacity *= 2;
    dk_hash_slot *slots = table->arena ? DK_NEW(table->arena, dk_hash_slot, capacity)
                                       : calloc(capacity, sizeof *slots);
    if (!slots) return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].hash) place(slots, capacity, table->slots[i]);
    if (!table->arena) free(table->slots);
    table->slots = slots;
    table->capacity = capacity;
    return true;
}

bool dk_hash_table_add(dk_hash_table *table, uint64_t hash, dk_hash_value value) {
    if (!dk_hash_table_reserve(table, table->count + 1)) return false;
    place(table->slots, table->capacity, (dk_hash_slot){hash | DK_HASH_SLOT_USED, value});
    table->count++;
    return true;
}

/* A probe stops at a free slot, so each later value that belongs at or before the gap moves back
 * into it. */
void dk_hash_table_remove(dk_hash_table *table, const dk_hash_probe *probe) {
    const size_t mask = table->capacity - 1;
    size_t gap = (probe->at - 1) & mask;
    for (size_t at = (gap + 1) & mask; table->slots[at].hash; at = (at + 1) & mask) {
        if (((at - table->slots[at].hash) & mask) < ((at - gap) & mask)) continue;
        table->slots[gap] = table->slots[at];
        gap = at;
    }
    table->slots[gap].hash = 0;
    table->count--;
}

/* Goes backwards from a free slot, so that a removal moves only values already visited. */
void dk_hash_table_each(const dk_hash_table *table,
                        void (*visit)(void *context, dk_hash_value value), void *context) {
    if (!table->count) return;
    size_t at = 0;
    while (table->slots[at].hash) at++;
    for (size_t left = table->capacity - 1; left; left--) {
        at = (at - 1) & (table->capacity - 1);
        if (table->slots[at].hash) visit(context, table->slots[at].value);
    }
}
