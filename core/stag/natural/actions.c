/* Chooses one of the game's actions, when its trigger or its subjects are not typed as written. */
#include "stag/natural/natural.h"

/* The actions that have been found to fit a clause. */
typedef struct action_search {
    const stag_clause *clause;
    stag_choices possible;
    int first_fit;
    size_t noun_count; /* That an action must account for. */
    bool ignores_tool;
} action_search;

static bool must_be_subject(const stag_clause *clause, const stag_noun *noun) {
    return !noun->is_unknown &&
           (noun->part <= STAG_INDIRECT || (noun->part == STAG_SOURCE && noun == clause->nouns)) &&
           ((noun->part == STAG_OBJECT && clause->noun_count == 1) ||
            noun->entity != clause->reader->view->location);
}

/* Whether the object may be what an action produces: `make a candle`, `get the coin with the
 * tongs`. */
static bool names_result(const stag_clause *clause, const stag_noun *noun) {
    if (!clause->verb) return false;
    if (clause->verb->sense.builtin == STAG_GET)
        return clause->noun_count == 2 && noun->part == STAG_OBJECT &&
               (clause->nouns[0].is_tool || clause->nouns[1].is_tool);
    return clause->verb->sense.synonyms & (1U << STAG_MAKING | 1U << STAG_MENDING);
}

/* The first of the action's subjects that the noun may mean, or STAG_NONE. */
static int subject_for(const stag_clause *clause, const stag_noun *noun,
                       const stag_action *action) {
    int candidates[STAG_MAX_IN_SIGHT];
    const size_t count = dk_stag_candidates(clause, noun, STAG_ANY_KIND, candidates);
    for (size_t i = 0; i < count; i++)
        if (stag_list_has(&action->subjects, candidates[i])) return candidates[i];
    if (names_result(clause, noun) && stag_list_has(&action->produced, noun->entity) &&
        action->subjects.count)
        return action->subjects.items[0];
    return STAG_NONE;
}

/* A tool that an action has no use for does no harm, unless the action wants another. */
static bool is_spare_tool(const action_search *search, const stag_noun *noun,
                          const stag_action *action) {
    const stag_reader *r = search->clause->reader;
    if (!search->ignores_tool || !noun->is_tool) return false;
    for (size_t i = 0; i < action->subjects.count; i++)
        if (r->rules->entities[action->subjects.items[i]].kind == STAG_ARTEFACT) return false;
    int candidates[STAG_MAX_IN_SIGHT];
    return dk_stag_candidates(search->clause, noun, STAG_ANY_KIND, candidates) &&
           stag_holds(r->view, candidates[0]);
}

static bool fits(const action_search *search, const stag_action *action) {
    const stag_clause *clause = search->clause;
    bool names_a_subject = false;
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        const bool is_subject = subject_for(clause, noun, action) != STAG_NONE;
        if (is_subject ? noun->part == STAG_EXCEPTED
                       : must_be_subject(clause, noun) && !is_spare_tool(search, noun, action))
            return false;
        names_a_subject |= is_subject;
    }
    if (search->ignores_tool) return names_a_subject;
    return names_a_subject || stag_has_role(clause, STAG_YES) ||
           dk_stag_matches(clause->reader->rules, action, NULL, 0);
}

static void consider(action_search *search, int number) {
    const stag_reader *r = search->clause->reader;
    const stag_action *action = &r->rules->actions[number];
    const bool can = dk_stag_can_perform(r->view, action);
    const stag_list known = {.items = search->possible.items, .count = search->possible.count};
    if ((!can && search->first_fit != STAG_NONE) || stag_list_has(&known, number) ||
        !fits(search, action))
        return;
    if (search->first_fit == STAG_NONE) search->first_fit = number;
    if (can) dk_stag_offer(&search->possible, number);
}

static void consider_trigger(action_search *search, const stag_phrase *trigger) {
    for (size_t i = 0; i < trigger->actions.count && !search->possible.has_more; i++)
        consider(search, trigger->actions.items[i]);
}

/* False if the clause leaves too much unknown to guess an action from. */
static bool begin(const stag_clause *clause, action_search *search) {
    *search = (action_search){.clause = clause, .first_fit = STAG_NONE};
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        if (noun->is_unknown && (noun->is_pronoun || noun->part == STAG_EXCEPTED)) return false;
        search->noun_count += must_be_subject(clause, noun);
    }
    return search->noun_count ||
           (!clause->unknown_count && (clause->direction == STAG_NONE || clause->noun_count) &&
            !stag_has_role(clause, STAG_BACK) && !stag_has_role(clause, STAG_ALL));
}

static stag_intent ask_which(const action_search *search) {
    const stag_clause *clause = search->clause;
    const stag_reader *r = clause->reader;
    for (size_t i = 0; i < clause->noun_count; i++) {
        stag_choices things = {.has_more = search->possible.has_more};
        for (size_t k = 0; k < search->possible.count; k++) {
            const int thing = subject_for(clause, &clause->nouns[i],
                                          &r->rules->actions[search->possible.items[k]]);
            const stag_list known = {.items = things.items, .count = things.count};
            if (thing != STAG_NONE && !stag_list_has(&known, thing)) dk_stag_offer(&things, thing);
        }
        if (things.count > 1)
            return dk_stag_ask_which_noun(clause, &clause->nouns[i], STAG_ACT, &things);
    }
    dk_buf_put(r->out, "That is ambiguous. ");
    dk_stag_ask_which_action(r->view, &search->possible, STAG_NONE, r->out);
    stag_intent intent = stag_intent_of(DK_STAG_AMBIGUOUS, STAG_ACT, STAG_NONE);
    intent.is_question = true;
    return intent;
}

static stag_intent conclude(const action_search *search) {
    const stag_clause *clause = search->clause;
    const stag_reader *r = clause->reader;
    if (search->first_fit == STAG_NONE)
        return stag_intent_of(DK_STAG_NO_VERB, STAG_NO_VERB, STAG_NONE);
    if (search->possible.count > 1) return ask_which(search);
    const int number = search->possible.count ? search->possible.items[0] : search->first_fit;
    const stag_action *action = &r->rules->actions[number];
    int named[STAG_MAX_CLAUSE_WORDS];
    size_t count = 0;
    for (size_t i = 0; i < clause->noun_count; i++) {
        named[count] = subject_for(clause, &clause->nouns[i], action);
        count += named[count] != STAG_NONE;
    }
    stag_intent intent = stag_intent_of(DK_STAG_DONE, STAG_ACT, count ? named[0] : STAG_NONE);
    intent.action = number;
    if (!search->possible.count) {
        intent.reason = DK_STAG_UNAVAILABLE;
        dk_stag_explain_unavailable(r->view, action, named, count, r->out);
    } else if (!dk_stag_paths_fit(r->view, action)) {
        intent.reason = DK_STAG_GAME_FULL;
        dk_stag_explain(r->view, r->scan, &(stag_decision){.reason = intent.reason}, r->out);
    }
    return intent;
}

stag_intent dk_stag_choose_by_trigger(const stag_clause *clause, const stag_phrase *trigger) {
    action_search search;
    if (begin(clause, &search)) consider_trigger(&search, trigger);
    return conclude(&search);
}

static void consider_synonyms(action_search *search, uint32_t sets) {
    const dk_stag_rules *rules = search->clause->reader->rules;
    for (const stag_list *set = rules->synonyms; sets; sets >>= 1, set++)
        for (size_t i = 0; sets & 1 && i < set->count; i++)
            consider_trigger(search, &rules->phrases[set->items[i]]);
}

stag_intent dk_stag_choose_by_synonyms(const stag_clause *clause, uint32_t sets) {
    action_search search;
    if (begin(clause, &search)) consider_synonyms(&search, sets);
    return conclude(&search);
}

stag_intent dk_stag_choose_without_tool(const stag_clause *clause) {
    action_search search;
    if (begin(clause, &search)) {
        search.ignores_tool = true;
        consider_trigger(&search, clause->verb);
        if (!search.possible.count) consider_synonyms(&search, clause->verb->sense.synonyms);
    }
    return conclude(&search);
}

/* No verb says what is wanted, so nothing is guessed that hurts or that changes nothing. */
stag_intent dk_stag_choose_by_things(const stag_clause *clause) {
    const stag_reader *r = clause->reader;
    action_search search;
    const bool may_guess =
        begin(clause, &search) && search.noun_count && clause->unknown_count == !clause->verb;
    for (size_t i = 0; may_guess && i < r->rules->action_count && !search.possible.has_more; i++) {
        const stag_action *action = &r->rules->actions[i];
        if (action->health >= 0 && stag_has_effect(action) && dk_stag_can_perform(r->view, action))
            consider(&search, (int)i);
    }
    return conclude(&search);
}
