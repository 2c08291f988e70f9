/* What a store holds: records. Each has a state, a history of numbered events, the replies to its
 * idempotency keys, and a reference to a blob. To the store, all of these are only text. */
#ifndef SERVICE_STORE_RECORD_H
#define SERVICE_STORE_RECORD_H

#include "delvekit/buf.h"

/* A record whose id starts with this is left out of its collection's count. */
#define DK_UNCOUNTED_PREFIX "default:"

/* No record has this id. It holds the replies to the keys of requests that made a record. */
#define DK_CREATIONS_ID "new"

enum {
    DK_MAX_COLLECTIONS = 4,
    DK_RECORD_ID_SIZE = sizeof DK_UNCOUNTED_PREFIX + 64, /* Room for that and a SHA-256. */
    DK_RECORD_KEY_SIZE = DK_RECORD_ID_SIZE + 2,
    DK_TOPIC_SIZE = 17
};

/* Names one record. The records of each kind are a collection, with ids and a count of its own. */
typedef struct dk_record_ref {
    int collection; /* From 0. */
    const char *id; /* With no spaces, and no colon as its second character. */
} dk_record_ref;

bool dk_record_is_counted(const char *id);

/* In a database all collections share their tables. A record's key there is its id, after the
 * collection's number and a colon unless that number is 0. Each result may point into an argument.
 */
const char *dk_record_key(dk_record_ref record, char buffer[DK_RECORD_KEY_SIZE]);
dk_record_ref dk_record_of_key(const char *key);

/* The name under which changes to a record are announced. It is a hash, because whoever knows a
 * record's id may use the record. */
void dk_record_topic(dk_record_ref record, char topic[DK_TOPIC_SIZE]);

/* Content that never changes, such as a game's rules. It is stored once, under its hash, for as
 * long as some record refers to it. */
typedef struct dk_blob {
    const char *hash;
    const char *parts[2];
} dk_blob;

typedef struct dk_stored_record {
    dk_record_ref ref;
    int64_t row_version; /* Differs after every write. 0 stands for no record. */
    int64_t last_event;  /* The number that its history has reached. */
    dk_blob blob;        /* Fixed when the record is added. */
    int ttl;             /* Seconds that it lasts after its last use, or 0. Fixed likewise. */
    const char *state;
    /* There is no record, and none may take its id until the last one's history has been erased. */
    bool is_being_erased;
} dk_stored_record;

typedef struct dk_stored_event {
    int64_t number;   /* One more than that of the record's previous event. */
    const char *json; /* One line. Any more lines are its kind's own notes, and are not served. */
} dk_stored_event;

static inline size_t dk_event_json_size(const dk_stored_event *event) {
    return strcspn(event->json, "\n");
}

/* The answer to a request that had an idempotency key. */
typedef struct dk_stored_reply {
    const char *key;
    int64_t request_hash;
    const char *body;
} dk_stored_reply;

/* Asks for a record's events after a number. The page ends at `max_count` events, or with the event
 * that takes it to `max_bytes`. */
typedef struct dk_event_query {
    dk_record_ref record;
    int64_t after;
    size_t max_count, max_bytes;
} dk_event_query;

typedef struct dk_event_page {
    bool found;         /* Whether there is such a record. */
    int64_t last_event; /* The record's, when the reading began. */
    dk_stored_event *events;
    size_t count, capacity, bytes;
} dk_event_page;

/* For backends: whether the page takes another event, and adding a copy of one. */
bool dk_event_page_has_room(const dk_event_page *page, const dk_event_query *query);
dk_status dk_event_page_add(dk_event_page *page, int64_t number, const char *json, dk_arena *arena,
                            dk_error *err);

/* Whether later events were left out. */
bool dk_event_page_has_more(const dk_event_page *page);

#endif
