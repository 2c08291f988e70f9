#include "loot/model/names.h"

#include <string.h>

static void place(name_index *index, name_slot slot) {
    size_t at = slot.hash % index->capacity;
    while (index->slots[at].name) at = (at + 1) % index->capacity;
    index->slots[at] = slot;
}

static bool enlarge(name_index *index, dk_arena *arena) {
    name_index larger = {.capacity = index->capacity ? index->capacity * 4 : 16,
                         .count = index->count};
    if (!(larger.slots = DK_NEW(arena, name_slot, larger.capacity))) return false;
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].name) place(&larger, index->slots[i]);
    *index = larger;
    return true;
}

static void *search(const name_index *index, const char *name, bool loosely) {
    if (!index->count) return NULL;
    const uint64_t hash = dk_name_hash(name);
    const name_slot *alike = NULL;
    for (size_t at = hash % index->capacity; index->slots[at].name;
         at = (at + 1) % index->capacity) {
        const name_slot *slot = &index->slots[at];
        if (slot->hash != hash) continue;
        if (strcmp(slot->name, name) == 0) return slot->thing;
        if (loosely && (!alike || slot->age < alike->age) && dk_name_equal(slot->name, name))
            alike = slot;
    }
    return alike ? alike->thing : NULL;
}

void *dk_names_add(name_index *index, const char *name, void *thing, dk_arena *arena) {
    void *earlier = search(index, name, false);
    if (earlier) return earlier;
    if (index->count * 4 >= index->capacity * 3 && !enlarge(index, arena)) return NULL;
    place(index, (name_slot){name, dk_name_hash(name), index->count++, thing});
    return thing;
}

void *dk_names_exact(const name_index *index, const char *name) {
    return search(index, name, false);
}

void *dk_names_find(const name_index *index, const char *name) {
    return search(index, name, true);
}

void dk_names_offer(const name_index *index, dk_nearest *nearest) {
    for (size_t i = 0; i < index->capacity; i++)
        if (index->slots[i].name) dk_nearest_offer(nearest, index->slots[i].name);
}
