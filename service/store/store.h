/* Where games rest: one interface, with memory, SQLite and PostgreSQL behind it.
 *
 * A store holds text and knows no rules. One thread at a time uses it, in transactions that begin
 * with `claim` and end with `commit` or `release`. A store that cannot work gives DK_ERR_STORE,
 * with a cause that is fit for the log: no game's id and no password. */
#ifndef SERVICE_STORE_STORE_H
#define SERVICE_STORE_STORE_H

#include "delvekit/stag.h"

enum {
    DK_STORE_FORMAT = 1,
    DK_REPLY_KEPT_SECONDS = 24 * 60 * 60,
    DK_GAME_ID_DIGITS = 32,
    DK_GAME_ID_SIZE = sizeof "default:" + DK_STAG_HASH_DIGITS,
    DK_GAME_TAG_SIZE = 17
};

/* Each set of rules has a game `default` of its own, stored under this and the rules' hash. */
#define DK_DEFAULT_PREFIX "default:"

/* Whether the game counts towards the limit: a `default` does not. */
bool dk_game_is_counted(const char *id);

/* Names a game to other replicas without giving away its id, which is the right to play it. */
void dk_game_tag(const char *id, char tag[DK_GAME_TAG_SIZE]);

typedef struct dk_stored_game {
    const char *id;
    int64_t stamp; /* Another with every write, and never 0, which stands for no game. */
    int64_t turn;
    const char *rules; /* Their hash. */
    const char *state;
} dk_stored_game;

typedef struct dk_stored_rules {
    const char *entities, *actions;
} dk_stored_rules;

typedef struct dk_stored_event {
    int64_t turn;
    const char *json;
} dk_stored_event;

/* The answer to a request that had an idempotency key. */
typedef struct dk_stored_reply {
    const char *key;
    int64_t request; /* A hash of what was asked. */
    const char *body;
} dk_stored_reply;

typedef struct dk_recall {
    const char *game;
    dk_stored_reply reply;
} dk_recall;

/* What a transaction starts from. The store fills these in. */
typedef struct dk_claim {
    /* In: `id`, and the `stamp` of the caller's copy or 0. Out: the stored `stamp`; and, unless
     * that is the caller's or 0, `rules` and `state`. */
    dk_stored_game **games;
    size_t game_count;
    /* In: `game` and `reply.key`. Out: the rest of `reply`, if the key has been used. */
    dk_recall **recalls;
    size_t recall_count;
} dk_claim;

typedef enum dk_change_kind {
    DK_ADD_GAME,
    DK_SAVE_GAME,
    DK_REMOVE_GAME, /* With its events and replies, and its rules if no other game has them. */
    DK_ADD_EVENT,
    DK_ADD_REPLY
} dk_change_kind;

typedef struct dk_change {
    dk_change_kind kind;
    dk_stored_game game; /* All of it to add or save a game; otherwise only `id`. */
    union {
        dk_stored_rules rules; /* To add a game. */
        dk_stored_event event;
        dk_stored_reply reply;
    };
} dk_change;

/* Asks for a game's events after a turn. The page ends at `max_count` events, or with the event
 * that takes it to `max_bytes`. */
typedef struct dk_event_query {
    const char *game;
    int64_t after;
    size_t max_count, max_bytes;
} dk_event_query;

typedef struct dk_event_page {
    bool found;   /* Whether there is such a game. */
    int64_t turn; /* Its turn when the reading began. */
    dk_stored_event *events;
    size_t count, capacity, bytes;
} dk_event_page;

/* For stores: whether the page takes another event, and adding a copy of one. */
bool dk_event_page_has_room(const dk_event_page *page, const dk_event_query *query);
dk_status dk_event_page_add(dk_event_page *page, int64_t turn, const char *json, dk_arena *arena,
                            dk_error *err);

/* Whether later events were left out. */
bool dk_event_page_has_more(const dk_event_page *page);

/* Told the tag of a game that another replica has changed; or NULL if any game may have changed. */
typedef void dk_news_reader(void *context, const char *tag);

typedef struct dk_store dk_store;

/* What is read is copied to `arena`. */
typedef struct dk_store_kind {
    bool blocks;    /* Whether it waits for a disk or a network. */
    bool is_shared; /* Whether other servers write to it, so that any copy may be stale. */

    /* Begins a transaction, in which no one else changes the claimed games. */
    dk_status (*claim)(dk_store *store, const dk_claim *claim, dk_arena *arena, dk_error *err);

    /* The games that count, which stays true until the transaction ends. Comes before any commit
     * that adds or removes a game. */
    dk_status (*count)(dk_store *store, size_t *out, dk_error *err);

    /* DK_ERR_BUSY if there is no room for another game. Optional. */
    dk_status (*check_room)(dk_store *store, dk_error *err);

    /* Makes all the changes, in order and durably, or none. DK_ERR_UNCERTAIN if it cannot tell
     * which. */
    dk_status (*commit)(dk_store *store, const dk_change *changes, size_t count, dk_error *err);

    /* Ends the transaction if it is still open. Optional. */
    void (*release)(dk_store *store);

    /* These two need no transaction, and see only what has been committed. */
    dk_status (*read_rules)(dk_store *store, const char *hash, dk_arena *arena,
                            dk_stored_rules *out, dk_error *err);
    dk_status (*read_events)(dk_store *store, const dk_event_query *query, dk_arena *arena,
                             dk_event_page *out, dk_error *err);

    /* Called every second, between transactions: checks that the store works, forgets old replies,
     * and gives the games that count. */
    dk_status (*tidy)(dk_store *store, size_t *games, dk_error *err);

    /* For a shared store: reads the news without blocking, and gives a descriptor to poll for more,
     * or -1. */
    int (*read_news)(dk_store *store, dk_news_reader *reader, void *context);

    void (*close)(dk_store *store);
} dk_store_kind;

/* The first member of each kind's own structure. */
struct dk_store {
    const dk_store_kind *kind;
};

/* `where` is "memory", a PostgreSQL URL, a file, or NULL for the file in the user's state folder.
 * DK_ERR_NEWER_FORMAT leaves a later release's store untouched. */
dk_status dk_store_open(const char *where, dk_store **out, dk_error *err);

typedef struct dk_memory_limits {
    size_t game_bytes;    /* Rules and states. Past this, no game is added. */
    size_t history_bytes; /* Events and replies. Past this, the oldest are forgotten. */
} dk_memory_limits;

dk_status dk_memory_store_open(const dk_memory_limits *limits, dk_store **out, dk_error *err);
dk_status dk_sqlite_store_open(const char *path, dk_store **out, dk_error *err);
dk_status dk_postgres_store_open(const char *url, dk_store **out, dk_error *err);

#endif
