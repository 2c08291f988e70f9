/* Streams of server-sent events. Every event is read back from the store, so a listener sees only
 * what is committed, in order and once, whichever replica made the move. */
#ifndef SERVICE_STORE_FEEDS_H
#define SERVICE_STORE_FEEDS_H

#include <sys/queue.h>

#include "call/call.h"
#include "store/store.h"
#include "store/table.h"

typedef struct dk_feeds {
    dk_table table; /* By each game's tag. */
    TAILQ_HEAD(, dk_feed) stale;
    size_t stale_count;
    bool has_news; /* Since the last pump. */
} dk_feeds;

/* False when out of memory. Freeing ends every stream. */
bool dk_feeds_init(dk_feeds *feeds);
void dk_feeds_free(dk_feeds *feeds);

/* Turns the call's reply into a stream of the game's events after a turn. */
dk_status dk_feeds_listen(dk_feeds *feeds, const char *game, int64_t after, dk_call *call);

/* Note that a game has changed: by its id, or as a dk_news_reader. */
void dk_feeds_note_change(dk_feeds *feeds, const char *game);
void dk_feeds_note_news(void *feeds, const char *tag);

/* Sends each listener a page of what it lacks. Some stay stale, if they are slow or far behind or
 * the store is down: then pump again soon. Resets `scratch`. */
void dk_feeds_pump(dk_feeds *feeds, dk_store *store, dk_arena *scratch);

/* Lets go of the listeners that have left. */
void dk_feeds_sweep(dk_feeds *feeds);

#endif
