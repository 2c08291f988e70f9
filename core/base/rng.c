#include "delvekit/rng.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t dk_hash(const void *bytes, size_t size, uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

static dk_rng keyed_by(const char *text, uint64_t parent) {
    const uint64_t key = dk_hash(text, strlen(text), parent);
    return (dk_rng){.key = key, .state = key};
}

dk_rng dk_rng_from_seed(const char *seed) {
    return keyed_by(seed, 0);
}

dk_rng dk_rng_stream(const dk_rng *parent, const char *name) {
    return keyed_by(name, parent->key);
}

void dk_rng_shuffle(dk_rng *rng, void *items, size_t count, size_t size) {
    char *bytes = items;
    for (size_t left = count; left > 1; left--) {
        char *a = bytes + (left - 1) * size, *b = bytes + dk_rng_below(rng, left) * size;
        for (size_t i = 0; i < size; i++) {
            const char held = a[i];
            a[i] = b[i];
            b[i] = held;
        }
    }
}
