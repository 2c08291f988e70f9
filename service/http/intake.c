#include "http/intake.h"

#include <stdlib.h>

#include "delvekit/limits.h"
#include "http/problem.h"

enum {
    MAX_HELD_BYTES = 512 << 20,
    /* Small requests are bounded by the number of connections, and never refused for room. */
    FREE_BYTES = 32 << 10,
    /* Closing on a client that is still sending can lose it the reply, so a refused body is read
     * and dropped, up to this size. */
    MAX_DROPPED_BYTES = 4 * DK_MAX_BODY_BYTES
};

/* What the library keeps of a request's head: its text, the cookies again, and a record of each
 * header, cookie and query parameter. */
static size_t head_bytes(const dk_request *request) {
    enum { TOO_SHORT_TO_MATTER = 96 };
    const size_t text =
        MHD_get_connection_info(request->handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
            ->header_size;
    if (text < TOO_SHORT_TO_MATTER) return text;
    const char *cookies = dk_call_header(&request->call, MHD_HTTP_HEADER_COOKIE);
    const int records = MHD_get_connection_values_n(
        request->handle, MHD_HEADER_KIND | MHD_COOKIE_KIND | MHD_GET_ARGUMENT_KIND, NULL, NULL);
    const size_t record_bytes = strcmp(MHD_get_version(), "0.9.77") <= 0 ? 48 : 64;
    return text + (cookies ? strlen(cookies) : 0) + (size_t)records * record_bytes;
}

bool dk_intake_check_head(dk_request *request) {
    dk_call *call = &request->call;
    const int limit = call->service->settings.max_headers;
    if (head_bytes(request) <= (size_t)limit) return true;
    dk_error_set(&call->err, DK_ERR_HEADERS, NULL, 0, 0,
                 "the URL and the headers may take %d bytes together, with cookies counted twice",
                 limit);
    dk_problem_write_bare_reply(&call->err, call->service->settings.cors_origin, &call->out);
    send(request->connection->socket, call->out.data, call->out.size, MSG_NOSIGNAL);
    return false;
}

static unsigned long long declared_length(const dk_request *request) {
    const char *length = dk_call_header(&request->call, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return length ? strtoull(length, NULL, 10) : 0;
}

static dk_status check_size(dk_request *request, unsigned long long size) {
    if (size <= DK_MAX_BODY_BYTES) return DK_OK;
    return DK_FAIL(&request->call.err, DK_ERR_TOO_LARGE,
                   "the body may be at most %d MiB (%d bytes)", DK_MAX_BODY_BYTES >> 20,
                   DK_MAX_BODY_BYTES);
}

dk_status dk_intake_check_length(dk_request *request) {
    return check_size(request, declared_length(request));
}

bool dk_intake_should_skip(const dk_request *request) {
    return dk_call_header(&request->call, MHD_HTTP_HEADER_EXPECT) ||
           declared_length(request) > MAX_DROPPED_BYTES;
}

static dk_status refuse_for_room(dk_request *request) {
    return DK_FAIL(&request->call.err, DK_ERR_BUSY,
                   "the server holds %d MiB of large requests and replies; try again shortly",
                   MAX_HELD_BYTES >> 20);
}

dk_status dk_intake_check_room(dk_request *request) {
    return *request->loop->held_bytes > 2 * (size_t)MAX_HELD_BYTES ? refuse_for_room(request)
                                                                   : DK_OK;
}

dk_status dk_intake_charge(dk_request *request, size_t bytes, bool may_refuse) {
    if (bytes <= FREE_BYTES) bytes = 0;
    if (bytes == request->charged) return DK_OK;
    const size_t others =
        atomic_fetch_add(request->loop->held_bytes, bytes - request->charged) - request->charged;
    request->charged = bytes;
    if (!may_refuse || !bytes || !others || others + bytes <= MAX_HELD_BYTES) return DK_OK;
    *request->loop->held_bytes -= bytes;
    request->charged = 0;
    return refuse_for_room(request);
}

static dk_status keep(dk_request *request, const char *bytes, size_t size) {
    DK_TRY(check_size(request, request->received));
    DK_TRY(dk_intake_charge(request, request->received, true));
    dk_buf_bytes(&request->body, bytes, size);
    return dk_buf_status(&request->body, &request->call.err);
}

bool dk_intake_receive(dk_request *request, const char *bytes, size_t size) {
    dk_call *call = &request->call;
    request->received += size;
    dk_connection_allow(request->connection, request->loop, request->began, request->received);
    if (call->status == DK_OK && !request->is_preflight) {
        call->status = keep(request, bytes, size);
        if (call->status != DK_OK) dk_arena_reset(call->arena);
    }
    return request->received <= MAX_DROPPED_BYTES;
}

static enum MHD_Result note_pair(void *context, enum MHD_ValueKind kind, const char *name,
                                 size_t name_length, const char *value, size_t length) {
    dk_request *request = context;
    request->query[request->query_count++] =
        (dk_pair){.name = name, .value = value ? value : "", .length = length};
    return MHD_YES;
}

dk_status dk_intake_finish(dk_request *request) {
    dk_call *call = &request->call;
    if (request->body.size) {
        call->body = dk_buf_text(&request->body);
        if (!call->body) return DK_FAIL_MEMORY(&call->err);
        call->body_size = request->body.size;
    }
    const int count =
        MHD_get_connection_values_n(request->handle, MHD_GET_ARGUMENT_KIND, NULL, NULL);
    if (count <= 0) return DK_OK;
    request->query = DK_NEW(call->arena, dk_pair, (size_t)count);
    if (!request->query) return DK_FAIL_MEMORY(&call->err);
    MHD_get_connection_values_n(request->handle, MHD_GET_ARGUMENT_KIND, note_pair, request);
    return DK_OK;
}
