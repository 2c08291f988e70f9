/* Where records are kept: one interface, with memory, SQLite and PostgreSQL behind it.
 *
 * One thread at a time uses a store, in transactions that start with `begin` and end with `commit`
 * or `rollback`. A store that cannot work gives DK_ERR_STORE, with a cause that is fit for the log:
 * no record's id and no password. */
#ifndef SERVICE_STORE_STORE_H
#define SERVICE_STORE_STORE_H

#include "store/record.h"

enum {
    DK_STORE_FORMAT = 2,
    DK_REPLY_KEPT_SECONDS = 24 * 60 * 60,
    DK_MAX_REMOVALS = 32 /* In one commit, so that it is quick and fits a full disk's reserve. */
};

typedef struct dk_reply_lookup {
    dk_record_ref record;
    dk_stored_reply reply;
} dk_reply_lookup;

/* What a transaction reads before it changes anything. The store fills these in. */
typedef struct dk_read_set {
    /* In: `ref`, and the `row_version` of the caller's copy or 0. Out: the stored `row_version`;
     * if that is 0, `is_being_erased`; if it is not the caller's, `blob.hash`, `ttl` and `state`.
     */
    dk_stored_record **records;
    size_t record_count;
    /* In: `record` and `reply.key`. Out: the rest of `reply`, if the key has been used. */
    dk_reply_lookup **replies;
    size_t reply_count;
} dk_read_set;

typedef enum dk_change_type {
    DK_ADD_RECORD,
    DK_SAVE_RECORD,
    /* With its blob, if no other record has it. Its events and replies go too, but a long history
     * may be left for `upkeep` to erase. */
    DK_REMOVE_RECORD,
    DK_ADD_EVENT, /* Its record must be saved later in the same commit. */
    DK_ADD_REPLY
} dk_change_type;

typedef struct dk_change {
    dk_change_type type;
    dk_stored_record record; /* All of it to add or save a record; otherwise only `ref`. */
    union {
        dk_stored_event event;
        dk_stored_reply reply;
    };
} dk_change;

typedef struct dk_upkeep {
    /* In: records that have been used without being saved, which is a use in itself. */
    const dk_record_ref *used;
    size_t used_count;

    /* Out. Each starts as zero, and may be set even if the upkeep fails. */
    bool has_counts;
    size_t counts[DK_MAX_COLLECTIONS];
    bool may_have_expired; /* `begin_expiry` is worth calling. */
    bool has_more;         /* Work was left for the next call, which should come soon. */
} dk_upkeep;

typedef struct dk_expired {
    dk_record_ref records[DK_MAX_REMOVALS];
    size_t count;
} dk_expired;

/* Told the topic of a record that another replica has changed; or NULL if any may have changed. */
typedef void dk_notification_handler(void *context, const char *topic);

typedef struct dk_store dk_store;

/* What is read is copied to `arena`. */
typedef struct dk_store_backend {
    bool blocks;    /* Whether it waits for a disk or a network. */
    bool is_shared; /* Whether other servers write to it, so that any copy may be stale. */

    /* Begins a transaction, in which no one else changes the records that it reads. */
    dk_status (*begin)(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err);

    /* Begins a transaction in which to remove records that have outlasted their `ttl`, and names
     * some. It does what `count` does, too. */
    dk_status (*begin_expiry)(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err);

    /* A collection's count, which stays true until the transaction ends. Comes before any commit
     * that adds a record to the collection or removes one. */
    dk_status (*count)(dk_store *store, int collection, size_t *out, dk_error *err);

    /* DK_ERR_BUSY if there is no room for another record. Optional. */
    dk_status (*check_room)(dk_store *store, dk_error *err);

    /* Makes all the changes, in order and durably, or none. DK_ERR_UNCERTAIN if it cannot tell
     * which. */
    dk_status (*commit)(dk_store *store, const dk_change *changes, size_t count, dk_error *err);

    /* Ends the transaction if it is still open. Optional. */
    void (*rollback)(dk_store *store);

    /* These two need no transaction, and see only what has been committed. The first is given a
     * blob's hash and fills in its parts, or gives DK_ERR_NOT_FOUND. The second fills a page for
     * each query, all in one round trip. */
    dk_status (*read_blob)(dk_store *store, dk_blob *blob, dk_arena *arena, dk_error *err);
    dk_status (*read_events)(dk_store *store, const dk_event_query *queries, size_t count,
                             dk_arena *arena, dk_event_page *pages, dk_error *err);

    /* Called at least every second, between transactions, and takes a few milliseconds. Checks that
     * the store can commit, notes uses, forgets old replies, and erases some removed history. */
    dk_status (*upkeep)(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err);

    /* For a shared store: handles the notifications that have arrived, without blocking, and gives
     * a descriptor to poll for more, or -1. */
    int (*read_notifications)(dk_store *store, dk_notification_handler *handle, void *context);

    void (*close)(dk_store *store);
} dk_store_backend;

/* The first member of each backend's own structure. */
struct dk_store {
    const dk_store_backend *backend;
};

/* `where` is "memory", a PostgreSQL URL, a file, or NULL for the file in the user's state folder.
 * DK_ERR_NEWER_FORMAT leaves a later release's store untouched. */
dk_status dk_store_open(const char *where, dk_store **out, dk_error *err);

typedef struct dk_memory_limits {
    size_t record_bytes;  /* Blobs and states. Past this, no record is added. */
    size_t history_bytes; /* Events and replies. Past this, the oldest are forgotten. */
} dk_memory_limits;

dk_status dk_memory_store_open(const dk_memory_limits *limits, dk_store **out, dk_error *err);
dk_status dk_sqlite_store_open(const char *path, dk_store **out, dk_error *err);
dk_status dk_postgres_store_open(const char *url, dk_store **out, dk_error *err);

#endif
