/* Checks a ledger's saved history, with no server. */
#ifndef SERVICE_LEDGERS_VERIFY_H
#define SERVICE_LEDGERS_VERIFY_H

#include "delvekit/buf.h"
#include "packs/packs.h"

/* Where the packs that rolls name are looked for. */
typedef struct dk_revisions {
    const dk_pack *const *given; /* Found by their hash alone, whatever their folders are called. */
    size_t given_count;
    const dk_packs *packs; /* Found by name and hash. */
} dk_revisions;

/* Writes what it has proved to `out`, as lines for a person. Otherwise it fails with a cause that
 * names the first roll that was altered, left out or reordered. */
dk_status dk_ledger_verify(const dk_file *history, const dk_revisions *revisions, dk_buf *out,
                           dk_error *err);

#endif
