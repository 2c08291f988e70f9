#include "loot/model/weight.h"

#include <stdlib.h>

#include "delvekit/loot.h"

bool dk_decimal_parse(const char *text, decimal *out) {
    enum { MAX_EXPONENT = 400 };
    *out = (decimal){0};
    long exponent = 0, zeros = 0; /* Zeros are held back, as they may be trailing ones. */
    bool after_point = false;
    for (; *text && *text != 'e' && *text != 'E'; text++) {
        if (*text == '-') return false;
        if (*text == '.') {
            after_point = true;
            continue;
        }
        exponent -= after_point;
        zeros++;
        if (*text == '0') continue;
        for (; zeros; zeros--)
            if (__builtin_mul_overflow(out->digits, 10, &out->digits)) return false;
        if (__builtin_add_overflow(out->digits, *text - '0', &out->digits)) return false;
    }
    if (!out->digits) return true;
    const long written = *text ? strtol(text + 1, NULL, 10) : 0;
    if (written > MAX_EXPONENT || written < -MAX_EXPONENT) return false;
    exponent += zeros + written;
    out->exponent = (int)exponent;
    return labs(exponent) <= MAX_EXPONENT;
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    while (b) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

bool dk_common_multiple(uint64_t *multiple, uint64_t number) {
    uint64_t product;
    if (__builtin_mul_overflow(*multiple / common_divisor(*multiple, number), number, &product) ||
        product > INT64_MAX)
        return false;
    *multiple = product;
    return true;
}

/* Multiplies the ratio of `*grown` to `*other` by ten, and keeps it in lowest terms. */
static bool times_ten(uint64_t *grown, uint64_t *other) {
    const uint64_t shared = common_divisor(*other, 10);
    *other /= shared;
    return !__builtin_mul_overflow(*grown, 10 / shared, grown);
}

bool dk_fraction_of(decimal above, decimal below, fraction *out) {
    const uint64_t shared = common_divisor(above.digits, below.digits);
    *out = (fraction){above.digits / shared, below.digits / shared};
    if (!out->top) return true;
    for (int i = below.exponent; i < above.exponent; i++)
        if (!times_ten(&out->top, &out->bottom)) return false;
    for (int i = above.exponent; i < below.exponent; i++)
        if (!times_ten(&out->bottom, &out->top)) return false;
    return out->top <= INT64_MAX && out->bottom <= INT64_MAX;
}

void dk_scale_fit(weight_scale *scale, decimal weight) {
    if (weight.divisor > 1) {
        if (!scale->divisor) scale->divisor = 1;
        scale->overflowed |= !dk_common_multiple(&scale->divisor, weight.divisor);
    }
    if (weight.exponent < scale->exponent) scale->exponent = weight.exponent;
}

uint64_t dk_scale_convert(weight_scale *scale, decimal weight) {
    uint64_t whole = weight.digits;
    if (scale->divisor)
        scale->overflowed |= __builtin_mul_overflow(
            whole, scale->divisor / (weight.divisor ? weight.divisor : 1), &whole);
    for (int i = scale->exponent; i < weight.exponent; i++)
        scale->overflowed |= __builtin_mul_overflow(whole, 10, &whole);
    scale->overflowed |= __builtin_add_overflow(scale->sum, whole, &scale->sum);
    scale->overflowed |= scale->sum > INT64_MAX;
    return whole;
}

typedef struct big_number {
    uint64_t limbs[DK_MAX_LOOT_PLAYERS + 1]; /* Lowest first. */
} big_number;

static big_number times_power(uint64_t factor, uint64_t base, int power) {
    big_number product = {{factor}};
    for (int i = 0; i < power; i++) {
        __extension__ unsigned __int128 carry = 0;
        for (size_t k = 0; k < DK_COUNT(product.limbs); k++) {
            carry += __extension__(unsigned __int128) product.limbs[k] * base;
            product.limbs[k] = (uint64_t)carry;
            carry >>= 64;
        }
    }
    return product;
}

static bool at_most(big_number a, big_number b) {
    for (size_t k = DK_COUNT(a.limbs); k--;)
        if (a.limbs[k] != b.limbs[k]) return a.limbs[k] < b.limbs[k];
    return true;
}

/* Bisects for the largest x with x / (sum + x) <= (no_drop / (sum + no_drop))^n, which needs no
 * long division. */
uint64_t dk_shared_no_drop(uint64_t sum, uint64_t no_drop, int players) {
    uint64_t low = 0, high = no_drop;
    while (low < high) {
        const uint64_t x = high - (high - low) / 2;
        if (at_most(times_power(x, sum + no_drop, players), times_power(sum + x, no_drop, players)))
            low = x;
        else
            high = x - 1;
    }
    return low;
}
