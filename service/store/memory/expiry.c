#include "store/memory/expiry.h"

/* One more, since `used` was rounded down. */
static int64_t end_of(const dk_lifetime *lifetime) {
    return lifetime->used + lifetime->ttl + 1;
}

void dk_expiry_add(dk_expiry_wheel *wheel, dk_lifetime *lifetime) {
    if (lifetime->ttl)
        LIST_INSERT_HEAD(&wheel->lists[end_of(lifetime) % DK_WHEEL_SECONDS], lifetime, link);
}

void dk_expiry_remove(dk_lifetime *lifetime) {
    if (lifetime->ttl) LIST_REMOVE(lifetime, link);
}

size_t dk_expiry_find(dk_expiry_wheel *wheel, int64_t now, dk_lifetime **out, size_t max) {
    if (wheel->next <= now - DK_WHEEL_SECONDS) wheel->next = now - DK_WHEEL_SECONDS + 1;
    for (; wheel->next <= now; wheel->next++) {
        const int64_t slot = wheel->next % DK_WHEEL_SECONDS;
        size_t count = 0;
        for (dk_lifetime *one = LIST_FIRST(&wheel->lists[slot]), *next; one && count < max;
             one = next) {
            next = LIST_NEXT(one, link);
            if (end_of(one) <= now) {
                out[count++] = one;
            } else if (end_of(one) % DK_WHEEL_SECONDS != slot) {
                dk_expiry_remove(one);
                dk_expiry_add(wheel, one);
            }
        }
        if (count) return count;
    }
    return 0;
}
