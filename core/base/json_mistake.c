#include "base/json_mistake.h"

#include <string.h>
#include <utf8proc.h>

#include "base/unseen.h"

/* A string, a word or number, or any other one character. */
typedef struct token {
    const char *at;
    size_t size;
    utf8proc_int32_t first; /* Its first character, or 0 for no token. */
    int line, column;
} token;

static bool is_among(int32_t code, const char *ascii) {
    return code > 0 && code < 0x80 && strchr(ascii, code);
}

static bool is_letter(int32_t code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z') || code == '_';
}

static bool is_in_word(int32_t code) {
    return is_letter(code) || is_among(code, "0123456789+-.");
}

static token token_after(token last, const char *end) {
    token t = last;
    for (; t.at < end && (t.at < last.at + last.size || is_among(*t.at, " \t\r\n")); t.at++) {
        t.line += *t.at == '\n';
        t.column = *t.at == '\n' ? 1 : t.column + ((*t.at & 0xc0) != 0x80);
    }
    const size_t left = (size_t)(end - t.at);
    if (!left) return (token){.at = end};
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)t.at, (utf8proc_ssize_t)left, &t.first);
    t.size = length > 0 ? (size_t)length : 1;
    if (t.first == '"') {
        while (t.size < left && t.at[t.size] != '"') t.size += t.at[t.size] == '\\' ? 2 : 1;
        t.size = t.size < left ? t.size + 1 : left;
    } else if (is_in_word(t.first)) {
        while (t.size < left && is_in_word(t.at[t.size])) t.size++;
    }
    return t;
}

static bool ends_value(token t) {
    return is_among(t.first, "\"}]") || is_in_word(t.first);
}

static bool starts_value(token t) {
    return is_among(t.first, "\"{[") || is_in_word(t.first);
}

/* What is wrong with `t` itself, or NULL. */
static const char *foreign_token(token t, token next) {
    if (t.first == '#' || (t.first == '/' && is_among(next.first, "/*")))
        return "JSON has no comments";
    if (t.first == '\'') return "JSON needs double quotes, not single ones";
    if (t.first >= 0x2018 && t.first <= 0x201f)
        return "JSON needs straight double quotes, not a word processor's curly ones";
    if (t.first >= 0x80 && dk_character_as_seen(t.first) != t.first)
        return "there is an invisible character here, such as a no-break space; retype the spaces";
    return NULL;
}

/* What is wrong with `t` in its place, or NULL. */
static const char *misplaced_token(token before, token t, token next, const json_error_t *fault) {
    const enum json_error_code code = json_error_code(fault);
    if (code == json_error_premature_end_of_input)
        return "the text ends before a quote, } or ] that it needs";
    if (code == json_error_end_of_input_expected)
        return "there is more text after the last } or ] has closed";
    if (code != json_error_invalid_syntax) return NULL;
    if (strstr(fault->text, "newline")) return "a string must close before its line ends";
    if (strstr(fault->text, "escape")) return "a backslash in a string must be doubled";
    if (is_letter(t.first) && is_among(before.first, "{,") && next.first == ':')
        return "a key needs double quotes round it";
    if (is_letter(t.first) && strstr(fault->text, "invalid token"))
        return "a word needs double quotes round it, unless it is true, false or null";
    if (ends_value(before) && starts_value(t) && strstr(fault->text, "expected"))
        return strstr(fault->text, "':'") ? "a colon is missing after the key"
                                          : "a comma is missing before this";
    return NULL;
}

dk_status dk_json_mistake(const char *text, size_t size, const json_error_t *fault, dk_error *err) {
    /* Jansson stops within the token at fault, or just past it. */
    const char *end = text + size, *stop = text + (fault->position > 0 ? fault->position : 0);
    token before = {0}, t = token_after((token){.at = text, .line = 1, .column = 1}, end);
    token next = token_after(t, end);
    while (next.first && next.at < stop) {
        before = t;
        t = next;
        next = token_after(t, end);
    }
    if (before.first == ',' && is_among(t.first, "}]") &&
        json_error_code(fault) == json_error_invalid_syntax)
        return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, before.line, before.column,
                          "bad JSON: there is a comma after the last %s; remove it",
                          t.first == '}' ? "member" : "item");
    const char *cause = t.first ? foreign_token(t, next) : "the text is empty";
    if (!cause) cause = misplaced_token(before, t, next, fault);
    const int line = fault->line > 0 ? fault->line : 1;
    const int column = fault->column > 0 ? fault->column : 0;
    if (!cause)
        return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, line, column, "bad JSON: %s", fault->text);
    return DK_FAIL_AT(err, DK_ERR_MALFORMED, NULL, line, column, "bad JSON: %s (%s)", cause,
                      fault->text);
}
