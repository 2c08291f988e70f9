/* One connection to the adventure port, from its line to its reply. Nothing here blocks. */
#ifndef SERVICE_TCP_CLIENT_H
#define SERVICE_TCP_CLIENT_H

#include <sys/queue.h>

#include "call/call.h"
#include "delvekit/limits.h"

typedef enum dk_client_stage {
    DK_CLIENT_READING,
    DK_CLIENT_PLAYING, /* Its call may be with another thread. */
    DK_CLIENT_WRITING,
    DK_CLIENT_LINGERING, /* Closing with input unread would reset the connection, reply and all. */
    DK_CLIENT_DONE
} dk_client_stage;

typedef struct dk_client {
    dk_call call; /* First, so that the transport can find its client. */
    int socket;
    dk_client_stage stage;
    char line[DK_MAX_TCP_LINE_BYTES + sizeof "\r\n" - 1];
    size_t line_size, sent;

    /* For the port. */
    struct dk_tcp *tcp;
    TAILQ_ENTRY(dk_client) link;
    int64_t deadline;
} dk_client;

/* Takes over the socket, even when it is out of memory and gives NULL. */
dk_client *dk_client_create(int socket, const dk_transport *transport, dk_service *service);
void dk_client_destroy(dk_client *client);

/* Goes as far as the socket allows. If that is DK_CLIENT_PLAYING, the transport's `done` follows,
 * after which this is called again. */
void dk_client_advance(dk_client *client);

#endif
