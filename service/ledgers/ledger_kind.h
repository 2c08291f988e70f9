/* Ledgers as a kind of record. A ledger has no blob, and each roll is an event, numbered from 0. */
#ifndef SERVICE_LEDGERS_LEDGER_KIND_H
#define SERVICE_LEDGERS_LEDGER_KIND_H

#include "commit/record_kind.h"

/* Its jobs are each a dk_ledger_job. */
extern const dk_record_kind dk_ledger_kind;

#endif
