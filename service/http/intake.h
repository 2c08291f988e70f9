/* Takes in a request's body and query, within the limits on memory. */
#ifndef SERVICE_HTTP_INTAKE_H
#define SERVICE_HTTP_INTAKE_H

#include "http/request.h"

/* False, with a 431 sent, if the request's line and headers leave the library no room for those of
 * a reply. It would otherwise find that out only when the work has been done, and hang up. */
bool dk_intake_check_head(dk_request *request);

/* DK_ERR_TOO_LARGE if the body is declared to be. */
dk_status dk_intake_check_length(dk_request *request);

/* DK_ERR_BUSY if replies that could not be refused have taken far more than their room. */
dk_status dk_intake_check_room(dk_request *request);

/* Whether a refused request should be answered without reading its body. */
bool dk_intake_should_skip(const dk_request *request);

/* Keeps a piece of the body, or drops it if the request is refused. False to hang up. */
bool dk_intake_receive(dk_request *request, const char *bytes, size_t size);

/* Puts the body in the call, and the query in the request. */
dk_status dk_intake_finish(dk_request *request);

/* Counts `bytes` as this request's share of what all clients may make the server hold.
 * DK_ERR_BUSY when there is no room for it, if it `may_refuse`. */
dk_status dk_intake_charge(dk_request *request, size_t bytes, bool may_refuse);

#endif
