/* The memory store's events and replies: so many bytes of the latest, from all games together. */
#ifndef SERVICE_STORE_MEMORY_HISTORY_H
#define SERVICE_STORE_MEMORY_HISTORY_H

#include <sys/queue.h>

#include "store/store.h"
#include "string_map.h"

typedef struct dk_record dk_record;
typedef TAILQ_HEAD(dk_records, dk_record) dk_records;

typedef struct dk_history {
    dk_records all; /* Oldest first. */
    dk_table replies;
    size_t bytes, max_bytes;
} dk_history;

/* One game's share. It must not move. */
typedef struct dk_game_history {
    dk_records events, replies;
} dk_game_history;

/* False when out of memory. Forget every game before freeing. */
bool dk_history_init(dk_history *history, size_t max_bytes);
void dk_history_free(dk_history *history);

void dk_game_history_init(dk_game_history *game);
void dk_history_forget_game(dk_history *history, dk_game_history *game);

/* A record of an event or reply, to add or to pass to free(). NULL when out of memory. */
dk_record *dk_record_create(const dk_change *change);
void dk_history_add(dk_history *history, dk_game_history *game, dk_record *record);

dk_status dk_history_recall(const dk_history *history, dk_recall *recall, dk_arena *arena,
                            dk_error *err);
dk_status dk_history_read_events(const dk_game_history *game, const dk_event_query *query,
                                 dk_arena *arena, dk_event_page *out, dk_error *err);

#endif
