#include "http/connection.h"

#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#include "clock.h"
#include "http/peer.h"
#include "http/stream.h"

enum { SLOWEST_BYTES_A_SECOND = 32 << 10, SECONDS_TO_FINISH_WHEN_STOPPING = 5 };

typedef struct arrival {
    dk_mail mail;
    int socket;
    socklen_t length;
    struct sockaddr_storage address;
} arrival;

static void admit(dk_mail *mail, dk_loop *loop) {
    arrival *client = DK_OWNER_OF(mail, arrival, mail);
    /* The library closes the socket if it fails, and otherwise has it counted again. */
    MHD_add_connection(loop->daemon, client->socket, (struct sockaddr *)&client->address,
                       client->length);
    loop->connection_count--;
    free(client);
}

void dk_connection_hand_over(dk_loop *loop, int socket, const struct sockaddr_storage *address,
                             socklen_t length) {
    arrival *client = malloc(sizeof *client);
    if (!client) {
        close(socket);
        return;
    }
    *client =
        (arrival){.mail.open = admit, .socket = socket, .length = length, .address = *address};
    loop->connection_count++;
    dk_loop_post(loop, &client->mail);
}

static dk_connection *track(dk_loop *loop, struct MHD_Connection *handle) {
    dk_connection *connection = malloc(sizeof *connection);
    if (!connection) return NULL;
    *connection = (dk_connection){
        .next = loop->connections,
        .client = dk_peer_client(handle, loop->service->proxies),
        .socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd};
    if (connection->next) connection->next->previous = connection;
    loop->connections = connection;
    loop->connection_count++;
    dk_connection_allow(connection, loop, dk_now(), 0);
    return connection;
}

static void forget(dk_loop *loop, dk_connection *connection) {
    if (connection->next) connection->next->previous = connection->previous;
    *(connection->previous ? &connection->previous->next : &loop->connections) = connection->next;
    loop->connection_count--;
    free(connection);
}

void dk_connection_changed(void *context, struct MHD_Connection *handle, void **slot,
                           enum MHD_ConnectionNotificationCode change) {
    if (change == MHD_CONNECTION_NOTIFY_STARTED)
        *slot = track(context, handle);
    else if (*slot)
        forget(context, *slot);
}

void dk_connection_allow(dk_connection *connection, const dk_loop *loop, int64_t now,
                         size_t bytes) {
    connection->deadline = now + loop->service->settings.timeout * DK_SECOND +
                           (int64_t)bytes * (DK_SECOND / SLOWEST_BYTES_A_SECOND);
}

/* A client that has closed the connection looks like one that has only finished sending, as
 * `nc -N` does, until something is sent to it: then it answers with a reset. An urgent byte is the
 * one thing that can be sent without becoming part of the reply. */
bool dk_connection_is_gone(dk_connection *connection) {
    struct pollfd watched = {.fd = connection->socket, .events = POLLRDHUP};
    if (poll(&watched, 1, 0) <= 0) return false;
    if (!connection->was_probed) {
        connection->was_probed = true;
        send(connection->socket, "\n", 1, MSG_OOB | MSG_NOSIGNAL);
        poll(&watched, 1, 0);
    }
    return watched.revents & (POLLERR | POLLHUP);
}

void dk_connections_sweep(dk_loop *loop, int64_t now) {
    const int64_t latest = now + SECONDS_TO_FINISH_WHEN_STOPPING * DK_SECOND;
    for (dk_connection *c = loop->connections; c; c = c->next) {
        if (c->stream) dk_stream_tend(c->stream, now, loop->stopping);
        if (loop->stopping && (c->deadline > latest || (c->stream && !c->deadline)))
            c->deadline = latest;
        /* The library sees the end of the socket, and closes the connection itself. */
        if (c->deadline && now > c->deadline) shutdown(c->socket, SHUT_RDWR);
    }
}
