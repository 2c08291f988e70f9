/* Time for deadlines and durations. */
#ifndef SERVICE_CLOCK_H
#define SERVICE_CLOCK_H

#include <stdint.h>
#include <time.h>

#define DK_SECOND INT64_C(1000000000)

/* Nanoseconds since some moment; never goes back. */
static inline int64_t dk_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * DK_SECOND + now.tv_nsec;
}

#endif
