/* Weights exactly as their author wrote them, and their conversion to whole numbers. */
#ifndef LOOT_MODEL_WEIGHT_H
#define LOOT_MODEL_WEIGHT_H

#include <stdbool.h>
#include <stdint.h>

/* `digits` times ten to the `exponent`. */
typedef struct decimal {
    uint64_t digits;
    int exponent;
} decimal;

#define WHOLE(number) ((decimal){.digits = (uint64_t)(number)})

/* Reads a JSON number. False if it is negative or has too many digits. */
bool dk_decimal_parse(const char *text, decimal *out);

/* Turns weights that compete into whole numbers in the same ratio: start from `{0}`, fit it to
 * every weight, then convert each. */
typedef struct weight_scale {
    int exponent;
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
