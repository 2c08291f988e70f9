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
    for (size_t i = 0, compared = 0; i < rules->phrase_count && compared < MAX_VERBS_COMPARED;
         i++) {
        const char *verb = rules->phrases[i].text;
        if (!verb || (length < 6 && *verb != *word) ||
            !is_usable(view, &rules->phrases[i], is_strict))
            continue;
        if (length == 3 && strlen(verb) == 3) continue;
        dk_nearest_offer(&nearest, verb);
        compared++;
    }
    return (size_t)nearest.distance <= slips ? nearest.best : NULL;
}
