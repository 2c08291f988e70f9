#include "http/reply.h"

#include <stdio.h>

#include "clock.h"
#include "http/cors.h"
#include "http/freshness.h"
#include "http/intake.h"
#include "http/metrics.h"
#include "http/peer.h"
#include "http/problem.h"
#include "http/stream.h"
#include "log.h"

enum { SMALL_ARENA = 256 << 10 };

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

static void add_retry_after(const dk_request *request, struct MHD_Response *response) {
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d", request->retry_after ? request->retry_after : 1);
    MHD_add_response_header(response, MHD_HTTP_HEADER_RETRY_AFTER, seconds);
}

static void describe_body(const dk_request *request, struct MHD_Response *response) {
    const char *type = request->call.content_type;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    if (request->is_gzipped)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
    if (strcmp(type, DK_TYPE_JSON) == 0) return;
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    const bool is_page = !strcmp(type, DK_TYPE_HTML) || !strcmp(type, DK_TYPE_SVG);
    if (is_page && !MHD_get_response_header(response, "Content-Security-Policy"))
        MHD_add_response_header(response, "Content-Security-Policy", inert_policy);
}

static void add_headers(const dk_request *request, struct MHD_Response *response) {
    const dk_call *call = &request->call;
    const int status = call->http_status;
    for (size_t i = 0; i < call->header_count; i++)
        MHD_add_response_header(response, call->headers[i].name, call->headers[i].value);
    if (status != MHD_HTTP_NO_CONTENT && status != MHD_HTTP_NOT_MODIFIED)
        describe_body(request, response);
    dk_freshness_add_headers(request, response);
    const bool may_retry = status == 429 || status == 503;
    if (may_retry) add_retry_after(request, response);
    dk_cors_add_headers(request, response, call->repeatable || call->header_count || may_retry);
    if (request->loop->stopping)
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONNECTION, "close");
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

void dk_reply_compose(dk_request *request) {
    dk_call *call = &request->call;
    request->is_composed = true;
    if (call->status == DK_OK && !call->seed_in_body && call->http_status != MHD_HTTP_NOT_MODIFIED)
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
    else
        dk_freshness_check_reply(request);
}

static ssize_t read_nothing(void *context, uint64_t position, char *bytes, size_t room) {
    return MHD_CONTENT_READER_END_OF_STREAM;
}

static struct MHD_Response *create_response(dk_request *request, bool copies) {
    dk_call *call = &request->call;
    if (request->connection->stream)
        return dk_stream_response(request->connection->stream, &call->out);
    if (call->http_status == MHD_HTTP_NOT_MODIFIED)
        return MHD_create_response_from_callback(request->held_size, 1, read_nothing, NULL, NULL);
    return MHD_create_response_from_buffer(call->out.size, call->out.data,
                                           copies ? MHD_RESPMEM_MUST_COPY : MHD_RESPMEM_PERSISTENT);
}

enum MHD_Result dk_reply_send(dk_request *request) {
    dk_call *call = &request->call;
    dk_stream *stream = request->connection->stream;
    if (request->is_gzipped) dk_intake_charge(request, bytes_held(call), false);
    const bool copies = !stream && should_copy(call);
    struct MHD_Response *response = create_response(request, copies);
    if (!response) return MHD_NO;
    add_headers(request, response);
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
