/* The statements that use the tables in PostgreSQL. */
#ifndef SERVICE_STORE_POSTGRES_STATEMENTS_H
#define SERVICE_STORE_POSTGRES_STATEMENTS_H

typedef enum dk_pg_statement {
    PG_LOCK_RECORDS,
    PG_LOCK_COUNT,
    PG_READ_RECORD,
    PG_READ_LAST_EVENT,
    PG_READ_BLOB,
    PG_READ_REPLY,
    PG_READ_EVENTS,
    PG_ADD_COUNT,
    PG_ADD_BLOB,
    PG_ADD_RECORD,
    PG_SAVE_RECORD,
    PG_ADD_EVENT,
    PG_ADD_REPLY,
    PG_REMOVE_RECORD,
    PG_STOP_FORMAT_1,
    PG_NOTIFY,
    PG_COMMIT_LAZILY,
    PG_ERASE,
    PG_NOTE_USES,
    PG_POSTPONE_CHECKS,
    PG_EXPIRE_REPLIES,
    PG_READ_STATUS,
    PG_LOCK_EXPIRED,
    PG_PROBE,
    PG_STATEMENT_COUNT
} dk_pg_statement;

typedef struct dk_pg_named_sql {
    const char *name, *sql; /* It is prepared under that name. */
} dk_pg_named_sql;

extern const dk_pg_named_sql dk_pg_statements[PG_STATEMENT_COUNT];

#endif
