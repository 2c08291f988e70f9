/* The adventure port: one line in, one reply out, and the connection closes. */
#ifndef SERVICE_TCP_TCP_H
#define SERVICE_TCP_TCP_H

#include "delvekit/error.h"
#include "service.h"

/* Or --max-connections, if that is less. */
enum { DK_MAX_TCP_CLIENTS = 1000 };

typedef struct dk_tcp dk_tcp;

/* Serves on `listener`, a non-blocking listening socket, which it takes over. */
dk_status dk_tcp_start(dk_service *service, int listener, dk_tcp **out, dk_error *err);

/* Stops accepting, answers the commands in flight, and returns. Accepts NULL. */
void dk_tcp_stop(dk_tcp *tcp);

#endif
