#include "string_map.h"

#include <stdlib.h>
#include <string.h>

#include "delvekit/rng.h"
#include "entropy.h"

enum { FIRST_BUCKET_COUNT = 64 };

bool dk_table_init(dk_table *table) {
    *table = (dk_table){0};
    dk_error err;
    if (dk_entropy(&table->seed, sizeof table->seed, &err) != DK_OK) return false;
    table->buckets = calloc(FIRST_BUCKET_COUNT, sizeof *table->buckets);
    if (table->buckets) table->bucket_count = FIRST_BUCKET_COUNT;
    return table->buckets != NULL;
}

void dk_table_free(dk_table *table) {
    free(table->buckets);
    *table = (dk_table){0};
}

void dk_table_each(dk_table *table, void (*visit)(void *context, void *thing), void *context) {
    for (size_t i = 0; i < table->bucket_count; i++) {
        for (dk_entry *entry = table->buckets[i], *next; entry; entry = next) {
            next = entry->next;
            visit(context, entry);
        }
    }
}

static dk_entry **bucket_of(const dk_table *table, uint64_t hash) {
    return &table->buckets[hash & (table->bucket_count - 1)];
}

static void link_entry(dk_table *table, dk_entry *entry) {
    dk_entry **bucket = bucket_of(table, entry->hash);
    entry->next = *bucket;
    *bucket = entry;
}

/* Without memory the chains only get longer. */
static void try_to_grow(dk_table *table) {
    dk_entry **larger = calloc(table->bucket_count * 2, sizeof *larger);
    if (!larger) return;
    const dk_table old = *table;
    table->buckets = larger;
    table->bucket_count *= 2;
    for (size_t i = 0; i < old.bucket_count; i++) {
        while (old.buckets[i]) {
            dk_entry *entry = old.buckets[i];
            old.buckets[i] = entry->next;
            link_entry(table, entry);
        }
    }
    free(old.buckets);
}

void *dk_table_find(const dk_table *table, const char *key) {
    const uint64_t hash = dk_hash(key, strlen(key), table->seed);
    for (dk_entry *entry = *bucket_of(table, hash); entry; entry = entry->next)
        if (entry->hash == hash && strcmp(entry->key, key) == 0) return entry;
    return NULL;
}

void dk_table_add(dk_table *table, dk_entry *entry, const char *key) {
    if (table->count >= table->bucket_count) try_to_grow(table);
    entry->key = key;
    entry->hash = dk_hash(key, strlen(key), table->seed);
    link_entry(table, entry);
    table->count++;
}

void dk_table_remove(dk_table *table, const dk_entry *entry) {
    dk_entry **link = bucket_of(table, entry->hash);
    while (*link != entry) link = &(*link)->next;
    *link = entry->next;
    table->count--;
}
