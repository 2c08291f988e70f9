/* Work that is too slow for an event loop. A task lives as long as its call, and starts zeroed. */
#ifndef SERVICE_WORK_TASK_H
#define SERVICE_WORK_TASK_H

#include <sys/queue.h>

#include "call/call.h"

typedef struct dk_task dk_task;

struct dk_task {
    dk_call *call;
    /* Runs on a worker. When it must stop, the call's arena refuses it memory. It may then be run
     * again from the start, with the call and its arguments as they were, so it must change nothing
     * else until it can no longer fail. */
    dk_status (*run)(dk_task *task);
    /* Called once, on any thread, with the cause of a failure in the call's error. */
    void (*finish)(dk_task *task, dk_status status);
    bool is_long; /* If this is not known beforehand, the workers find it out. */

    /* For the queue. */
    TAILQ_ENTRY(dk_task) link;
    uint64_t round;
    int64_t queued_at;
};

typedef TAILQ_HEAD(dk_task_list, dk_task) dk_task_list;

/* A flow is one client's requests to one route. */
static inline bool dk_same_flow(const dk_task *a, const dk_task *b) {
    return a->call->client == b->call->client && a->call->route == b->call->route;
}

#endif
