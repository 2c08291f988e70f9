#include <utf8proc.h>

#include "delvekit/buf.h"
#include "delvekit/text.h"

enum { REPLACEMENT = 0xfffd };

typedef enum encoding { UTF8, UTF16_LE, UTF16_BE } encoding;

size_t dk_utf8_length(const char *text, size_t size) {
    utf8proc_int32_t code;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, size < 4 ? (int)size : 4, &code);
    return length > 0 ? (size_t)length : 0;
}

bool dk_utf8_valid(const char *text, size_t size) {
    for (size_t at = 0, length; at < size; at += length) {
        length = (unsigned char)text[at] < 0x80 ? 1 : dk_utf8_length(text + at, size - at);
        if (!length) return false;
    }
    return true;
}

static void put_code(dk_buf *out, int32_t code) {
    utf8proc_uint8_t bytes[4];
    dk_buf_bytes(out, bytes, (size_t)utf8proc_encode_char(code, bytes));
}

static int32_t unit_at(const unsigned char *at, encoding order) {
    return order == UTF16_LE ? at[0] | at[1] << 8 : at[0] << 8 | at[1];
}

static void put_utf16(dk_buf *out, const unsigned char *in, size_t size, encoding order) {
    for (size_t at = 0; at + 1 < size; at += 2) {
        int32_t code = unit_at(in + at, order);
        const int32_t next = at + 3 < size ? unit_at(in + at + 2, order) : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10) + (next & 0x3ff);
            at += 2;
        } else if ((code & 0xf800) == 0xd800) {
            code = REPLACEMENT;
        }
        put_code(out, code);
    }
}

static int32_t from_windows_1252(unsigned char byte) {
    /* From 0xA0 up it agrees with Unicode. */
    static const uint16_t from_0x80[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178};
    return byte < 0xa0 ? from_0x80[byte - 0x80] : byte;
}

static void put_utf8(dk_buf *out, const char *in, size_t size) {
    size_t written = 0;
    for (size_t at = 0; at < size;) {
        const unsigned char byte = (unsigned char)in[at];
        const size_t length = byte < 0x80 ? 1 : dk_utf8_length(in + at, size - at);
        if (length) {
            at += length;
            continue;
        }
        dk_buf_bytes(out, in + written, at - written);
        put_code(out, from_windows_1252(byte));
        written = ++at;
    }
    if (written < size) dk_buf_bytes(out, in + written, size - written);
}

/* Without a mark, UTF-16 shows in the zero halves of its first two characters. */
static encoding sniff(const unsigned char *in, size_t size) {
    if (size >= 2 && in[0] == 0xff && in[1] == 0xfe) return UTF16_LE;
    if (size >= 2 && in[0] == 0xfe && in[1] == 0xff) return UTF16_BE;
    if (size >= 4 && in[0] && !in[1] && in[2] && !in[3]) return UTF16_LE;
    if (size >= 4 && !in[0] && in[1] && !in[2] && in[3]) return UTF16_BE;
    return UTF8;
}

char *dk_text_decode(dk_arena *arena, const char *bytes, size_t size, size_t *size_out) {
    const unsigned char *in = (const unsigned char *)bytes;
    const encoding found = sniff(in, size);
    dk_buf out = dk_buf_in(arena);
    if (found == UTF8)
        put_utf8(&out, bytes, size);
    else
        put_utf16(&out, in, size, found);
    char *text = dk_buf_text(&out);
    if (!text) return NULL;

    size_t kept = 0, at = 0;
    while (strncmp(text + at, "\xef\xbb\xbf", 3) == 0) at += 3;
    for (; at < out.size; at++) {
        if (text[at] != '\r')
            text[kept++] = text[at];
        else if (text[at + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    *size_out = kept;
    return text;
}
