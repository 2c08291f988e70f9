#include "http/freshness.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "call/param.h"
#include "delvekit/release.h"
#include "delvekit/text.h"
#include "http/gzip.h"

/* An ETag is "TAG-LENGTH" in hex, with "-gzip" after it for that form. The length is there because
 * the library puts one in every 304, where only that of the full reply is allowed. */
enum { ETAG_SIZE = sizeof "\"0123456789abcdef-0123456789abcdef-gzip\"" };
#define ETAG_START "\"%016" PRIx64 "-"

static uint64_t hash_text(const char *text, uint64_t so_far) {
    return dk_hash(text, strlen(text), so_far);
}

static bool depends_on_pack(const dk_call *call, const dk_param *param) {
    const dk_route *route = call->route;
    return param->type == DK_PARAM_PACK &&
           (!route->uses_pack || route->uses_pack(call, param->kind));
}

/* A route may leave it to its handler to look up a default that few calls need. */
static const char *hash_of_pack(dk_call *call, size_t index) {
    const dk_param *param = &call->route->params[index];
    const dk_pack *pack = *(const dk_pack *const *)dk_param_field(call, index);
    dk_error ignored;
    if (!pack)
        dk_packs_find(call->packs, param->kind, dk_param_default_pack(call, param), &pack,
                      &ignored);
    return pack ? pack->hash : "";
}

static uint64_t tag_of_request(dk_request *request) {
    dk_call *call = &request->call;
    const dk_route *route = call->route;
    uint64_t tag = hash_text(DK_RELEASE, hash_text(route->path, (uint64_t)call->version));
    for (size_t i = 0; i < request->query_count; i++)
        tag = hash_text(request->query[i].value, hash_text(request->query[i].name, tag));
    if (call->body) tag = dk_hash(call->body, call->body_size, tag);
    for (size_t i = 0; i < route->param_count; i++)
        if (depends_on_pack(call, &route->params[i])) tag = hash_text(hash_of_pack(call, i), tag);
    return tag;
}

/* Notes the first ETag in the list that is of a form that the client could be sent now. */
static bool find_held(dk_request *request, const char *list) {
    char start[ETAG_SIZE], *rest;
    snprintf(start, sizeof start, ETAG_START, request->tag);
    for (; (list = strstr(list, start)); list = rest) {
        request->held_size = (uint32_t)strtoul(list + strlen(start), &rest, 16);
        request->is_gzipped = strncmp(rest, "-gzip\"", 6) == 0 && dk_gzip_is_wanted(request);
        if (request->is_gzipped || *rest == '"') return true;
    }
    return false;
}

/* Conditions are for reading: a POST is answered in full. */
static bool settle_condition(dk_request *request) {
    dk_call *call = &request->call;
    const char *list =
        request->is_read ? dk_call_header(call, MHD_HTTP_HEADER_IF_NONE_MATCH) : NULL;
    if (!list) return false;
    /* Only making the reply shows whether there is one for "*" to match. */
    if (request->is_composed && strcmp(list, "*") == 0)
        request->held_size = call->out.size;
    else if (!find_held(request, list))
        return false;
    call->http_status = MHD_HTTP_NOT_MODIFIED;
    return true;
}

bool dk_freshness_check_request(dk_request *request) {
    if (!request->call.repeatable) return false;
    request->tag = tag_of_request(request);
    return settle_condition(request);
}

void dk_freshness_check_reply(dk_request *request) {
    const dk_call *call = &request->call;
    if (!call->repeatable || call->http_status != MHD_HTTP_OK) return;
    if (!request->tag) request->tag = dk_hash(call->out.data, call->out.size, 0);
    settle_condition(request);
}

static const char *query_value(const dk_request *request, const char *name) {
    for (size_t i = 0; i < request->query_count; i++)
        if (strcmp(request->query[i].name, name) == 0) return request->query[i].value;
    return "";
}

/* Whether the URL fixes the reply whatever is reloaded or released. */
static bool is_pinned(const dk_request *request) {
    const dk_call *call = &request->call;
    const dk_route *route = call->route;
    if (!route->seeded) return call->path_argument && strchr(call->path_argument, '@');
    if (dk_name_equal(query_value(request, "version"), "latest")) return false;
    for (size_t i = 0; i < route->param_count; i++) {
        const dk_param *param = &route->params[i];
        if (depends_on_pack(call, param) && !strchr(query_value(request, param->name), '@'))
            return false;
    }
    return true;
}

static const char *cache_control(const dk_request *request) {
    /* A cache goes by the URL, which says nothing of a body. */
    if (!request->call.repeatable || !request->is_read || request->received) return "no-store";
    if (dk_call_needs_key(&request->call)) return "private, no-cache";
    return is_pinned(request) ? "public, max-age=31536000, immutable" : "public, no-cache";
}

static void add_etag(const dk_request *request, struct MHD_Response *response) {
    const dk_call *call = &request->call;
    char etag[ETAG_SIZE];
    snprintf(etag, sizeof etag, ETAG_START "%zx%s\"", request->tag,
             call->http_status == MHD_HTTP_NOT_MODIFIED ? request->held_size : call->out.size,
             request->is_gzipped ? "-gzip" : "");
    MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, etag);
}

void dk_freshness_add_headers(const dk_request *request, struct MHD_Response *response) {
    const bool is_tagged = request->call.repeatable;
    if (is_tagged) add_etag(request, response);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, cache_control(request));
    /* A 304 must say what the full reply would, and does not know its type or size. */
    if (is_tagged || request->is_gzipped || dk_gzip_suits(&request->call))
        MHD_add_response_header(response, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ACCEPT_ENCODING);
}
