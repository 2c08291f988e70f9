#include "store/feeds.h"

#include <stdio.h>
#include <stdlib.h>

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
} listener;

typedef struct dk_feed {
    dk_entry entry;
    char tag[DK_GAME_TAG_SIZE];
    char game[DK_GAME_ID_SIZE];
    listener *listeners;
    bool is_stale;
    TAILQ_ENTRY(dk_feed) in_stale;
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
    TAILQ_INIT(&feeds->stale);
    return dk_table_init(&feeds->table);
}

static void set_stale(dk_feeds *feeds, dk_feed *feed, bool is_stale) {
    if (feed->is_stale == is_stale) return;
    feed->is_stale = is_stale;
    if (is_stale) {
        TAILQ_INSERT_TAIL(&feeds->stale, feed, in_stale);
        feeds->stale_count++;
    } else {
        TAILQ_REMOVE(&feeds->stale, feed, in_stale);
        feeds->stale_count--;
    }
}

static void note_feed(void *context, void *feed) {
    dk_feeds *feeds = context;
    set_stale(feeds, feed, true);
    feeds->has_news = true;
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
    set_stale(feeds, feed, false);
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

static bool can_read(const pump *round) {
    return !round->store_failed && round->reads < MAX_READS_PER_PUMP;
}

static bool fetch_page(pump *round, const char *game, int64_t after) {
    if (round->query.game == game && round->query.after == after) return true;
    if (!can_read(round)) return false;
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
    return dk_event_page_has_more(page) ? BEHIND : CAUGHT_UP;
}

void dk_feeds_pump(dk_feeds *feeds, dk_store *store, dk_arena *scratch) {
    pump round = {.store = store, .scratch = scratch};
    feeds->has_news = false;
    for (size_t left = feeds->stale_count; left > 0 && can_read(&round); left--) {
        dk_feed *feed = TAILQ_FIRST(&feeds->stale);
        set_stale(feeds, feed, false);
        for (listener **link = &feed->listeners; *link;) {
            const progress reached = serve(&round, feed, *link);
            if (reached == BEHIND) set_stale(feeds, feed, true);
            if (reached == FINISHED)
                drop_listener(link);
            else
                link = &(*link)->next;
        }
    }
    dk_arena_reset(scratch);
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
