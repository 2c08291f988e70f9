/* Streams of server-sent events. Every event is read back from the store, so a listener sees only
 * what is committed, in order and once, whichever replica made the move. */
#ifndef SERVICE_STORE_FEEDS_H
#define SERVICE_STORE_FEEDS_H

#include <sys/queue.h>

#include "call/call.h"
#include "store/store.h"
#include "string_map.h"

typedef TAILQ_HEAD(dk_feed_queue, dk_feed) dk_feed_queue;

typedef struct dk_feeds {
    dk_table table;        /* By each game's tag. */
    dk_feed_queue due;     /* To be served by the next pump. */
    dk_feed_queue lagging; /* With a listener that is slow or far behind, or the store down. */
    int64_t retry_at;      /* When those are due again. */
} dk_feeds;

/* False when out of memory. Freeing ends every stream. */
bool dk_feeds_init(dk_feeds *feeds);
void dk_feeds_free(dk_feeds *feeds);

/* Turns the call's reply into a stream of the game's events after a turn. */
dk_status dk_feeds_listen(dk_feeds *feeds, const char *game, int64_t after, dk_call *call);

/* Note that a game has changed: by its id, or as a dk_news_reader whose context is the feeds. */
void dk_feeds_note_change(dk_feeds *feeds, const char *game);
void dk_feeds_note_news(void *context, const char *tag);

/* Sends listeners a page of what they lack. Resets `scratch`. */
void dk_feeds_pump(dk_feeds *feeds, dk_store *store, int64_t now, dk_arena *scratch);

/* When to pump next: 0 for at once, INT64_MAX for never. */
int64_t dk_feeds_next_pump(const dk_feeds *feeds);

/* Lets go of the listeners that have left. */
void dk_feeds_sweep(dk_feeds *feeds);

#endif
