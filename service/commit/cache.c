#include "commit/cache.h"

#include <stdio.h>
#include <stdlib.h>

dk_status dk_cache_init(dk_cache *cache, const dk_record_kind *kind, dk_error *err) {
    *cache = (dk_cache){.kind = kind};
    TAILQ_INIT(&cache->by_use);
    return dk_string_map_init(&cache->by_id, err);
}

void dk_cache_free(dk_cache *cache) {
    for (dk_cached_record *record = TAILQ_FIRST(&cache->by_use), *next; record; record = next) {
        next = TAILQ_NEXT(record, by_use);
        dk_cache_drop(cache, record);
    }
    dk_hash_table_free(&cache->by_id.table);
}

dk_cached_record *dk_cache_add(dk_cache *cache, const char *id, void *state) {
    dk_cached_record *record =
        dk_string_map_reserve(&cache->by_id, 1) ? calloc(1, sizeof *record) : NULL;
    if (!record) {
        cache->kind->destroy(state);
        return NULL;
    }
    snprintf(record->id, sizeof record->id, "%s", id);
    record->key = record->id;
    record->state = state;
    dk_string_map_add(&cache->by_id, record);
    TAILQ_INSERT_TAIL(&cache->by_use, record, by_use);
    return record;
}

void dk_cache_touch(dk_cache *cache, dk_cached_record *record, int64_t now) {
    cache->bytes -= record->size;
    record->size = sizeof *record + cache->kind->size(record->state);
    cache->bytes += record->size;
    record->used_at = now;
    TAILQ_REMOVE(&cache->by_use, record, by_use);
    TAILQ_INSERT_TAIL(&cache->by_use, record, by_use);
}

void dk_cache_drop(dk_cache *cache, dk_cached_record *record) {
    dk_string_map_remove(&cache->by_id, record);
    TAILQ_REMOVE(&cache->by_use, record, by_use);
    cache->bytes -= record->size;
    cache->kind->destroy(record->state);
    free(record);
}
