#include "stag/model/index.h"

#include <string.h>

#include "delvekit/rng.h"

typedef struct stag_slot {
    const char *text; /* NULL in a free slot. */
    uint32_t length;
    int scope, value;
} stag_slot;

/* The slot that holds the key, or the free one where it belongs. */
static stag_slot *slot_for(const stag_index *index, stag_key key) {
    const size_t mask = index->capacity - 1;
    for (size_t at = dk_hash(key.text, key.length, index->seed + (uint64_t)key.scope);; at++) {
        stag_slot *slot = &index->slots[at & mask];
        if (!slot->text) return slot;
        if (slot->length == key.length && slot->scope == key.scope &&
            memcmp(slot->text, key.text, key.length) == 0)
            return slot;
    }
}

int dk_stag_index_find(const stag_index *index, stag_key key) {
    if (!index->count) return STAG_NONE;
    const stag_slot *slot = slot_for(index, key);
    return slot->text ? slot->value : STAG_NONE;
}

static bool enlarge(stag_index *index) {
    stag_index larger = *index;
    larger.capacity = index->capacity ? index->capacity * 2 : 64;
    larger.slots = DK_NEW(index->arena, stag_slot, larger.capacity);
    if (!larger.slots) return false;
    for (size_t i = 0; i < index->capacity; i++) {
        const stag_slot *old = &index->slots[i];
        if (old->text) *slot_for(&larger, (stag_key){old->scope, old->text, old->length}) = *old;
    }
    *index = larger;
    return true;
}

bool dk_stag_index_add(stag_index *index, stag_key key, int value) {
    if (index->count * 2 >= index->capacity && !enlarge(index)) return false;
    *slot_for(index, key) = (stag_slot){key.text, (uint32_t)key.length, key.scope, value};
    index->count++;
    return true;
}
