/* The store in PostgreSQL, which any number of replicas may share. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "store/postgres/schema.h"

typedef struct postgres_store {
    dk_store store;
    dk_pg_connection db;
    char *url;
    bool missed_notifications; /* Nothing was listening while the connection was closed. */
} postgres_store;

/* Where a reader of results puts them. */
typedef struct destination {
    const dk_read_set *reads;
    dk_blob *blob;
    dk_event_page *page;
    dk_arena *arena;
} destination;

#define QUEUE(postgres, statement, ...)                                                            \
    dk_pg_queue(&(postgres)->db, dk_pg_statement_name(statement),                                  \
                (const char *const[]){__VA_ARGS__, NULL})

/* A number as text that lasts to the end of the enclosing block. */
#define DIGITS(number) write_digits((char[DIGITS_SIZE]){0}, (int64_t)(number))
enum { DIGITS_SIZE = 24 };

static const char *write_digits(char out[DIGITS_SIZE], int64_t number) {
    snprintf(out, DIGITS_SIZE, "%" PRId64, number);
    return out;
}

static const char *copy_value(const PGresult *result, int column, dk_arena *arena) {
    return dk_arena_text(arena, PQgetvalue(result, 0, column));
}

static dk_status connect_once(postgres_store *postgres, dk_error *err) {
    DK_TRY(dk_pg_open(&postgres->db, postgres->url, err));
    postgres->missed_notifications = true;
    return dk_pg_set_up(&postgres->db, err);
}

static dk_status stay_connected(postgres_store *postgres, dk_error *err) {
    if (postgres->db.handle || connect_once(postgres, err) == DK_OK) return DK_OK;
    return err->status = DK_ERR_STORE;
}

static dk_status read_record(dk_stored_record *record, const PGresult *result, dk_arena *arena,
                             dk_error *err) {
    const int64_t known = record->row_version;
    record->row_version = PQntuples(result) ? dk_pg_result_number(result, 0, 0) : 0;
    if (!record->row_version || record->row_version == known) return DK_OK;
    record->blob.hash = copy_value(result, 1, arena);
    record->state = copy_value(result, 2, arena);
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

static dk_status begin(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    dk_buf ids = dk_buf_in(arena);
    for (size_t i = 0; i < reads->record_count; i++) {
        if (i) dk_buf_char(&ids, ' ');
        dk_buf_put(&ids, reads->records[i]->ref.id);
    }
    const char *id_list = dk_buf_text(&ids);
    if (!id_list) return DK_FAIL_MEMORY(err);

    DK_TRY(stay_connected(postgres, err));
    dk_pg_queue_sql(&postgres->db, "BEGIN");
    QUEUE(postgres, PG_LOCK_RECORDS, id_list);
    for (size_t i = 0; i < reads->record_count; i++)
        QUEUE(postgres, PG_READ_RECORD, reads->records[i]->ref.id,
              DIGITS(reads->records[i]->row_version));
    for (size_t i = 0; i < reads->reply_count; i++)
        QUEUE(postgres, PG_READ_REPLY, reads->replies[i]->record.id, reads->replies[i]->reply.key);
    destination into = {.reads = reads, .arena = arena};
    return dk_pg_exchange(&postgres->db, fill_read_set, &into, err);
}

static dk_status read_count(postgres_store *postgres, dk_pg_statement statement, size_t *out,
                            dk_error *err) {
    int64_t count;
    QUEUE(postgres, statement, NULL);
    DK_TRY(dk_pg_exchange_number(&postgres->db, &count, err));
    *out = count > 0 ? (size_t)count : 0;
    return DK_OK;
}

static dk_status count_records(dk_store *store, int collection, size_t *out, dk_error *err) {
    return read_count((postgres_store *)store, PG_LOCK_COUNT, out, err);
}

static void queue_change(postgres_store *postgres, const dk_change *change) {
    const dk_stored_record *record = &change->record;
    char topic[DK_TOPIC_SIZE];
    switch (change->type) {
    case DK_ADD_RECORD:
        QUEUE(postgres, PG_ADD_BLOB, record->blob.hash, record->blob.parts[0],
              record->blob.parts[1]);
        QUEUE(postgres, PG_ADD_RECORD, record->ref.id, record->blob.hash,
              DIGITS(record->row_version), DIGITS(record->last_event), record->state);
        if (dk_record_is_counted(record->ref.id)) QUEUE(postgres, PG_ADD_COUNT, "1");
        break;
    case DK_SAVE_RECORD:
        dk_record_topic(record->ref, topic);
        QUEUE(postgres, PG_SAVE_RECORD, record->ref.id, DIGITS(record->row_version),
              DIGITS(record->last_event), record->state, topic);
        break;
    case DK_REMOVE_RECORD:
        dk_record_topic(record->ref, topic);
        QUEUE(postgres, PG_REMOVE_RECORD, record->ref.id, topic);
        if (dk_record_is_counted(record->ref.id)) QUEUE(postgres, PG_ADD_COUNT, "-1");
        break;
    case DK_ADD_EVENT:
        QUEUE(postgres, PG_ADD_EVENT, record->ref.id, DIGITS(change->event.number),
              change->event.json);
        break;
    case DK_ADD_REPLY:
        QUEUE(postgres, PG_ADD_REPLY, record->ref.id, change->reply.key,
              DIGITS(change->reply.request_hash), change->reply.body);
        break;
    }
}

static bool in_transaction(const postgres_store *postgres) {
    return PQtransactionStatus(postgres->db.handle) == PQTRANS_INTRANS;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    if (!in_transaction(postgres))
        return DK_FAIL(err, DK_ERR_STORE, "PostgreSQL: the connection was lost");
    for (size_t i = 0; i < count; i++) queue_change(postgres, &changes[i]);
    DK_TRY(dk_pg_exchange(&postgres->db, NULL, NULL, err));

    /* COMMIT travels alone, so that only a connection lost at this moment leaves any doubt. */
    dk_pg_queue_sql(&postgres->db, "COMMIT");
    if (dk_pg_exchange(&postgres->db, NULL, NULL, err) == DK_OK) return DK_OK;
    return err->status = postgres->db.was_refused ? DK_ERR_STORE : DK_ERR_UNCERTAIN;
}

static void rollback(dk_store *store) {
    postgres_store *postgres = (postgres_store *)store;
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
    postgres_store *postgres = (postgres_store *)store;
    *blob = (dk_blob){.hash = blob->hash};
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, PG_READ_BLOB, blob->hash);
    destination into = {.blob = blob, .arena = arena};
    DK_TRY(dk_pg_exchange(&postgres->db, read_parts, &into, err));
    return blob->parts[0] ? DK_OK : DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no such blob");
}

static dk_status read_page(void *context, size_t index, const PGresult *result, dk_error *err) {
    const destination *into = context;
    if (index == 0) {
        into->page->found = PQntuples(result) > 0;
        if (into->page->found) into->page->last_event = dk_pg_result_number(result, 0, 0);
        return DK_OK;
    }
    for (int row = 0; row < PQntuples(result); row++)
        DK_TRY(dk_event_page_add(into->page, dk_pg_result_number(result, row, 0),
                                 PQgetvalue(result, row, 1), into->arena, err));
    return DK_OK;
}

static dk_status read_events(dk_store *store, const dk_event_query *query, dk_arena *arena,
                             dk_event_page *out, dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    *out = (dk_event_page){0};
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, PG_READ_LAST_EVENT, query->record.id);
    QUEUE(postgres, PG_READ_EVENTS, query->record.id, DIGITS(query->after),
          DIGITS(query->max_count), DIGITS(query->max_bytes));
    destination into = {.page = out, .arena = arena};
    return dk_pg_exchange(&postgres->db, read_page, &into, err);
}

static dk_status upkeep(dk_store *store, size_t counts[DK_MAX_COLLECTIONS], dk_error *err) {
    postgres_store *postgres = (postgres_store *)store;
    DK_TRY(stay_connected(postgres, err));
    QUEUE(postgres, PG_EXPIRE_REPLIES, DIGITS(DK_REPLY_KEPT_SECONDS));
    return read_count(postgres, PG_READ_COUNT, &counts[0], err);
}

static int read_notifications(dk_store *store, dk_notification_handler *handle, void *context) {
    postgres_store *postgres = (postgres_store *)store;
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
    postgres_store *postgres = (postgres_store *)store;
    dk_pg_close(&postgres->db);
    free(postgres->url);
    free(postgres);
}

static const dk_store_backend postgres_backend = {
    .blocks = true,
    .is_shared = true,
    .collection_count = 1,
    .begin = begin,
    .count = count_records,
    .commit = commit,
    .rollback = rollback,
    .read_blob = read_blob,
    .read_events = read_events,
    .upkeep = upkeep,
    .read_notifications = read_notifications,
    .close = close_store,
};

dk_status dk_postgres_store_open(const char *url, dk_store **out, dk_error *err) {
    DK_TRY(dk_pg_check_url(url, err));
    postgres_store *postgres = calloc(1, sizeof *postgres);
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
