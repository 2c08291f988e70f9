#include "http/reply.h"

#include <stdio.h>

#include "clock.h"
#include "http/cors.h"
#include "http/intake.h"
#include "http/metrics.h"
#include "http/peer.h"
#include "http/problem.h"
#include "http/stream.h"
#include "log.h"

enum { ETAG_SIZE = sizeof "\"0123456789abcdef\"", SMALL_ARENA = 256 << 10 };

/* A picture or page made from a pack may be opened directly, but never runs anything. */
static const char inert_policy[] = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

static void make_problem(dk_call *call) {
    if (call->status == DK_ERR_NO_MEMORY && dk_arena_hit_limit(call->arena))
        call->status = DK_FAIL(&call->err, DK_ERR_LIMIT,
                               "one request may take at most 1 GiB of memory; ask for less");
    if (call->err.status == DK_OK)
        dk_error_set(&call->err, call->status, NULL, 0, 0, "%s", dk_status_code(call->status));
    call->err.status = call->status;
    if (call->status != DK_ERR_METHOD) call->header_count = 0;
    call->http_status = dk_problem_http_status(call->status);
    if (call->http_status == 401) dk_reply_header(call, "WWW-Authenticate", "Bearer");
    if (call->http_status == 500) dk_log_error(&call->err);
    call->content_type = DK_TYPE_PROBLEM;
    call->repeatable = false;
    call->seed = NULL;

    /* What the failed work holds may be all that there is, so the document is made apart. */
    dk_buf document = dk_buf_in(dk_arena_create(0));
    if (document.arena) dk_problem_write(&call->err, call->report, &document);
    dk_arena_reset(call->arena);
    call->out = dk_buf_in(call->arena);
    dk_buf_bytes(&call->out, document.data, document.size);
    dk_arena_destroy(document.arena);
}

/* The tag is a hash of the reply itself, so a reloaded pack can never be mistaken for the old. */
static void write_etag(const dk_buf *body, char etag[ETAG_SIZE]) {
    uint64_t hash = dk_hash(body->data, body->size, 0);
    memcpy(etag, "\"0123456789abcdef\"", ETAG_SIZE);
    for (int i = 1; i <= 16; i++, hash >>= 4) etag[i] = "0123456789abcdef"[hash & 15];
}

static bool client_has(const dk_call *call, const char *etag) {
    const char *held = dk_call_header(call, MHD_HTTP_HEADER_IF_NONE_MATCH);
    return held && (strstr(held, etag) || strcmp(held, "*") == 0);
}

static void add_retry_after(const dk_request *request, struct MHD_Response *response) {
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d", request->retry_after ? request->retry_after : 1);
    MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, seconds);
}

static void add_headers(const dk_request *request, struct MHD_Response *response,
                        const char *etag) {
    const dk_call *call = &request->call;
    if (call->http_status != 204)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, call->content_type);
    if (etag)
        MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, etag);
    else
        MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    for (size_t i = 0; i < call->header_count; i++)
        MHD_add_response_header(response, call->headers[i].name, call->headers[i].value);
    const bool may_retry = call->http_status == 429 || call->http_status == 503;
    if (may_retry) add_retry_after(request, response);
    dk_cors_add_headers(request, response, etag || call->header_count || may_retry);
    if (request->loop->stopping)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
    if (strcmp(call->content_type, DK_TYPE_JSON) == 0) return;
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    const bool is_page =
        !strcmp(call->content_type, DK_TYPE_HTML) || !strcmp(call->content_type, DK_TYPE_SVG);
    if (is_page && !MHD_get_response_header(response, "Content-Security-Policy"))
        MHD_add_response_header(response, "Content-Security-Policy", inert_policy);
}

/* The route's pattern stands for the path, and the query is left out: both can hold a game's id. */
static void record(const dk_request *request, int64_t now) {
    const dk_call *call = &request->call;
    dk_tally_count(request->loop->tally, call->route, call->http_status, now - request->began);
    if (!call->service->settings.access_log) return;
    char client[DK_ADDRESS_TEXT_SIZE];
    const dk_address address = dk_peer_address(request->handle, call->service->proxies);
    dk_log("%s %.16s %s %d %zu %.3fms", dk_address_text(&address, client), request->method,
           call->route ? call->route->path : "-", call->http_status, call->out.size,
           (double)(now - request->began) / 1e6);
}

static void prepare_stream(dk_request *request) {
    request->call.content_type = "text/event-stream";
    request->connection->stream = request->stream;
    dk_reply_header(&request->call, "X-Accel-Buffering", "no"); /* Or nginx holds events back. */
}

/* A slow reader should hold its reply, not all the memory that making it took. */
static bool should_copy(const dk_call *call) {
    return dk_arena_size(call->arena) > SMALL_ARENA + 2 * call->out.size;
}

static size_t bytes_held(const dk_call *call) {
    const size_t whole = dk_arena_size(call->arena);
    return whole <= SMALL_ARENA || should_copy(call) ? call->out.size : whole;
}

/* Settles the status, headers and body. */
static void compose(dk_request *request) {
    dk_call *call = &request->call;
    if (call->status == DK_OK && !call->seed_in_body)
        call->status = dk_reply_seed_headers(call, call);
    /* A 503 promises that nothing was changed, so a change is never refused once it is made. */
    const bool may_refuse = call->route && (call->route->methods & DK_GET);
    if (call->status == DK_OK)
        call->status = dk_intake_charge(request, bytes_held(call), may_refuse);
    if (call->status != DK_OK)
        make_problem(call);
    else if (request->is_preflight)
        call->http_status = 204;
    else if (request->stream)
        prepare_stream(request);
}

enum MHD_Result dk_reply_send(dk_request *request) {
    dk_call *call = &request->call;
    compose(request);
    char etag[ETAG_SIZE];
    if (call->repeatable) {
        write_etag(&call->out, etag);
        if (client_has(call, etag)) call->http_status = 304;
    }
    dk_stream *stream = request->connection->stream;
    const bool copies = !stream && should_copy(call);
    const enum MHD_ResponseMemoryMode mode =
        copies ? MHD_RESPMEM_MUST_COPY : MHD_RESPMEM_PERSISTENT;
    struct MHD_Response *response =
        stream ? dk_stream_response(stream, &call->out)
               : MHD_create_response_from_buffer(call->out.size, call->out.data, mode);
    if (!response) return MHD_NO;
    add_headers(request, response, call->repeatable ? etag : NULL);
    if (copies) dk_arena_reset(call->arena);

    const int64_t now = dk_now();
    record(request, now);
    dk_connection_allow(request->connection, request->loop, now, call->out.size);
    if (stream) request->connection->deadline = 0;
    const enum MHD_Result queued =
        MHD_queue_response(request->handle, (unsigned)call->http_status, response);
    MHD_destroy_response(response);
    return queued;
}
