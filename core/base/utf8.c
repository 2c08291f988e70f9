/* Checking UTF-8. */
#include <string.h>
#include <utf8proc.h>

#include "delvekit/text.h"

#define UTF8_MARK "\xef\xbb\xbf"

size_t dk_utf8_length(const char *text, size_t size) {
    utf8proc_int32_t code;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, size < 4 ? (int)size : 4, &code);
    return length > 0 ? (size_t)length : 0;
}

size_t dk_utf8_span(const char *text, size_t size) {
    size_t at = 0;
    for (size_t length; at < size; at += length) {
        length = (unsigned char)text[at] < 0x80 ? 1 : dk_utf8_length(text + at, size - at);
        if (!length) break;
    }
    return at;
}

bool dk_utf8_valid(const char *text, size_t size) {
    return dk_utf8_span(text, size) == size;
}

size_t dk_utf8_mark_length(const char *text, size_t size) {
    size_t length = 0;
    while (size - length >= 3 && memcmp(text + length, UTF8_MARK, 3) == 0) length += 3;
    return length;
}
