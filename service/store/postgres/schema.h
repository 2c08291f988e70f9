/* The tables in PostgreSQL, and the statements that use them. */
#ifndef SERVICE_STORE_POSTGRES_SCHEMA_H
#define SERVICE_STORE_POSTGRES_SCHEMA_H

#include "store/postgres/connection.h"

typedef enum dk_pg_statement {
    PG_LOCK_RECORDS,
    PG_LOCK_COUNT,
    PG_READ_COUNT,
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
    PG_EXPIRE_REPLIES,
    PG_STATEMENT_COUNT
} dk_pg_statement;

/* The name under which it has been prepared. */
const char *dk_pg_statement_name(dk_pg_statement statement);

/* Readies a connection that has just been opened: checks the format, makes the tables if there are
 * none, prepares the statements, and listens for notifications. Closes it if that fails. */
dk_status dk_pg_set_up(dk_pg_connection *db, dk_error *err);

#endif
