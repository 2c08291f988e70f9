/* The tables in PostgreSQL: finding them, making them, and bringing them to the present format. */
#ifndef SERVICE_STORE_POSTGRES_SCHEMA_H
#define SERVICE_STORE_POSTGRES_SCHEMA_H

#include "store/postgres/connection.h"

/* Readies a connection that has just been opened: sees to the tables, prepares the statements, and
 * listens for notifications. Closes it if that fails. */
dk_status dk_pg_set_up(dk_pg_connection *db, dk_error *err);

#endif
