#include "commit/cache.h"

#include <stdio.h>
#include <stdlib.h>

bool dk_cache_init(dk_cache *cache) {
    *cache = (dk_cache){0};
    TAILQ_INIT(&cache->by_use);
    return dk_table_init(&cache->table);
}

void dk_cache_free(dk_cache *cache) {
    dk_cache_trim(cache, INT64_MAX, 0);
    dk_table_free(&cache->table);
}

dk_live_game *dk_cache_find(const dk_cache *cache, const char *id) {
    return dk_table_find(&cache->table, id);
}

dk_live_game *dk_cache_add(dk_cache *cache, const char *id, dk_stag_game *game,
                           dk_shared_rules *rules) {
    dk_live_game *live = game ? calloc(1, sizeof *live) : NULL;
    if (!live) {
        dk_stag_game_destroy(game);
        dk_rules_release(rules);
        return NULL;
    }
    snprintf(live->id, sizeof live->id, "%s", id);
    live->game = game;
    live->rules = rules;
    dk_table_add(&cache->table, &live->entry, live->id);
    TAILQ_INSERT_TAIL(&cache->by_use, live, by_use);
    return live;
}

void dk_cache_touch(dk_cache *cache, dk_live_game *live, int64_t now) {
    cache->bytes -= live->size;
    live->size = sizeof *live + dk_stag_game_size(live->game);
    cache->bytes += live->size;
    live->used_at = now;
    TAILQ_REMOVE(&cache->by_use, live, by_use);
    TAILQ_INSERT_TAIL(&cache->by_use, live, by_use);
}

void dk_cache_drop(dk_cache *cache, dk_live_game *live) {
    dk_table_remove(&cache->table, &live->entry);
    TAILQ_REMOVE(&cache->by_use, live, by_use);
    cache->bytes -= live->size;
    dk_stag_game_destroy(live->game);
    dk_rules_release(live->rules);
    free(live);
}

void dk_cache_trim(dk_cache *cache, int64_t idle_before, size_t max_bytes) {
    for (dk_live_game *live = TAILQ_FIRST(&cache->by_use), *next; live; live = next) {
        const size_t bytes = cache->bytes + dk_rulebook_bytes(live->rules->book);
        if (live->used_at >= idle_before && bytes <= max_bytes) return;
        next = TAILQ_NEXT(live, by_use);
        dk_cache_drop(cache, live);
    }
}
