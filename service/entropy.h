/* Randomness from the operating system, for seeds, ids and hash keys. */
#ifndef SERVICE_ENTROPY_H
#define SERVICE_ENTROPY_H

#include <stddef.h>

#include "delvekit/error.h"

dk_status dk_entropy(void *out, size_t size, dk_error *err);

/* Writes `digits` random hexadecimal digits and a NUL. */
dk_status dk_entropy_hex(char *out, size_t digits, dk_error *err);

#endif
