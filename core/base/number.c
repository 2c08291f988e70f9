#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "delvekit/text.h"

bool dk_parse_double(const char *text, double *out) {
    /* strtod alone would also take spaces, "nan", "inf" and hexadecimal. */
    if (!*text || text[strspn(text, "0123456789+-.eE")]) return false;
    const locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) return false;
    char *end;
    const double value = strtod_l(text, &end, plain);
    freelocale(plain);
    if (*end || !isfinite(value)) return false;
    *out = value;
    return true;
}

static bool parse_whole_double(const char *text, int64_t *out) {
    /* Past 2^53 a double no longer tells neighbouring integers apart. */
    double value;
    if (!dk_parse_double(text, &value) || fabs(value) >= 0x1p53 || value != floor(value))
        return false;
    *out = (int64_t)value;
    return true;
}

bool dk_parse_int(const char *text, int64_t *out) {
    const bool negative = *text == '-';
    const char *at = text + (negative || *text == '+');
    if (!*at) return false;
    int64_t value = 0;
    for (; *at; at++) {
        if (*at < '0' || *at > '9') return parse_whole_double(text, out);
        const int digit = negative ? '0' - *at : *at - '0';
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, digit, &value))
            return false;
    }
    *out = value;
    return true;
}

bool dk_parse_color(const char *text, uint32_t *out) {
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) return false;
    *out = (uint32_t)strtoul(text + 1, NULL, 16);
    return true;
}
