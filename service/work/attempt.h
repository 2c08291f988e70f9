/* One run of a task, which can be undone so that the task can start again. */
#ifndef SERVICE_WORK_ATTEMPT_H
#define SERVICE_WORK_ATTEMPT_H

#include "work/task.h"

typedef struct dk_attempt {
    dk_task *task;
    dk_arena *arena; /* Of all that it allocates. */
    char call_before[offsetof(dk_call, status)];
    void *args_before;
    bool has_deferred; /* The call then belongs to another thread. */
} dk_attempt;

/* Runs the task under that watch: see dk_arena_watch(). */
dk_status dk_attempt_run(dk_attempt *attempt, dk_task *task, bool (*go_on)(void *context),
                         void *context);

/* Frees what it allocated, and puts the call back as it was. Not after the task has deferred. */
void dk_attempt_undo(dk_attempt *attempt);

#endif
