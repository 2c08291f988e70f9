/* What leaves a SQLite file: removed records, expired ones, and old replies. Each step takes a
 * bounded number of rows, and any row may cost a page of the log. */
#include <time.h>

#include "store/sqlite/sqlite.h"

enum { ROWS_WITH_A_REMOVAL = 16, ROWS_PER_STEP = 256 };

/* Erases a removed record's events from the latest, whose row is `event`, and then its replies, as
 * far as `*rows` allows. The table `erasing` keeps the place. */
static dk_status erase_history(dk_sqlite_store *sqlite, dk_record_ref record, int64_t event,
                               int *rows, dk_error *err) {
    sqlite3_stmt *query = sqlite->statements[SQL_ERASE_EVENT];
    for (; event && *rows > 0; --*rows) {
        sqlite3_bind_int64(query, 1, event);
        event = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
        DK_TRY(dk_sqlite_finish(sqlite, query, err));
    }
    query = dk_sqlite_start(sqlite, SQL_ERASE_REPLIES, record);
    sqlite3_bind_int(query, 2, *rows);
    DK_TRY(dk_sqlite_run(sqlite, query, err));
    *rows -= sqlite3_changes(sqlite->file.db);
    if (*rows > 0)
        return dk_sqlite_run(sqlite, dk_sqlite_start(sqlite, SQL_END_ERASURE, record), err);
    query = dk_sqlite_start(sqlite, SQL_SAVE_ERASURE, record);
    sqlite3_bind_int64(query, 2, event);
    return dk_sqlite_run(sqlite, query, err);
}

dk_status dk_sqlite_remove_record(dk_sqlite_store *sqlite, dk_record_ref record, dk_error *err) {
    DK_TRY(dk_sqlite_run(sqlite, dk_sqlite_start(sqlite, SQL_REMOVE_BLOB, record), err));
    sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_REMOVE_RECORD, record);
    const int64_t event = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : 0;
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    return erase_history(sqlite, record, event, &(int){ROWS_WITH_A_REMOVAL}, err);
}

static dk_status go_on_erasing(dk_sqlite_store *sqlite, dk_upkeep *upkeep, dk_arena *arena,
                               dk_error *err) {
    sqlite3_stmt *query = sqlite->statements[SQL_NEXT_ERASURE];
    for (int rows = ROWS_PER_STEP; rows > 0; rows--) {
        const bool found = sqlite3_step(query) == SQLITE_ROW;
        const char *key = found ? dk_sqlite_copy_column(query, 0, arena) : NULL;
        const int64_t event = found ? sqlite3_column_int64(query, 1) : 0;
        DK_TRY(dk_sqlite_finish(sqlite, query, err));
        if (!found) return DK_OK;
        if (!key) return DK_FAIL_MEMORY(err);
        DK_TRY(erase_history(sqlite, dk_record_of_key(key), event, &rows, err));
    }
    upkeep->has_more = true;
    return DK_OK;
}

static sqlite3_stmt *start_before(const dk_sqlite_store *sqlite, dk_sqlite_statement which,
                                  int64_t time, int limit) {
    sqlite3_bind_int64(sqlite->statements[which], 1, time);
    sqlite3_bind_int(sqlite->statements[which], 2, limit);
    return sqlite->statements[which];
}

static dk_status run_step(const dk_sqlite_store *sqlite, dk_sqlite_statement which, int64_t time,
                          dk_upkeep *upkeep, dk_error *err) {
    DK_TRY(dk_sqlite_run(sqlite, start_before(sqlite, which, time, ROWS_PER_STEP), err));
    upkeep->has_more |= sqlite3_changes(sqlite->file.db) == ROWS_PER_STEP;
    return DK_OK;
}

static dk_status write_upkeep(dk_sqlite_store *sqlite, dk_upkeep *upkeep, dk_arena *arena,
                              dk_error *err) {
    const int64_t now = time(NULL);
    DK_TRY(dk_sqlite_begin_writing(sqlite, err));
    for (size_t i = 0; i < upkeep->used_count; i++) {
        sqlite3_stmt *query = dk_sqlite_start(sqlite, SQL_NOTE_USE, upkeep->used[i]);
        sqlite3_bind_int64(query, 2, now);
        DK_TRY(dk_sqlite_run(sqlite, query, err));
    }
    DK_TRY(run_step(sqlite, SQL_POSTPONE_CHECKS, now, upkeep, err));
    DK_TRY(run_step(sqlite, SQL_EXPIRE_REPLIES, now - DK_REPLY_KEPT_SECONDS, upkeep, err));
    return go_on_erasing(sqlite, upkeep, arena, err);
}

dk_status dk_sqlite_upkeep(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err) {
    dk_sqlite_store *sqlite = (dk_sqlite_store *)store;
    memcpy(upkeep->counts, sqlite->counts, sizeof sqlite->counts);
    upkeep->has_counts = true;
    const dk_status status =
        dk_sqlite_end_writing(sqlite, write_upkeep(sqlite, upkeep, arena, err), true, err);
    upkeep->may_have_expired = status == DK_OK;
    upkeep->has_more &= status == DK_OK;
    if (!sqlite->write_failed) return DK_OK;
    dk_error why; /* Probing empties the log, which may be all that the next write needs. */
    if (dk_sqlite_file_probe(&sqlite->file, &why) == DK_OK)
        sqlite->write_failed = false;
    else if (status == DK_OK)
        return (*err = why).status;
    return status;
}

dk_status dk_sqlite_begin_expiry(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err) {
    const dk_sqlite_store *sqlite = (const dk_sqlite_store *)store;
    sqlite3_stmt *query = start_before(sqlite, SQL_FIND_EXPIRED, time(NULL), DK_MAX_REMOVALS);
    const char *key = "";
    for (out->count = 0; key && sqlite3_step(query) == SQLITE_ROW;) {
        key = dk_sqlite_copy_column(query, 0, arena);
        if (key) out->records[out->count++] = dk_record_of_key(key);
    }
    DK_TRY(dk_sqlite_finish(sqlite, query, err));
    return key ? DK_OK : DK_FAIL_MEMORY(err);
}
