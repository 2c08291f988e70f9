/* "Did you mean ...?" for a word that is no verb. */
#include "stag/play/interpreter.h"

enum { MAX_VERBS_COMPARED = 200 };

/* A built-in, or a trigger of something that can be done now. */
static bool is_usable(const stag_view *view, const stag_phrase *phrase, bool is_strict) {
    const stag_action *actions = view->game->rules->actions;
    for (size_t i = 0; i < phrase->actions.count; i++)
        if (dk_stag_can_perform(view, &actions[phrase->actions.items[i]])) return true;
    return stag_is_builtin(is_strict ? phrase->verb : phrase->sense.builtin);
}

/* This rules out nearly every verb, for far less than an edit distance costs. */
static bool differ_by_few(uint32_t letters, uint32_t others, size_t slips) {
    uint32_t rest = letters ^ others;
    for (; slips; slips--) {
        rest &= rest - 1;
        rest &= rest - 1;
    }
    return !rest;
}

const char *dk_stag_likely_verb(const stag_view *view, const char *word, bool is_strict) {
    const dk_stag_rules *rules = view->game->rules;
    for (stag_verb verb = 0; is_strict && rules->builtins[verb]; verb++) {
        const char *const *others = rules->builtins[verb]->suggested_for;
        if (others && dk_choice_find(others, word) >= 0) return rules->builtin_words[verb];
    }
    /* One slip in a short word and two in a long one. A short word with another first letter is
     * another word, and so is one that the lexicon has. */
    const stag_phrase *known = dk_stag_find_word(rules, word);
    const size_t length = strlen(word), slips = length < 7 ? 1 : 2;
    if (length < 3 || (known && (known->sense.role || stag_is_english_verb(known->sense))))
        return NULL;
    dk_nearest nearest = {.wanted = word};
    const uint32_t letters = stag_letters(word);
    for (size_t i = 0, compared = 0; i < rules->spelling_count && compared < MAX_VERBS_COMPARED;
         i++) {
        if (!differ_by_few(letters, rules->spellings[i].letters, slips)) continue;
        const stag_phrase *phrase = &rules->phrases[rules->spellings[i].phrase];
        const char *verb = phrase->text;
        const size_t other = strlen(verb);
        if (other > length + slips || length > other + slips || (length == 3 && other == 3) ||
            (length < 6 && *verb != *word) || !is_usable(view, phrase, is_strict))
            continue;
        dk_nearest_offer(&nearest, verb);
        compared++;
    }
    return (size_t)nearest.distance <= slips ? nearest.best : NULL;
}
