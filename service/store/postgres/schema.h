/* The tables in PostgreSQL, and the statements that use them. */
#ifndef SERVICE_STORE_POSTGRES_SCHEMA_H
#define SERVICE_STORE_POSTGRES_SCHEMA_H

#include "store/postgres/connection.h"

/* Readies a link that has just been opened: checks the format, makes the tables if there are none,
 * prepares the statements by name, and listens for news. Closes the link if it fails. */
dk_status dk_postgres_set_up(dk_link *link, dk_error *err);

#endif
