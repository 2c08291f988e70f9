#include "ledgers/secret.h"

#include <nettle/base16.h>
#include <nettle/version.h>
#include <string.h>

#if NETTLE_VERSION_MAJOR >= 4
#define DIGEST(function, context, out) function(context, out)
#else
#define DIGEST(function, context, out) function(context, SHA256_DIGEST_SIZE, out)
#endif

static dk_digest in_hex(const uint8_t bytes[SHA256_DIGEST_SIZE]) {
    dk_digest digest;
    base16_encode_update(digest.hex, SHA256_DIGEST_SIZE, bytes);
    digest.hex[DK_DIGEST_DIGITS] = '\0';
    return digest;
}

static dk_digest sign(struct hmac_sha256_ctx *key, const char *label, uint64_t number) {
    uint8_t tail[24], *const end = tail + sizeof tail, *start = end;
    do *--start = (uint8_t)('0' + number % 10);
    while (number /= 10);
    *--start = ':';
    hmac_sha256_update(key, strlen(label), (const uint8_t *)label);
    hmac_sha256_update(key, (size_t)(end - start), start);
    uint8_t bytes[SHA256_DIGEST_SIZE];
    DIGEST(hmac_sha256_digest, key, bytes);
    return in_hex(bytes);
}

dk_digest dk_secret_text(const dk_digest *master, int index) {
    struct hmac_sha256_ctx key;
    hmac_sha256_set_key(&key, DK_DIGEST_DIGITS, (const uint8_t *)master->hex);
    return sign(&key, "secret", (uint64_t)index);
}

dk_digest dk_secret_commitment(const char *text) {
    struct sha256_ctx hash;
    uint8_t bytes[SHA256_DIGEST_SIZE];
    sha256_init(&hash);
    sha256_update(&hash, strlen(text), (const uint8_t *)text);
    DIGEST(sha256_digest, &hash, bytes);
    return in_hex(bytes);
}

dk_secret dk_secret_prepare(const char *text) {
    dk_secret secret = {.commitment = dk_secret_commitment(text)};
    hmac_sha256_set_key(&secret.key, strlen(text), (const uint8_t *)text);
    return secret;
}

dk_digest dk_secret_seed(const dk_secret *secret, const char *client_seed, int64_t number) {
    struct hmac_sha256_ctx key = secret->key;
    return sign(&key, client_seed, (uint64_t)number);
}
