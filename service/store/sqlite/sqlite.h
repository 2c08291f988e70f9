/* What the files of the SQLite store share: its statements, and transactions. */
#ifndef SERVICE_STORE_SQLITE_SQLITE_H
#define SERVICE_STORE_SQLITE_SQLITE_H

#include "store/sqlite/file.h"
#include "store/sqlite/statements.h"

typedef struct dk_sqlite_store {
    dk_store store;
    dk_sqlite_file file;
    sqlite3_stmt *statements[SQL_STATEMENT_COUNT];
    char key[DK_RECORD_KEY_SIZE]; /* Bound to the statement that was started last. */
    size_t counts[DK_MAX_COLLECTIONS];
    bool write_failed; /* And no probe has succeeded since. */
} dk_sqlite_store;

static inline void dk_sqlite_bind_text(sqlite3_stmt *query, int index, const char *text) {
    sqlite3_bind_text(query, index, text, -1, SQLITE_STATIC);
}

/* The statement, with the record's key as its first parameter. */
static inline sqlite3_stmt *dk_sqlite_start(dk_sqlite_store *sqlite, dk_sqlite_statement which,
                                            dk_record_ref record) {
    dk_sqlite_bind_text(sqlite->statements[which], 1, dk_record_key(record, sqlite->key));
    return sqlite->statements[which];
}

/* Ends a statement, and reports the failure of any of its steps. */
static inline dk_status dk_sqlite_finish(const dk_sqlite_store *sqlite, sqlite3_stmt *query,
                                         dk_error *err) {
    return sqlite3_reset(query) == SQLITE_OK ? DK_OK : dk_sqlite_failure(&sqlite->file, err);
}

static inline dk_status dk_sqlite_run(const dk_sqlite_store *sqlite, sqlite3_stmt *query,
                                      dk_error *err) {
    sqlite3_step(query);
    return dk_sqlite_finish(sqlite, query, err);
}

/* NULL when out of memory. */
static inline const char *dk_sqlite_copy_column(sqlite3_stmt *query, int column, dk_arena *arena) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? dk_arena_text(arena, text) : NULL;
}

/* Writes go between these two. The second commits them if their `status` is DK_OK, and otherwise
 * undoes them. */
dk_status dk_sqlite_begin_writing(const dk_sqlite_store *sqlite, dk_error *err);
dk_status dk_sqlite_end_writing(dk_sqlite_store *sqlite, dk_status status, bool frees_space,
                                dk_error *err);

/* ---- In upkeep.c */

/* Carries out a DK_REMOVE_RECORD. */
dk_status dk_sqlite_remove_record(dk_sqlite_store *sqlite, dk_record_ref record, dk_error *err);

dk_status dk_sqlite_begin_expiry(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err);
dk_status dk_sqlite_upkeep(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err);

#endif
