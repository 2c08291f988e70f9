#include "store/sqlite/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "store/sqlite/statements.h"

enum {
    APPLICATION_ID = 0x444c564b, /* "DLVK" */
    /* A server that has just been killed may still be letting go of the file. */
    LOCK_TRIES = 20,
    LOCK_PAUSE_MICROSECONDS = 50000,
    BUSY_MILLISECONDS = 2000
};

dk_status dk_sqlite_failure(const dk_sqlite_file *file, dk_error *err) {
    return DK_FAIL(err, DK_ERR_STORE, "%s", sqlite3_errmsg(file->db));
}

static dk_status execute(const dk_sqlite_file *file, const char *sql, dk_error *err) {
    const int code = sqlite3_exec(file->db, sql, NULL, NULL, NULL);
    return code == SQLITE_OK ? DK_OK : dk_sqlite_failure(file, err);
}

dk_status dk_sqlite_number(const dk_sqlite_file *file, const char *sql, int64_t *out,
                           dk_error *err) {
    sqlite3_stmt *query = NULL;
    const bool found = sqlite3_prepare_v2(file->db, sql, -1, &query, NULL) == SQLITE_OK &&
                       sqlite3_step(query) == SQLITE_ROW;
    const dk_status status = found ? DK_OK : dk_sqlite_failure(file, err);
    *out = found ? sqlite3_column_int64(query, 0) : 0;
    sqlite3_finalize(query);
    return status;
}

/* flock() is independent of SQLite's own locks, so a backup can still read the file. Only its owner
 * may: whoever knows a record's id may use the record. */
static dk_status take_lock(const char *path, dk_sqlite_file *file, dk_error *err) {
    file->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file->lock < 0) return DK_FAIL(err, DK_ERR_STORE, "%s", strerror(errno));
    for (int i = 0; i < LOCK_TRIES; i++) {
        if (flock(file->lock, LOCK_EX | LOCK_NB) == 0) return DK_OK;
        if (errno != EWOULDBLOCK) return DK_FAIL(err, DK_ERR_STORE, "%s", strerror(errno));
        usleep(LOCK_PAUSE_MICROSECONDS);
    }
    return DK_FAIL(err, DK_ERR_STORE,
                   "another delvekit server is using it; give this one its own --store, or let "
                   "both use PostgreSQL");
}

static dk_status check_format(const dk_sqlite_file *file, bool *is_empty, dk_error *err) {
    int64_t application, format, tables;
    DK_TRY(dk_sqlite_number(file, "PRAGMA application_id", &application, err));
    DK_TRY(dk_sqlite_number(file, "PRAGMA user_version", &format, err));
    DK_TRY(dk_sqlite_number(file, "SELECT count(*) FROM sqlite_master", &tables, err));
    *is_empty = application == 0 && format == 0 && tables == 0;
    if (!*is_empty && application != APPLICATION_ID)
        return DK_FAIL(err, DK_ERR_STORE, "it is another program's database");
    if (format > DK_STORE_FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                       "it has format %lld, from a newer delvekit; this one reads up to format %d",
                       (long long)format, DK_STORE_FORMAT);
    return DK_OK;
}

static dk_status write_format(const dk_sqlite_file *file, dk_error *err) {
    char sql[96];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, DK_STORE_FORMAT);
    return execute(file, sql, err);
}

static dk_status create_tables(const dk_sqlite_file *file, dk_error *err) {
    DK_TRY(execute(file, dk_sqlite_schema, err));
    DK_TRY(write_format(file, err));
    return execute(file, "COMMIT", err);
}

static bool has_log(const char *path) {
    char log[PATH_MAX + sizeof "-wal"];
    snprintf(log, sizeof log, "%s-wal", path);
    return access(log, F_OK) == 0;
}

static dk_status open_database(const char *path, dk_sqlite_file *file, dk_error *err) {
    DK_TRY(take_lock(path, file, err));
    /* SQLite gives names such as ":memory:" and "file:games" meanings of their own. */
    char real[PATH_MAX];
    if (!realpath(path, real)) return DK_FAIL(err, DK_ERR_STORE, "%s", strerror(errno));
    const int keep_log = has_log(real);
    if (sqlite3_open_v2(real, &file->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL))
        return dk_sqlite_failure(file, err);
    sqlite3_extended_result_codes(file->db, 1);
    sqlite3_busy_timeout(file->db, BUSY_MILLISECONDS);

    /* Closing would checkpoint the log, and a file that we refuse must stay untouched. */
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep_log, NULL);
    bool is_empty;
    DK_TRY(check_format(file, &is_empty, err));
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);

    DK_TRY(execute(file,
                   "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                   "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864",
                   err));
    return is_empty ? create_tables(file, err) : DK_OK;
}

dk_status dk_sqlite_file_open(const char *path, dk_sqlite_file *file, dk_error *err) {
    *file = (dk_sqlite_file){.lock = -1};
    dk_error why;
    const dk_status status = open_database(path, file, &why);
    if (status == DK_OK) return DK_OK;
    return DK_FAIL(err, status, "cannot keep games in %s: %s", path, why.cause);
}

void dk_sqlite_file_close(dk_sqlite_file *file) {
    /* In this order: closing any descriptor of a file drops the locks that SQLite has on it. */
    sqlite3_close(file->db);
    if (file->lock >= 0) close(file->lock);
}

dk_status dk_sqlite_file_check(const dk_sqlite_file *file, dk_error *err) {
    int moved = 0;
    sqlite3_file_control(file->db, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(file->db, "main"));
    if (moved || access(log, F_OK) != 0)
        return DK_FAIL(err, DK_ERR_STORE, "the file of games, or its log, was moved or deleted");
    return DK_OK;
}

dk_status dk_sqlite_file_probe(const dk_sqlite_file *file, dk_error *err) {
    /* On a full disk, emptying the log may be enough to make room. */
    sqlite3_wal_checkpoint_v2(file->db, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    return write_format(file, err);
}
