#include "call/call.h"
#include "delvekit/text.h"

bool dk_always_heavy(const dk_call *call) {
    return true;
}

static size_t count_slashes(const char *from, const char *to) {
    size_t count = 0;
    for (; from < to; from++) count += *from == '/';
    return count;
}

/* If the pattern has names in braces, sets `*argument` and `*length` to the part that stands for
 * them. Each is within one segment of the path, except that a `{file}` at the end takes all the
 * rest, since a file may lie in a folder. */
static bool matches(const char *pattern, const char *path, const char **argument, size_t *length) {
    while (*pattern && *pattern == *path && *pattern != '{') pattern++, path++;
    if (*pattern != '{') return *pattern == *path;
    const char *tail = strrchr(pattern, '}') + 1;
    const size_t rest = strlen(path), tail_length = strlen(tail);
    if (rest <= tail_length || strcmp(path + rest - tail_length, tail) != 0) return false;
    *argument = path;
    *length = rest - tail_length;
    return strcmp(pattern, "{file}") == 0 ||
           count_slashes(path, path + *length) == count_slashes(pattern, tail);
}

static dk_status refuse_method(unsigned allowed, dk_call *call) {
#define WITH_EACH(rest) rest, "GET, HEAD, " rest, "POST, " rest, "GET, HEAD, POST, " rest
    /* By the methods' bits. Constant, because an error's reply is made after its arena is reset. */
    static const char *const lists[] = {WITH_EACH("OPTIONS"), WITH_EACH("DELETE, OPTIONS"),
                                        WITH_EACH("PUT, OPTIONS"),
                                        WITH_EACH("PUT, DELETE, OPTIONS")};
#undef WITH_EACH
    dk_reply_header(call, "Allow", lists[allowed]);
    return DK_FAIL(&call->err, DK_ERR_METHOD, "this route takes %s", lists[allowed]);
}

static dk_status refuse_path(const dk_route *const *routes, const char *path, dk_call *call) {
    dk_nearest nearest = {.wanted = path};
    for (; *routes; routes++) dk_nearest_offer(&nearest, (*routes)->path);
    return DK_FAIL(&call->err, DK_ERR_NOT_FOUND, "there is no route %.100s%s", path,
                   nearest.best ? dk_nearest_hint(&nearest) : "; /openapi.json lists them");
}

dk_status dk_route_find(const dk_route *const *routes, unsigned method, const char *path,
                        dk_call *call) {
    unsigned allowed = 0;
    for (const dk_route *const *route = routes; *route; route++) {
        const char *argument = NULL;
        size_t length = 0;
        if (!matches((*route)->path, path, &argument, &length)) continue;
        allowed |= (*route)->methods;
        if (!((*route)->methods & method)) continue;
        call->route = *route;
        if (!argument) return DK_OK;
        call->path_argument = dk_arena_copy(call->arena, argument, length);
        return call->path_argument ? DK_OK : DK_FAIL_MEMORY(&call->err);
    }
    return allowed ? refuse_method(allowed, call) : refuse_path(routes, path, call);
}
