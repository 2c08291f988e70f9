/* Chooses what a clause's verb stands for: the game's own trigger first, then a built-in command,
 * then a trigger that is a synonym. */
#include "stag/natural/natural.h"

static stag_intent not_understood(void) {
    return stag_intent_of(DK_STAG_NO_VERB, STAG_NO_VERB, STAG_NONE);
}

static bool is_understood(stag_intent intent) {
    return intent.reason != DK_STAG_NO_VERB;
}

/* Whether the last noun is a place that a path leads to. */
static bool ends_with_an_exit(const stag_clause *clause) {
    const stag_view *view = clause->reader->view;
    int candidates[STAG_MAX_IN_SIGHT];
    const stag_noun *last = clause->noun_count ? &clause->nouns[clause->noun_count - 1] : NULL;
    return last && last->part <= STAG_INDIRECT &&
           dk_stag_candidates(clause, last, STAG_ANY_KIND, candidates) &&
           dk_stag_has_path(view->game, view->location, candidates[0]);
}

static bool names_a_thing(const stag_clause *clause) {
    int candidates[STAG_MAX_IN_SIGHT];
    return clause->noun_count && clause->nouns[0].part == STAG_OBJECT &&
           dk_stag_candidates(clause, &clause->nouns[0], STAG_ANY_KIND, candidates) &&
           clause->reader->rules->entities[candidates[0]].kind != STAG_LOCATION;
}

/* The built-in that a verb makes with a word that stands apart from it, as in `put it down`. */
static stag_verb split_verb(const stag_clause *clause) {
    const stag_sense sense = clause->verb->sense;
    if (sense.builtin == STAG_GET && clause->direction == STAG_UP) return STAG_GET;
    const bool is_down = clause->direction == STAG_DOWN || stag_has_role(clause, STAG_HERE);
    return sense.role == STAG_PUT && is_down ? STAG_DROP : STAG_NO_VERB;
}

static stag_verb builtin_meant(const stag_clause *clause) {
    const stag_sense sense = clause->verb->sense;
    if (sense.role == STAG_LEAVE)
        return sense.builtin == STAG_DROP &&
                       (names_a_thing(clause) || stag_has_role(clause, STAG_ALL))
                   ? STAG_DROP
                   : STAG_GOTO;
    /* As in `take the causeway`. */
    if (sense.builtin == STAG_GET && strcmp(clause->verb->text, "take") == 0 &&
        !names_a_thing(clause) && ends_with_an_exit(clause))
        return STAG_GOTO;
    return sense.builtin == STAG_LOOK && clause->noun_count ? STAG_EXAMINE : sense.builtin;
}

/* What is no entity may be a player, or a detail that some description mentions. */
static stag_intent examine_unknown(stag_clause *clause) {
    const stag_reader *r = clause->reader;
    stag_noun *noun = &clause->nouns[0];
    stag_span name;
    const int player = dk_stag_find_named_player(r, noun->first, &name);
    if (player != STAG_NONE) return dk_stag_examine_player(r, player);
    const int owner = noun->has_misfit ? STAG_NONE : dk_stag_find_detail(clause, noun);
    if (owner == r->view->location) {
        dk_buf_put(r->out, "There is no more to that than you have seen.");
        return stag_intent_of(DK_STAG_NO_SUBJECT, STAG_EXAMINE, STAG_NONE);
    }
    if (owner == STAG_NONE) return not_understood();
    *noun =
        (stag_noun){.part = noun->part, .entity = owner, .first = noun->first, .last = noun->last};
    clause->unknown_count--;
    return not_understood();
}

static stag_intent examine(stag_clause *clause) {
    const stag_reader *r = clause->reader;
    if (clause->noun_count == 1 && clause->unknown_count && !clause->nouns[0].is_pronoun) {
        const stag_intent other = examine_unknown(clause);
        if (is_understood(other)) return other;
    }
    if (clause->noun_count > clause->unknown_count &&
        clause->nouns[0].entity != r->view->location) {
        const stag_intent own =
            dk_stag_choose_by_synonyms(clause, 1U << STAG_EXAMINING | clause->verb->sense.synonyms);
        if (own.reason == DK_STAG_DONE || own.is_question) return own;
        r->out->size = 0;
    }
    if (!clause->noun_count && stag_has_role(clause, STAG_ME))
        return stag_intent_of(DK_STAG_DONE, STAG_INVENTORY, STAG_NONE);
    if (!clause->noun_count &&
        (stag_has_role(clause, STAG_HERE) || stag_has_role(clause, STAG_ALL)))
        return stag_intent_of(DK_STAG_DONE, STAG_LOOK, STAG_NONE);
    return dk_stag_choose_targets(clause, STAG_EXAMINE);
}

/* No player was named, or read.c would have dealt with it. */
static stag_intent give_to_no_one(const stag_clause *clause) {
    const stag_reader *r = clause->reader;
    const stag_noun *last = clause->noun_count ? &clause->nouns[clause->noun_count - 1] : NULL;
    if (last && last->part == STAG_INDIRECT && last->is_unknown)
        return dk_stag_refuse_unknown(clause, last, STAG_GIVE);
    if (last &&
        (last->part == STAG_INDIRECT ||
         (last->entity != STAG_NONE && r->rules->entities[last->entity].kind == STAG_CHARACTER)))
        return not_understood();
    stag_intent intent = dk_stag_choose_targets(clause, STAG_GIVE);
    if (intent.reason != DK_STAG_DONE) return intent;
    dk_buf_put(r->out, "To whom?");
    intent = stag_intent_of(DK_STAG_NO_SUBJECT, STAG_GIVE, STAG_NONE);
    intent.is_question = true;
    return intent;
}

static stag_intent run_builtin(stag_clause *clause, stag_verb verb) {
    if (verb == STAG_GOTO) return dk_stag_choose_path(clause);
    if (verb == STAG_EXAMINE) return examine(clause);
    if (verb == STAG_GIVE) return give_to_no_one(clause);
    if (stag_builtin_of(clause->reader->rules, verb)->takes_target)
        return dk_stag_choose_targets(clause, verb);
    return clause->noun_count ? not_understood()
                              : dk_stag_try_builtin(clause->reader, verb, STAG_NONE);
}

static bool has_tool(const stag_clause *clause) {
    for (size_t i = 0; i < clause->noun_count; i++)
        if (clause->nouns[i].is_tool) return clause->noun_count > 1;
    return false;
}

static bool is_artefact(const stag_clause *clause, const stag_noun *noun) {
    int candidates[STAG_MAX_IN_SIGHT];
    return dk_stag_candidates(clause, noun, STAG_ANY_KIND, candidates) &&
           clause->reader->rules->entities[candidates[0]].kind == STAG_ARTEFACT;
}

/* `bribe the guard with the gin` and `show the gin to the guard`. */
static bool uses_one_on_another(const stag_clause *clause) {
    const stag_noun *nouns = clause->nouns;
    if (clause->noun_count != 2 || nouns[0].part == nouns[1].part ||
        nouns[0].part > STAG_INDIRECT || nouns[1].part > STAG_INDIRECT)
        return false;
    return is_artefact(clause, &nouns[nouns[1].is_tool]);
}

/* Whether the verb may stand for any trigger. */
static bool is_any_use(const stag_clause *clause) {
    const stag_sense sense = clause->verb->sense;
    if (sense.synonyms >> STAG_USING & 1) return true;
    if (sense.builtin == STAG_LOOK || sense.builtin == STAG_EXAMINE || sense.builtin == STAG_DROP ||
        sense.synonyms >> STAG_TALKING & 1)
        return false;
    if (uses_one_on_another(clause)) return true;
    return (sense.role == STAG_PUT || sense.builtin == STAG_GET) && clause->noun_count > 1 &&
           clause->nouns[clause->noun_count - 1].part == STAG_INDIRECT;
}

/* In `put the key in the keyhole`, the keyhole is the door whose description has one. */
static bool settle_detail(stag_clause *clause) {
    if (clause->noun_count > 2 || clause->unknown_count != 1) return false;
    stag_noun *noun = &clause->nouns[clause->noun_count - 1];
    if (!noun->is_unknown ||
        noun->part != (clause->noun_count == 1 ? STAG_OBJECT : STAG_INDIRECT) || noun->is_tool ||
        noun->is_pronoun || noun->has_misfit)
        return false;
    const int owner = dk_stag_find_detail(clause, noun);
    if (owner == STAG_NONE || clause->reader->rules->entities[owner].kind != STAG_FURNITURE)
        return false;
    noun->entity = owner;
    noun->is_unknown = false;
    clause->unknown_count--;
    return true;
}

/* `can I have the lamp` takes it, if there is no way to use it now. */
static stag_intent take_instead(const stag_clause *clause, stag_intent refusal) {
    const stag_reader *r = clause->reader;
    int candidates[STAG_MAX_IN_SIGHT];
    if (clause->noun_count != 1 ||
        dk_stag_candidates(clause, clause->nouns, STAG_ANY_KIND, candidates) != 1 ||
        stag_check_builtin(r->view, (stag_move){STAG_GET, candidates[0]}) != DK_STAG_DONE)
        return refusal;
    r->out->size = 0;
    return stag_intent_of(DK_STAG_DONE, STAG_GET, candidates[0]);
}

/* As `leave`, `return` and `examine the room` are, while `grab` asks what. Their trigger has had
 * its turn in the strict reading. */
static bool is_whole_without_noun(const stag_clause *clause) {
    const stag_sense sense = clause->verb->sense;
    if (clause->noun_count) return false;
    return sense.builtin == STAG_GET || sense.role == STAG_LEAVE || sense.role == STAG_RETURN ||
           (sense.builtin == STAG_EXAMINE &&
            (stag_has_role(clause, STAG_HERE) || stag_has_role(clause, STAG_ME)));
}

static stag_intent choose_action(const stag_clause *clause, stag_verb builtin) {
    const stag_phrase *verb = clause->verb;
    stag_intent intent = not_understood();
    if (verb->verb == STAG_ACT && !is_whole_without_noun(clause))
        intent = dk_stag_choose_by_trigger(clause, verb);
    if (!is_understood(intent) && verb->sense.synonyms && builtin != STAG_EXAMINE &&
        (builtin != STAG_GOTO || clause->noun_count))
        intent = dk_stag_choose_by_synonyms(clause, verb->sense.synonyms);
    if (!is_understood(intent) && is_any_use(clause)) intent = dk_stag_choose_by_things(clause);
    return intent;
}

/* For a verb that is no built-in, and has found no action as the clause stands. */
static stag_intent choose_action_loosely(stag_clause *clause) {
    if (has_tool(clause) && !(clause->verb->sense.synonyms >> STAG_USING & 1))
        return dk_stag_choose_without_tool(clause);
    if (!settle_detail(clause)) return not_understood();
    const stag_intent intent = choose_action(clause, STAG_NO_VERB);
    const bool hurts =
        intent.reason == DK_STAG_DONE && clause->reader->rules->actions[intent.action].health < 0;
    return hurts ? not_understood() : intent;
}

static stag_intent choose_with_verb(stag_clause *clause) {
    const stag_verb split = split_verb(clause);
    if (split != STAG_NO_VERB) {
        const stag_intent use =
            is_any_use(clause) ? dk_stag_choose_by_things(clause) : not_understood();
        return is_understood(use) ? use : run_builtin(clause, split);
    }
    const stag_verb builtin = builtin_meant(clause);
    stag_intent intent = choose_action(clause, builtin);
    if (builtin != STAG_NO_VERB)
        return is_understood(intent) ? intent : run_builtin(clause, builtin);
    if (!is_understood(intent)) intent = choose_action_loosely(clause);
    if (intent.reason != DK_STAG_DONE && !intent.is_question &&
        strcmp(clause->verb->text, "have") == 0)
        return take_instead(clause, intent);
    return intent;
}

/* `wave the smoker at the hive`: whatever the verb, one thing is used on another. */
static stag_intent choose_with_unknown_verb(const stag_clause *clause) {
    const stag_reader *r = clause->reader;
    if (clause->noun_count != 3 || clause->unknown_count != 1 || !clause->nouns[0].is_unknown ||
        clause->nouns[0].last || clause->nouns[2].part != STAG_INDIRECT ||
        dk_stag_likely_verb(r->view, stag_word_text(&r->scan->words, 0), false))
        return not_understood();
    return dk_stag_choose_by_things(clause);
}

static bool is_distant_place(const stag_clause *clause, const stag_noun *noun) {
    return noun->entity != STAG_NONE && noun->entity != clause->reader->view->location &&
           clause->reader->rules->entities[noun->entity].kind == STAG_LOCATION;
}

/* `i`, `north`, `back` or `tavern`. Any unknown word might have been the verb. */
static stag_intent choose_without_verb(const stag_clause *clause) {
    if (stag_has_role(clause, STAG_HELLO) && !clause->lone_verb && names_a_thing(clause))
        return dk_stag_choose_by_synonyms(clause, 1U << STAG_TALKING);
    /* Words round a question, as in `need a hint`, do no harm. */
    const bool is_question = clause->lone_verb && clause->unknown_count == clause->noun_count;
    if (clause->unknown_count && !is_question) return choose_with_unknown_verb(clause);
    if (clause->noun_count && !is_question)
        return clause->noun_count == 1 && !clause->nouns[0].is_pronoun &&
                       (ends_with_an_exit(clause) || is_distant_place(clause, clause->nouns))
                   ? dk_stag_choose_path(clause)
                   : not_understood();
    const stag_verb lone = clause->lone_verb ? clause->lone_verb->sense.builtin : STAG_NO_VERB;
    if (lone == STAG_NO_VERB || lone == STAG_SAY)
        return !clause->noun_count &&
                       (clause->direction != STAG_NONE || stag_has_role(clause, STAG_BACK))
                   ? dk_stag_choose_path(clause)
                   : not_understood();
    return dk_stag_try_builtin(clause->reader, lone, STAG_NONE);
}

stag_intent dk_stag_choose(stag_clause *clause) {
    const stag_reader *r = clause->reader;
    if (!clause->has_two_verbs)
        return clause->verb ? choose_with_verb(clause) : choose_without_verb(clause);
    dk_stag_explain(r->view, r->scan, &(stag_decision){.reason = DK_STAG_TWO_COMMANDS}, r->out);
    return stag_intent_of(DK_STAG_TWO_COMMANDS, STAG_NO_VERB, STAG_NONE);
}
