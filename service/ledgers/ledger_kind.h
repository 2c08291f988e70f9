/* Ledgers as a kind of record. Each roll is an event, numbered from 0. A ledger has no blob of its
 * own, but waits as if for one while a revision of its pack is put in the store. */
#ifndef SERVICE_LEDGERS_LEDGER_KIND_H
#define SERVICE_LEDGERS_LEDGER_KIND_H

#include "commit/record_kind.h"

/* Its jobs are each a dk_ledger_job. */
extern const dk_record_kind dk_ledger_kind;

#endif
