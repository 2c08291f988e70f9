/* The transport's side of a stream of server-sent events; the sender's side is in call/call.h. */
#ifndef SERVICE_HTTP_STREAM_H
#define SERVICE_HTTP_STREAM_H

#include "http/loop.h"

/* The transport and the sender must each close it. NULL when out of memory. */
dk_stream *dk_stream_create(dk_loop *loop, struct MHD_Connection *handle);

/* A response that sends `head`, which must outlast it, and then whatever is queued. */
struct MHD_Response *dk_stream_response(dk_stream *stream, const dk_buf *head);

/* Keeps a quiet stream alive, or ends it if the server is stopping. */
void dk_stream_tend(dk_stream *stream, int64_t now, bool stopping);

#endif
