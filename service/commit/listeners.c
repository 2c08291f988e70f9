#include "commit/listeners.h"

#include <stdio.h>
#include <stdlib.h>

#include "clock.h"

#define RETRY_TIME (DK_SECOND / 100)

enum {
    PAGE_EVENTS = 1000,
    PAGE_BYTES = 64 << 10,
    MAX_WAITING_BYTES = 64 << 10, /* A listener with more unsent gets no more for now. */
    MAX_PAGES_PER_DELIVERY = 128  /* So that listeners cannot hold up the next batch for long. */
};

enum { NO_PAGE = -1 };

typedef struct listener {
    struct listener *next;
    dk_stream *stream;
    int64_t after;       /* The number of the last event that it has been sent. */
    uint64_t generation; /* Its subscription's, when it last caught up. */
    int page;            /* During a delivery: the index of the page for it, or NO_PAGE. */
} listener;

typedef struct dk_subscription {
    const char *key; /* Points to `topic`. */
    char topic[DK_TOPIC_SIZE];
    char id[DK_RECORD_ID_SIZE];
    int collection;
    listener *listeners;
    uint64_t generation;          /* How often the record may have changed. */
    dk_subscription_queue *queue; /* NULL when every listener has caught up. */
    TAILQ_ENTRY(dk_subscription) link;
} dk_subscription;

/* One round of sending. A record's listeners are mostly at the same event, and so share a page. */
typedef struct delivery {
    dk_subscription *subscriptions[MAX_PAGES_PER_DELIVERY];
    size_t subscription_count;
    dk_event_query queries[MAX_PAGES_PER_DELIVERY];
    dk_event_page pages[MAX_PAGES_PER_DELIVERY];
    dk_buf texts[MAX_PAGES_PER_DELIVERY];
    int page_count;
} delivery;

typedef enum progress { CAUGHT_UP, BEHIND, FINISHED } progress;

dk_status dk_listeners_init(dk_listeners *listeners, dk_error *err) {
    *listeners = (dk_listeners){0};
    TAILQ_INIT(&listeners->due);
    TAILQ_INIT(&listeners->lagging);
    return dk_string_map_init(&listeners->by_topic, err);
}

static void move_to(dk_subscription *subscription, dk_subscription_queue *queue) {
    if (subscription->queue == queue) return;
    if (subscription->queue) TAILQ_REMOVE(subscription->queue, subscription, link);
    if (queue) TAILQ_INSERT_TAIL(queue, subscription, link);
    subscription->queue = queue;
}

static void make_due(void *context, dk_hash_value value) {
    dk_listeners *listeners = context;
    dk_subscription *subscription = value.pointer;
    subscription->generation++;
    move_to(subscription, &listeners->due);
}

static void drop_listener(listener **link) {
    listener *gone = *link;
    *link = gone->next;
    dk_stream_close(gone->stream);
    free(gone);
}

static void drop_subscription(void *context, dk_hash_value value) {
    dk_listeners *listeners = context;
    dk_subscription *subscription = value.pointer;
    while (subscription->listeners) drop_listener(&subscription->listeners);
    move_to(subscription, NULL);
    dk_string_map_remove(&listeners->by_topic, subscription);
    free(subscription);
}

void dk_listeners_free(dk_listeners *listeners) {
    dk_hash_table_each(&listeners->by_topic.table, drop_subscription, listeners);
    dk_hash_table_free(&listeners->by_topic.table);
}

/* A subscription that stays without listeners goes at the next pruning. */
static dk_subscription *subscribe(dk_listeners *listeners, dk_record_ref record) {
    char topic[DK_TOPIC_SIZE];
    dk_record_topic(record, topic);
    dk_subscription *subscription = dk_string_map_find(&listeners->by_topic, topic);
    if (subscription) return subscription;
    if (!dk_string_map_reserve(&listeners->by_topic, 1)) return NULL;
    subscription = calloc(1, sizeof *subscription);
    if (!subscription) return NULL;
    subscription->key = memcpy(subscription->topic, topic, sizeof topic);
    snprintf(subscription->id, sizeof subscription->id, "%s", record.id);
    subscription->collection = record.collection;
    dk_string_map_add(&listeners->by_topic, subscription);
    return subscription;
}

dk_status dk_listeners_add(dk_listeners *listeners, dk_record_ref record, int64_t after,
                           dk_call *call) {
    dk_buf_put(&call->out, "retry: 1000\n\n");
    dk_subscription *subscription = subscribe(listeners, record);
    listener *added = malloc(sizeof *added);
    dk_stream *stream =
        subscription && added && !call->out.failed ? dk_call_open_stream(call) : NULL;
    if (!stream) {
        free(added);
        return DK_FAIL_MEMORY(&call->err);
    }
    *added = (listener){.next = subscription->listeners, .stream = stream, .after = after};
    subscription->listeners = added;
    make_due(listeners, (dk_hash_value){.pointer = subscription});
    return DK_OK;
}

void dk_listeners_notify_topic(dk_listeners *listeners, const char *topic) {
    if (!topic) {
        dk_hash_table_each(&listeners->by_topic.table, make_due, listeners);
        return;
    }
    dk_subscription *subscription = dk_string_map_find(&listeners->by_topic, topic);
    if (subscription) make_due(listeners, (dk_hash_value){.pointer = subscription});
}

void dk_listeners_notify_record(dk_listeners *listeners, dk_record_ref record) {
    if (!listeners->by_topic.table.count) return;
    char topic[DK_TOPIC_SIZE];
    dk_record_topic(record, topic);
    dk_listeners_notify_topic(listeners, topic);
}

static void write_event(dk_buf *text, const dk_stored_event *event) {
    dk_buf_put(text, "id: ");
    dk_buf_int(text, event->number);
    dk_buf_put(text, "\ndata: ");
    dk_buf_bytes(text, event->json, dk_event_json_size(event));
    dk_buf_put(text, "\n\n");
}

/* False if some listener could not take it now, and so must read it from the store. */
static bool send_event(const dk_subscription *subscription, const dk_stored_event *event,
                       dk_arena *scratch) {
    dk_buf text = dk_buf_in(scratch);
    write_event(&text, event);
    bool all_have_it = true;
    for (listener *one = subscription->listeners; one; one = one->next) {
        if (one->generation != subscription->generation || one->after != event->number - 1 ||
            text.failed || dk_stream_waiting(one->stream) > MAX_WAITING_BYTES) {
            all_have_it = false;
            continue;
        }
        dk_stream_send(one->stream, text.data, text.size);
        one->after = event->number;
    }
    return all_have_it;
}

void dk_listeners_publish(dk_listeners *listeners, const dk_change *changes, size_t count,
                          dk_arena *scratch) {
    for (size_t i = 0; listeners->by_topic.table.count && i < count; i++) {
        const dk_change *change = &changes[i];
        if (change->type != DK_ADD_EVENT && change->type != DK_REMOVE_RECORD) continue;
        char topic[DK_TOPIC_SIZE];
        dk_record_topic(change->record.ref, topic);
        dk_subscription *subscription = dk_string_map_find(&listeners->by_topic, topic);
        if (!subscription) continue;
        if (change->type == DK_REMOVE_RECORD || !send_event(subscription, &change->event, scratch))
            make_due(listeners, (dk_hash_value){.pointer = subscription});
    }
}

/* The subscription's pages are those from `first` on. */
static int choose_page(delivery *round, const dk_subscription *subscription, int first,
                       const listener *one) {
    if (one->generation == subscription->generation ||
        dk_stream_waiting(one->stream) > MAX_WAITING_BYTES)
        return NO_PAGE;
    for (int i = first; i < round->page_count; i++)
        if (round->queries[i].after == one->after) return i;
    if (round->page_count == MAX_PAGES_PER_DELIVERY) return NO_PAGE;
    round->queries[round->page_count] = (dk_event_query){
        {subscription->collection, subscription->id}, one->after, PAGE_EVENTS, PAGE_BYTES};
    return round->page_count++;
}

static void plan(delivery *round, dk_listeners *listeners) {
    round->subscription_count = 0;
    round->page_count = 0;
    while (!TAILQ_EMPTY(&listeners->due) && round->page_count < MAX_PAGES_PER_DELIVERY &&
           round->subscription_count < DK_COUNT(round->subscriptions)) {
        dk_subscription *subscription = TAILQ_FIRST(&listeners->due);
        move_to(subscription, NULL);
        round->subscriptions[round->subscription_count++] = subscription;
        const int first = round->page_count;
        for (listener *one = subscription->listeners; one; one = one->next)
            one->page = choose_page(round, subscription, first, one);
    }
}

static bool fetch_pages(delivery *round, dk_store *store, dk_arena *scratch) {
    dk_error err;
    if (!round->page_count ||
        store->backend->read_events(store, round->queries, (size_t)round->page_count, scratch,
                                    round->pages, &err) != DK_OK)
        return false;
    for (int i = 0; i < round->page_count; i++) {
        round->texts[i] = dk_buf_in(scratch);
        for (size_t k = 0; k < round->pages[i].count; k++)
            write_event(&round->texts[i], &round->pages[i].events[k]);
        if (round->texts[i].failed) return false;
    }
    return true;
}

/* `round` is NULL if nothing could be read. */
static progress serve(const delivery *round, const dk_subscription *subscription, listener *one) {
    /* If the record is made again, the id sends a browser that reconnects to its start. */
    static const char ending[] = "id: 0\nevent: end\ndata: {}\n\n";
    if (one->generation == subscription->generation) return CAUGHT_UP;
    if (!round || one->page == NO_PAGE) return BEHIND;
    const dk_event_page *page = &round->pages[one->page];
    const dk_buf *text = &round->texts[one->page];
    /* A record whose history has gone backwards has been deleted and made again. */
    if (!page->found || page->last_event < one->after) {
        dk_stream_send(one->stream, ending, sizeof ending - 1);
        return FINISHED;
    }
    if (!dk_stream_send(one->stream, text->data, text->size)) return FINISHED;
    if (page->count) one->after = page->events[page->count - 1].number;
    if (dk_event_page_has_more(page)) return BEHIND;
    one->generation = subscription->generation;
    return CAUGHT_UP;
}

static void serve_all(const delivery *round, dk_listeners *listeners,
                      dk_subscription *subscription) {
    for (listener **link = &subscription->listeners; *link;) {
        const progress reached = serve(round, subscription, *link);
        if (reached == BEHIND) move_to(subscription, &listeners->lagging);
        if (reached == FINISHED)
            drop_listener(link);
        else
            link = &(*link)->next;
    }
}

void dk_listeners_deliver(dk_listeners *listeners, dk_store *store, int64_t now,
                          dk_arena *scratch) {
    if (now >= listeners->retry_at) {
        while (!TAILQ_EMPTY(&listeners->lagging))
            move_to(TAILQ_FIRST(&listeners->lagging), &listeners->due);
        listeners->retry_at = now + RETRY_TIME;
    }
    delivery round;
    plan(&round, listeners);
    const bool has_pages = fetch_pages(&round, store, scratch);
    for (size_t i = 0; i < round.subscription_count; i++)
        serve_all(has_pages ? &round : NULL, listeners, round.subscriptions[i]);
    dk_arena_reset(scratch);
}

int64_t dk_listeners_next_delivery(const dk_listeners *listeners) {
    if (!TAILQ_EMPTY(&listeners->due)) return 0;
    return TAILQ_EMPTY(&listeners->lagging) ? INT64_MAX : listeners->retry_at;
}

static void prune_subscription(void *listeners, dk_hash_value value) {
    dk_subscription *subscription = value.pointer;
    for (listener **link = &subscription->listeners; *link;) {
        if (dk_stream_send((*link)->stream, "", 0))
            link = &(*link)->next;
        else
            drop_listener(link);
    }
    if (!subscription->listeners) drop_subscription(listeners, value);
}

void dk_listeners_prune(dk_listeners *listeners) {
    dk_hash_table_each(&listeners->by_topic.table, prune_subscription, listeners);
}
