#include "http/limiter.h"

#include <pthread.h>
#include <stdlib.h>

#include "clock.h"
#include "delvekit/rng.h"
#include "entropy.h"

enum { GROUPS = 1 << 14, CLIENTS_A_GROUP = 4 };

typedef struct client {
    uint64_t id;
    int64_t paid_until; /* Each request moves this on by one interval. */
} client;

struct dk_limiter {
    pthread_mutex_t lock;
    const dk_networks *proxies;
    int per_second;
    uint64_t hash_key; /* Secret, so that no one can aim at another client's group. */
    client groups[GROUPS][CLIENTS_A_GROUP];
};

dk_status dk_limiter_create(int per_second, const dk_networks *proxies, dk_limiter **out,
                            dk_error *err) {
    uint64_t hash_key;
    DK_TRY(dk_entropy(&hash_key, sizeof hash_key, err));
    dk_limiter *limiter = calloc(1, sizeof *limiter);
    if (!limiter) return DK_FAIL_MEMORY(err);
    pthread_mutex_init(&limiter->lock, NULL);
    limiter->proxies = proxies;
    limiter->per_second = per_second;
    limiter->hash_key = hash_key;
    *out = limiter;
    return DK_OK;
}

void dk_limiter_destroy(dk_limiter *limiter) {
    if (limiter) pthread_mutex_destroy(&limiter->lock);
    free(limiter);
}

/* A new client takes the place of the one that owes least. */
static client *find(client group[CLIENTS_A_GROUP], uint64_t id) {
    client *quietest = group;
    for (client *c = group; c < group + CLIENTS_A_GROUP; c++) {
        if (c->id == id) return c;
        if (c->paid_until < quietest->paid_until) quietest = c;
    }
    *quietest = (client){.id = id};
    return quietest;
}

dk_status dk_limiter_admit(dk_limiter *limiter, struct MHD_Connection *handle, int64_t now,
                           dk_error *err) {
    const dk_address address = dk_peer_address(handle, limiter->proxies);
    /* One IPv6 subscriber has a whole /64. */
    const uint64_t id =
        dk_hash(address.bytes, dk_address_is_v4(&address) ? 16 : 8, limiter->hash_key);
    pthread_mutex_lock(&limiter->lock);
    client *c = find(limiter->groups[id % GROUPS], id);
    const int64_t due =
        (c->paid_until > now ? c->paid_until : now) + DK_SECOND / limiter->per_second;
    const bool admitted = due <= now + DK_SECOND;
    if (admitted) c->paid_until = due;
    pthread_mutex_unlock(&limiter->lock);
    if (admitted) return DK_OK;
    return DK_FAIL(err, DK_ERR_RATE_LIMITED, "each client may send %d requests a second",
                   limiter->per_second);
}
