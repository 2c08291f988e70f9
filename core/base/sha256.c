#include "base/sha256.h"

#include <nettle/base16.h>
#include <nettle/version.h>

void dk_sha256_begin(dk_sha256 *hash) {
    sha256_init(&hash->context);
}

void dk_sha256_add(dk_sha256 *hash, const void *bytes, size_t size) {
    if (size) sha256_update(&hash->context, size, bytes);
}

void dk_sha256_end(dk_sha256 *hash) {
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&hash->context, hash->digest);
#else
    sha256_digest(&hash->context, sizeof hash->digest, hash->digest);
#endif
    base16_encode_update(hash->hex, sizeof hash->digest, hash->digest);
    hash->hex[sizeof hash->hex - 1] = '\0';
}
