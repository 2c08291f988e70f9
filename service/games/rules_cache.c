#include "games/rules_cache.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "string_map.h"

enum { MAX_COMPILING_BYTES = 128 << 20 };

struct dk_rules_cache {
    pthread_mutex_t lock;
    dk_string_map by_hash;
    atomic_size_t bytes;
};

dk_status dk_rules_cache_create(dk_rules_cache **out, dk_error *err) {
    dk_string_map by_hash;
    DK_TRY(dk_string_map_init(&by_hash, err));
    dk_rules_cache *cache = calloc(1, sizeof *cache);
    if (!cache) return DK_FAIL_MEMORY(err);
    pthread_mutex_init(&cache->lock, NULL);
    cache->by_hash = by_hash;
    *out = cache;
    return DK_OK;
}

void dk_rules_cache_destroy(dk_rules_cache *cache) {
    if (!cache) return;
    pthread_mutex_destroy(&cache->lock);
    dk_hash_table_free(&cache->by_hash.table);
    free(cache);
}

size_t dk_rules_cache_bytes(dk_rules_cache *cache) {
    return atomic_load(&cache->bytes);
}

dk_shared_rules *dk_rules_cache_find(dk_rules_cache *cache, const char *hash) {
    pthread_mutex_lock(&cache->lock);
    dk_shared_rules *shared = dk_string_map_find(&cache->by_hash, hash);
    if (shared) shared->references++;
    pthread_mutex_unlock(&cache->lock);
    return shared;
}

/* Adds `fresh`, or gives it up for an equal that is there already. NULL when out of memory. */
static dk_shared_rules *share(dk_rules_cache *cache, dk_shared_rules *fresh) {
    pthread_mutex_lock(&cache->lock);
    dk_shared_rules *shared = dk_string_map_find(&cache->by_hash, fresh->hash);
    if (!shared && dk_string_map_reserve(&cache->by_hash, 1)) {
        shared = fresh;
        dk_string_map_add(&cache->by_hash, shared);
        cache->bytes += shared->size;
    }
    if (shared) shared->references++;
    pthread_mutex_unlock(&cache->lock);
    if (shared != fresh) dk_arena_destroy(fresh->arena);
    return shared;
}

static bool is_still_wanted(void *callers_arena) {
    return dk_arena_checkpoint(callers_arena);
}

/* Stored rules keep the `hash` that they were stored under; new ones pass NULL. */
static dk_status compile(dk_rules_cache *cache, const char *hash, const dk_file *entities,
                         const dk_file *actions, dk_report *report, dk_shared_rules **out) {
    dk_arena *arena = dk_arena_create(MAX_COMPILING_BYTES);
    dk_shared_rules *fresh = arena ? DK_NEW(arena, dk_shared_rules, 1) : NULL;
    const char *stored_hash = fresh ? dk_arena_text(arena, hash ? hash : "") : NULL;
    if (arena) dk_arena_watch(arena, is_still_wanted, report->arena);
    const dk_status status = stored_hash
                                 ? dk_stag_load(entities, actions, arena, report, &fresh->rules)
                                 : dk_report_no_memory(report);
    if (status != DK_OK) {
        /* Running out at this limit is the game's fault, and would happen again. */
        if (arena && dk_arena_hit_limit(arena)) {
            report->out_of_memory = false;
            dk_report_error(report, entities->path, 0,
                            "the game needs more than the limit of %d MiB of memory to load",
                            MAX_COMPILING_BYTES >> 20);
        }
        dk_arena_destroy(arena);
        return dk_report_status(report);
    }
    dk_arena_watch(arena, NULL, NULL);
    fresh->hash = hash ? stored_hash : dk_stag_describe(fresh->rules)->hash;
    fresh->size = dk_arena_size(arena);
    fresh->cache = cache;
    fresh->arena = arena;
    *out = share(cache, fresh);
    return *out ? DK_OK : dk_report_no_memory(report);
}

dk_status dk_rules_cache_compile(dk_rules_cache *cache, const dk_file *entities,
                                 const dk_file *actions, dk_report *report, dk_shared_rules **out) {
    return compile(cache, NULL, entities, actions, report, out);
}

dk_status dk_rules_cache_restore(dk_rules_cache *cache, const dk_blob *blob, dk_arena *scratch,
                                 dk_shared_rules **out, dk_error *err) {
    *out = dk_rules_cache_find(cache, blob->hash);
    if (*out) return DK_OK;
    const dk_file entities = {"entities", "entities", blob->parts[0], strlen(blob->parts[0])};
    const dk_file actions = {"actions", "actions", blob->parts[1], strlen(blob->parts[1])};
    dk_report report = {.arena = scratch};
    if (compile(cache, blob->hash, &entities, &actions, &report, out) == DK_OK) return DK_OK;
    dk_error why;
    if (dk_report_first_error(&report, &why) != DK_ERR_BAD_CONTENT) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_SYSTEM, "the stored game's rules cannot be read: %s", why.cause);
}

void dk_rules_release(dk_shared_rules *shared) {
    if (!shared) return;
    dk_rules_cache *cache = shared->cache;
    pthread_mutex_lock(&cache->lock);
    const bool was_last = --shared->references == 0;
    if (was_last) {
        dk_string_map_remove(&cache->by_hash, shared);
        cache->bytes -= shared->size;
    }
    pthread_mutex_unlock(&cache->lock);
    if (was_last) dk_arena_destroy(shared->arena);
}

dk_blob dk_rules_blob(const dk_stag_rules *rules) {
    const dk_stag_about *about = dk_stag_describe(rules);
    return (dk_blob){about->hash, {about->entities, about->actions}};
}
