/* A connection to PostgreSQL that sends many statements in one round trip and never waits without
 * a deadline. Any failure closes it, which also rolls back whatever was begun. */
#ifndef SERVICE_STORE_POSTGRES_CONNECTION_H
#define SERVICE_STORE_POSTGRES_CONNECTION_H

#include <libpq-fe.h>

#include "store/store.h"

typedef struct dk_pg_connection {
    PGconn *handle; /* NULL while closed. */
    size_t queued;
    bool failed_to_queue;
    bool was_refused; /* The last failure was the database's own answer, not a lost one. */
    int64_t retry_at; /* Until then, opening fails at once with `failure`. */
    dk_error failure;
} dk_pg_connection;

/* Refuses a URL that libpq would quote in a message, password and all. */
dk_status dk_pg_check_url(const char *url, dk_error *err);

dk_status dk_pg_open(dk_pg_connection *db, const char *url, dk_error *err);
void dk_pg_close(dk_pg_connection *db);

/* These queue a statement for dk_pg_exchange(). `values` ends with NULL. */
void dk_pg_queue_sql(dk_pg_connection *db, const char *sql);
void dk_pg_queue_prepare(dk_pg_connection *db, const char *name, const char *sql);
void dk_pg_queue(dk_pg_connection *db, const char *name, const char *const *values);

/* Given the result of each queued statement, counted from 0. */
typedef dk_status dk_pg_result_reader(void *context, size_t index, const PGresult *result,
                                      dk_error *err);

/* Sends what is queued and waits for the results. `reader` may be NULL. */
dk_status dk_pg_exchange(dk_pg_connection *db, dk_pg_result_reader *reader, void *context,
                         dk_error *err);

/* The same for the number that the last statement with a row begins with. */
dk_status dk_pg_exchange_number(dk_pg_connection *db, int64_t *out, dk_error *err);

int64_t dk_pg_result_number(const PGresult *result, int row, int column);

#endif
