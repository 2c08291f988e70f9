/* Seeded random numbers: SplitMix64 streams, keyed through XXH3. Every value here is frozen. */
#ifndef DELVEKIT_RNG_H
#define DELVEKIT_RNG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct dk_rng {
    uint64_t key;   /* Identifies the stream. Derived streams depend on this alone. */
    uint64_t state; /* Advances with each draw. */
} dk_rng;

dk_rng dk_rng_from_seed(const char *seed);

/* An independent stream for a named pass, whatever has been drawn from `parent`. */
dk_rng dk_rng_stream(const dk_rng *parent, const char *name);

/* XXH3, 64 bits. */
uint64_t dk_hash(const void *bytes, size_t size, uint64_t seed);

#define DK_RNG_STEP UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t dk_mix(uint64_t x) {
    x = (x ^ (x >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ (x >> 27)) * UINT64_C(0x94d049bb133111eb);
    return x ^ (x >> 31);
}

/* An independent stream for a kill, a floor or a coordinate. Nest the call for two coordinates. */
static inline dk_rng dk_rng_at(const dk_rng *parent, uint64_t index) {
    const uint64_t key = dk_mix(parent->key ^ dk_mix((index + 1) * DK_RNG_STEP));
    const dk_rng stream = {key, key};
    return stream;
}

static inline uint64_t dk_rng_next(dk_rng *rng) {
    rng->state += DK_RNG_STEP;
    return dk_mix(rng->state);
}

/* Exactly uniform in 0 .. bound - 1, by multiplying and rejecting. `bound` is at least 1. */
static inline uint64_t dk_rng_below(dk_rng *rng, uint64_t bound) {
    __extension__ unsigned __int128 product = (unsigned __int128)dk_rng_next(rng) * bound;
    if ((uint64_t)product < bound) {
        const uint64_t rejected = (0 - bound) % bound;
        while ((uint64_t)product < rejected)
            product = __extension__(unsigned __int128) dk_rng_next(rng) * bound;
    }
    return (uint64_t)(product >> 64);
}

/* Uniform in min .. max, both included. `min` is at most `max`. */
static inline int dk_rng_range(dk_rng *rng, int min, int max) {
    return (int)(min + (int64_t)dk_rng_below(rng, (uint64_t)((int64_t)max - min) + 1));
}

/* True exactly `times` in `out_of`. */
static inline bool dk_rng_chance(dk_rng *rng, uint64_t times, uint64_t out_of) {
    return dk_rng_below(rng, out_of) < times;
}

/* Puts `count` items of `size` bytes in a uniformly chosen order. */
void dk_rng_shuffle(dk_rng *rng, void *items, size_t count, size_t size);

#ifdef __cplusplus
}
#endif

#endif
