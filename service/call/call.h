/* One request and its reply, the same whether it came by HTTP, TCP or the command line.
 *
 * A transport fills in the request, calls dk_call_bind() and dk_call_run(), and sends the reply. */
#ifndef SERVICE_CALL_CALL_H
#define SERVICE_CALL_CALL_H

#include <stdatomic.h>

#include "call/route.h"
#include "delvekit/doc.h"
#include "delvekit/json.h"
#include "delvekit/rng.h"
#include "packs/packs.h"
#include "service.h"

#define DK_TYPE_JSON "application/json"
#define DK_TYPE_TEXT "text/plain; charset=utf-8"
#define DK_TYPE_HTML "text/html; charset=utf-8"
#define DK_TYPE_CSS "text/css; charset=utf-8"
#define DK_TYPE_CSV "text/csv; charset=utf-8"
#define DK_TYPE_SVG "image/svg+xml"
#define DK_TYPE_PNG "image/png"
#define DK_TYPE_BINARY "application/octet-stream"

enum { DK_MAX_REPLY_HEADERS = 8 };

typedef struct dk_stream dk_stream;

/* A member that a transport does not support is NULL. */
typedef struct dk_transport {
    const char *(*header)(const dk_call *call, const char *name);
    dk_stream *(*open_stream)(dk_call *call);
    /* The reply is ready, after dk_call_run() returned false. Called on any thread. */
    void (*done)(dk_call *call);
    /* For a call that waits for a worker or runs on one: whether its client has gone, and the
     * nanoseconds of processor time that it has taken since it was last charged. Any thread. */
    bool (*has_left)(dk_call *call);
    void (*charge)(dk_call *call, int64_t work);
    bool is_local; /* The command line: wider limits, and no key needed. */
} dk_transport;

/* A parameter as a query or command line gives it. */
typedef struct dk_pair {
    const char *name, *value;
    size_t length; /* Of `value`. */
} dk_pair;

struct dk_call {
    const dk_transport *transport;
    dk_service *service;   /* NULL on the command line. */
    const dk_packs *packs; /* These and the arena last until the reply has been made. */
    dk_arena *arena;

    /* The request. */
    uint64_t client; /* The same for all requests from one client. */
    const dk_route *route;
    const char *path_argument;
    const char *body; /* With a NUL after it; NULL when there is none. */
    size_t body_size;

    /* Set by dk_call_bind(). */
    const dk_node *json; /* The body, if it is JSON. */
    void *args;
    uint64_t given;   /* See dk_call_has(). */
    const char *seed; /* A handler whose result owes nothing to the seed sets this to NULL. */
    int version;
    const dk_node *draft; /* Files that stand in for a pack; see dk_call_handle(). */
    dk_rng rng;

    /* The reply. */
    dk_buf out;
    const char *content_type; /* JSON unless changed. */
    int http_status;          /* 200 unless changed. */
    bool repeatable;          /* Gets an ETag. True at first when the caller gave a seed. */
    bool seed_in_body;
    struct {
        const char *name, *value;
    } headers[DK_MAX_REPLY_HEADERS];
    size_t header_count;

    dk_status status;
    dk_error err;
    const dk_report *report; /* If set on failure, the error reply lists its `problems`. */

    atomic_int holds;    /* See dk_call_defer(). */
    bool *deferred;      /* If set, dk_call_defer() reports here. */
    dk_arena *own_arena; /* A worker puts a scratch arena in its place until the reply is ready. */
};

/* ---- For handlers */

/* Whether the caller gave that parameter. */
bool dk_call_has(const dk_call *call, const char *name);

/* A request header, or NULL. A deferred call reads what it needs before it defers. */
const char *dk_call_header(const dk_call *call, const char *name);

/* A copy of the request's Idempotency-Key, or NULL if it has none. */
dk_status dk_call_idempotency_key(dk_call *call, const char **out);

/* Whether the caller accepts server-sent events. If so its Last-Event-ID replaces `*after`, since a
 * browser reconnects to the same URL. `id_noun` says what an event's id is, as in "a turn". */
dk_status dk_call_wants_stream(dk_call *call, const char *id_noun, bool *out, int64_t *after);

/* DK_ERR_UNAUTHORIZED if the server has an API key and the request lacks it. */
dk_status dk_call_require_key(dk_call *call);

/* Opens the reply's JSON object, with the `seed` and `version` that it was made with. A reply
 * that is begun any other way gets them as headers. */
void dk_reply_begin(dk_call *call);

/* Both strings must last as long as the call. The value must be escaped already. */
void dk_reply_header(dk_call *call, const char *name, const char *value);

/* Adds the Delvekit-Seed and Delvekit-Version of `generator`: the call, or one nested in it. */
dk_status dk_reply_seed_headers(dk_call *call, const dk_call *generator);

/* Holds the reply back after the handler returns DK_OK, until dk_call_finish(), which any thread
 * may call, even before the handler has returned. In between the call belongs to that thread. */
void dk_call_defer(dk_call *call);
void dk_call_finish(dk_call *call, dk_status status);

/* Makes the reply a stream of server-sent events that begins with `call->out`. NULL when out of
 * memory or when the transport cannot stream. The caller must in the end close it. */
dk_stream *dk_call_open_stream(dk_call *call);

/* Queues bytes, from any thread, without blocking. False once the client has gone, has fallen too
 * far behind, or the server is stopping. With a size of 0 it only asks. The transport sends
 * keep-alive comments itself. */
bool dk_stream_send(dk_stream *stream, const char *bytes, size_t size);

/* Bytes queued and not yet sent, for pacing a backlog. The limit is 256 KiB. */
size_t dk_stream_waiting(dk_stream *stream);

/* Ends the stream after what is queued, and gives up the caller's hold on it. */
void dk_stream_close(dk_stream *stream);

/* ---- For transports */

void dk_call_init(dk_call *call, const dk_transport *transport, dk_service *service,
                  const dk_packs *packs, dk_arena *arena);

/* Checks `query` and the body against `call->route`, and fills the arguments, seed and RNG. */
dk_status dk_call_bind(dk_call *call, const dk_pair *query, size_t count);

/* The same from a JSON object, for a request nested in another. */
dk_status dk_call_bind_object(dk_call *call, const dk_node *object);

/* Whether the bound call belongs on a worker, and whether it is known to be long there. */
bool dk_call_is_heavy(const dk_call *call);
bool dk_call_is_long(const dk_call *call);

/* Whether its route needs the API key on this server, if that has one. */
bool dk_call_needs_key(const dk_call *call);

/* Loads any draft in place of its pack, which is heavy, and calls the route's handler. */
dk_status dk_call_handle(dk_call *call);

/* The same, for a transport that does not defer the call itself. True when the reply is ready;
 * otherwise the transport's `done` follows. */
bool dk_call_run(dk_call *call);

#endif
