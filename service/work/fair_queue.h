/* A bounded queue that serves its flows in turn, so that one with many tasks delays the others by
 * one task only. It has no lock of its own. */
#ifndef SERVICE_WORK_FAIR_QUEUE_H
#define SERVICE_WORK_FAIR_QUEUE_H

#include "work/task.h"

typedef struct dk_fair_queue {
    dk_task_list tasks; /* In the order of service: each round has at most one task of a flow. */
    size_t count, limit;
} dk_fair_queue;

void dk_fair_queue_init(dk_fair_queue *queue, size_t limit);

/* If the queue is then over its limit, takes out and returns the task that would be served last,
 * which belongs to the flow with most. Otherwise NULL. */
dk_task *dk_fair_queue_add(dk_fair_queue *queue, dk_task *task);

void dk_fair_queue_remove(dk_fair_queue *queue, dk_task *task);

#endif
