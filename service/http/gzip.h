/* Compresses text for the clients that ask. */
#ifndef SERVICE_HTTP_GZIP_H
#define SERVICE_HTTP_GZIP_H

#include "http/request.h"

/* Whether that value of Accept-Encoding allows gzip, and whether the request's does. */
bool dk_accepts_gzip(const char *codings);
bool dk_gzip_is_wanted(const dk_request *request);

/* Whether the reply is of a type and size to compress. */
bool dk_gzip_suits(const dk_call *call);

/* Compresses the reply if it suits and is wanted; if that fails, the reply stays as it is. True
 * when it is ready; otherwise the transport's `done` follows. */
bool dk_gzip_reply(dk_request *request);

#endif
