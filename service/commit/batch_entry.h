/* One record's place in a batch: getting its latest state, from the cache, the store or its kind.
 *
 * A function here fails only if the whole batch must, because the store or memory has. What befalls
 * one job alone goes in its `status` or `waits_for_blob`. */
#ifndef SERVICE_COMMIT_BATCH_ENTRY_H
#define SERVICE_COMMIT_BATCH_ENTRY_H

#include "commit/job.h"

typedef struct dk_batch_entry {
    dk_job *first; /* Of the jobs for this record. */
    uint64_t hash; /* Spares comparing most ids. */
    dk_stored_record stored;
    dk_cached_record *cached; /* NULL if there is no such record, or for these two reasons: */
    bool waits_for_blob;
    bool is_damaged; /* The cause is in the error of `first`'s call. */
    bool has_changed;
    bool is_postponed; /* One of its jobs is, and so the later ones are too. */
} dk_batch_entry;

/* Once the store has filled in `stored`: brings `cached` up to date. */
dk_status dk_batch_entry_refresh(dk_batch_entry *entry, dk_store *store, dk_error *err);

/* Has the kind make the record that the job asks for, in the cache alone. */
dk_status dk_batch_entry_create(dk_batch_entry *entry, dk_job *job, dk_store *store, dk_error *err);

/* Has the kind apply the job to `cached`. A job that fails or must wait adds no change. */
dk_status dk_batch_entry_apply(dk_batch_entry *entry, dk_job *job, dk_change_list *changes,
                               dk_store *store, dk_error *err);

/* Drops the cached copy, if there is one. */
void dk_batch_entry_evict(dk_batch_entry *entry);

#endif
