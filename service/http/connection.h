/* A client's connection and its deadline. The library times out only silence, so a client that
 * sends or reads a byte now and then is cut off here. */
#ifndef SERVICE_HTTP_CONNECTION_H
#define SERVICE_HTTP_CONNECTION_H

#include "http/loop.h"

typedef struct dk_connection {
    struct dk_connection *next, *previous;
    int socket;
    int64_t deadline; /* 0 while it is the server that keeps the client waiting. */
    dk_stream *stream;
    uint64_t client; /* Of its socket, which a proxy's requests may overrule. */
    bool was_probed;
} dk_connection;

/* Hands an accepted socket to a loop, from any thread. Closes it on failure. */
void dk_connection_hand_over(dk_loop *loop, int socket, const struct sockaddr_storage *address,
                             socklen_t length);

/* The library's callback for a connection's start and end. */
void dk_connection_changed(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_ConnectionNotificationCode change);

/* From `now`, gives the client the timeout, plus time to move `bytes` slowly. */
void dk_connection_allow(dk_connection *connection, const dk_loop *loop, int64_t now, size_t bytes);

/* Whether the client can no longer get a reply. Any one thread, while the connection is suspended.
 */
bool dk_connection_is_gone(dk_connection *connection);

/* Cuts off the clients that are past their deadline, and tends the streams. */
void dk_connections_sweep(dk_loop *loop, int64_t now);

#endif
