/* All the SQL that names a table. */
#ifndef SERVICE_STORE_SQLITE_STATEMENTS_H
#define SERVICE_STORE_SQLITE_STATEMENTS_H

typedef enum dk_sqlite_statement {
    SQL_BEGIN,
    SQL_COMMIT,
    SQL_ROLLBACK,
    SQL_COUNT_RECORDS,
    SQL_READ_RECORD,
    SQL_READ_LAST_EVENT,
    SQL_READ_BLOB,
    SQL_READ_SEGMENT,
    SQL_READ_REPLY,
    SQL_ADD_BLOB,
    SQL_ADD_RECORD,
    SQL_SAVE_RECORD,
    SQL_ADD_EVENT,
    SQL_LINK_EVENT,
    SQL_ADD_REPLY,
    SQL_REMOVE_BLOB,
    SQL_REMOVE_EVENTS,
    SQL_REMOVE_REPLIES,
    SQL_REMOVE_RECORD,
    SQL_EXPIRE_REPLIES,
    SQL_STATEMENT_COUNT
} dk_sqlite_statement;

/* Begins a transaction, and makes the tables. */
extern const char dk_sqlite_schema[];

extern const char *const dk_sqlite_sql[SQL_STATEMENT_COUNT];

#endif
