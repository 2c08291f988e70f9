#include "loot/model/names.h"

#include <string.h>

static void *search(const name_index *index, const char *name, uint64_t hash, bool loosely) {
    const name_entry *alike = NULL;
    dk_hash_probe probe = dk_hash_table_probe(&index->table, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        const name_entry *entry = &index->entries[found.index];
        if (strcmp(entry->name, name) == 0) return entry->thing;
        if (loosely && (!alike || entry < alike) && dk_name_equal(entry->name, name)) alike = entry;
    }
    return alike ? alike->thing : NULL;
}

void *dk_names_add(name_index *index, const char *name, void *thing, dk_arena *arena) {
    const uint64_t hash = dk_name_hash(name);
    void *earlier = search(index, name, hash, false);
    if (earlier) return earlier;
    name_entry *entries =
        dk_arena_extend(arena, index->entries, index->count, &index->capacity, sizeof *entries);
    if (!entries) return NULL;
    index->entries = entries;
    index->table.arena = arena;
    if (!dk_hash_table_add(&index->table, hash, (dk_hash_value){.index = index->count}))
        return NULL;
    entries[index->count++] = (name_entry){name, thing};
    return thing;
}

void *dk_names_exact(const name_index *index, const char *name) {
    return index->count ? search(index, name, dk_name_hash(name), false) : NULL;
}

void *dk_names_find(const name_index *index, const char *name) {
    return index->count ? search(index, name, dk_name_hash(name), true) : NULL;
}

void dk_names_offer(const name_index *index, dk_nearest *nearest) {
    for (size_t i = 0; i < index->count; i++) dk_nearest_offer(nearest, index->entries[i].name);
}

int dk_find_word(const char *const *words, const char *word) {
    for (int i = 0; words[i]; i++)
        if (*words[i] == *word && strcmp(words[i], word) == 0) return i;
    return dk_choice_find(words, word);
}
