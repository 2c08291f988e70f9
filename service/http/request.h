/* An HTTP request, from its headers to its last byte sent. */
#ifndef SERVICE_HTTP_REQUEST_H
#define SERVICE_HTTP_REQUEST_H

#include "http/connection.h"
#include "work/task.h"

typedef struct dk_request {
    dk_call call;
    dk_loop *loop;
    dk_connection *connection;
    struct MHD_Connection *handle;
    const char *method;
    bool is_preflight, is_read; /* OPTIONS; GET or HEAD. */
    int64_t began;
    int retry_after; /* Seconds, if it is refused for now; 0 for the usual. */

    dk_buf body;
    size_t received; /* Counts the bytes of a refused body too. */
    dk_pair *query;
    size_t query_count;

    dk_task task;
    bool is_composed, is_gzipped;
    uint64_t tag;     /* For the ETag of a repeatable reply. */
    size_t held_size; /* For a 304: of the reply that the client holds. */
    bool left_loop;   /* Its reply came from another thread, and it holds the packs. */
    size_t charged;   /* Its share of `loop->held_bytes`. */
    dk_stream *stream;
    dk_mail done_mail;
    struct dk_request *next_spare;
} dk_request;

/* The library's callbacks; `context` is the loop. */
enum MHD_Result dk_request_advance(void *context, struct MHD_Connection *handle, const char *target,
                                   const char *method, const char *version, const char *upload,
                                   size_t *upload_size, void **slot);
void dk_request_completed(void *context, struct MHD_Connection *handle, void **slot,
                          enum MHD_RequestTerminationCode how);

void dk_requests_free_spares(dk_loop *loop);

#endif
