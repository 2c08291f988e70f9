#include "store/sqlite/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "store/sqlite/statements.h"

enum {
    APPLICATION_ID = 0x444c564b, /* "DLVK" */
    /* A server that has just been killed may still be letting go of the file. */
    LOCK_TRIES = 20,
    LOCK_PAUSE_MICROSECONDS = 50000,
    BUSY_MILLISECONDS = 2000,
    CHUNK_BYTES = 1 << 20,   /* The file grows by this much at a time. */
    SPARE_BYTES = 128 << 10, /* Of the last chunk, for the few pages that removing can add. */
    LOG_BYTES = 8 << 20      /* Twice the size at which SQLite empties the log. */
};

dk_status dk_sqlite_failure(const dk_sqlite_file *file, dk_error *err) {
    return DK_FAIL(err, DK_ERR_STORE, "%s", sqlite3_errmsg(file->db));
}

static dk_status execute(const dk_sqlite_file *file, const char *sql, dk_error *err) {
    const int code = sqlite3_exec(file->db, sql, NULL, NULL, NULL);
    return code == SQLITE_OK ? DK_OK : dk_sqlite_failure(file, err);
}

/* The first column of a query's first row. */
static dk_status read_number(const dk_sqlite_file *file, const char *sql, int64_t *out,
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

static dk_status check_format(const dk_sqlite_file *file, int64_t *format, dk_error *err) {
    int64_t application, tables;
    DK_TRY(read_number(file, "PRAGMA application_id", &application, err));
    DK_TRY(read_number(file, "PRAGMA user_version", format, err));
    DK_TRY(read_number(file, "SELECT count(*) FROM sqlite_master", &tables, err));
    const bool is_empty = application == 0 && *format == 0 && tables == 0;
    if (!is_empty && (application != APPLICATION_ID || *format < 1))
        return DK_FAIL(err, DK_ERR_STORE, "it is another program's database");
    if (*format > DK_STORE_FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                       "it has format %lld, from a newer delvekit; this one reads up to format %d",
                       (long long)*format, DK_STORE_FORMAT);
    return DK_OK;
}

static dk_status write_format(const dk_sqlite_file *file, dk_error *err) {
    char sql[96];
    snprintf(sql, sizeof sql, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, DK_STORE_FORMAT);
    return execute(file, sql, err);
}

/* One transaction, so a server that is killed leaves the old format whole. */
static dk_status migrate(const dk_sqlite_file *file, int64_t format, dk_error *err) {
    DK_TRY(execute(file, "BEGIN IMMEDIATE", err));
    for (; format < DK_STORE_FORMAT; format++) {
        char *sql = sqlite3_mprintf(dk_sqlite_migrations[format], (long long)time(NULL));
        const dk_status status = sql ? execute(file, sql, err) : DK_FAIL_MEMORY(err);
        sqlite3_free(sql);
        DK_TRY(status);
    }
    DK_TRY(write_format(file, err));
    return execute(file, "COMMIT", err);
}

/* Has the file system set space aside for the database or its log. */
static bool allocate(const dk_sqlite_file *file, int which, sqlite3_int64 bytes) {
    sqlite3_file *opened = NULL;
    sqlite3_file_control(file->db, "main", which, (void *)&opened);
    if (!opened || !opened->pMethods) return false;
    int chunk = CHUNK_BYTES;
    opened->pMethods->xFileControl(opened, SQLITE_FCNTL_CHUNK_SIZE, &chunk);
    return opened->pMethods->xFileControl(opened, SQLITE_FCNTL_SIZE_HINT, &bytes) == SQLITE_OK;
}

/* A disk that is full already must not keep the server from starting. */
static dk_status set_up_reserves(dk_sqlite_file *file, dk_error *err) {
    DK_TRY(read_number(file, "PRAGMA page_size", &file->page_bytes, err));
    DK_TRY(read_number(file, "PRAGMA page_count", &file->pages_with_room, err));
    allocate(file, SQLITE_FCNTL_FILE_POINTER, file->pages_with_room * file->page_bytes);
    allocate(file, SQLITE_FCNTL_JOURNAL_POINTER, LOG_BYTES);
    const int code =
        sqlite3_prepare_v2(file->db, "PRAGMA page_count", -1, &file->count_pages, NULL);
    return code == SQLITE_OK ? DK_OK : dk_sqlite_failure(file, err);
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
    int64_t format;
    DK_TRY(check_format(file, &format, err));
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);

    DK_TRY(execute(file,
                   "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                   "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864;"
                   /* Or else removing would write every page that it frees to the log. */
                   "PRAGMA secure_delete = FAST",
                   err));
    if (format < DK_STORE_FORMAT) DK_TRY(migrate(file, format, err));
    return set_up_reserves(file, err);
}

dk_status dk_sqlite_file_open(const char *path, dk_sqlite_file *file, dk_error *err) {
    *file = (dk_sqlite_file){.lock = -1};
    /* Its count of memory takes a lock at every allocation. This does nothing after the first time.
     */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    dk_error why;
    const dk_status status = open_database(path, file, &why);
    if (status == DK_OK) return DK_OK;
    return DK_FAIL(err, status, "cannot keep games in %s: %s", path, why.cause);
}

void dk_sqlite_file_close(dk_sqlite_file *file) {
    /* In this order: closing any descriptor of a file drops the locks that SQLite has on it. */
    sqlite3_finalize(file->count_pages);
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

static dk_status allocate_pages(const dk_sqlite_file *file, int64_t pages, int64_t spare_bytes,
                                dk_error *err) {
    if (allocate(file, SQLITE_FCNTL_FILE_POINTER, pages * file->page_bytes + spare_bytes))
        return DK_OK;
    return DK_FAIL(err, DK_ERR_STORE, "the disk is full; free some space, or delete some games");
}

dk_status dk_sqlite_file_reserve(dk_sqlite_file *file, bool frees_space, dk_error *err) {
    sqlite3_step(file->count_pages);
    const int64_t pages = sqlite3_column_int64(file->count_pages, 0);
    if (sqlite3_reset(file->count_pages) != SQLITE_OK) return dk_sqlite_failure(file, err);
    if (pages > file->pages_with_room)
        DK_TRY(allocate_pages(file, pages, frees_space ? 0 : SPARE_BYTES, err));
    file->pages_with_room = pages;
    return DK_OK;
}

dk_status dk_sqlite_file_probe(const dk_sqlite_file *file, dk_error *err) {
    /* On a full disk, emptying the log may be enough to make room. */
    sqlite3_wal_checkpoint_v2(file->db, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
    DK_TRY(write_format(file, err));
    int64_t free_pages;
    DK_TRY(read_number(file, "PRAGMA freelist_count", &free_pages, err));
    if (free_pages * file->page_bytes >= SPARE_BYTES) return DK_OK;
    return allocate_pages(file, file->pages_with_room, CHUNK_BYTES, err);
}
