/* One collection's records in memory, decoded. Each is only a copy of what the store holds, and may
 * be dropped between batches at any time. */
#ifndef SERVICE_COMMIT_CACHE_H
#define SERVICE_COMMIT_CACHE_H

#include <sys/queue.h>

#include "commit/record_kind.h"
#include "string_map.h"

typedef struct dk_cached_record {
    const char *key; /* Points to `id`. */
    char id[DK_RECORD_ID_SIZE];
    TAILQ_ENTRY(dk_cached_record) by_use;
    void *state;
    int64_t row_version; /* Of the stored record that this is a copy of. */
    int64_t used_at;
    int ttl;
    int64_t noted_until; /* The store need not be told of a use before this time: see upkeep.h. */
    size_t size;
} dk_cached_record;

typedef struct dk_cache {
    const dk_record_kind *kind;
    dk_string_map by_id;
    TAILQ_HEAD(, dk_cached_record) by_use; /* Least recent first. */
    size_t bytes;
} dk_cache;

dk_status dk_cache_init(dk_cache *cache, const dk_record_kind *kind, dk_error *err);
void dk_cache_free(dk_cache *cache);

/* Takes over the state, even when it is out of memory and gives NULL. */
dk_cached_record *dk_cache_add(dk_cache *cache, const char *id, void *state);

/* Notes that the record has been used, and may have changed its size. */
void dk_cache_touch(dk_cache *cache, dk_cached_record *record, int64_t now);

void dk_cache_drop(dk_cache *cache, dk_cached_record *record);

static inline dk_cached_record *dk_cache_find(const dk_cache *cache, const char *id) {
    return dk_string_map_find(&cache->by_id, id);
}

#endif
