/* Streams of server-sent events. A listener sees only what is committed, in order and once. One
 * that has kept up gets this server's events straight from their commit. The rest are read from the
 * store: those of other replicas, and those that a listener has fallen behind on. */
#ifndef SERVICE_COMMIT_LISTENERS_H
#define SERVICE_COMMIT_LISTENERS_H

#include <sys/queue.h>

#include "call/call.h"
#include "store/store.h"
#include "string_map.h"

/* A subscription is all the listeners to one record. */
typedef TAILQ_HEAD(dk_subscription_queue, dk_subscription) dk_subscription_queue;

typedef struct dk_listeners {
    dk_string_map by_topic;    /* Every subscription. */
    dk_subscription_queue due; /* To be served by the next delivery. */
    dk_subscription_queue
        lagging;      /* With a listener that is slow or far behind, or the store down. */
    int64_t retry_at; /* When those are due again. */
} dk_listeners;

/* Freeing ends every stream. */
dk_status dk_listeners_init(dk_listeners *listeners, dk_error *err);
void dk_listeners_free(dk_listeners *listeners);

/* Turns the call's reply into a stream of the record's events after a number. */
dk_status dk_listeners_add(dk_listeners *listeners, dk_record_ref record, int64_t after,
                           dk_call *call);

/* Passes on what has just been committed. */
void dk_listeners_publish(dk_listeners *listeners, const dk_change *changes, size_t count,
                          dk_arena *scratch);

/* These note that a record may have changed. A NULL topic stands for every record. */
void dk_listeners_notify_record(dk_listeners *listeners, dk_record_ref record);
void dk_listeners_notify_topic(dk_listeners *listeners, const char *topic);

/* Sends listeners a page of what they lack, with one read of the store. Resets `scratch`. */
void dk_listeners_deliver(dk_listeners *listeners, dk_store *store, int64_t now, dk_arena *scratch);

/* When to deliver next: 0 for at once, INT64_MAX for never. */
int64_t dk_listeners_next_delivery(const dk_listeners *listeners);

/* Frees the listeners that have left. */
void dk_listeners_prune(dk_listeners *listeners);

#endif
