/* The way into the commit pipeline: a queue of jobs, and the thread that runs them. While it waits
 * for one commit the next jobs gather, and they are committed together (group commit). */
#ifndef SERVICE_COMMIT_COMMIT_THREAD_H
#define SERVICE_COMMIT_COMMIT_THREAD_H

#include "commit/job.h"

typedef struct dk_commit_thread dk_commit_thread;

/* Takes over the store, even when it fails. The list of collections ends with NULL, and they must
 * outlive the thread. At most `max_jobs` jobs may wait for blobs at once. */
dk_status dk_commit_thread_start(dk_store *store, dk_collection *const *collections,
                                 size_t max_jobs, dk_commit_thread **out, dk_error *err);

/* Once every job has finished. Accepts NULL. */
void dk_commit_thread_stop(dk_commit_thread *thread);

/* Defers the job's call, which may finish before this returns. Its reply goes out once all that it
 * shows is committed. Never blocks. */
void dk_commit_thread_submit(dk_commit_thread *thread, dk_job *job);

/* Whether the store worked when it was last used, and is not stalled now. Never blocks. */
bool dk_commit_thread_store_is_up(const dk_commit_thread *thread);

#endif
