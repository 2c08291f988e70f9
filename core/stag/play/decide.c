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
    return decision;
}

stag_decision dk_stag_decide(const stag_view *view, const stag_scan *scan) {
    if (!scan->verb_count)
        return (stag_decision){scan->word_count ? DK_STAG_NO_VERB : DK_STAG_EMPTY,
                               {STAG_NO_VERB, STAG_NONE},
                               STAG_NONE};
    for (size_t i = 0; i < scan->verb_count; i++)
        if (view->game->rules->phrases[scan->verbs[i]].verb != STAG_ACT)
            return decide_builtin(view, scan, scan->verbs[i]);
    return decide_action(view, scan);
}
