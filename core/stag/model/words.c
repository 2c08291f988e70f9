#include "stag/model/words.h"

#include <utf8proc.h>

enum { ZERO_WIDTH_SPACE = 0x200b };

typedef enum character_class { LETTER, SYMBOL, SEPARATOR } character_class;

static size_t decode(const char *text, size_t size, utf8proc_int32_t *code) {
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, code);
    return length > 0 ? (size_t)length : 1;
}

static bool is_hyphen(utf8proc_int32_t code) {
    return code == 0x2010 || code == 0x2011;
}

static bool is_apostrophe(utf8proc_int32_t code) {
    return code == 0x2018 || code == 0x2019 || code == 0x02bc;
}

static character_class class_of(utf8proc_int32_t code) {
    if (code < 0x80 || is_hyphen(code)) return LETTER;
    if (code == ZERO_WIDTH_SPACE || is_apostrophe(code)) return SEPARATOR;
    const utf8proc_category_t category = utf8proc_category(code);
    if (category >= UTF8PROC_CATEGORY_SM && category <= UTF8PROC_CATEGORY_SO) return SYMBOL;
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_CC ? SEPARATOR
                                                                                : LETTER;
}

static utf8proc_int32_t as_ascii(utf8proc_int32_t code, void *unused) {
    if (is_hyphen(code)) return '-';
    if (is_apostrophe(code)) return '\'';
    return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

/* Case-folds and composes, and leaves out what is invisible. Gives the length, or 0 if it is more
 * than `capacity`. */
static size_t fold(const char *text, size_t size, utf8proc_option_t more, char *out,
                   size_t capacity) {
    const utf8proc_option_t options =
        UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more;
    utf8proc_int32_t codes[2 * DK_MAX_COMMAND_BYTES + 1];
    utf8proc_ssize_t length =
        utf8proc_decompose_custom((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)size, codes,
                                  DK_COUNT(codes) - 1, options, as_ascii, NULL);
    if (length <= 0 || (size_t)length >= DK_COUNT(codes)) return 0;
    length = utf8proc_reencode(codes, length, options);
    if (length <= 0 || (size_t)length > capacity) return 0;
    memcpy(out, codes, (size_t)length);
    return (size_t)length;
}

/* Ends the word whose `length` bytes stand at `*used`. */
static void end_word(stag_words *out, size_t *used, size_t length, size_t source_end) {
    if (!length) return;
    out->items[out->count++] = (stag_word){(uint16_t)*used, (uint16_t)length, (uint16_t)source_end};
    out->text[*used + length] = '\0';
    *used += length + 1;
}

static void add_folded(const char *text, size_t start, size_t end, stag_words *out, size_t *used) {
    const size_t room = (STAG_FOLD_GROWTH - 1) * (end - start);
    end_word(out, used, fold(text + start, end - start, 0, out->text + *used, room), end);
}

static void split_beyond_ascii(const char *text, size_t start, size_t end, stag_words *out,
                               size_t *used) {
    for (size_t at = start, next; at < end; at = next) {
        utf8proc_int32_t code;
        next = at + decode(text + at, end - at, &code);
        const character_class class = class_of(code);
        if (class == LETTER) continue;
        add_folded(text, start, at, out, used);
        if (class == SYMBOL) add_folded(text, at, next, out, used);
        start = next;
    }
    add_folded(text, start, end, out, used);
}

static bool is_verbatim(const dk_stag_rules *rules, const char *word, size_t length) {
    const int phrase = rules ? stag_find_phrase(rules, STAG_NONE, word, length) : STAG_NONE;
    return phrase != STAG_NONE && rules->phrases[phrase].is_verbatim;
}

void dk_stag_split_words(const dk_stag_rules *rules, const char *restrict text, size_t size,
                         stag_words *restrict out) {
    out->count = 0;
    for (size_t at = 0, used = 0; at < size; at++) {
        const size_t start = at;
        char *word = out->text + used;
        unsigned char bits = 0;
        for (; at < size; at++) {
            char c = text[at];
            if (c < 'a' || c > 'z') {
                if (!stag_is_word_byte(c)) break;
                bits |= (unsigned char)c;
                c = dk_ascii_lower(c);
            }
            word[at - start] = c;
        }
        if (bits < 0x80 || is_verbatim(rules, word, at - start))
            end_word(out, &used, at - start, at);
        else
            split_beyond_ascii(text, start, at, out, &used);
    }
}

size_t dk_stag_plain_word(const char *word, size_t length, char *out, size_t capacity) {
    if (length > capacity || length > DK_MAX_COMMAND_BYTES) return 0;
    size_t size = 0;
    unsigned char bits = 0;
    for (size_t i = 0; i < length; i++) {
        out[size] = word[i];
        size += word[i] != '-' && word[i] != '_';
        bits |= (unsigned char)word[i];
    }
    return bits < 0x80 ? size : fold(out, size, UTF8PROC_STRIPMARK, out, capacity);
}

void dk_stag_fold_player_name(const char *name, char out[STAG_FOLDED_NAME_SIZE]) {
    size_t size = 0;
    for (; (signed char)name[size] > 0; size++) out[size] = dk_ascii_lower(name[size]);
    if (name[size]) size = fold(name, strlen(name), 0, out, STAG_FOLDED_NAME_SIZE - 1);
    while (size && out[size - 1] == ' ') size--;
    out[size] = '\0';
    const size_t spaces = strspn(out, " ");
    memmove(out, out + spaces, size - spaces + 1);
}
