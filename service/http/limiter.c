#include "http/limiter.h"

#include <pthread.h>
#include <stdlib.h>

#include "clock.h"
#include "delvekit/rng.h"
#include "entropy.h"

enum { GROUPS = 1 << 14, CLIENTS_A_GROUP = 4, WORK_MS_A_REQUEST = 10, MOST_SECONDS_OWED = 60 };

typedef struct account {
    uint64_t id;
    int64_t paid_until; /* Each request moves this on by one interval. */
} account;

struct dk_limiter {
    pthread_mutex_t lock;
    int per_second;
    uint64_t hash_key; /* Secret, so that no one can aim at another client's group. */
    account groups[GROUPS][CLIENTS_A_GROUP];
};

dk_status dk_limiter_create(int per_second, dk_limiter **out, dk_error *err) {
    uint64_t hash_key;
    DK_TRY(dk_entropy(&hash_key, sizeof hash_key, err));
    dk_limiter *limiter = calloc(1, sizeof *limiter);
    if (!limiter) return DK_FAIL_MEMORY(err);
    pthread_mutex_init(&limiter->lock, NULL);
    limiter->per_second = per_second;
    limiter->hash_key = hash_key;
    *out = limiter;
    return DK_OK;
}

void dk_limiter_destroy(dk_limiter *limiter) {
    if (limiter) pthread_mutex_destroy(&limiter->lock);
    free(limiter);
}

/* Takes the lock. A new client takes the place of the one that owes least. */
static account *open_account(dk_limiter *limiter, uint64_t client, int64_t now) {
    account *group = limiter->groups[dk_hash(&client, sizeof client, limiter->hash_key) % GROUPS];
    account *found = NULL, *quietest = group;
    pthread_mutex_lock(&limiter->lock);
    for (account *a = group; a < group + CLIENTS_A_GROUP && !found; a++) {
        if (a->id == client) found = a;
        if (a->paid_until < quietest->paid_until) quietest = a;
    }
    if (!found) *(found = quietest) = (account){.id = client};
    if (found->paid_until < now) found->paid_until = now;
    return found;
}

dk_status dk_limiter_admit(dk_limiter *limiter, uint64_t client, int64_t now, int *retry_after,
                           dk_error *err) {
    account *a = open_account(limiter, client, now);
    const int64_t due = a->paid_until + DK_SECOND / limiter->per_second;
    const bool admitted = due <= now + DK_SECOND;
    if (admitted) a->paid_until = due;
    pthread_mutex_unlock(&limiter->lock);
    if (admitted) return DK_OK;
    *retry_after = (int)((due - now - 1) / DK_SECOND);
    return DK_FAIL(err, DK_ERR_RATE_LIMITED,
                   "each client may send %d requests a second, and each %d ms of slow work counts "
                   "as one more",
                   limiter->per_second, WORK_MS_A_REQUEST);
}

void dk_limiter_charge(dk_limiter *limiter, uint64_t client, int64_t work) {
    const int64_t now = dk_now(), latest = now + MOST_SECONDS_OWED * DK_SECOND;
    account *a = open_account(limiter, client, now);
    a->paid_until += work * (1000 / WORK_MS_A_REQUEST) / limiter->per_second;
    if (a->paid_until > latest) a->paid_until = latest;
    pthread_mutex_unlock(&limiter->lock);
}
