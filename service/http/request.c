#include "http/request.h"

#include <stdlib.h>
#include <strings.h>

#include "clock.h"
#include "http/freshness.h"
#include "http/gzip.h"
#include "http/intake.h"
#include "http/limiter.h"
#include "http/peer.h"
#include "http/reply.h"
#include "http/stream.h"
#include "work/workers.h"

enum {
    MAX_REQUEST_MEMORY = 1 << 30,
    MAX_SPARE_REQUESTS = 64,
    LARGEST_BODY_PARSED_ON_LOOP = 16 << 10
};

static const char *header(const dk_call *call, const char *name) {
    /* The call is the request's first member. */
    return MHD_lookup_connection_value(((const dk_request *)call)->handle, MHD_HEADER_KIND, name);
}

static dk_stream *open_stream(dk_call *call) {
    dk_request *request = (dk_request *)call;
    return request->stream = dk_stream_create(request->loop, request->handle);
}

static void resume(dk_mail *mail, dk_loop *loop) {
    MHD_resume_connection(DK_OWNER_OF(mail, dk_request, done_mail)->handle);
}

static void done(dk_call *call) {
    dk_request *request = (dk_request *)call;
    request->done_mail.open = resume;
    dk_loop_post(request->loop, &request->done_mail);
}

static bool has_left(dk_call *call) {
    return dk_connection_is_gone(((dk_request *)call)->connection);
}

static void charge(dk_call *call, int64_t work) {
    if (call->service->limiter) dk_limiter_charge(call->service->limiter, call->client, work);
}

static const dk_transport http = {.header = header,
                                  .open_stream = open_stream,
                                  .done = done,
                                  .has_left = has_left,
                                  .charge = charge};

static dk_request *acquire(dk_loop *loop, struct MHD_Connection *handle, const char *method) {
    dk_connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection) return NULL;
    dk_request *request = loop->spare_requests;
    dk_arena *arena = request ? request->call.arena : dk_arena_create(MAX_REQUEST_MEMORY);
    if (request) {
        loop->spare_requests = request->next_spare;
        loop->spare_count--;
    } else if (!arena || !(request = malloc(sizeof *request))) {
        dk_arena_destroy(arena);
        return NULL;
    }
    *request = (dk_request){.loop = loop,
                            .connection = connection,
                            .handle = handle,
                            .method = method,
                            .began = dk_now(),
                            .body = dk_buf_in(arena)};
    dk_call_init(&request->call, &http, loop->service, NULL, arena);
    const dk_networks *proxies = loop->service->proxies;
    request->call.client = proxies->count ? dk_peer_client(handle, proxies) : connection->client;
    dk_connection_allow(connection, loop, request->began, 0);
    loop->active_requests++;
    loop->last_request = request->began;
    return request;
}

static void discard(dk_request *request) {
    dk_arena_destroy(request->call.arena);
    free(request);
}

void dk_request_completed(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_RequestTerminationCode how) {
    dk_loop *loop = context;
    dk_request *request = *slot;
    if (!request) return;
    *slot = NULL;
    loop->active_requests--;
    request->connection->stream = NULL;
    dk_connection_allow(request->connection, loop, dk_now(), 0);
    if (request->stream) dk_stream_close(request->stream);
    if (request->left_loop) dk_packs_release(request->call.packs);
    if (request->charged) *loop->held_bytes -= request->charged;
    if (loop->spare_count == MAX_SPARE_REQUESTS) {
        discard(request);
        return;
    }
    dk_arena_reset(request->call.arena);
    request->next_spare = loop->spare_requests;
    loop->spare_requests = request;
    loop->spare_count++;
}

void dk_requests_free_spares(dk_loop *loop) {
    for (dk_request *request; (request = loop->spare_requests); discard(request))
        loop->spare_requests = request->next_spare;
}

static unsigned method_bit(const char *method) {
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0) return DK_GET;
    if (strcmp(method, "POST") == 0) return DK_POST;
    if (strcmp(method, "PUT") == 0) return DK_PUT;
    return strcmp(method, "DELETE") == 0 ? DK_DELETE : 0;
}

/* A client that takes the server for a proxy sends a whole URL. */
static const char *path_of(const char *target) {
    if (*target == '/' ||
        (strncasecmp(target, "http://", 7) != 0 && strncasecmp(target, "https://", 8) != 0))
        return target;
    const char *path = strchr(strstr(target, "//") + 2, '/');
    return path ? path : "/";
}

/* All that can be decided before the body is read. */
static dk_status admit(dk_request *request, const char *path) {
    dk_call *call = &request->call;
    const unsigned method = method_bit(request->method);
    request->is_preflight = !method && strcmp(request->method, "OPTIONS") == 0;
    request->is_read = method == DK_GET;
    if (request->is_preflight) return DK_OK;
    const dk_status found = dk_route_find(request->loop->routes, method, path, call);
    if (call->service->limiter && !(call->route && call->route->unlimited))
        DK_TRY(dk_limiter_admit(call->service->limiter, call->client, request->began,
                                &request->retry_after, &call->err));
    DK_TRY(found);
    if (!(call->route->methods & DK_GET)) DK_TRY(dk_intake_check_room(request));
    if (dk_call_needs_key(call)) DK_TRY(dk_call_require_key(call));
    return dk_intake_check_length(request);
}

static dk_status bind_request(dk_request *request) {
    return dk_call_bind(&request->call, request->query, request->query_count);
}

static dk_status run_on_worker(dk_task *task) {
    dk_call *call = task->call;
    if (!call->args) DK_TRY(bind_request((dk_request *)call));
    return dk_call_handle(call);
}

static void finish_on_worker(dk_task *task, dk_status status) {
    dk_call_finish(task->call, status);
}

/* True when the reply is ready; otherwise done() follows. */
static bool dispatch(dk_request *request) {
    dk_call *call = &request->call;
    call->packs = request->loop->packs;
    if (call->status != DK_OK || request->is_preflight) return true;
    call->status = dk_intake_finish(request);
    if (call->status != DK_OK) return true;
    if (call->body_size <= LARGEST_BODY_PARSED_ON_LOOP) {
        call->status = bind_request(request);
        if (call->status != DK_OK || dk_freshness_check_request(request)) return true;
        if (!dk_call_is_heavy(call)) return dk_call_run(call);
    }
    request->task = (dk_task){.call = call,
                              .run = run_on_worker,
                              .finish = finish_on_worker,
                              .is_long = call->args && dk_call_is_long(call)};
    dk_call_defer(call);
    dk_workers_submit(call->service->workers, &request->task);
    return false;
}

/* Until done() resumes it. */
static enum MHD_Result leave_loop(dk_request *request) {
    /* The loop keeps its packs until this callback has returned, so this is soon enough. */
    if (!request->left_loop) dk_packs_retain(request->call.packs);
    request->left_loop = true;
    request->connection->deadline = 0;
    MHD_suspend_connection(request->handle);
    return MHD_YES;
}

static enum MHD_Result reply(dk_request *request) {
    if (request->is_composed) return dk_reply_send(request);
    dk_reply_compose(request);
    return dk_gzip_reply(request) ? dk_reply_send(request) : leave_loop(request);
}

enum MHD_Result dk_request_advance(void *context, struct MHD_Connection *handle, const char *target,
                                   const char *method, const char *version, const char *upload,
                                   size_t *upload_size, void **slot) {
    dk_request *request = *slot;
    if (!request) {
        request = *slot = acquire(context, handle, method);
        if (!request || !dk_intake_check_head(request)) return MHD_NO;
        request->call.status = admit(request, path_of(target));
        /* A reply queued on this first call closes the connection. */
        const bool at_once = request->call.status != DK_OK && dk_intake_should_skip(request);
        return at_once ? reply(request) : MHD_YES;
    }
    if (*upload_size) {
        const bool go_on = dk_intake_receive(request, upload, *upload_size);
        *upload_size = 0;
        return go_on ? MHD_YES : MHD_NO;
    }
    return request->left_loop || dispatch(request) ? reply(request) : leave_loop(request);
}
