/* All the SQL that names a table. */
#ifndef SERVICE_STORE_SQLITE_STATEMENTS_H
#define SERVICE_STORE_SQLITE_STATEMENTS_H

#include "store/store.h"

typedef enum dk_sqlite_statement {
    SQL_BEGIN,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_LIST_KEYS,
    SQL_READ_RECORD,
    SQL_READ_LAST_EVENT,
    SQL_READ_BLOB,
    SQL_READ_SEGMENT,
    SQL_READ_REPLY,
    SQL_ADD_BLOB,
    SQL_ADD_RECORD,
    SQL_SAVE_RECORD,
    SQL_ADD_EVENT,
    SQL_ADD_REPLY,
    SQL_REMOVE_BLOB,
    SQL_REMOVE_RECORD,
    SQL_IS_BEING_ERASED,
    SQL_NEXT_ERASURE,
    SQL_SAVE_ERASURE,
    SQL_END_ERASURE,
    SQL_ERASE_EVENT,
    SQL_ERASE_REPLIES,
    SQL_NOTE_USE,
    SQL_POSTPONE_CHECKS,
    SQL_FIND_EXPIRED,
    SQL_EXPIRE_REPLIES,
    SQL_STATEMENT_COUNT
} dk_sqlite_statement;

/* Element N takes a file from format N to the next; an empty one has format 0. Each is a format for
 * sqlite3_mprintf(), which is given the time as a long long. */
extern const char *const dk_sqlite_migrations[DK_STORE_FORMAT];

extern const char *const dk_sqlite_sql[SQL_STATEMENT_COUNT];

#endif
