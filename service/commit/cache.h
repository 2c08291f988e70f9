/* The games in memory, ready to play. Each is only a copy of what the store holds, and may be
 * dropped between batches at any time. */
#ifndef SERVICE_STORE_CACHE_H
#define SERVICE_STORE_CACHE_H

#include <sys/queue.h>

#include "games/rules_cache.h"

typedef struct dk_live_game {
    dk_entry entry;
    TAILQ_ENTRY(dk_live_game) by_use;
    char id[DK_GAME_ID_SIZE];
    dk_stag_game *game;
    dk_shared_rules *rules;
    int64_t stamp; /* Of the stored game that this is a copy of. */
    int64_t used_at;
    size_t size;
} dk_live_game;

typedef struct dk_cache {
    dk_table table;
    TAILQ_HEAD(, dk_live_game) by_use; /* Least recent first. */
    size_t bytes;
} dk_cache;

/* False when out of memory. */
bool dk_cache_init(dk_cache *cache);
void dk_cache_free(dk_cache *cache);

dk_live_game *dk_cache_find(const dk_cache *cache, const char *id);

/* Takes over the game and the reference, even when it is out of memory and gives NULL. `game` may
 * be NULL, for the same result. */
dk_live_game *dk_cache_add(dk_cache *cache, const char *id, dk_stag_game *game,
                           dk_shared_rules *rules);

/* Notes that the game has been used, and may have changed its size. */
void dk_cache_touch(dk_cache *cache, dk_live_game *live, int64_t now);

void dk_cache_drop(dk_cache *cache, dk_live_game *live);

/* Drops the games last used before `idle_before`, and then the least recent until the rest, with
 * all rules, fit in `max_bytes`. */
void dk_cache_trim(dk_cache *cache, int64_t idle_before, size_t max_bytes);

#endif
