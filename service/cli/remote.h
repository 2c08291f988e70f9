/* A request to a server, from the command line. */
#ifndef SERVICE_CLI_REMOTE_H
#define SERVICE_CLI_REMOTE_H

#include "delvekit/doc.h"

typedef struct dk_remote_request {
    const char *method, *url;
    const char *body;               /* JSON. */
    const char *api_key, *if_match; /* Or NULL. */
} dk_remote_request;

/* Gives the status and JSON of any reply that has JSON. It follows no redirect, which might take
 * the key elsewhere. */
dk_status dk_remote_send(const dk_remote_request *request, dk_arena *arena, long *http_status,
                         const dk_node **json, dk_error *err);

#endif
