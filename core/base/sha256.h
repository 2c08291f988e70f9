/* SHA-256, from nettle. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include <nettle/sha2.h>
#include <stddef.h>
#include <stdint.h>

typedef struct dk_sha256 {
    struct sha256_ctx context;
    uint8_t digest[SHA256_DIGEST_SIZE]; /* These two are set by dk_sha256_end(). */
    char hex[2 * SHA256_DIGEST_SIZE + 1];
} dk_sha256;

void dk_sha256_begin(dk_sha256 *hash);
void dk_sha256_add(dk_sha256 *hash, const void *bytes, size_t size);
void dk_sha256_end(dk_sha256 *hash);

#endif
