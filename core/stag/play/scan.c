/* Finds the verbs and entities in a command. */
#include "stag/play/interpreter.h"

static inline int phrase_after(const dk_stag_rules *rules, int before, const stag_scan *scan,
                               size_t at) {
    if (at == scan->words.count) return STAG_NONE;
    return stag_find_phrase(rules, before, stag_word_text(&scan->words, at),
                            scan->words.items[at].length);
}

static void look_up_words(const dk_stag_rules *rules, stag_scan *scan) {
    scan->roles = 0;
    for (size_t at = 0; at < scan->words.count; at++) {
        const int phrase = scan->phrases[at] = phrase_after(rules, STAG_NONE, scan, at);
        if (phrase != STAG_NONE) scan->roles |= STAG_ROLE_BIT(rules->phrases[phrase].sense.role);
    }
}

/* The longest verb and the longest name that start at one word, with the last word of each. */
typedef struct own_phrases {
    int verb, entity;
    size_t verb_end, name_end;
} own_phrases;

static own_phrases find_own(const dk_stag_rules *rules, const stag_scan *scan, size_t at) {
    own_phrases found = {.verb = STAG_NONE, .entity = STAG_NONE};
    for (int number = scan->phrases[at]; number != STAG_NONE;
         number = phrase_after(rules, number, scan, ++at)) {
        const stag_phrase *phrase = &rules->phrases[number];
        if (phrase->verb != STAG_NO_VERB) {
            found.verb = number;
            found.verb_end = at;
        }
        if (phrase->entity != STAG_NONE) {
            found.entity = phrase->entity;
            found.name_end = at;
        }
        if (!phrase->continues) break;
    }
    return found;
}

void dk_stag_scan(const dk_stag_rules *rules, const char *command, size_t size, stag_scan *out) {
    out->source = command;
    out->source_size = size;
    dk_stag_split_words(rules, command, size, &out->words);
    look_up_words(rules, out);
    out->verb_count = out->mention_count = out->verbs_seen = 0;
    for (size_t at = 0; at < out->words.count; at++) {
        if (out->phrases[at] == STAG_NONE) continue;
        const own_phrases found = find_own(rules, out, at);
        /* In `bridge the bridge`, the second is the thing. */
        if (found.entity != STAG_NONE &&
            (out->verbs_seen || found.verb == STAG_NONE || found.name_end > found.verb_end)) {
            dk_stag_insert_sorted(out->mentions, &out->mention_count, found.entity);
            at = found.name_end;
        } else if (found.verb != STAG_NONE) {
            dk_stag_insert_sorted(out->verbs, &out->verb_count, found.verb);
            out->verbs_seen++;
            at = found.verb_end;
        }
    }
}

const stag_phrase *dk_stag_follow_phrase(const dk_stag_rules *rules, const stag_scan *scan,
                                         size_t *at) {
    const stag_phrase *longest = NULL;
    size_t last = *at;
    for (int number = scan->phrases[last]; number != STAG_NONE;
         number = phrase_after(rules, number, scan, ++last)) {
        const stag_phrase *phrase = &rules->phrases[number];
        if (stag_has_meaning(phrase)) {
            longest = phrase;
            *at = last;
        }
        if (!phrase->continues && !phrase->continues_in_english) break;
    }
    return longest;
}

bool dk_stag_makes_exception(const dk_stag_rules *rules, const stag_scan *scan) {
    bool has_all = false, is_excepting = false;
    for (size_t at = 0; at < scan->words.count; at++) {
        const stag_phrase *phrase = stag_longest_phrase(rules, scan, &at);
        const stag_role role = phrase ? phrase->sense.role : STAG_NO_ROLE;
        /* With no name at all, as in `eat all but the red one`, any word may be what is excepted.
         */
        if (is_excepting && (phrase ? phrase->entity != STAG_NONE : !scan->mention_count))
            return true;
        if (phrase && phrase->verb != STAG_NO_VERB) is_excepting = false;
        has_all |= role == STAG_ALL;
        is_excepting |= role == STAG_EXCEPT || (role == STAG_BUT && has_all);
    }
    return false;
}
