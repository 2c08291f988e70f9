/* A ledger's state: all but its rolls, which are its events. Its size does not grow with them. */
#ifndef SERVICE_LEDGERS_LEDGER_H
#define SERVICE_LEDGERS_LEDGER_H

#include "ledgers/progress.h"
#include "ledgers/secret.h"

enum {
    DK_MAX_OPEN_GRANTS = 256,
    DK_MAX_GRANT_COUNT = 1000000000,
    DK_MAX_SELECTOR_BYTES = 4 << 10, /* Of one grant, as JSON. */
    DK_MAX_ROLLS_AT_ONCE = 100,
    DK_MAX_ROLL_BYTES = 1 << 20, /* Of the rolls of one request. */
    DK_MAX_REVEALS = 10000,
    DK_MAX_CLIENT_SEED_BYTES = 128
};

/* Times are in milliseconds since 1970. */
typedef struct dk_grant {
    int64_t number; /* From 1. */
    int count, left;
    int every;       /* Seconds from its first roll until it is full again, or 0. */
    int64_t full_at; /* 0 while it is full, or if it never will be again. */
    int64_t expires; /* Or 0. */
    dk_loot_options selectors;
} dk_grant;

/* It borrows its arrays and strings, and never writes to them. So a change is made to a shallow
 * copy, which is simply dropped if anything fails. */
typedef struct dk_ledger {
    const char *pack; /* A name, or NAME@HASH. */
    int version;      /* Of the loot generator. */
    int64_t rolls;
    dk_progress progress;

    dk_digest master;
    int revealed;     /* How many secrets; and so the index of the one in force. */
    dk_secret secret; /* Set by dk_ledger_prepare_secret(). */
    const char *client_seed;

    int64_t grants_made;
    const dk_grant *grants; /* Those that can still give a roll, as of the last change. */
    size_t grant_count;
} dk_ledger;

void dk_ledger_prepare_secret(dk_ledger *ledger);

/* A deep copy, for free(); or NULL when out of memory. Sets `*size` to its bytes. */
dk_ledger *dk_ledger_copy(const dk_ledger *ledger, size_t *size);

/* The text that is stored. It holds the master secret, so no error quotes it. */
void dk_ledger_encode(const dk_ledger *ledger, dk_buf *out);
dk_status dk_ledger_decode(const char *text, dk_arena *arena, dk_ledger *out, dk_error *err);

#endif
