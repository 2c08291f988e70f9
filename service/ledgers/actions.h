/* What a request does to a ledger.
 *
 * An action writes its reply, and changes `ledger`, which is a shallow copy. That is kept only if
 * the action succeeds and sets `job.has_changes`. */
#ifndef SERVICE_LEDGERS_ACTIONS_H
#define SERVICE_LEDGERS_ACTIONS_H

#include "commit/job.h"
#include "ledgers/ledger.h"
#include "ledgers/ledgers.h"

typedef struct dk_ledger_job dk_ledger_job;
typedef dk_status dk_ledger_action(dk_ledger_job *job, dk_ledger *ledger, dk_change_list *changes);

struct dk_ledger_job {
    dk_job job;
    dk_ledger_action *act;       /* To update. */
    const dk_ledger *new_ledger; /* To create. */
    dk_ledger_request request;
    const dk_pack *pack_to_keep; /* A revision that must be in the store before its first roll. */
    int64_t now;                 /* In milliseconds since 1970. Set before the action is called. */
    double kill_cost; /* Set by an action that looks at the pack: see dk_loot_kill_cost(). */
};

dk_ledger_action dk_ledger_describe, dk_ledger_grant, dk_ledger_roll, dk_ledger_reveal;

/* True if the revision has yet to be put in the store. The job must then do nothing, and give
 * DK_OK: it runs again when that is done. */
bool dk_ledger_wait_for_pack(dk_ledger_job *job, const dk_pack *pack);

/* NULL if it has no such grant open. */
const dk_grant *dk_ledger_find_grant(const dk_ledger *ledger, int64_t number);

/* Adds both commitments and the client seed to an open JSON object. */
void dk_ledger_write_commitments(const dk_ledger *ledger, dk_buf *out);

#endif
