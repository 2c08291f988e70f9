/* The HTTP server: an acceptor, and an event loop on each thread. It knows no game. */
#ifndef SERVICE_HTTP_HTTP_H
#define SERVICE_HTTP_HTTP_H

#include "call/route.h"
#include "service.h"

typedef struct dk_http dk_http;

/* Serves `routes`, which end with NULL, on `listener`, which it takes over. */
dk_status dk_http_start(dk_service *service, const dk_route *const *routes, int listener,
                        dk_http **out, dk_error *err);

/* Stops accepting, answers the requests in flight, ends the streams, and returns. Accepts NULL. */
void dk_http_stop(dk_http *http);

#endif
