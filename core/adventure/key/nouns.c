/* English for the names of things: articles, numbers, plurals and capitals. */
#include "adventure/key/author.h"
#include "delvekit/text.h"

/* The first that fits is taken. */
static const struct {
    const char *ending;
    size_t dropped;
    const char *added;
} plural_rules[] = {
    {"shaman", 0, "s"}, {"human", 0, "s"}, {"man", 2, "en"}, {"folk", 0, ""},   {"fish", 0, ""},
    {"dead", 0, ""},    {"lf", 1, "ves"},  {"rf", 1, "ves"}, {"ief", 1, "ves"}, {"mouse", 4, "ice"},
    {"ay", 0, "s"},     {"ey", 0, "s"},    {"oy", 0, "s"},   {"y", 1, "ies"},   {"ss", 0, "es"},
    {"us", 0, "es"},    {"s", 0, ""},      {"x", 0, "es"},   {"z", 0, "es"},    {"arch", 0, "s"},
    {"ch", 0, "es"},    {"sh", 0, "es"},   {"", 0, "s"},
};

static bool ends_with(const char *text, size_t length, const char *ending) {
    const size_t count = strlen(ending);
    if (count > length) return false;
    for (size_t i = 0; i < count; i++)
        if (dk_ascii_lower(text[length - count + i]) != ending[i]) return false;
    return true;
}

static const char *without_article(const char *name) {
    return strlen(name) > 4 && ends_with(name, 4, "the ") ? name + 4 : name;
}

static const dk_node *noun_entry(const key_author *author, const char *noun) {
    const prose_list *list = dk_prose_list(author->prose, KEYED_NOUNS, noun);
    return list ? list->entries : NULL;
}

const char *dk_key_plural(key_author *author, const char *noun) {
    const dk_node *entry = noun_entry(author, noun);
    if (entry) return dk_key_fill(author, entry, "many", NULL);
    noun = without_article(noun);
    const char *rest = strstr(noun, " of ");
    const size_t length = rest ? (size_t)(rest - noun) : strlen(noun);
    size_t rule = 0;
    while (!ends_with(noun, length, plural_rules[rule].ending)) rule++;
    dk_buf out = dk_buf_in(author->arena);
    dk_buf_bytes(&out, noun, length - plural_rules[rule].dropped);
    dk_buf_put(&out, plural_rules[rule].added);
    dk_buf_put(&out, noun + length);
    return dk_key_text(author, &out);
}

static const char *with_article(key_author *author, const char *blank, const char *noun) {
    const char *const values[SLOT_COUNT] = {[SLOT_SUBJECT] = noun};
    dk_buf out = dk_buf_in(author->arena);
    dk_prose_fill(blank, values, &out);
    return dk_key_text(author, &out);
}

const char *dk_key_counted(key_author *author, const char *noun, size_t count) {
    static const char *const words[] = {"no",    "one",   "two",  "three", "four",   "five",  "six",
                                        "seven", "eight", "nine", "ten",   "eleven", "twelve"};
    if (count == 1) {
        const dk_node *entry = noun_entry(author, noun);
        return entry ? dk_key_fill(author, entry, "one", NULL)
                     : with_article(author, "{a subject}", noun);
    }
    const char *plural = dk_key_plural(author, noun);
    return count < DK_COUNT(words) ? dk_key_printf(author, "%s %s", words[count], plural)
                                   : dk_key_printf(author, "%zu %s", count, plural);
}

const char *dk_key_definite(key_author *author, const char *name) {
    return with_article(author, "{the subject}", name);
}

static bool is_minor_word(const char *at) {
    static const char *const minor[] = {"of ", "the ", "and ", "in ", "a ", "to "};
    for (size_t i = 0; i < DK_COUNT(minor); i++)
        if (strncmp(at, minor[i], strlen(minor[i])) == 0) return true;
    return false;
}

static const char *with_capitals(key_author *author, const char *text, bool every_word) {
    char *copy = dk_arena_text(author->arena, text);
    author->failed |= !copy;
    for (char *at = copy; at && *at && (every_word || at == copy); at++) {
        if (every_word && *at == '_') *at = ' ';
        const bool begins = at == copy || (at[-1] == ' ' && !is_minor_word(at));
        if (begins && *at >= 'a' && *at <= 'z') *at = (char)(*at - 'a' + 'A');
    }
    return copy ? copy : "";
}

const char *dk_key_capitalised(key_author *author, const char *text) {
    return with_capitals(author, text, false);
}

const char *dk_key_title_case(key_author *author, const char *text) {
    return with_capitals(author, text, true);
}
