#include "http/cors.h"

#include <strings.h>

/* Moves `*list` to its next origin, and returns that one's length: 0 at the end. */
static size_t next_origin(const char **list, size_t previous_length) {
    *list += previous_length;
    *list += strspn(*list, ", ");
    return strcspn(*list, ", ");
}

dk_status dk_cors_check_origins(const char *origins, dk_error *err) {
    if (strcmp(origins, "*") == 0) return DK_OK;
    for (size_t length = 0; (length = next_origin(&origins, length));) {
        const char *scheme_end = memmem(origins, length, "://", 3);
        const char *end = origins + length, *host = scheme_end ? scheme_end + 3 : end;
        if (host == end || host + strcspn(host, "/*\t\r\n") < end)
            return DK_FAIL(err, DK_ERR_BAD_OPTION,
                           "cors_origin must be * or origins such as https://example.com, with no "
                           "path, got \"%.*s\"",
                           (int)length, origins);
    }
    return DK_OK;
}

static bool is_listed(const char *list, const char *origin) {
    for (size_t length = 0; (length = next_origin(&list, length));)
        if (strlen(origin) == length && strncasecmp(list, origin, length) == 0) return true;
    return false;
}

static void add_preflight_headers(const dk_call *call, struct MHD_Response *response) {
    const char *asked = dk_call_header(call, "Access-Control-Request-Headers");
    MHD_add_response_header(response, "Access-Control-Allow-Methods",
                            "GET, HEAD, POST, PUT, DELETE, OPTIONS");
    MHD_add_response_header(response, "Access-Control-Allow-Headers",
                            asked && *asked ? asked
                                            : "Authorization, Content-Type, Idempotency-Key, "
                                              "If-Match, If-None-Match, Last-Event-ID");
    MHD_add_response_header(response, "Access-Control-Max-Age", "86400");
}

void dk_cors_add_headers(const dk_request *request, struct MHD_Response *response,
                         bool has_own_headers) {
    const char *allowed = request->call.service->settings.cors_origin;
    const char *origin = dk_call_header(&request->call, "Origin");
    if (strcmp(allowed, "*") != 0) {
        MHD_add_response_header(response, MHD_HTTP_HEADER_VARY, "Origin");
        if (!origin || !is_listed(allowed, origin)) return;
        allowed = origin;
    }
    /* No page sent this. But a reply that a cache keeps may be given to one later. */
    if (!origin && !request->call.repeatable && !request->is_preflight) return;
    MHD_add_response_header(response, "Access-Control-Allow-Origin", allowed);
    if (has_own_headers)
        MHD_add_response_header(response, "Access-Control-Expose-Headers",
                                "ETag, Delvekit-Seed, Delvekit-Version, Retry-After, *");
    if (request->is_preflight) add_preflight_headers(&request->call, response);
}
