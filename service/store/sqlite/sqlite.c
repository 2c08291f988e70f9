/* The store in a SQLite file. The file is this server's alone, so reading needs no transaction. */
#include <stdlib.h>
#include <time.h>

#include "store/sqlite/file.h"
#include "store/sqlite/statements.h"

typedef struct sqlite_store {
    dk_store store;
    dk_sqlite_file file;
    sqlite3_stmt *statements[SQL_STATEMENT_COUNT];
    size_t counted;
    bool write_failed; /* And none has succeeded since. */
} sqlite_store;

static void bind_text(sqlite3_stmt *query, int index, const char *text) {
    sqlite3_bind_text(query, index, text, -1, SQLITE_STATIC);
}

/* The statement, with its first parameter bound. */
static sqlite3_stmt *start(const sqlite_store *sqlite, dk_sqlite_statement which,
                           const char *first) {
    bind_text(sqlite->statements[which], 1, first);
    return sqlite->statements[which];
}

/* Ends a statement, and reports the failure of any of its steps. */
static dk_status finish(const sqlite_store *sqlite, sqlite3_stmt *query, dk_error *err) {
    return sqlite3_reset(query) == SQLITE_OK ? DK_OK : dk_sqlite_failure(&sqlite->file, err);
}

static dk_status run(const sqlite_store *sqlite, sqlite3_stmt *query, dk_error *err) {
    sqlite3_step(query);
    return finish(sqlite, query, err);
}

static const char *copy_column(sqlite3_stmt *query, int column, dk_arena *arena) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? dk_arena_text(arena, text) : NULL;
}

static dk_status read_record(const sqlite_store *sqlite, dk_stored_record *record, dk_arena *arena,
                             dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_RECORD, record->ref.id);
    const int64_t row_version =
        sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    const bool is_stale = row_version && row_version != record->row_version;
    record->row_version = row_version;
    if (is_stale) {
        record->blob.hash = copy_column(query, 1, arena);
        record->state = copy_column(query, 2, arena);
    }
    DK_TRY(finish(sqlite, query, err));
    return is_stale && (!record->blob.hash || !record->state) ? DK_FAIL_MEMORY(err) : DK_OK;
}

static dk_status read_reply(const sqlite_store *sqlite, dk_reply_lookup *lookup, dk_arena *arena,
                            dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_REPLY, lookup->record.id);
    bind_text(query, 2, lookup->reply.key);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        lookup->reply.request_hash = sqlite3_column_int64(query, 0);
        lookup->reply.body = copy_column(query, 1, arena);
    }
    DK_TRY(finish(sqlite, query, err));
    return found && !lookup->reply.body ? DK_FAIL_MEMORY(err) : DK_OK;
}

static dk_status begin(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    for (size_t i = 0; i < reads->record_count; i++)
        DK_TRY(read_record(sqlite, reads->records[i], arena, err));
    for (size_t i = 0; i < reads->reply_count; i++)
        DK_TRY(read_reply(sqlite, reads->replies[i], arena, err));
    return DK_OK;
}

static dk_status count_records(dk_store *store, int collection, size_t *out, dk_error *err) {
    *out = ((const sqlite_store *)store)->counted;
    return DK_OK;
}

static dk_status read_blob(dk_store *store, dk_blob *blob, dk_arena *arena, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    sqlite3_stmt *query = start(sqlite, SQL_READ_BLOB, blob->hash);
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    blob->parts[0] = found ? copy_column(query, 0, arena) : NULL;
    blob->parts[1] = found ? copy_column(query, 1, arena) : NULL;
    DK_TRY(finish(sqlite, query, err));
    if (!found) return DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no such blob");
    return blob->parts[0] && blob->parts[1] ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_segment(const sqlite_store *sqlite, const dk_event_query *wanted,
                              dk_arena *arena, dk_event_page *page, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_READ_SEGMENT, wanted->record.id);
    sqlite3_bind_int64(query, 2,
                       page->count ? page->events[page->count - 1].number : wanted->after);
    dk_status status = DK_OK;
    while (status == DK_OK && dk_event_page_has_room(page, wanted) &&
           sqlite3_step(query) == SQLITE_ROW) {
        const int64_t number = sqlite3_column_int64(query, 0);
        const char *json = (const char *)sqlite3_column_text(query, 1);
        status = json ? dk_event_page_add(page, number, json, arena, err) : DK_FAIL_MEMORY(err);
    }
    DK_TRY(finish(sqlite, query, err));
    return status;
}

static dk_status read_events(dk_store *store, const dk_event_query *wanted, dk_arena *arena,
                             dk_event_page *out, dk_error *err) {
    const sqlite_store *sqlite = (const sqlite_store *)store;
    sqlite3_stmt *query = start(sqlite, SQL_READ_LAST_EVENT, wanted->record.id);
    *out = (dk_event_page){.found = sqlite3_step(query) == SQLITE_ROW};
    if (out->found) out->last_event = sqlite3_column_int64(query, 0);
    DK_TRY(finish(sqlite, query, err));
    for (bool goes_on = out->last_event > wanted->after; goes_on;) {
        const size_t had = out->count;
        DK_TRY(read_segment(sqlite, wanted, arena, out, err));
        goes_on = out->count > had && dk_event_page_has_more(out);
    }
    return DK_OK;
}

static dk_status write_record(const sqlite_store *sqlite, dk_sqlite_statement which,
                              const dk_stored_record *record, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, which, record->ref.id);
    bind_text(query, 2, record->blob.hash);
    sqlite3_bind_int64(query, 3, record->row_version);
    sqlite3_bind_int64(query, 4, record->last_event);
    bind_text(query, 5, record->state);
    return run(sqlite, query, err);
}

static dk_status add_record(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_BLOB, change->record.blob.hash);
    bind_text(query, 2, change->record.blob.parts[0]);
    bind_text(query, 3, change->record.blob.parts[1]);
    DK_TRY(run(sqlite, query, err));
    return write_record(sqlite, SQL_ADD_RECORD, &change->record, err);
}

static dk_status remove_record(const sqlite_store *sqlite, const char *id, dk_error *err) {
    static const dk_sqlite_statement steps[] = {SQL_REMOVE_BLOB, SQL_REMOVE_EVENTS,
                                                SQL_REMOVE_REPLIES, SQL_REMOVE_RECORD};
    for (size_t i = 0; i < DK_COUNT(steps); i++)
        DK_TRY(run(sqlite, start(sqlite, steps[i], id), err));
    return DK_OK;
}

static dk_status add_event(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_EVENT, change->record.ref.id);
    sqlite3_bind_int64(query, 2, change->event.number);
    bind_text(query, 3, change->event.json);
    DK_TRY(run(sqlite, query, err));
    return run(sqlite, start(sqlite, SQL_LINK_EVENT, change->record.ref.id), err);
}

static dk_status add_reply(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    sqlite3_stmt *query = start(sqlite, SQL_ADD_REPLY, change->record.ref.id);
    bind_text(query, 2, change->reply.key);
    sqlite3_bind_int64(query, 3, change->reply.request_hash);
    sqlite3_bind_int64(query, 4, time(NULL));
    bind_text(query, 5, change->reply.body);
    return run(sqlite, query, err);
}

static dk_status write_change(const sqlite_store *sqlite, const dk_change *change, dk_error *err) {
    switch (change->type) {
    case DK_ADD_RECORD: return add_record(sqlite, change, err);
    case DK_SAVE_RECORD: return write_record(sqlite, SQL_SAVE_RECORD, &change->record, err);
    case DK_REMOVE_RECORD: return remove_record(sqlite, change->record.ref.id, err);
    case DK_ADD_EVENT: return add_event(sqlite, change, err);
    case DK_ADD_REPLY: return add_reply(sqlite, change, err);
    }
    return DK_OK;
}

static dk_status write_all(const sqlite_store *sqlite, const dk_change *changes, size_t count,
                           dk_error *err) {
    DK_TRY(dk_sqlite_file_check(&sqlite->file, err));
    DK_TRY(run(sqlite, sqlite->statements[SQL_BEGIN], err));
    for (size_t i = 0; i < count; i++) DK_TRY(write_change(sqlite, &changes[i], err));
    if (run(sqlite, sqlite->statements[SQL_COMMIT], err) == DK_OK) return DK_OK;

    /* The frame that commits is written last, so a failed write has committed nothing. After any
     * other failure, such as that of the sync, it may be in the log for a restart to find. */
    const int code = sqlite3_extended_errcode(sqlite->file.db);
    if (code != SQLITE_FULL && code != SQLITE_IOERR_WRITE) err->status = DK_ERR_UNCERTAIN;
    return err->status;
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    sqlite_store *sqlite = (sqlite_store *)store;
    const dk_status status = write_all(sqlite, changes, count, err);
    sqlite->write_failed = status != DK_OK;
    if (sqlite->write_failed) {
        dk_error ignored; /* SQLite has often rolled back by itself. */
        run(sqlite, sqlite->statements[SQL_ROLLBACK], &ignored);
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        if (!dk_record_is_counted(changes[i].record.ref.id)) continue;
        if (changes[i].type == DK_ADD_RECORD) sqlite->counted++;
        if (changes[i].type == DK_REMOVE_RECORD) sqlite->counted--;
    }
    return DK_OK;
}

static dk_status upkeep(dk_store *store, size_t counts[DK_MAX_COLLECTIONS], dk_error *err) {
    sqlite_store *sqlite = (sqlite_store *)store;
    counts[0] = sqlite->counted;
    DK_TRY(dk_sqlite_file_check(&sqlite->file, err));
    if (sqlite->write_failed) DK_TRY(dk_sqlite_file_probe(&sqlite->file, err));
    sqlite->write_failed = false;
    sqlite3_bind_int64(sqlite->statements[SQL_EXPIRE_REPLIES], 1,
                       time(NULL) - DK_REPLY_KEPT_SECONDS);
    return run(sqlite, sqlite->statements[SQL_EXPIRE_REPLIES], err);
}

static void close_store(dk_store *store) {
    sqlite_store *sqlite = (sqlite_store *)store;
    for (int i = 0; i < SQL_STATEMENT_COUNT; i++) sqlite3_finalize(sqlite->statements[i]);
    dk_sqlite_file_close(&sqlite->file);
    free(sqlite);
}

static const dk_store_backend sqlite_backend = {
    .blocks = true,
    .collection_count = 1,
    .begin = begin,
    .count = count_records,
    .commit = commit,
    .read_blob = read_blob,
    .read_events = read_events,
    .upkeep = upkeep,
    .close = close_store,
};

static dk_status set_up(sqlite_store *sqlite, const char *path, dk_error *err) {
    DK_TRY(dk_sqlite_file_open(path, &sqlite->file, err));
    for (int i = 0; i < SQL_STATEMENT_COUNT; i++)
        if (sqlite3_prepare_v3(sqlite->file.db, dk_sqlite_sql[i], -1, SQLITE_PREPARE_PERSISTENT,
                               &sqlite->statements[i], NULL) != SQLITE_OK)
            return DK_FAIL(err, DK_ERR_STORE, "cannot keep games in %s: %s", path,
                           sqlite3_errmsg(sqlite->file.db));
    int64_t counted;
    DK_TRY(dk_sqlite_number(&sqlite->file, dk_sqlite_sql[SQL_COUNT_RECORDS], &counted, err));
    sqlite->counted = (size_t)counted;
    return DK_OK;
}

dk_status dk_sqlite_store_open(const char *path, dk_store **out, dk_error *err) {
    sqlite_store *sqlite = calloc(1, sizeof *sqlite);
    if (!sqlite) return DK_FAIL_MEMORY(err);
    sqlite->store.backend = &sqlite_backend;
    const dk_status status = set_up(sqlite, path, err);
    if (status == DK_OK)
        *out = &sqlite->store;
    else
        close_store(&sqlite->store);
    return status;
}
