#include "delvekit/escape.h"

#include "delvekit/text.h"

#define REPLACEMENT "\xef\xbf\xbd"

static const char hex_digits[] = "0123456789ABCDEF";

/* What to write for an ASCII character, or NULL to write it as it is. */
typedef const char *ascii_rule(unsigned char c, char spare[8]);

/* C1 controls steer terminals, and U+FFFE and U+FFFF are not allowed in XML. */
static bool is_unprintable(const unsigned char *c, size_t length) {
    if (length == 2) return c[0] == 0xc2 && c[1] < 0xa0;
    return length == 3 && c[0] == 0xef && c[1] == 0xbf && c[2] >= 0xbe;
}

static inline void escape(dk_buf *out, const char *text, size_t size, ascii_rule *rule,
                          bool printable_only) {
    const unsigned char *bytes = (const unsigned char *)text;
    size_t written = 0;
    char spare[8];
    for (size_t at = 0, length; at < size; at += length) {
        const char *instead = NULL;
        length = 1;
        if (bytes[at] < 0x80) {
            instead = rule(bytes[at], spare);
        } else {
            const size_t valid = dk_utf8_length(text + at, size - at);
            if (valid) length = valid;
            if (!valid || (printable_only && is_unprintable(bytes + at, valid)))
                instead = REPLACEMENT;
        }
        if (!instead) continue;
        dk_buf_bytes(out, text + written, at - written);
        dk_buf_put(out, instead);
        written = at + length;
    }
    if (written < size) dk_buf_bytes(out, text + written, size - written);
}

static const char *json_rule(unsigned char c, char spare[8]) {
    if (c >= ' ') return c == '"' ? "\\\"" : c == '\\' ? "\\\\" : NULL;
    if (c == '\n') return "\\n";
    if (c == '\t') return "\\t";
    memcpy(spare, "\\u0000", 7);
    spare[4] = hex_digits[c >> 4];
    spare[5] = hex_digits[c & 15];
    return spare;
}

static const char *line_rule(unsigned char c, char spare[8]) {
    return c < ' ' || c == 0x7f ? REPLACEMENT : NULL;
}

static const char *xml_rule(unsigned char c, char spare[8]) {
    switch (c) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    case '\'': return "&#39;";
    case '\n':
    case '\t': return NULL;
    default: return line_rule(c, spare);
    }
}

static const char *markdown_rule(unsigned char c, char spare[8]) {
    switch (c) {
    case '\n':
    case '\r':
    case '\t': return " ";
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '\\':
    case '`':
    case '*':
    case '_':
    case '[':
    case ']':
    case '#':
    case '|':
    case '~':
    case '$':
        spare[0] = '\\';
        spare[1] = (char)c;
        spare[2] = '\0';
        return spare;
    default: return line_rule(c, spare);
    }
}

static const char *csv_rule(unsigned char c, char spare[8]) {
    return c == '"' ? "\"\"" : c == '\n' || c == '\t' ? NULL : line_rule(c, spare);
}

void dk_escape_json(dk_buf *out, const char *text, size_t size) {
    escape(out, text, size, json_rule, false);
}

void dk_escape_xml(dk_buf *out, const char *text) {
    escape(out, text, strlen(text), xml_rule, true);
}

void dk_escape_xml_bytes(dk_buf *out, const char *text, size_t size) {
    escape(out, text, size, xml_rule, true);
}

void dk_escape_markdown(dk_buf *out, const char *text) {
    /* At the start of a line, spaces would begin code, and "- " or "1. " a list. */
    text += strspn(text, " \t\r\n");
    const size_t digits = strspn(text, "0123456789");
    if (text[digits] && strchr(digits ? ".)" : "-+=", text[digits])) {
        dk_buf_bytes(out, text, digits);
        dk_buf_char(out, '\\');
        text += digits;
    }
    escape(out, text, strlen(text), markdown_rule, true);
}

void dk_escape_line(dk_buf *out, const char *text) {
    escape(out, text, strlen(text), line_rule, true);
}

void dk_escape_csv(dk_buf *out, const char *text) {
    const char first = text[strspn(text, " \t\n")];
    dk_buf_put(out, first && strchr("=+-@", first) ? "\"'" : "\"");
    escape(out, text, strlen(text), csv_rule, true);
    dk_buf_char(out, '"');
}

void dk_escape_percent(dk_buf *out, const char *text) {
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        const bool letter = (*c | 0x20) >= 'a' && (*c | 0x20) <= 'z';
        if (letter || (*c >= '0' && *c <= '9') || strchr("-._~", *c))
            dk_buf_bytes(out, c, 1);
        else
            dk_buf_bytes(out, (const char[]){'%', hex_digits[*c >> 4], hex_digits[*c & 15]}, 3);
    }
}

void dk_escape_base64(dk_buf *out, const void *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = (size + 2) / 3 * 4;
    char *at = dk_buf_room(out, length);
    if (!at) return;
    const unsigned char *in = bytes;
    for (size_t i = 0; i < size; i += 3) {
        const size_t taken = size - i < 3 ? size - i : 3;
        uint32_t group = 0;
        for (size_t k = 0; k < 3; k++) group = group << 8 | (k < taken ? in[i + k] : 0U);
        for (size_t k = 0; k < 4; k++)
            *at++ = (char)(k <= taken ? digits[group >> (18 - 6 * k) & 63] : '=');
    }
    out->size += length;
}
