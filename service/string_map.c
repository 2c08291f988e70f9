#include "string_map.h"

#include <string.h>

#include "delvekit/rng.h"
#include "entropy.h"

static const char *key_of(const void *thing) {
    return *(const char *const *)thing;
}

static uint64_t hash_of(const dk_string_map *map, const char *key) {
    return dk_hash(key, strlen(key), map->seed);
}

dk_status dk_string_map_init(dk_string_map *map, dk_error *err) {
    *map = (dk_string_map){0};
    return dk_entropy(&map->seed, sizeof map->seed, err);
}

void *dk_string_map_find(const dk_string_map *map, const char *key) {
    dk_hash_probe probe = dk_hash_table_probe(&map->table, hash_of(map, key));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
        if (strcmp(key_of(found.pointer), key) == 0) return found.pointer;
    return NULL;
}

bool dk_string_map_reserve(dk_string_map *map, size_t more) {
    return dk_hash_table_reserve(&map->table, map->table.count + more);
}

void dk_string_map_add(dk_string_map *map, void *thing) {
    dk_hash_table_add(&map->table, hash_of(map, key_of(thing)), (dk_hash_value){.pointer = thing});
}

void dk_string_map_remove(dk_string_map *map, const void *thing) {
    dk_hash_probe probe = dk_hash_table_probe(&map->table, hash_of(map, key_of(thing)));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        if (found.pointer != thing) continue;
        dk_hash_table_remove(&map->table, &probe);
        return;
    }
}
