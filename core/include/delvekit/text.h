/* Text as people save and type it: encodings, numbers and names. */
#ifndef DELVEKIT_TEXT_H
#define DELVEKIT_TEXT_H

#include <stdint.h>

#include "delvekit/arena.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The length of the valid UTF-8 character that starts `text`, or 0 if there is none. */
size_t dk_utf8_length(const char *text, size_t size);
bool dk_utf8_valid(const char *text, size_t size);

/* How many bytes at the start are UTF-8. */
size_t dk_utf8_span(const char *text, size_t size);

/* How many bytes of byte order marks start `text`. */
size_t dk_utf8_mark_length(const char *text, size_t size);

/* A file's bytes as UTF-8 with LF line ends and a NUL after them, or NULL when out of memory.
 * Takes UTF-8 or UTF-16, with or without a byte order mark, and any line end. A file that is
 * neither is read, all of it, as Windows-1252. Bytes that are no character become U+FFFD. NUL
 * characters in the file are kept: use `*size_out`. */
char *dk_text_decode(dk_arena *arena, const char *bytes, size_t size, size_t *size_out);

/* Whole-string decimal numbers, in every locale. "12.0" and "1e3" count as integers. */
bool dk_parse_int(const char *text, int64_t *out);
bool dk_parse_double(const char *text, double *out);

/* A colour written as "#rrggbb", in either case, as 0xrrggbb. */
bool dk_parse_color(const char *text, uint32_t *out);

/* Unlike tolower(), the same in every locale. */
static inline char dk_ascii_lower(char c) {
    return (char)(c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c);
}

/* Names match in any letter case, with `_` and every kind of space equal to a space, curly quotes
 * and dashes equal to straight ones, and invisible characters skipped. Equal names have equal
 * hashes. */
bool dk_name_equal(const char *left, const char *right);
uint64_t dk_name_hash(const char *name);

/* A hash to generate from, which no release changes. It ignores only letter case and `_`. */
uint64_t dk_name_seed(const char *name);

/* The index of `name` among `choices`, which end with NULL, or -1. */
int dk_choice_find(const char *const *choices, const char *name);

/* Writes "a, b or c" for a message, and returns `out`. */
enum { DK_MAX_CHOICE_LIST = 320 };
const char *dk_choice_list(const char *const *choices, char out[DK_MAX_CHOICE_LIST]);

/* Finds the name that was probably meant: start with `{.wanted = name}`, offer every candidate,
 * then read `best`, which stays NULL when nothing is close. */
typedef struct dk_nearest {
    const char *wanted, *best;
    int distance;
    char hint[160];
} dk_nearest;

void dk_nearest_offer(dk_nearest *nearest, const char *candidate);

/* `; did you mean "best"?`, or an empty string, to end a message with. */
const char *dk_nearest_hint(dk_nearest *nearest);

#ifdef __cplusplus
}
#endif

#endif
