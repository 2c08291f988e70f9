/* Finds the memory store's expired records without looking at them all: a timing wheel, with a list
 * for each second. A use moves nothing. A record that is met too early is put back further on. */
#ifndef SERVICE_STORE_MEMORY_EXPIRY_H
#define SERVICE_STORE_MEMORY_EXPIRY_H

#include <stddef.h>
#include <stdint.h>
#include <sys/queue.h>

enum { DK_WHEEL_SECONDS = 256 };

typedef struct dk_lifetime {
    int ttl;      /* 0 for a record that never expires, and so is not on the wheel. */
    int64_t used; /* In seconds. */
    LIST_ENTRY(dk_lifetime) link;
} dk_lifetime;

/* Starts zeroed. */
typedef struct dk_expiry_wheel {
    LIST_HEAD(, dk_lifetime) lists[DK_WHEEL_SECONDS];
    int64_t next; /* The first second whose list has not been gone through. */
} dk_expiry_wheel;

void dk_expiry_add(dk_expiry_wheel *wheel, dk_lifetime *lifetime);
void dk_expiry_remove(dk_lifetime *lifetime);

/* Gives how many it has found, up to `max`. They stay on the wheel until they are removed. */
size_t dk_expiry_find(dk_expiry_wheel *wheel, int64_t now, dk_lifetime **out, size_t max);

#endif
