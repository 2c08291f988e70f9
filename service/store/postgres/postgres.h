/* What the files of the PostgreSQL store share. */
#ifndef SERVICE_STORE_POSTGRES_POSTGRES_H
#define SERVICE_STORE_POSTGRES_POSTGRES_H

#include "store/postgres/connection.h"
#include "store/postgres/statements.h"

/* The events, and the replies, that one PG_ERASE takes. */
enum { DK_PG_ERASED_ROWS = 256 };

typedef struct dk_pg_store {
    dk_store store;
    dk_pg_connection db;
    char *url;
    bool missed_notifications; /* Nothing was listening while the connection was closed. */
    bool write_failed;         /* And no probe has succeeded since. */
    bool lacks_standby;        /* Commits are stuck, so another would only hold more locks. */
    bool has_saved_game;       /* And so has stopped any replica of format 1. */
    bool is_erasing;           /* Some removed record had history left, at the last upkeep. */
} dk_pg_store;

#define DK_PG_QUEUE(postgres, statement, ...)                                                      \
    dk_pg_queue(&(postgres)->db, dk_pg_statements[statement].name,                                 \
                (const char *const[]){__VA_ARGS__, NULL})

/* A number, and a record's key, as text that lasts to the end of the enclosing block. */
#define DK_PG_DIGITS(number) dk_pg_write_digits((char[DK_PG_DIGITS_SIZE]){0}, (int64_t)(number))
#define DK_PG_KEY(record) dk_record_key(record, (char[DK_RECORD_KEY_SIZE]){0})

enum { DK_PG_DIGITS_SIZE = 24 };
const char *dk_pg_write_digits(char out[DK_PG_DIGITS_SIZE], int64_t number);

/* Connects again if the connection was lost. */
dk_status dk_pg_stay_connected(dk_pg_store *postgres, dk_error *err);

/* ---- In upkeep.c */

/* Fails while commits are known to be stuck. */
dk_status dk_pg_check_standby(const dk_pg_store *postgres, dk_error *err);

dk_status dk_pg_begin_expiry(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err);
dk_status dk_pg_upkeep(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err);

#endif
