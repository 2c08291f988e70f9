/* A ledger's secrets: the commitment to each, and the seeds that it gives. All are lower-case hex.
 */
#ifndef SERVICE_LEDGERS_SECRET_H
#define SERVICE_LEDGERS_SECRET_H

#include <nettle/hmac.h>
#include <stdint.h>

enum { DK_DIGEST_DIGITS = 2 * SHA256_DIGEST_SIZE };

typedef struct dk_digest {
    char hex[DK_DIGEST_DIGITS + 1];
} dk_digest;

/* A secret that is ready to give seeds. */
typedef struct dk_secret {
    dk_digest commitment; /* The SHA-256 of its text. */
    struct hmac_sha256_ctx key;
} dk_secret;

/* The text of a ledger's secret number `index`. Deriving them all from one `master`, which is never
 * revealed, keeps a ledger the same size however many it has had. */
dk_digest dk_secret_text(const dk_digest *master, int index);

dk_digest dk_secret_commitment(const char *text);
dk_secret dk_secret_prepare(const char *text);

/* The HMAC-SHA256 of "CLIENT_SEED:NUMBER". */
dk_digest dk_secret_seed(const dk_secret *secret, const char *client_seed, int64_t number);

#endif
