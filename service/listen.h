/* Opens a port. */
#ifndef SERVICE_LISTEN_H
#define SERVICE_LISTEN_H

#include "delvekit/error.h"

/* A non-blocking listening socket. A `*port` of 0 becomes the one that the system chose. */
dk_status dk_listen(const char *host, int *port, int *out, dk_error *err);

#endif
