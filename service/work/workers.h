/* The threads that run tasks, and stop them when they are no longer wanted. */
#ifndef SERVICE_WORK_WORKERS_H
#define SERVICE_WORK_WORKERS_H

#include "work/pacing.h"
#include "work/task.h"

typedef struct dk_workers dk_workers;

/* Goes by the settings `threads`, `queue`, `timeout` and `max_work`. Both arguments must outlast
 * the workers. */
dk_status dk_workers_start(const dk_settings *settings, dk_pacing *pacing, dk_workers **out,
                           dk_error *err);

/* The task's `finish` follows, perhaps before this returns. It gets DK_ERR_BUSY if the queue is
 * full, the wait too long, the client gone or the server stopping, and DK_ERR_LIMIT past
 * `max_work`. Any thread. */
void dk_workers_submit(dk_workers *workers, dk_task *task);

typedef struct dk_workers_load {
    size_t running, waiting;
} dk_workers_load;

dk_workers_load dk_workers_count(dk_workers *workers);

/* Whatever is unfinished at that time fails, as does all that comes later. Accepts NULL. */
void dk_workers_give_up_at(dk_workers *workers, int64_t time);

/* Finishes every task and ends the threads, when no more can be submitted. Accepts NULL. */
void dk_workers_stop(dk_workers *workers);

#endif
