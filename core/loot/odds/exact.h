/* A rational number of any size in constant space: its nearest double, for its magnitude, and its
 * residues modulo two primes, for its exact value.
 *
 * Denominators in the middle of a calculation can run to thousands of digits. The residues do not
 * care, and if the result is a fraction that fits 64 bits, it can be recovered from the first. A
 * longer fraction can pass for a short one, about once in 10^9; the second residue, which plays no
 * part in the search, lets one such in 10^19 through. */
#ifndef LOOT_ODDS_EXACT_H
#define LOOT_ODDS_EXACT_H

#include <stdbool.h>
#include <stdint.h>

__extension__ typedef unsigned __int128 residue;

#define EXACT_PRIME (((residue)1 << 127) - 1)
#define CHECK_GAP 59
#define CHECK_PRIME (UINT64_MAX - CHECK_GAP + 1)

typedef struct exact {
    double value;
    uint64_t check;  /* Below CHECK_PRIME. */
    residue residue; /* Below EXACT_PRIME. */
} exact;

static inline exact exact_of(uint64_t whole) {
    return (exact){(double)whole, whole % CHECK_PRIME, whole};
}

static inline bool exact_is_zero(exact a) {
    return !a.residue;
}

static inline bool exact_equal(exact a, exact b) {
    return a.residue == b.residue && a.check == b.check;
}

/* `b` may be the prime itself. */
static inline uint64_t check_add(uint64_t a, uint64_t b) {
    return a >= CHECK_PRIME - b ? a - (CHECK_PRIME - b) : a + b;
}

/* 2^64 is CHECK_GAP modulo the prime, so the high word is folded into the low one, twice. */
static inline uint64_t check_multiply(uint64_t a, uint64_t b) {
    const residue product = (residue)a * b;
    const residue folded = (product >> 64) * CHECK_GAP + (uint64_t)product;
    return check_add((uint64_t)folded % CHECK_PRIME, (uint64_t)(folded >> 64) * CHECK_GAP);
}

/* For a number below twice the prime. */
static inline residue reduced(residue a) {
    return a >= EXACT_PRIME ? a - EXACT_PRIME : a;
}

static inline exact exact_add(exact a, exact b) {
    return (exact){a.value + b.value, check_add(a.check, b.check), reduced(a.residue + b.residue)};
}

static inline exact exact_subtract(exact a, exact b) {
    return (exact){a.value - b.value, check_add(a.check, CHECK_PRIME - b.check),
                   reduced(a.residue + (EXACT_PRIME - b.residue))};
}

static inline exact exact_multiply(exact a, exact b) {
    const uint64_t a0 = (uint64_t)a.residue, a1 = (uint64_t)(a.residue >> 64);
    const uint64_t b0 = (uint64_t)b.residue, b1 = (uint64_t)(b.residue >> 64);
    const residue low = (residue)a0 * b0;
    const residue middle = (residue)a0 * b1 + (residue)a1 * b0 + (low >> 64);
    const residue high = (residue)a1 * b1 + (middle >> 64);
    const residue bottom = middle << 64 | (uint64_t)low;
    /* 2^127 is 1 modulo the prime, so the bits above it are simply added to those below. */
    return (exact){a.value * b.value, check_multiply(a.check, b.check),
                   reduced((high << 1 | bottom >> 127) + (bottom & EXACT_PRIME))};
}

/* `a` must not be zero. */
exact dk_exact_inverse(exact a);

static inline exact exact_ratio(uint64_t numerator, uint64_t denominator) {
    return exact_multiply(exact_of(numerator), dk_exact_inverse(exact_of(denominator)));
}

/* The lowest terms of `a`, which is not negative. False if they do not fit. */
bool dk_exact_fraction(exact a, uint64_t *numerator, uint64_t *denominator);

#endif
