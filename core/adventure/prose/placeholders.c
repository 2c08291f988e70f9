/* The placeholders in a text, and the articles that go before what fills them. */
#include "adventure/prose/prose.h"
#include "delvekit/text.h"

const char *const dk_prose_slot_names[] = {"town",   "dungeon", "heading", "boss",   "lair",
                                           "hiding", "giver",   "relic",   "bane",   "weapon",
                                           "tool",   "lamp",    "subject", "things", NULL};

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

/* In any letter case. `prefix` is in lower case. */
static bool starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (dk_ascii_lower(*text) != *prefix) return false;
    return true;
}

static bool starts_with_any(const char *text, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (starts_with(text, *prefixes)) return true;
    return false;
}

bool dk_prose_read_placeholder(const char *text, prose_placeholder *out) {
    const char *at = text + 1;
    *out = (prose_placeholder){.capital = is_capital(*at)};
    if (starts_with(at, "a ")) out->article = ARTICLE_A;
    if (starts_with(at, "the ")) out->article = ARTICLE_THE;
    if (out->article != ARTICLE_NONE) at += strcspn(at, " ") + 1;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const size_t length = strlen(dk_prose_slot_names[slot]);
        if (!starts_with(at, dk_prose_slot_names[slot]) || at[length] != '}') continue;
        out->slot = (prose_slot)slot;
        out->length = (size_t)(at - text) + length + 1;
        return true;
    }
    return false;
}

static bool starts_with_vowel_sound(const char *text) {
    static const char *const silent[] = {"heir", "honest", "hono", "hour", NULL};
    static const char *const glides[] = {"eu",   "ewe",  "one ", "one-", "unic", "unif", "unio",
                                         "uniq", "unit", "use",  "usu",  "ute",  NULL};
    static const char *const vowels[] = {"a", "e", "i", "o", "u", NULL};
    return starts_with_any(text, silent) ||
           (starts_with_any(text, vowels) && !starts_with_any(text, glides));
}

/* A value that has its own "the", as a title may, keeps it in place of either article. */
static void put_value(const prose_placeholder *placeholder, const char *value, dk_buf *out) {
    const size_t start = out->size;
    if (starts_with(value, "the ")) {
        dk_buf_char(out, 't');
        value++;
    } else if (placeholder->article == ARTICLE_THE) {
        dk_buf_put(out, "the ");
    } else if (placeholder->article == ARTICLE_A) {
        dk_buf_put(out, starts_with_vowel_sound(value) ? "an " : "a ");
    }
    dk_buf_put(out, value);
    if (!placeholder->capital || out->size == start) return;
    char *first = &out->data[start];
    if (*first >= 'a' && *first <= 'z') *first = (char)(*first - 'a' + 'A');
}

void dk_prose_fill(const char *text, const char *const *values, dk_buf *out) {
    while (*text) {
        prose_placeholder placeholder;
        if (*text == '{' && dk_prose_read_placeholder(text, &placeholder)) {
            put_value(&placeholder, values[placeholder.slot], out);
            text += placeholder.length;
        } else {
            dk_buf_char(out, *text++);
        }
    }
}
