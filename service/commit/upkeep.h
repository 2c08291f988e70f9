/* The store's work between batches: noting when records were used, removing those that have
 * expired, and erasing the history of removed ones. It comes in short steps, with time for the jobs
 * in between. */
#ifndef SERVICE_COMMIT_UPKEEP_H
#define SERVICE_COMMIT_UPKEEP_H

#include "commit/collection.h"
#include "commit/listeners.h"

typedef struct dk_upkeeper {
    dk_store *store;
    dk_collection *const *collections; /* By number; NULL where there is none. */
    dk_listeners *listeners;
    dk_arena *arena; /* Emptied at each step. */
    dk_record_ref *used;
    size_t used_count, used_capacity;
    int64_t last_step, next_step;
} dk_upkeeper;

/* Notes a use of a record that did not save it. The store learns of it at the next step, so that
 * reading waits for no disk. For a record with no ttl it is told only about once an hour. */
void dk_upkeeper_note_use(dk_upkeeper *upkeeper, int collection, dk_cached_record *cached);

/* Takes one step, and sets the time of the next. Fails if the store is not fit to commit. */
dk_status dk_upkeeper_step(dk_upkeeper *upkeeper, dk_error *err);

#endif
