/* The store in a SQLite file. The file is this server's alone, so reading needs no transaction. */
#include "store/sqlite/sqlite.h"

#include <stdlib.h>
#include <time.h>

#include "delvekit/hash_table.h"
#include "delvekit/rng.h"

static dk_status read_record(dk_sqlite_store *sqlite, dk_stored_record *record, dk_arena *arena,
                             dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_READ_RECORD, record->ref);
    const int64_t row_version =
        sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    const bool is_stale = row_version && row_version != record->row_version;
    record->row_version = row_version;
    if (is_stale) {
        record->blob.hash = dk_sqlite_copy_column(query, 1, arena);
        record->state = dk_sqlite_copy_column(query, 2, arena);
        record->ttl = sqlite3_column_int(query, 3);
    }
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    if (is_stale && (!record->blob.hash || !record->state)) return DK_FAIL_MEMORY(err);
    if (row_version) return DK_OK;
    query = dk_sqlite_start(sqlite, SQL_IS_BEING_ERASED, record->ref);
    record->is_being_erased = sqlite3_step(query) == SQLITE_ROW;
    return dk_sqlite_finish(sqlite, query, err);
}

static dk_status read_reply(dk_sqlite_store *sqlite, dk_reply_lookup *lookup, dk_arena *arena,
                            dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_READ_REPLY, lookup->record);
    dk_sqlite_bind_text(query, 2, lookup->reply.key);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        lookup->reply.request_hash = sqlite3_column_int64(query, 0);
        lookup->reply.body = dk_sqlite_copy_column(query, 1, arena);
    }
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    return found && !lookup->reply.body ? DK_FAIL_MEMORY(err) : DK_OK;
}

static dk_status begin(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err) {
    dk_sqlite_store *sqlite = (dk_sqlite_store *)store;
    for (size_t i = 0; i < reads->record_count; i++)
        DK_TRY(read_record(sqlite, reads->records[i], arena, err));
    for (size_t i = 0; i < reads->reply_count; i++)
        DK_TRY(read_reply(sqlite, reads->replies[i], arena, err));
    return DK_OK;
}

static dk_status count_records(dk_store *store, int collection, size_t *out, dk_error *err) {
    *out = ((dk_sqlite_store *)store)->counts[collection];
    return DK_OK;
}

static dk_status read_blob(dk_store *store, dk_blob *blob, dk_arena *arena, dk_error *err) {
    dk_sqlite_store *sqlite = (dk_sqlite_store *)store;
    sqlite3_stmt *query = sqlite->statements[SQL_READ_BLOB];
    dk_sqlite_bind_text(query, 1, blob->hash);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    blob->parts[0] = found ? dk_sqlite_copy_column(query, 0, arena) : NULL;
    blob->parts[1] = found ? dk_sqlite_copy_column(query, 1, arena) : NULL;
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    if (!found) return DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no such blob");
    return blob->parts[0] && blob->parts[1] ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_segment(dk_sqlite_store *sqlite, const dk_event_query *wanted,
                              dk_arena *arena, dk_event_page *page, dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_READ_SEGMENT, wanted->record);
    sqlite3_bind_int64(query, 2,
                       page->count ? page->events[page->count - 1].number : wanted->after);
    dk_status status = DK_OK;
    while (status == DK_OK && dk_event_page_has_room(page, wanted) &&
           sqlite3_step(query) == SQLITE_ROW) {
        const int64_t number = sqlite3_column_int64(query, 0);
        const char *json = (const char *)sqlite3_column_text(query, 1);
        status = json ? dk_event_page_add(page, number, json, arena, err) : DK_FAIL_MEMORY(err);
    }
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    return status;
}

static dk_status read_page(dk_sqlite_store *sqlite, const dk_event_query *wanted, dk_arena *arena,
                           dk_event_page *out, dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_READ_LAST_EVENT, wanted->record);
    *out = (dk_event_page){.found = sqlite3_step(query) == SQLITE_ROW};
    if (out->found) out->last_event = sqlite3_column_int64(query, 0);
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    for (bool goes_on = out->last_event > wanted->after; goes_on;) {
        const size_t had = out->count;
        DK_TRY(read_segment(sqlite, wanted, arena, out, err));
        goes_on = out->count > had && dk_event_page_has_more(out);
    }
    return DK_OK;
}

static dk_status read_events(dk_store *store, const dk_event_query *queries, size_t count,
                             dk_arena *arena, dk_event_page *pages, dk_error *err) {
    for (size_t i = 0; i < count; i++)
        DK_TRY(read_page((dk_sqlite_store *)store, &queries[i], arena, &pages[i], err));
    return DK_OK;
}

static void bind_unless_zero(sqlite3_stmt *query, int index, int64_t number) {
    if (number)
        sqlite3_bind_int64(query, index, number);
    else
        sqlite3_bind_null(query, index);
}

/* `extra` is the ttl of a record that is added, or the row of the latest event of one that is
 * saved. */
static dk_status write_record(dk_sqlite_store *sqlite, dk_sqlite_statement which,
                              const dk_stored_record *record, int64_t extra, dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, which, record->ref);
    dk_sqlite_bind_text(query, 2, record->blob.hash);
    sqlite3_bind_int64(query, 3, record->row_version);
    sqlite3_bind_int64(query, 4, record->last_event);
    dk_sqlite_bind_text(query, 5, record->state);
    sqlite3_bind_int64(query, 6, time(NULL));
    bind_unless_zero(query, 7, extra);
    return dk_sqlite_run(sqlite, query, err);
}

static dk_status add_record(dk_sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = sqlite->statements[SQL_ADD_BLOB];
    dk_sqlite_bind_text(query, 1, change->record.blob.hash);
    dk_sqlite_bind_text(query, 2, change->record.blob.parts[0]);
    dk_sqlite_bind_text(query, 3, change->record.blob.parts[1]);
    DK_TRY(dk_sqlite_run(sqlite, query, err));
    return write_record(sqlite, SQL_ADD_RECORD, &change->record, change->record.ttl, err);
}

/* The row of each record's latest event in this commit, or 0. Keeping that here until the record is
 * saved spares each event a write of its record. */
typedef struct latest_event {
    dk_record_ref record;
    int64_t row;
} latest_event;

typedef struct new_events {
    latest_event *list; /* These two have room for a record in each change. */
    dk_hash_table by_id;
} new_events;

static int64_t *latest_row(new_events *events, dk_record_ref record) {
    const uint64_t hash = dk_hash(record.id, strlen(record.id), 0);
    dk_hash_probe probe = dk_hash_table_probe(&events->by_id, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        latest_event *known = found.pointer;
        if (known->record.collection == record.collection && !strcmp(known->record.id, record.id))
            return &known->row;
    }
    latest_event *added = &events->list[events->by_id.count];
    *added = (latest_event){record, 0};
    dk_hash_table_add(&events->by_id, hash, (dk_hash_value){.pointer = added});
    return &added->row;
}

static dk_status add_event(dk_sqlite_store *sqlite, const dk_change *change, new_events *events,
                           dk_error *err) {
    int64_t *row = latest_row(events, change->record.ref);
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_ADD_EVENT, change->record.ref);
    sqlite3_bind_int64(query, 2, change->event.number);
    dk_sqlite_bind_text(query, 3, change->event.json);
    bind_unless_zero(query, 4, *row);
    DK_TRY(dk_sqlite_run(sqlite, query, err));
    *row = sqlite3_last_insert_rowid(sqlite->file.db);
    return DK_OK;
}

static dk_status save_record(dk_sqlite_store *sqlite, const dk_change *change, new_events *events,
                             dk_error *err) {
    return write_record(sqlite, SQL_SAVE_RECORD, &change->record,
                        *latest_row(events, change->record.ref), err);
}

static dk_status add_reply(dk_sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_ADD_REPLY, change->record.ref);
    dk_sqlite_bind_text(query, 2, change->reply.key);
    sqlite3_bind_int64(query, 3, change->reply.request_hash);
    sqlite3_bind_int64(query, 4, time(NULL));
    dk_sqlite_bind_text(query, 5, change->reply.body);
    return dk_sqlite_run(sqlite, query, err);
}

static dk_status write_change(dk_sqlite_store *sqlite, const dk_change *change, new_events *events,
                              dk_error *err) {
    switch (change->type) {
    case DK_ADD_RECORD: return add_record(sqlite, change, err);
    case DK_SAVE_RECORD: return save_record(sqlite, change, events, err);
    case DK_REMOVE_RECORD: return dk_sqlite_remove_record(sqlite, change->record.ref, err);
    case DK_ADD_EVENT: return add_event(sqlite, change, events, err);
    case DK_ADD_REPLY: return add_reply(sqlite, change, err);
    }
    return DK_OK;
}

dk_status dk_sqlite_begin_writing(const dk_sqlite_store *sqlite, dk_error *err) {
    DK_TRY(dk_sqlite_file_check(&sqlite->file, err));
    return dk_sqlite_run(sqlite, sqlite->statements[SQL_BEGIN], err);
}

static dk_status commit_writes(dk_sqlite_store *sqlite, bool frees_space, dk_error *err) {
    DK_TRY(dk_sqlite_file_reserve(&sqlite->file, frees_space, err));
    if (dk_sqlite_run(sqlite, sqlite->statements[SQL_COMMIT], err) == DK_OK) return DK_OK;

    /* The frame that commits is written last, so a failed write has committed nothing. After any
     * other failure, such as that of the sync, it may be in the log for a restart to find. */
    const int code = sqlite3_extended_errcode(sqlite->file.db);
    if (code != SQLITE_FULL && code != SQLITE_IOERR_WRITE) err->status = DK_ERR_UNCERTAIN;
    return err->status;
}

dk_status dk_sqlite_end_writing(dk_sqlite_store *sqlite, dk_status status, bool frees_space,
                                dk_error *err) {
    if (status == DK_OK) status = commit_writes(sqlite, frees_space, err);
    if (status == DK_OK) return DK_OK;
    sqlite->write_failed = true;
    dk_error ignored; /* SQLite has often rolled back by itself. */
    dk_sqlite_run(sqlite, sqlite->statements[SQL_ROLLBACK], &ignored);
    return status;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    dk_sqlite_store *sqlite = (dk_sqlite_store *)store;
    new_events events = {.list = malloc(count * sizeof *events.list)};
    dk_status status = events.list && dk_hash_table_reserve(&events.by_id, count)
                           ? dk_sqlite_begin_writing(sqlite, err)
                           : DK_FAIL_MEMORY(err);
    bool only_removes = true;
    for (size_t i = 0; i < count && status == DK_OK; i++) {
        status = write_change(sqlite, &changes[i], &events, err);
        only_removes &= changes[i].type == DK_REMOVE_RECORD;
    }
    dk_hash_table_free(&events.by_id);
    free(events.list);
    DK_TRY(dk_sqlite_end_writing(sqlite, status, only_removes, err));
    for (size_t i = 0; i < count; i++) {
        const dk_record_ref ref = changes[i].record.ref;
        if (changes[i].type == DK_ADD_RECORD)
            sqlite->counts[ref.collection] += dk_record_is_counted(ref.id);
        if (changes[i].type == DK_REMOVE_RECORD)
            sqlite->counts[ref.collection] -= dk_record_is_counted(ref.id);
    }
    return DK_OK;
}

static void close_store(dk_store *store) {
    dk_sqlite_store *sqlite = (dk_sqlite_store *)store;
    for (int i = 0; i < SQL_STATEMENT_COUNT; i++) sqlite3_finalize(sqlite->statements[i]);
    dk_sqlite_file_close(&sqlite->file);
    free(sqlite);
}

static const dk_store_backend sqlite_backend = {
    .blocks = true,
    .begin = begin,
    .begin_expiry = dk_sqlite_begin_expiry,
    .count = count_records,
    .commit = commit,
    .read_blob = read_blob,
    .read_events = read_events,
    .upkeep = dk_sqlite_upkeep,
    .close = close_store,
};

static dk_status count_all(dk_sqlite_store *sqlite, dk_error *err) {
    sqlite3_stmt *query = sqlite->statements[SQL_LIST_KEYS];
    while (sqlite3_step(query) == SQLITE_ROW) {
        const char *key = (const char *)sqlite3_column_text(query, 0);
        const dk_record_ref record = dk_record_of_key(key ? key : "");
        sqlite->counts[record.collection] += dk_record_is_counted(record.id);
    }
    return dk_sqlite_finish(sqlite, query, err);
}

static dk_status set_up(dk_sqlite_store *sqlite, const char *path, dk_error *err) {
    DK_TRY(dk_sqlite_file_open(path, &sqlite->file, err));
    for (int i = 0; i < SQL_STATEMENT_COUNT; i++)
        if (sqlite3_prepare_v3(sqlite->file.db, dk_sqlite_sql[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &sqlite->statements[i], NULL) != SQLITE_OK)
            return DK_FAIL(err, DK_ERR_STORE, "cannot keep games in %s: %s", path,
                           sqlite3_errmsg(sqlite->file.db));
    return count_all(sqlite, err);
}

dk_status dk_sqlite_store_open(const char *path, dk_store **out, dk_error *err) {
    dk_sqlite_store *sqlite = calloc(1, sizeof *sqlite);
    if (!sqlite) return DK_FAIL_MEMORY(err);
    sqlite->store.backend = &sqlite_backend;
    const dk_status status = set_up(sqlite, path, err);
    if (status == DK_OK)
        *out = &sqlite->store;
    else
        close_store(&sqlite->store);
    return status;
}
