/* How long a reply may be kept, and whether the client has it already. */
#ifndef SERVICE_HTTP_FRESHNESS_H
#define SERVICE_HTTP_FRESHNESS_H

#include "http/request.h"

/* For a bound request, before its handler runs. A seeded reply is fixed by the request, the packs
 * and the release, so this tags it by those. True if the client holds it: the reply is then a 304,
 * and nothing need be generated. */
bool dk_freshness_check_request(dk_request *request);

/* For a finished reply. One that is repeatable but has no seed is tagged by its bytes. */
void dk_freshness_check_reply(dk_request *request);

/* Adds ETag, Cache-Control and Vary. */
void dk_freshness_add_headers(const dk_request *request, struct MHD_Response *response);

#endif
