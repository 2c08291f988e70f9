#include "call/call.h"

#include <strings.h>

#include "call/draft.h"

#include "delvekit/text.h"

void dk_call_init(dk_call *call, const dk_transport *transport, dk_service *service,
                  const dk_packs *packs, dk_arena *arena) {
    *call = (dk_call){.transport = transport,
                      .service = service,
                      .packs = packs,
                      .arena = arena,
                      .own_arena = arena,
                      .out = dk_buf_in(arena),
                      .content_type = DK_TYPE_JSON,
                      .http_status = 200};
}

const char *dk_call_header(const dk_call *call, const char *name) {
    return call->transport->header ? call->transport->header(call, name) : NULL;
}

dk_status dk_call_idempotency_key(dk_call *call, const char **out) {
    enum { MAX_KEY_BYTES = 255 };
    const char *key = *out = dk_call_header(call, "Idempotency-Key");
    if (!key) return DK_OK;
    size_t size = 0;
    while (key[size] >= ' ' && key[size] <= '~') size++;
    if (!size || size > MAX_KEY_BYTES || key[size])
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "Idempotency-Key must be 1 to %d printable ASCII characters", MAX_KEY_BYTES);
    *out = dk_arena_text(call->arena, key);
    return *out ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

dk_status dk_call_wants_stream(dk_call *call, const char *id_noun, bool *out, int64_t *after) {
    const char *accept = dk_call_header(call, "Accept");
    *out = accept && strcasestr(accept, "text/event-stream");
    const char *last = *out ? dk_call_header(call, "Last-Event-ID") : NULL;
    if (!last || !*last || (dk_parse_int(last, after) && *after >= 0)) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                   "Last-Event-ID must be %s, a whole number from 0, got \"%.64s\"", id_noun, last);
}

/* The time taken depends on the length of `given` alone. */
static bool equals_secret(const char *given, const char *secret) {
    const size_t given_length = strlen(given), secret_length = strlen(secret);
    volatile unsigned char differs = given_length != secret_length;
    for (size_t i = 0; i < given_length; i++)
        differs |= (unsigned char)(given[i] ^ secret[i % secret_length]);
    return !differs;
}

dk_status dk_call_require_key(dk_call *call) {
    static const char scheme[] = "Bearer ";
    const char *key = call->transport->is_local ? NULL : call->service->settings.api_key;
    if (!key) return DK_OK;
    const char *given = dk_call_header(call, "Authorization");
    if (!given || strncasecmp(given, scheme, strlen(scheme)) != 0)
        return DK_FAIL(&call->err, DK_ERR_UNAUTHORIZED,
                       "this needs the server's API key, as the header Authorization: Bearer KEY");
    given += strlen(scheme);
    if (equals_secret(given + strspn(given, " "), key)) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_UNAUTHORIZED, "that is not the server's API key");
}

/* A reply that owes nothing to a seed gives the version only to a caller who asked for one. */
static bool gives_version(const dk_call *call) {
    return call->seed || (call->route && call->route->versions && dk_call_has(call, "version"));
}

void dk_reply_begin(dk_call *call) {
    dk_json_object(&call->out, NULL);
    if (call->seed) dk_json_string(&call->out, "seed", call->seed);
    if (gives_version(call)) dk_json_int(&call->out, "version", call->version);
    call->seed_in_body = true;
}

void dk_reply_header(dk_call *call, const char *name, const char *value) {
    if (call->header_count == DK_MAX_REPLY_HEADERS) return;
    call->headers[call->header_count].name = name;
    call->headers[call->header_count++].value = value;
}

dk_status dk_reply_seed_headers(dk_call *call, const dk_call *generator) {
    if (generator->seed) {
        dk_buf escaped = dk_buf_in(call->arena);
        dk_escape_percent(&escaped, generator->seed);
        if (!dk_buf_text(&escaped)) return DK_FAIL_MEMORY(&call->err);
        /* libmicrohttpd refuses an empty value, and a client trims this one to nothing. */
        dk_reply_header(call, "Delvekit-Seed", escaped.size ? escaped.data : " ");
    }
    if (gives_version(generator)) {
        dk_buf digits = dk_buf_in(call->arena);
        dk_buf_int(&digits, generator->version);
        if (!dk_buf_text(&digits)) return DK_FAIL_MEMORY(&call->err);
        dk_reply_header(call, "Delvekit-Version", digits.data);
    }
    return DK_OK;
}

dk_stream *dk_call_open_stream(dk_call *call) {
    return call->transport->open_stream ? call->transport->open_stream(call) : NULL;
}

bool dk_call_is_heavy(const dk_call *call) {
    return call->draft || (call->route->is_heavy && call->route->is_heavy(call));
}

bool dk_call_is_long(const dk_call *call) {
    return call->route->is_long && call->route->is_long(call);
}

bool dk_call_needs_key(const dk_call *call) {
    const dk_route *route = call->route;
    return route->needs_key || (call->service->settings.is_private &&
                                (route->is_private || dk_route_is_generator(route)));
}

dk_status dk_call_handle(dk_call *call) {
    if (call->draft) DK_TRY(dk_draft_load(call));
    return call->route->handle(call);
}

/* The handler and whoever it defers to each hold the call. The last to let go settles it. */
static bool let_go(dk_call *call, dk_status status) {
    if (status != DK_OK) call->status = status;
    if (atomic_fetch_sub(&call->holds, 1) != 1) return false;
    call->arena = call->own_arena;
    if (call->status == DK_OK) call->status = dk_buf_status(&call->out, &call->err);
    return true;
}

bool dk_call_run(dk_call *call) {
    atomic_store_explicit(&call->holds, 1, memory_order_relaxed);
    return let_go(call, dk_call_handle(call));
}

void dk_call_defer(dk_call *call) {
    atomic_fetch_add(&call->holds, 1);
    if (!call->deferred) return;
    /* From here on something may be changed for good, so a worker must not stop it. */
    *call->deferred = true;
    call->deferred = NULL;
    dk_arena_watch(call->arena, NULL, NULL);
}

void dk_call_finish(dk_call *call, dk_status status) {
    if (let_go(call, status)) call->transport->done(call);
}
