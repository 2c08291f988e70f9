/* Request parameters, and the generators behind them: "PATH?QUERY", a line feed, and the body. */
#include "http/gzip.h"
#include "http/peer.h"
#include "http/problem.h"
#include "routes/routes.h"
#include "support.h"

enum { MAX_PAIRS = 32 };

static size_t split_query(char *query, dk_pair pairs[MAX_PAIRS]) {
    size_t count = 0;
    for (char *value; count < MAX_PAIRS && (value = strsep(&query, "&")); count++) {
        pairs[count].name = strsep(&value, "=");
        pairs[count].value = value ? value : "";
        pairs[count].length = strlen(pairs[count].value);
    }
    return count;
}

/* A long simulation takes no memory, so the arena's limit would not end it. */
static bool is_quick(const dk_call *call) {
    if (strcmp(call->route->path, "/loot/simulate") != 0) return true;
    return dk_call_has(call, "kills") && !dk_call_is_heavy(call);
}

static dk_status serve(dk_call *call, char *target) {
    dk_pair pairs[MAX_PAIRS];
    const char *path = strsep(&target, "?");
    DK_TRY(dk_route_find(dk_all_routes(), DK_GET | DK_POST, path, call));
    DK_TRY(dk_call_bind(call, pairs, split_query(target, pairs)));
    /* The routes that are also commands need no server. */
    if (!call->route->command || !is_quick(call)) return DK_OK;
    dk_call_run(call);
    if (call->status == DK_OK && strcmp(call->content_type, DK_TYPE_JSON) == 0)
        fuzz_check_json(&call->out);
    return call->status;
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    static const dk_transport remote = {0};
    char *target = dk_arena_copy(arena, data, size);
    if (!target) return;
    dk_call call;
    dk_call_init(&call, &remote, NULL, fuzz_packs(), arena);
    char *end = memchr(target, '\n', size);
    if (end) {
        *end = '\0';
        call.body = end + 1;
        call.body_size = size - (size_t)(call.body - target);
    }
    dk_networks networks;
    dk_networks_parse(target, &networks, &call.err);
    dk_accepts_gzip(target);

    const dk_status status = serve(&call, target);
    if (status == DK_OK) return;
    fuzz_require(dk_problem_http_status(status) != 500, call.err.cause);
    dk_buf problem = dk_buf_in(arena);
    dk_problem_write(&call.err, call.report, &problem);
    fuzz_check_json(&problem);
}
