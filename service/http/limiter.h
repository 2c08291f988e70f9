/* Limits each client's requests a second, in a fixed amount of memory. */
#ifndef SERVICE_HTTP_LIMITER_H
#define SERVICE_HTTP_LIMITER_H

#include <stdint.h>

#include "delvekit/error.h"

typedef struct dk_limiter dk_limiter;

/* A client may send a second's worth at once. */
dk_status dk_limiter_create(int per_second, dk_limiter **out, dk_error *err);
void dk_limiter_destroy(dk_limiter *limiter);

/* Counts a request, or gives DK_ERR_RATE_LIMITED and the seconds until one would be admitted. Both
 * this and the next work on any thread. */
dk_status dk_limiter_admit(dk_limiter *limiter, uint64_t client, int64_t now, int *retry_after,
                           dk_error *err);

/* Counts nanoseconds of a worker's time as further requests. */
void dk_limiter_charge(dk_limiter *limiter, uint64_t client, int64_t work);

#endif
