/* A server's records of one kind. The kind's own structure has this as its first member. */
#ifndef SERVICE_COMMIT_COLLECTION_H
#define SERVICE_COMMIT_COLLECTION_H

#include <stdatomic.h>

#include "commit/cache.h"

struct dk_collection {
    /* Set by the kind. */
    const dk_record_kind *kind;
    int number;       /* In the store, so it never changes. */
    size_t max_count; /* Of records in the store. */
    /* A record leaves the cache when it has been idle this long, or when the cache is this full. */
    int idle_seconds;
    size_t max_cache_bytes;

    /* Set by the pipeline. Any thread may read the counts. */
    dk_cache cache;
    atomic_size_t stored, in_memory;
    atomic_size_t expired; /* Those that this server has removed for their ttl. */
};

#endif
