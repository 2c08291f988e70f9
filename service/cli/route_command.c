/* Runs a route with no server: the same parameters, and the same bytes. */
#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "log.h"

static dk_status write_reply(dk_call *call, const char *path) {
    const bool to_file = path && strcmp(path, "-") != 0;
    const bool to_terminal = !to_file && isatty(STDOUT_FILENO);
    const dk_buf *reply = &call->out;
    if (to_terminal &&
        (!strcmp(call->content_type, DK_TYPE_PNG) || !strcmp(call->content_type, DK_TYPE_BINARY)))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "this format is not text; give -o FILE");
    FILE *stream = to_file ? fopen(path, "wbe") : stdout;
    bool written = stream != NULL;
    if (written && reply->size) {
        written = fwrite(reply->data, 1, reply->size, stream) == reply->size;
        if (to_terminal && reply->data[reply->size - 1] != '\n') fputc('\n', stream);
    }
    if (stream && (to_file ? fclose(stream) : fflush(stream)) != 0) written = false;
    if (written) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_SYSTEM, "cannot write %s: %s",
                   to_file ? path : "standard output", strerror(errno));
}

static int run(dk_invocation *invocation) {
    dk_call *call = &invocation->call;
    dk_call_run(call);
    if (call->status != DK_OK || write_reply(call, invocation->output) != DK_OK)
        return dk_invocation_fail(invocation);
    /* Without it, the result could never be had again. */
    if (call->seed && !call->seed_in_body && !dk_call_has(call, "seed"))
        dk_log("seed %s", call->seed);
    return 0;
}

int dk_command_route(const dk_route *route, int argc, char **argv) {
    const dk_usage usage = {.route = route,
                            .operands = route->plain_body ? "[FILE]" : NULL,
                            .max_operands = route->plain_body ? 1 : 0};
    return dk_invoke(&usage, argc, argv, run);
}
