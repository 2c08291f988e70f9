/* Limits each client's requests a second, in a fixed amount of memory. */
#ifndef SERVICE_HTTP_LIMITER_H
#define SERVICE_HTTP_LIMITER_H

#include "http/peer.h"

typedef struct dk_limiter dk_limiter;

/* A client may send a second's worth at once. `proxies` must outlast the limiter. */
dk_status dk_limiter_create(int per_second, const dk_networks *proxies, dk_limiter **out,
                            dk_error *err);
void dk_limiter_destroy(dk_limiter *limiter);

/* Counts a request, or gives DK_ERR_RATE_LIMITED. Any thread. */
dk_status dk_limiter_admit(dk_limiter *limiter, struct MHD_Connection *handle, int64_t now,
                           dk_error *err);

#endif
