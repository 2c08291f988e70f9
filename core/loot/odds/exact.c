#include "loot/odds/exact.h"

#include <math.h>

/* The extended Euclidean algorithm on a prime and a residue r. At every step, `remainder` equals
 * r times `factor`, or minus that if `negative`. */
typedef struct euclid {
    residue remainder, factor, last_remainder, last_factor;
    bool negative;
} euclid;

static euclid euclid_start(residue r, residue prime) {
    return (euclid){.remainder = r, .factor = 1, .last_remainder = prime};
}

static void euclid_step(euclid *e) {
    const residue quotient = e->last_remainder / e->remainder;
    *e = (euclid){.remainder = e->last_remainder - quotient * e->remainder,
                  .factor = e->last_factor + quotient * e->factor,
                  .last_remainder = e->remainder,
                  .last_factor = e->factor,
                  .negative = !e->negative};
}

static residue inverse_of(residue r, residue prime) {
    euclid e = euclid_start(r, prime);
    while (e.remainder > 1) euclid_step(&e);
    return e.negative ? prime - e.factor : e.factor;
}

exact dk_exact_inverse(exact a) {
    return (exact){1 / a.value, (uint64_t)inverse_of(a.check, CHECK_PRIME),
                   inverse_of(a.residue, EXACT_PRIME)};
}

static residue common_divisor(residue a, residue b) {
    while (b) {
        const residue rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Euclid's steps meet every fraction with that residue whose terms multiply to under half the
 * prime. To bring all 64-bit fractions under that bound, the search is for `times * a - whole`,
 * which for some `times` up to 4 lies within a fifth of zero. The double and the check then tell
 * the true fraction from the few others that share its residue. */
bool dk_exact_fraction(exact a, uint64_t *numerator, uint64_t *denominator) {
    const double tolerance = 1e-10;
    if (exact_is_zero(a)) a.value = 0;
    if (!(a.value >= 0 && a.value < 1e15)) return false;
    uint64_t times = 1;
    while (times < 4 && fabs((double)times * a.value - round((double)times * a.value)) > 0.2)
        times++;
    const uint64_t whole = (uint64_t)round((double)times * a.value);
    const exact near_zero = exact_subtract(exact_multiply(a, exact_of(times)), exact_of(whole));

    for (euclid e = euclid_start(near_zero.residue, EXACT_PRIME); e.factor <= UINT64_MAX;
         euclid_step(&e)) {
        const residue base = whole * e.factor, bottom = times * e.factor;
        const residue top = e.negative ? base - e.remainder : base + e.remainder;
        if (e.remainder <= UINT64_MAX &&
            fabs((double)top / (double)bottom - a.value) <= tolerance * a.value &&
            check_multiply(a.check, (uint64_t)(bottom % CHECK_PRIME)) == top % CHECK_PRIME) {
            const residue divisor = common_divisor(bottom, top);
            if (top / divisor > UINT64_MAX || bottom / divisor > UINT64_MAX) return false;
            *numerator = (uint64_t)(top / divisor);
            *denominator = (uint64_t)(bottom / divisor);
            return true;
        }
        if (!e.remainder) break;
    }
    return false;
}
