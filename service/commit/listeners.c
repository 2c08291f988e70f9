#include "commit/listeners.h"

#include <stdio.h>
#include <stdlib.h>

#include "clock.h"

#define RETRY_TIME (DK_SECOND / 100)

enum {
    PAGE_EVENTS = 1000,
    PAGE_BYTES = 64 << 10,
    MAX_WAITING_BYTES = 64 << 10, /* A listener with more unsent gets no more for now. */
    MAX_READS_PER_PUMP = 256      /* So that listeners cannot hold up the next moves for long. */
};

typedef struct listener {
    struct listener *next;
    dk_stream *stream;
    int64_t after; /* The last turn that it has been sent. */
    uint64_t news; /* Its feed's count when it last caught up. */
} listener;

typedef struct dk_feed {
    dk_entry entry;
    char tag[DK_GAME_TAG_SIZE];
    char game[DK_GAME_ID_SIZE];
    listener *listeners;
    uint64_t news;        /* How often the game may have changed. */
    dk_feed_queue *queue; /* NULL when every listener has caught up. */
    TAILQ_ENTRY(dk_feed) link;
} dk_feed;

/* One round of sending. Listeners are mostly at the same turn, and so share a page. */
typedef struct pump {
    dk_store *store;
    dk_arena *scratch;
    size_t reads;
    bool store_failed;
    dk_event_query query; /* Of the page at hand; `game` is NULL when there is none. */
    dk_event_page page;
    dk_buf text;
} pump;

typedef enum progress { CAUGHT_UP, BEHIND, FINISHED } progress;

bool dk_feeds_init(dk_feeds *feeds) {
    *feeds = (dk_feeds){0};
    TAILQ_INIT(&feeds->due);
    TAILQ_INIT(&feeds->lagging);
    return dk_table_init(&feeds->table);
}

static void move_to(dk_feed *feed, dk_feed_queue *queue) {
    if (feed->queue == queue) return;
    if (feed->queue) TAILQ_REMOVE(feed->queue, feed, link);
    if (queue) TAILQ_INSERT_TAIL(queue, feed, link);
    feed->queue = queue;
}

static void note_feed(void *context, void *thing) {
    dk_feeds *feeds = context;
    dk_feed *feed = thing;
    feed->news++;
    move_to(feed, &feeds->due);
}

static void drop_listener(listener **link) {
    listener *gone = *link;
    *link = gone->next;
    dk_stream_close(gone->stream);
    free(gone);
}

static void drop_feed(void *context, void *thing) {
    dk_feeds *feeds = context;
    dk_feed *feed = thing;
    while (feed->listeners) drop_listener(&feed->listeners);
    move_to(feed, NULL);
    dk_table_remove(&feeds->table, &feed->entry);
    free(feed);
}

void dk_feeds_free(dk_feeds *feeds) {
    dk_table_each(&feeds->table, drop_feed, feeds);
    dk_table_free(&feeds->table);
}

/* A feed that stays without listeners goes at the next sweep. */
static dk_feed *find_or_add_feed(dk_feeds *feeds, const char *game) {
    char tag[DK_GAME_TAG_SIZE];
    dk_game_tag(game, tag);
    dk_feed *feed = dk_table_find(&feeds->table, tag);
    if (feed) return feed;
    feed = calloc(1, sizeof *feed);
    if (!feed) return NULL;
    memcpy(feed->tag, tag, sizeof tag);
    snprintf(feed->game, sizeof feed->game, "%s", game);
    dk_table_add(&feeds->table, &feed->entry, feed->tag);
    return feed;
}

dk_status dk_feeds_listen(dk_feeds *feeds, const char *game, int64_t after, dk_call *call) {
    dk_buf_put(&call->out, "retry: 1000\n\n");
    dk_feed *feed = find_or_add_feed(feeds, game);
    listener *added = malloc(sizeof *added);
    dk_stream *stream = feed && added && !call->out.failed ? dk_call_open_stream(call) : NULL;
    if (!stream) {
        free(added);
        return DK_FAIL_MEMORY(&call->err);
    }
    *added = (listener){.next = feed->listeners, .stream = stream, .after = after};
    feed->listeners = added;
    note_feed(feeds, feed);
    return DK_OK;
}

void dk_feeds_note_news(void *context, const char *tag) {
    dk_feeds *feeds = context;
    dk_feed *feed = tag ? dk_table_find(&feeds->table, tag) : NULL;
    if (feed) note_feed(feeds, feed);
    if (!tag) dk_table_each(&feeds->table, note_feed, feeds);
}

void dk_feeds_note_change(dk_feeds *feeds, const char *game) {
    if (!feeds->table.count) return;
    char tag[DK_GAME_TAG_SIZE];
    dk_game_tag(game, tag);
    dk_feeds_note_news(feeds, tag);
}

static bool fetch_page(pump *round, const char *game, int64_t after) {
    if (round->query.game == game && round->query.after == after) return true;
    if (round->store_failed || round->reads == MAX_READS_PER_PUMP) return false;
    round->reads++;
    dk_arena_reset(round->scratch);
    round->query = (dk_event_query){game, after, PAGE_EVENTS, PAGE_BYTES};
    round->text = dk_buf_in(round->scratch);
    dk_error err;
    const dk_status status = round->store->kind->read_events(round->store, &round->query,
                                                             round->scratch, &round->page, &err);
    for (size_t i = 0; status == DK_OK && i < round->page.count; i++) {
        dk_buf_put(&round->text, "id: ");
        dk_buf_int(&round->text, round->page.events[i].turn);
        dk_buf_put(&round->text, "\ndata: ");
        dk_buf_put(&round->text, round->page.events[i].json);
        dk_buf_put(&round->text, "\n\n");
    }
    round->store_failed = status != DK_OK || round->text.failed;
    if (round->store_failed) round->query.game = NULL;
    return !round->store_failed;
}

static progress serve(pump *round, const dk_feed *feed, listener *one) {
    /* The id sends a browser that reconnects to the start of the next `default`. */
    static const char ending[] = "id: 0\nevent: end\ndata: {}\n\n";
    if (one->news == feed->news) return CAUGHT_UP;
    if (dk_stream_waiting(one->stream) > MAX_WAITING_BYTES) return BEHIND;
    if (!fetch_page(round, feed->game, one->after)) return BEHIND;
    const dk_event_page *page = &round->page;
    /* A `default` that has gone back in time was deleted, and has begun again. */
    if (!page->found || page->turn < one->after) {
        dk_stream_send(one->stream, ending, sizeof ending - 1);
        return FINISHED;
    }
    if (!dk_stream_send(one->stream, round->text.data, round->text.size)) return FINISHED;
    if (page->count) one->after = page->events[page->count - 1].turn;
    if (dk_event_page_has_more(page)) return BEHIND;
    one->news = feed->news;
    return CAUGHT_UP;
}

static void serve_feed(pump *round, dk_feeds *feeds, dk_feed *feed) {
    move_to(feed, NULL);
    for (listener **link = &feed->listeners; *link;) {
        const progress reached = serve(round, feed, *link);
        if (reached == BEHIND) move_to(feed, &feeds->lagging);
        if (reached == FINISHED)
            drop_listener(link);
        else
            link = &(*link)->next;
    }
}

void dk_feeds_pump(dk_feeds *feeds, dk_store *store, int64_t now, dk_arena *scratch) {
    if (now >= feeds->retry_at) {
        while (!TAILQ_EMPTY(&feeds->lagging)) move_to(TAILQ_FIRST(&feeds->lagging), &feeds->due);
        feeds->retry_at = now + RETRY_TIME;
    }
    pump round = {.store = store, .scratch = scratch};
    while (!TAILQ_EMPTY(&feeds->due) && round.reads < MAX_READS_PER_PUMP)
        serve_feed(&round, feeds, TAILQ_FIRST(&feeds->due));
    dk_arena_reset(scratch);
}

int64_t dk_feeds_next_pump(const dk_feeds *feeds) {
    if (!TAILQ_EMPTY(&feeds->due)) return 0;
    return TAILQ_EMPTY(&feeds->lagging) ? INT64_MAX : feeds->retry_at;
}

static void sweep_feed(void *feeds, void *thing) {
    dk_feed *feed = thing;
    for (listener **link = &feed->listeners; *link;) {
        if (dk_stream_send((*link)->stream, "", 0))
            link = &(*link)->next;
        else
            drop_listener(link);
    }
    if (!feed->listeners) drop_feed(feeds, feed);
}

void dk_feeds_sweep(dk_feeds *feeds) {
    dk_table_each(&feeds->table, sweep_feed, feeds);
}
