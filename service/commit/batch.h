/* Jobs that share one transaction. They change the cached copies of their records, and are
 * committed together. If that fails the copies are dropped, which undoes the jobs. */
#ifndef SERVICE_COMMIT_BATCH_H
#define SERVICE_COMMIT_BATCH_H

#include "commit/batch_entry.h"

enum { DK_MAX_BATCH = 256 };

typedef struct dk_batch {
    /* These last from one batch to the next. */
    dk_store *store;
    uint64_t last_row_version;

    dk_job *jobs[DK_MAX_BATCH];
    dk_batch_entry entries[DK_MAX_BATCH];
    size_t job_count, entry_count;
    int64_t slow_time;      /* That its slow jobs have taken. */
    bool waits_for_erasure; /* Some job is postponed until the store has erased a history. */
    dk_change_list changes;
    /* By number, the collections whose count has been asked for; and the counts as they will be. */
    dk_collection *counted[DK_MAX_COLLECTIONS];
    size_t counts[DK_MAX_COLLECTIONS];
} dk_batch;

/* The batch must be zeroed. */
dk_status dk_batch_init(dk_batch *batch, dk_store *store, dk_error *err);
void dk_batch_free(dk_batch *batch);

void dk_batch_clear(dk_batch *batch);

/* Takes the job, unless it must wait for a later batch. An empty batch takes any. `cached` is what
 * the cache holds for the job's record, or NULL. */
bool dk_batch_offer(dk_batch *batch, dk_job *job, dk_cached_record *cached);

/* On success each job has its `status`, `waits_for_blob` or `is_postponed`, and the cached copies
 * and the collections' counts are as committed. On failure every job has failed. No call is
 * finished here.
 */
dk_status dk_batch_run(dk_batch *batch, int64_t now, dk_arena *scratch, dk_error *err);

#endif
