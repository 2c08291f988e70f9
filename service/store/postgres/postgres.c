/* The store in PostgreSQL, which any number of replicas may share. */
#include "store/postgres/postgres.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "delvekit/rng.h"
#include "store/postgres/schema.h"

/* Where a reader of results puts them. */
typedef struct destination {
    const dk_read_set *reads;
    dk_blob *blob;
    dk_event_page *pages;
    dk_arena *arena;
} destination;

const char *dk_pg_write_digits(char out[DK_PG_DIGITS_SIZE], int64_t number) {
    snprintf(out, DK_PG_DIGITS_SIZE, "%" PRId64, number);
    return out;
}

static const char *copy_value(const PGresult *result, int column, dk_arena *arena) {
    return dk_arena_text(arena, PQgetvalue(result, 0, column));
}

static dk_status connect_once(dk_pg_store *postgres, dk_error *err) {
    DK_TRY(dk_pg_open(&postgres->db, postgres->url, err));
    postgres->missed_notifications = true;
    return dk_pg_set_up(&postgres->db, err);
}

dk_status dk_pg_stay_connected(dk_pg_store *postgres, dk_error *err) {
    if (postgres->db.handle || connect_once(postgres, err) == DK_OK) return DK_OK;
    return err->status = DK_ERR_STORE;
}

static dk_status read_record(dk_stored_record *record, const PGresult *result, dk_arena *arena,
                             dk_error *err) {
    const int64_t known = record->row_version;
    record->row_version = PQntuples(result) ? dk_pg_result_number(result, 0, 0) : 0;
    record->is_being_erased = PQntuples(result) && !record->row_version;
    if (!record->row_version || record->row_version == known) return DK_OK;
    record->blob.hash = copy_value(result, 1, arena);
    record->state = copy_value(result, 2, arena);
    record->ttl = (int)dk_pg_result_number(result, 0, 3);
    return record->blob.hash && record->state ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_reply(dk_stored_reply *reply, const PGresult *result, dk_arena *arena,
                            dk_error *err) {
    if (!PQntuples(result)) return DK_OK;
    reply->request_hash = dk_pg_result_number(result, 0, 0);
    reply->body = copy_value(result, 1, arena);
    return reply->body ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status fill_read_set(void *context, size_t index, const PGresult *result, dk_error *err) {
    enum { BEGIN_AND_LOCK = 2 };
    const destination *into = context;
    const dk_read_set *reads = into->reads;
    if (index < BEGIN_AND_LOCK) return DK_OK;
    index -= BEGIN_AND_LOCK;
    if (index < reads->record_count)
        return read_record(reads->records[index], result, into->arena, err);
    return read_reply(&reads->replies[index - reads->record_count]->reply, result, into->arena,
                      err);
}

/* The names to lock, with spaces between: the records' keys, and one for each idempotency key that
 * belongs to no record. NULL when out of memory. */
static const char *list_locks(const dk_read_set *reads, dk_arena *arena) {
    dk_buf names = dk_buf_in(arena);
    for (size_t i = 0; i < reads->record_count; i++) {
        if (i) dk_buf_char(&names, ' ');
        dk_buf_put(&names, DK_PG_KEY(reads->records[i]->ref));
    }
    for (size_t i = 0; i < reads->reply_count; i++) {
        const char *key = reads->replies[i]->reply.key;
        if (strcmp(reads->replies[i]->record.id, DK_CREATIONS_ID) == 0)
            dk_buf_printf(&names, " %" PRIx64, dk_hash(key, strlen(key), 0));
    }
    return dk_buf_text(&names);
}

static dk_status begin(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    const char *locks = list_locks(reads, arena);
    if (!locks) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_pg_check_standby(postgres, err));
    DK_TRY(dk_pg_stay_connected(postgres, err));
    dk_pg_queue_sql(&postgres->db, "BEGIN");
    DK_PG_QUEUE(postgres, PG_LOCK_RECORDS, locks);
    for (size_t i = 0; i < reads->record_count; i++)
        DK_PG_QUEUE(postgres, PG_READ_RECORD, DK_PG_KEY(reads->records[i]->ref),
                    DK_PG_DIGITS(reads->records[i]->row_version));
    for (size_t i = 0; i < reads->reply_count; i++)
        DK_PG_QUEUE(postgres, PG_READ_REPLY, DK_PG_KEY(reads->replies[i]->record),
                    reads->replies[i]->reply.key);
    destination into = {.reads = reads, .arena = arena};
    return dk_pg_exchange(&postgres->db, fill_read_set, &into, err);
}

static dk_status count_records(dk_store *store, int collection, size_t *out, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    int64_t count;
    DK_PG_QUEUE(postgres, PG_LOCK_COUNT, DK_PG_DIGITS(collection));
    DK_TRY(dk_pg_exchange_number(&postgres->db, &count, err));
    *out = count > 0 ? (size_t)count : 0;
    return DK_OK;
}

static void queue_change(dk_pg_store *postgres, const dk_change *change) {
    const dk_stored_record *record = &change->record;
    const char *key = DK_PG_KEY(record->ref);
    switch (change->type) {
    case DK_ADD_RECORD:
        DK_PG_QUEUE(postgres, PG_ADD_BLOB, record->blob.hash, record->blob.parts[0],
                    record->blob.parts[1]);
        DK_PG_QUEUE(postgres, PG_ADD_RECORD, key, record->blob.hash,
                    DK_PG_DIGITS(record->row_version), DK_PG_DIGITS(record->last_event),
                    record->state, DK_PG_DIGITS(record->ttl));
        break;
    case DK_SAVE_RECORD:
        DK_PG_QUEUE(postgres, PG_SAVE_RECORD, key, DK_PG_DIGITS(record->row_version),
                    DK_PG_DIGITS(record->last_event), record->state);
        break;
    case DK_REMOVE_RECORD:
        DK_PG_QUEUE(postgres, PG_REMOVE_RECORD, key);
        DK_PG_QUEUE(postgres, PG_ERASE, key, DK_PG_DIGITS(DK_PG_ERASED_ROWS));
        break;
    case DK_ADD_EVENT:
        DK_PG_QUEUE(postgres, PG_ADD_EVENT, key, DK_PG_DIGITS(change->event.number),
                    change->event.json);
        break;
    case DK_ADD_REPLY:
        DK_PG_QUEUE(postgres, PG_ADD_REPLY, key, change->reply.key,
                    DK_PG_DIGITS(change->reply.request_hash), change->reply.body);
        break;
    }
}

static void queue_counts(dk_pg_store *postgres, const dk_change *changes, size_t count) {
    int added[DK_MAX_COLLECTIONS] = {0};
    for (size_t i = 0; i < count; i++)
        if (dk_record_is_counted(changes[i].record.ref.id))
            added[changes[i].record.ref.collection] +=
                (changes[i].type == DK_ADD_RECORD) - (changes[i].type == DK_REMOVE_RECORD);
    if (added[0] || added[1] || added[2] || added[3])
        DK_PG_QUEUE(postgres, PG_ADD_COUNT, DK_PG_DIGITS(added[0]), DK_PG_DIGITS(added[1]),
                    DK_PG_DIGITS(added[2]), DK_PG_DIGITS(added[3]));
}

static void queue_notifications(dk_pg_store *postgres, const dk_change *changes, size_t count) {
    enum { TOPICS_PER_STATEMENT = 256 };
    char topics[TOPICS_PER_STATEMENT * DK_TOPIC_SIZE];
    size_t size = 0;
    for (size_t i = 0; i < count; i++) {
        if (changes[i].type == DK_SAVE_RECORD || changes[i].type == DK_REMOVE_RECORD) {
            if (size) topics[size - 1] = ' ';
            dk_record_topic(changes[i].record.ref, topics + size);
            size += DK_TOPIC_SIZE;
        }
        if (size == sizeof topics || (size && i == count - 1)) {
            DK_PG_QUEUE(postgres, PG_NOTIFY, topics);
            size = 0;
        }
    }
}

static bool in_transaction(const dk_pg_store *postgres) {
    return PQtransactionStatus(postgres->db.handle) == PQTRANS_INTRANS;
}

static dk_status note_commit(void *committed, size_t index, const PGresult *result, dk_error *err) {
    *(bool *)committed = true;
    return DK_OK;
}

static bool saves_a_game(const dk_change *changes, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (changes[i].record.ref.collection == 0 &&
            (changes[i].type == DK_ADD_RECORD || changes[i].type == DK_SAVE_RECORD))
            return true;
    return false;
}

static dk_status write_all(dk_pg_store *postgres, const dk_change *changes, size_t count,
                           dk_error *err) {
    if (!in_transaction(postgres))
        return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: the connection was lost");
    const bool is_first_game = !postgres->has_saved_game && saves_a_game(changes, count);
    if (is_first_game) DK_PG_QUEUE(postgres, PG_STOP_FORMAT_1, NULL);
    for (size_t i = 0; i < count; i++) queue_change(postgres, &changes[i]);
    queue_counts(postgres, changes, count);
    DK_TRY(dk_pg_exchange(&postgres->db, NULL, NULL, err));
    postgres->has_saved_game |= is_first_game;

    /* COMMIT travels apart, so that only a connection lost at this moment leaves any doubt. A
     * transaction that notifies holds a lock on the whole cluster until it has committed, which
     * would make replicas take turns. So the notifications follow in their own, which waits for no
     * disk. */
    dk_pg_queue_sql(&postgres->db, "COMMIT");
    DK_PG_QUEUE(postgres, PG_COMMIT_LAZILY, NULL);
    queue_notifications(postgres, changes, count);
    bool committed = false;
    dk_pg_exchange(&postgres->db, note_commit, &committed, err);
    if (committed) return DK_OK;
    return err->status = postgres->db.was_refused ? DK_ERR_STORE : DK_ERR_UNCERTAIN;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    const dk_status status = write_all(postgres, changes, count, err);
    postgres->write_failed |= status != DK_OK;
    return status;
}

static void rollback(dk_store *store) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    if (!in_transaction(postgres)) return;
    dk_error ignored; /* A failure closes the connection, which rolls back too. */
    dk_pg_queue_sql(&postgres->db, "ROLLBACK");
    dk_pg_exchange(&postgres->db, NULL, NULL, &ignored);
}

static dk_status read_parts(void *context, size_t index, const PGresult *result, dk_error *err) {
    const destination *into = context;
    if (!PQntuples(result)) return DK_OK;
    into->blob->parts[0] = copy_value(result, 0, into->arena);
    into->blob->parts[1] = copy_value(result, 1, into->arena);
    return into->blob->parts[0] && into->blob->parts[1] ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_blob(dk_store *store, dk_blob *blob, dk_arena *arena, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    *blob = (dk_blob){.hash = blob->hash};
    DK_TRY(dk_pg_stay_connected(postgres, err));
    DK_PG_QUEUE(postgres, PG_READ_BLOB, blob->hash);
    destination into = {.blob = blob, .arena = arena};
    DK_TRY(dk_pg_exchange(&postgres->db, read_parts, &into, err));
    return blob->parts[0] ? DK_OK : DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no such blob");
}

/* Each page has two results: its record's last event, and then its own. */
static dk_status read_page(void *context, size_t index, const PGresult *result, dk_error *err) {
    const destination *into = context;
    dk_event_page *page = &into->pages[index / 2];
    if (index % 2 == 0) {
        *page = (dk_event_page){.found = PQntuples(result) > 0};
        if (page->found) page->last_event = dk_pg_result_number(result, 0, 0);
        return DK_OK;
    }
    for (int row = 0; page->found && row < PQntuples(result); row++)
        DK_TRY(dk_event_page_add(page, dk_pg_result_number(result, row, 0),
                                 PQgetvalue(result, row, 1), into->arena, err));
    return DK_OK;
}

static dk_status read_events(dk_store *store, const dk_event_query *queries, size_t count,
                             dk_arena *arena, dk_event_page *pages, dk_error *err) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    DK_TRY(dk_pg_stay_connected(postgres, err));
    for (const dk_event_query *query = queries; query < DK_END(queries, count); query++) {
        const char *key = DK_PG_KEY(query->record);
        DK_PG_QUEUE(postgres, PG_READ_LAST_EVENT, key);
        DK_PG_QUEUE(postgres, PG_READ_EVENTS, key, DK_PG_DIGITS(query->after),
                    DK_PG_DIGITS(query->max_count), DK_PG_DIGITS(query->max_bytes));
    }
    destination into = {.pages = pages, .arena = arena};
    return dk_pg_exchange(&postgres->db, read_page, &into, err);
}

static int read_notifications(dk_store *store, dk_notification_handler *handle, void *context) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    PGconn *connection = postgres->db.handle;
    if (!connection || !PQconsumeInput(connection)) {
        dk_pg_close(&postgres->db);
        return -1;
    }
    if (postgres->missed_notifications) handle(context, NULL);
    postgres->missed_notifications = false;
    for (PGnotify *note = PQnotifies(connection); note; note = PQnotifies(connection)) {
        if (note->be_pid != PQbackendPID(connection)) handle(context, note->extra);
        PQfreemem(note);
    }
    return PQsocket(connection);
}

static void close_store(dk_store *store) {
    dk_pg_store *postgres = (dk_pg_store *)store;
    dk_pg_close(&postgres->db);
    free(postgres->url);
    free(postgres);
}

static const dk_store_backend postgres_backend = {
    .blocks = true,
    .is_shared = true,
    .begin = begin,
    .begin_expiry = dk_pg_begin_expiry,
    .count = count_records,
    .commit = commit,
    .rollback = rollback,
    .read_blob = read_blob,
    .read_events = read_events,
    .upkeep = dk_pg_upkeep,
    .read_notifications = read_notifications,
    .close = close_store,
};

dk_status dk_postgres_store_open(const char *url, dk_store **out, dk_error *err) {
    DK_TRY(dk_pg_check_url(url, err));
    dk_pg_store *postgres = calloc(1, sizeof *postgres);
    if (!postgres) return DK_FAIL_MEMORY(err);
    postgres->store.backend = &postgres_backend;
    postgres->url = strdup(url);
    const dk_status status = postgres->url ? connect_once(postgres, err) : DK_FAIL_MEMORY(err);
    if (status == DK_OK)
        *out = &postgres->store;
    else
        close_store(&postgres->store);
    return status;
}
