/* The SQLite file: locked against a second server, of a known format, and fully durable. */
#ifndef SERVICE_STORE_SQLITE_FILE_H
#define SERVICE_STORE_SQLITE_FILE_H

#include <sqlite3.h>

#include "store/store.h"

typedef struct dk_sqlite_file {
    sqlite3 *db;
    int lock; /* A descriptor of the same file. */
    sqlite3_stmt *count_pages;
    int64_t page_bytes;
    int64_t pages_with_room; /* The disk is known to have room for a database of this many. */
} dk_sqlite_file;

/* Makes the file, or brings it to the present format, if need be. Close it even after a failure. */
dk_status dk_sqlite_file_open(const char *path, dk_sqlite_file *file, dk_error *err);
void dk_sqlite_file_close(dk_sqlite_file *file);

/* Fails if the file has been deleted or replaced, since SQLite would go on writing to it. */
dk_status dk_sqlite_file_check(const dk_sqlite_file *file, dk_error *err);

/* Before a commit: takes the disk space that the pages of the transaction will need when they leave
 * the log, or fails. So the log can always be emptied, and a full disk still lets records be
 * removed. Only a transaction that `frees_space` may use up the last of it. */
dk_status dk_sqlite_file_reserve(dk_sqlite_file *file, bool frees_space, dk_error *err);

/* Learns whether writing works and has room, by a commit that changes nothing. */
dk_status dk_sqlite_file_probe(const dk_sqlite_file *file, dk_error *err);

/* DK_ERR_STORE, with SQLite's latest message. */
dk_status dk_sqlite_failure(const dk_sqlite_file *file, dk_error *err);

#endif
