/* Finds the verbs and entities in a command. */
#include "stag/play/interpreter.h"

static void split(const char *restrict command, size_t size, stag_scan *restrict scan) {
    size_t count = 0;
    for (size_t at = 0; at < size; at++) {
        const size_t start = at;
        for (; at < size && stag_is_word_byte(command[at]); at++)
            scan->text[at] = dk_ascii_lower(command[at]);
        scan->text[at] = '\0';
        if (at > start) scan->words[count++] = (stag_word){(uint16_t)start, (uint16_t)(at - start)};
    }
    scan->word_count = count;
}

static int phrase_after(const dk_stag_rules *rules, int before, const stag_scan *scan, size_t at) {
    const stag_word word = scan->words[at];
    return stag_find_phrase(rules, before, scan->text + word.start, word.length);
}

/* The longest verb that starts with `phrase`, the word at `*at`, which moves to its last word. */
static int longest_verb(const dk_stag_rules *rules, const stag_scan *scan, int phrase, size_t *at) {
    int verb = STAG_NONE;
    for (size_t last = *at; phrase != STAG_NONE; phrase = phrase_after(rules, phrase, scan, last)) {
        if (rules->phrases[phrase].verb != STAG_NO_VERB) {
            verb = phrase;
            *at = last;
        }
        if (!rules->phrases[phrase].continues || ++last == scan->word_count) break;
    }
    return verb;
}

static void add_verb(stag_scan *scan, int verb) {
    dk_stag_insert_sorted(scan->verbs, &scan->verb_count, verb);
    scan->verbs_seen++;
}

/* Triggers, names and reserved words. */
static inline void find_own_words(const dk_stag_rules *rules, stag_scan *out) {
    out->verb_count = out->mention_count = out->verbs_seen = 0;
    for (size_t at = 0; at < out->word_count; at++) {
        const int phrase = phrase_after(rules, STAG_NONE, out, at);
        if (phrase == STAG_NONE) continue;
        const int entity = rules->phrases[phrase].entity;
        /* In `bridge the bridge`, the second is the thing. */
        const bool is_name = entity != STAG_NONE && out->verbs_seen;
        const int verb = is_name ? STAG_NONE : longest_verb(rules, out, phrase, &at);
        if (verb != STAG_NONE) {
            add_verb(out, verb);
        } else if (entity != STAG_NONE) {
            dk_stag_insert_sorted(out->mentions, &out->mention_count, entity);
        }
    }
}

static void find_unreserved_words(const dk_stag_rules *rules, stag_scan *out) {
    for (size_t at = 0; at < out->word_count; at++) {
        const int phrase = phrase_after(rules, rules->unreserved_root, out, at);
        const int verb = longest_verb(rules, out, phrase, &at);
        if (verb != STAG_NONE) add_verb(out, verb);
    }
}

void dk_stag_scan(const dk_stag_rules *rules, const char *command, size_t size, stag_scan *out) {
    split(command, size, out);
    find_own_words(rules, out);
    if (!out->verb_count && rules->unreserved_root != STAG_NONE) find_unreserved_words(rules, out);
}

bool dk_stag_has_meaning(const dk_stag_rules *rules, const char *words) {
    stag_scan scan;
    split(words, strlen(words), &scan);
    find_own_words(rules, &scan);
    return scan.verb_count || scan.mention_count;
}
