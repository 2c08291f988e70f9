/* Chooses the one move that a scanned command means, or the reason why there is none. */
#include "stag/play/interpreter.h"

static stag_decision decide_builtin(const stag_view *view, const stag_scan *scan, int verb) {
    stag_decision decision = {.move = {view->game->rules->phrases[verb].verb, STAG_NONE},
                              .verb = verb};
    const size_t wanted = stag_builtin_of(view->game->rules, decision.move.verb)->takes_target;
    if (scan->verbs_seen > 1) {
        decision.reason = DK_STAG_TWO_COMMANDS;
    } else if (scan->mention_count != wanted) {
        decision.reason = scan->mention_count ? DK_STAG_EXTRA_SUBJECT : DK_STAG_NO_SUBJECT;
    } else {
        if (wanted) decision.move.target = scan->mentions[0];
        decision.reason = stag_check_builtin(view, decision.move);
    }
    return decision;
}

bool dk_stag_matches(const dk_stag_rules *rules, const stag_action *action, const int *mentions,
                     size_t count) {
    if (!count)
        return !rules->is_xml || (!action->subjects.count && !action->has_undefined_subject);
    size_t found = 0;
    for (size_t i = 0; i < action->subjects.count && found < count; i++)
        found += action->sorted_subjects[i] == mentions[found];
    return found == count;
}

/* How many of the verb's actions match, leaving out those that `except` also triggers. */
static size_t count_matches(const dk_stag_rules *rules, const stag_scan *scan, int verb,
                            int except) {
    const stag_list *actions = &rules->phrases[verb].actions;
    size_t count = 0;
    for (size_t i = 0; i < actions->count; i++) {
        const stag_action *action = &rules->actions[actions->items[i]];
        count += dk_stag_matches(rules, action, scan->mentions, scan->mention_count) &&
                 !stag_list_has(&action->triggers, except);
    }
    return count;
}

/* The verb that triggers all the matching actions, or STAG_NONE. Only one with the most can. */
static int common_verb(const dk_stag_rules *rules, const stag_scan *scan) {
    int best = scan->verbs[0];
    if (scan->verb_count == 1) return best;
    size_t most = 0;
    for (size_t i = 0; i < scan->verb_count; i++) {
        const size_t count = count_matches(rules, scan, scan->verbs[i], STAG_NONE);
        if (count <= most) continue;
        most = count;
        best = scan->verbs[i];
    }
    for (size_t i = 0; i < scan->verb_count; i++)
        if (count_matches(rules, scan, scan->verbs[i], best)) return STAG_NONE;
    return best;
}

/* As `blow` is in `chop the tree with one mighty blow`. */
static bool is_used_as_noun(const dk_stag_rules *rules, const stag_scan *scan, int verb) {
    bool follows_determiner = false, is_found = false;
    for (size_t at = 0; at < scan->words.count; at++) {
        const int phrase = scan->phrases[at];
        if (phrase == verb && !follows_determiner) return false;
        is_found |= phrase == verb;
        if (phrase != STAG_NONE)
            follows_determiner =
                dk_choice_find(STAG_WORDS("a", "an", "the", "one", "my", "some", "with"),
                               stag_word_text(&scan->words, at)) >= 0;
    }
    return is_found;
}

/* A verb that is used as a noun, or is also the name of one of the action's subjects, is no trigger
 * of another action. */
static bool has_every_verb(const dk_stag_rules *rules, const stag_scan *scan, int number) {
    const stag_action *action = &rules->actions[number];
    for (size_t i = 0; i < scan->verb_count; i++)
        if (!stag_list_has(&action->triggers, scan->verbs[i]) &&
            !stag_list_has(&action->subjects, rules->phrases[scan->verbs[i]].entity) &&
            !is_used_as_noun(rules, scan, scan->verbs[i]))
            return false;
    return true;
}

/* Whether the triggers are those of different actions: not all the chosen one's, or if none could
 * be chosen, not all any one's. */
static bool mixes_actions(const dk_stag_rules *rules, const stag_scan *scan,
                          const stag_decision *decision) {
    if (scan->verb_count == 1) return false;
    if (decision->reason == DK_STAG_DONE)
        return !has_every_verb(rules, scan, decision->move.target);
    const stag_list *actions = &rules->phrases[decision->verb].actions;
    for (size_t i = 0; i < actions->count; i++)
        if (has_every_verb(rules, scan, actions->items[i])) return false;
    return true;
}

static stag_decision decide_action(const stag_view *view, const stag_scan *scan) {
    const dk_stag_rules *rules = view->game->rules;
    stag_decision decision = {.move = {STAG_ACT, STAG_NONE}, .verb = common_verb(rules, scan)};
    if (decision.verb == STAG_NONE) {
        decision.reason = DK_STAG_TWO_COMMANDS;
        return decision;
    }
    const stag_list *actions = &rules->phrases[decision.verb].actions;
    size_t performable = 0;
    for (size_t i = 0; i < actions->count && performable < 2; i++) {
        const stag_action *action = &rules->actions[actions->items[i]];
        if (!dk_stag_matches(rules, action, scan->mentions, scan->mention_count)) continue;
        const bool can = dk_stag_can_perform(view, action);
        if (can || decision.move.target == STAG_NONE) decision.move.target = actions->items[i];
        performable += can;
    }
    if (decision.move.target == STAG_NONE)
        decision.reason = scan->mention_count ? DK_STAG_EXTRA_SUBJECT : DK_STAG_NO_SUBJECT;
    else if (performable != 1)
        decision.reason = performable ? DK_STAG_AMBIGUOUS : DK_STAG_UNAVAILABLE;
    else if (!dk_stag_paths_fit(view, &rules->actions[decision.move.target]))
        decision.reason = DK_STAG_GAME_FULL;
    if (mixes_actions(rules, scan, &decision)) decision.reason = DK_STAG_TWO_COMMANDS;
    return decision;
}

static stag_decision decide(const stag_view *view, const stag_scan *scan) {
    if (!scan->verb_count)
        return (stag_decision){.reason = scan->words.count ? DK_STAG_NO_VERB : DK_STAG_EMPTY,
                               .move = {STAG_NO_VERB, STAG_NONE},
                               .verb = STAG_NONE};
    for (size_t i = 0; i < scan->verb_count; i++)
        if (view->game->rules->phrases[scan->verbs[i]].verb != STAG_ACT)
            return decide_builtin(view, scan, scan->verbs[i]);
    return decide_action(view, scan);
}

stag_decision dk_stag_decide(const stag_view *view, const stag_scan *scan) {
    const uint32_t excepting =
        STAG_ROLE_BIT(STAG_ALL) | STAG_ROLE_BIT(STAG_EXCEPT) | STAG_ROLE_BIT(STAG_BUT);
    if (!(scan->roles & excepting)) return decide(view, scan);
    stag_decision decision = decide(view, scan);
    if (decision.reason == DK_STAG_DONE && dk_stag_makes_exception(view->game->rules, scan) &&
        (decision.move.verb == STAG_ACT || decision.move.target != STAG_NONE)) {
        decision.reason = DK_STAG_EXTRA_SUBJECT;
        decision.makes_exception = true;
    }
    return decision;
}
