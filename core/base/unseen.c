#include "base/unseen.h"

#include <utf8proc.h>

#include "delvekit/error.h"

/* The joiners U+200C and U+200D are not among them: they shape Persian words and emoji. */
static const struct {
    int32_t first, last;
} invisible[] = {
    {0x00ad, 0x00ad}, /* Soft hyphen. */
    {0x200b, 0x200b}, /* Zero-width space. */
    {0x200e, 0x200f}, /* Marks of direction. */
    {0x202a, 0x202e}, /* Embeddings and overrides of direction. */
    {0x2060, 0x2069}, /* Word joiner, invisible operators, and isolates of direction. */
    {0xfeff, 0xfeff}, /* A byte order mark, left where two files were joined. */
};

int32_t dk_character_as_seen(int32_t code) {
    for (size_t i = 0; i < DK_COUNT(invisible); i++)
        if (code >= invisible[i].first && code <= invisible[i].last) return 0;
    const utf8proc_category_t category = utf8proc_category(code);
    const bool is_space = category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
                          category == UTF8PROC_CATEGORY_ZP;
    return is_space ? ' ' : code;
}

void dk_text_as_seen(char *text) {
    while (*text && (unsigned char)*text < 0x80) text++;
    char *to = text;
    while (*text) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length =
            (unsigned char)*text < 0x80 ? 0 : utf8proc_iterate((utf8proc_uint8_t *)text, -1, &code);
        if (length <= 0) {
            *to++ = *text++;
            continue;
        }
        text += length;
        code = dk_character_as_seen(code);
        if (code) to += utf8proc_encode_char(code, (utf8proc_uint8_t *)to);
    }
    *to = '\0';
}
