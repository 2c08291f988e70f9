/* Threads that run functions from a bounded queue, in order and to their end. */
#ifndef SERVICE_POOL_H
#define SERVICE_POOL_H

#include <stddef.h>

#include "delvekit/error.h"

typedef struct dk_pool dk_pool;

/* Its threads are nicer than the process by `niceness`. */
dk_status dk_pool_start(int threads, size_t queue_limit, int niceness, dk_pool **out,
                        dk_error *err);

/* Queues `run(context)`. DK_ERR_BUSY when the queue is full or the pool has been drained. */
dk_status dk_pool_submit(dk_pool *pool, void (*run)(void *context), void *context, dk_error *err);

size_t dk_pool_waiting(dk_pool *pool);

/* Refuses new work, runs what is queued and ends the threads. Both accept NULL. */
void dk_pool_drain(dk_pool *pool);
void dk_pool_free(dk_pool *pool);

#endif
