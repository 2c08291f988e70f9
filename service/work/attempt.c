#include "work/attempt.h"

dk_status dk_attempt_run(dk_attempt *attempt, dk_task *task, bool (*go_on)(void *context),
                         void *context) {
    dk_call *call = task->call;
    const size_t args_size = call->args ? call->route->args_size : 0;
    *attempt = (dk_attempt){.task = task, .arena = dk_arena_scratch(call->arena)};
    if (!attempt->arena) return DK_FAIL_MEMORY(&call->err);
    attempt->args_before = dk_arena_copy(attempt->arena, call->args, args_size);
    if (!attempt->args_before) return DK_FAIL_MEMORY(&call->err);
    memcpy(attempt->call_before, call, sizeof attempt->call_before);

    call->arena = attempt->arena;
    if (!call->out.data) call->out.arena = attempt->arena;
    dk_arena_watch(attempt->arena, go_on, context);
    call->deferred = &attempt->has_deferred;
    const dk_status status = task->run(task);
    if (attempt->has_deferred) return status;
    call->deferred = NULL;
    dk_arena_watch(attempt->arena, NULL, NULL);
    return status;
}

void dk_attempt_undo(dk_attempt *attempt) {
    dk_call *call = attempt->task->call;
    memcpy(call, attempt->call_before, sizeof attempt->call_before);
    if (call->args) memcpy(call->args, attempt->args_before, call->route->args_size);
    call->report = NULL;
    dk_arena_destroy(attempt->arena);
}
