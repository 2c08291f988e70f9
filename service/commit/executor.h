/* Carries out jobs, and owns what they touch: the store, the caches and the listeners. One thread
 * at a time uses it, so jobs happen one by one and need no other lock. */
#ifndef SERVICE_COMMIT_EXECUTOR_H
#define SERVICE_COMMIT_EXECUTOR_H

#include "commit/batch.h"
#include "commit/upkeep.h"

typedef struct dk_executor {
    dk_store *store;
    dk_collection *collections[DK_MAX_COLLECTIONS]; /* By number; NULL where there is none. */
    dk_listeners listeners;
    dk_batch batch;
    dk_upkeeper upkeeper;
    dk_arena *scratch;
    int64_t now; /* To within a second. */
    int64_t next_trim, next_recheck;
    atomic_bool store_is_up; /* Any thread may read this. */
} dk_executor;

/* The executor must be zeroed. Takes over the store, but not the collections, whose list ends with
 * NULL. Close it even after a failure. */
dk_status dk_executor_open(dk_executor *executor, dk_store *store,
                           dk_collection *const *collections, dk_error *err);
void dk_executor_close(dk_executor *executor);

/* Whether the job would take only microseconds, on a store that never blocks. */
bool dk_executor_is_quick(const dk_job *job);

/* Takes one batch of jobs from `waiting` and answers them, but for those that it moves to
 * `need_blobs` or puts back. */
void dk_executor_run(dk_executor *executor, dk_job_queue *waiting, dk_job_queue *need_blobs);

/* Does the work between batches: upkeep when it is due, serving listeners, and hearing from other
 * replicas. Gives the milliseconds until there is more to do, unless `*notifications`, a descriptor
 * or -1, becomes readable first. */
int dk_executor_poll(dk_executor *executor, int *notifications);

#endif
