/* Weights exactly as their author wrote them, and their conversion to whole numbers. */
#ifndef LOOT_MODEL_WEIGHT_H
#define LOOT_MODEL_WEIGHT_H

#include <stdbool.h>
#include <stdint.h>

/* `digits` times ten to the `exponent`, over the `divisor` if it was written as a fraction. */
typedef struct decimal {
    uint64_t digits;
    int exponent;
    uint64_t divisor; /* 0 counts as 1. */
} decimal;

typedef struct fraction {
    uint64_t top, bottom;
} fraction;

#define WHOLE(number) ((decimal){.digits = (uint64_t)(number)})

static inline bool is_one(decimal number) {
    return number.digits == 1 && !number.exponent && number.divisor <= 1;
}

/* Reads a JSON number. False if it is negative or has too many digits. */
bool dk_decimal_parse(const char *text, decimal *out);

/* `above` over `below`, which is not 0, in lowest terms. False if they do not fit 63 bits. */
bool dk_fraction_of(decimal above, decimal below, fraction *out);

/* Makes `*multiple` the least common multiple of itself and `number`. False if that overflows. */
bool dk_common_multiple(uint64_t *multiple, uint64_t number);

static inline double fraction_value(fraction f) {
    return (double)f.top / (double)f.bottom;
}

/* Turns weights that compete into whole numbers in the same ratio: start from `{0}`, fit it to
 * every weight, then convert each. */
typedef struct weight_scale {
    int exponent;
    uint64_t divisor; /* Common to all; 0 counts as 1. */
    uint64_t sum;
    bool overflowed; /* The sum reached 2^63. */
} weight_scale;

void dk_scale_fit(weight_scale *scale, decimal weight);
uint64_t dk_scale_convert(weight_scale *scale, decimal weight);

/* The no-drop weight for n players: the whole number that comes nearest, from below, to the chance
 * of n empty picks in a row. `sum` is the weight of the entries, and before rounding it is
 * sum * no_drop^n / ((sum + no_drop)^n - no_drop^n). */
uint64_t dk_shared_no_drop(uint64_t sum, uint64_t no_drop, int players);

#endif
