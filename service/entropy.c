#include "entropy.h"

#include <errno.h>
#include <string.h>
#include <sys/random.h>

/* A system call for each seed would cost more than the drop. Up to 256 bytes always come whole. */
static _Thread_local unsigned char drawn[256];
static _Thread_local size_t unused;

dk_status dk_entropy(void *out, size_t size, dk_error *err) {
    for (unsigned char *at = out; size; size--) {
        if (!unused) {
            if (getrandom(drawn, sizeof drawn, 0) != (ssize_t)sizeof drawn)
                return DK_FAIL(err, DK_ERR_SYSTEM, "no random bytes: %s", strerror(errno));
            unused = sizeof drawn;
        }
        *at++ = drawn[--unused];
    }
    return DK_OK;
}

dk_status dk_entropy_hex(char *out, size_t digits, dk_error *err) {
    unsigned char byte = 0;
    for (size_t i = 0; i < digits; i++, byte >>= 4) {
        if (i % 2 == 0) DK_TRY(dk_entropy(&byte, 1, err));
        out[i] = "0123456789abcdef"[byte & 15];
    }
    out[digits] = '\0';
    return DK_OK;
}
