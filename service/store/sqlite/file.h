/* The SQLite file: locked against a second server, of a known format, and fully durable. */
#ifndef SERVICE_STORE_SQLITE_FILE_H
#define SERVICE_STORE_SQLITE_FILE_H

#include <sqlite3.h>

#include "store/store.h"

typedef struct dk_sqlite_file {
    sqlite3 *db;
    int lock; /* A descriptor of the same file. */
} dk_sqlite_file;

/* Makes the file and its tables if need be. Close it even after a failure. */
dk_status dk_sqlite_file_open(const char *path, dk_sqlite_file *file, dk_error *err);
void dk_sqlite_file_close(dk_sqlite_file *file);

/* Fails if the file has been deleted or replaced, since SQLite would go on writing to it. */
dk_status dk_sqlite_file_check(const dk_sqlite_file *file, dk_error *err);

/* Commits a write that changes nothing, to learn whether writing works. */
dk_status dk_sqlite_file_probe(const dk_sqlite_file *file, dk_error *err);

/* The first column of a query's first row. */
dk_status dk_sqlite_number(const dk_sqlite_file *file, const char *sql, int64_t *out,
                           dk_error *err);

/* DK_ERR_STORE, with SQLite's latest message. */
dk_status dk_sqlite_failure(const dk_sqlite_file *file, dk_error *err);

#endif
