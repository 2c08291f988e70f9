/* A hash table of things named by text. Each thing has a dk_entry as its first member, so adding
 * one cannot fail. */
#ifndef SERVICE_STORE_TABLE_H
#define SERVICE_STORE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct dk_entry {
    struct dk_entry *next;
    const char *key;
    uint64_t hash;
} dk_entry;

typedef struct dk_table {
    dk_entry **buckets;
    size_t bucket_count, count;
    uint64_t seed; /* Secret, because clients choose some of the keys. */
} dk_table;

/* False when out of memory. */
bool dk_table_init(dk_table *table);

/* Frees none of the things. Accepts a zeroed table. */
void dk_table_free(dk_table *table);

/* Calls `visit` on every thing. It may remove that thing, but must add none. */
void dk_table_each(dk_table *table, void (*visit)(void *context, void *thing), void *context);

void *dk_table_find(const dk_table *table, const char *key);

/* `key` must be new, and last for as long as the entry is in the table. */
void dk_table_add(dk_table *table, dk_entry *entry, const char *key);
void dk_table_remove(dk_table *table, const dk_entry *entry);

#endif
