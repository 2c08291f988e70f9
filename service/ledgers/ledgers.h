/* The server's ledgers: what the routes call.
 *
 * A handler ends by returning what one of the functions that take a call returns. Unless that is an
 * error, the call has been deferred, and its reply goes out once all that it shows is committed.
 * Each but the first acts on the ledger that the call's path names. */
#ifndef SERVICE_LEDGERS_LEDGERS_H
#define SERVICE_LEDGERS_LEDGERS_H

#include "call/call.h"
#include "commit/collection.h"
#include "delvekit/loot.h"

/* For the commit thread. */
dk_collection dk_ledgers_collection(const dk_settings *settings);

/* What it points to must last as long as the call. What a request does not use is zero. */
typedef struct dk_ledger_request {
    const dk_pack *pack;
    bool is_pinned; /* The ledger keeps to this revision of the pack. */
    const char *client_seed;
    int ttl;
    int64_t grant;
    const dk_loot_options *selectors; /* To grant, or to roll without a grant. */
    int count, every;
} dk_ledger_request;

dk_status dk_ledgers_create(dk_call *call, const dk_ledger_request *request);
dk_status dk_ledgers_grant(dk_call *call, const dk_ledger_request *request);
dk_status dk_ledgers_roll(dk_call *call, const dk_ledger_request *request);
dk_status dk_ledgers_reveal(dk_call *call, const dk_ledger_request *request);
dk_status dk_ledgers_describe(dk_call *call);
dk_status dk_ledgers_delete(dk_call *call);

/* The rolls after a number: a page of JSON, or a stream that goes on with those to come. */
dk_status dk_ledgers_list_rolls(dk_call *call, int64_t after, size_t limit, bool as_stream);

#endif
