/* The hash table, for things that are found by a string. The first member of each thing is its key,
 * a `const char *`, which must not change while the thing is in the map. */
#ifndef SERVICE_STRING_MAP_H
#define SERVICE_STRING_MAP_H

#include "delvekit/error.h"
#include "delvekit/hash_table.h"

typedef struct dk_string_map {
    dk_hash_table table; /* Of pointers to the things. Count, visit and free them through this. */
    uint64_t seed;       /* Secret, because clients choose some of the keys. */
} dk_string_map;

dk_status dk_string_map_init(dk_string_map *map, dk_error *err);

/* NULL if no thing has that key. */
void *dk_string_map_find(const dk_string_map *map, const char *key);

/* Makes room for `more` things. False when out of memory. */
bool dk_string_map_reserve(dk_string_map *map, size_t more);

/* The thing's key must be new, and room must have been reserved. */
void dk_string_map_add(dk_string_map *map, void *thing);

void dk_string_map_remove(dk_string_map *map, const void *thing);

#endif
