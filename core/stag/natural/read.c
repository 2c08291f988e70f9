/* Chooses between the strict reading of a command and the natural one.
 *
 * What the strict reading can carry out stands, unless it is plainly not what was typed:
 *  - speech, and a command that says what not to do or only asks whether to do it;
 *  - a gift or an action that names a player, and would befall something that was not named;
 *  - a trigger alone, which would act on one thing while the command names another in full, or
 *    would hurt a player who is only trying to leave, as with `walk back`;
 *  - a trigger that is the name of what is being taken, as in `take the oil`;
 *  - half of a list, as in `get hat and red potion`;
 *  - looking round or at one thing, when the command points at something else in sight. */
#include "stag/natural/natural.h"

/* The first verb in a command, in either reading. */
typedef struct first_verb {
    const stag_phrase *phrase; /* NULL if there is none. */
    size_t last;               /* Its last word. */
    bool opens_command;        /* Only small words precede it. */
    bool is_negated;
    bool is_in_doubt; /* As in `should I jump`. */
} first_verb;

static first_verb find_first_verb(const stag_reader *r) {
    first_verb verb = {.opens_command = true};
    for (size_t at = 0; at < r->scan->words.count; at++) {
        const stag_phrase *phrase = stag_longest_phrase(r->rules, r->scan, &at);
        const bool is_i = phrase && phrase->verb == STAG_NO_VERB && strcmp(phrase->text, "i") == 0;
        if (phrase && !is_i &&
            (phrase->verb != STAG_NO_VERB || stag_is_english_verb(phrase->sense))) {
            verb.phrase = phrase;
            verb.last = at;
            break;
        }
        const stag_role role = is_i ? STAG_FILLER : phrase ? phrase->sense.role : STAG_NO_ROLE;
        verb.opens_command &= role != STAG_NO_ROLE;
        verb.is_negated = role == STAG_DO_NOT || (verb.is_negated && role == STAG_FILLER);
        verb.is_in_doubt |= role == STAG_SHOULD_I;
    }
    return verb;
}

static stag_intent intent_from(const stag_reader *r, const stag_decision *decision) {
    const stag_move move = decision->move;
    stag_intent intent = stag_intent_of(decision->reason, move.verb, move.target);
    if (move.verb == STAG_ACT) {
        intent.action = move.target;
        intent.target = r->scan->mention_count == 1 ? r->scan->mentions[0] : STAG_NONE;
    }
    if (decision->reason == DK_STAG_DONE) return intent;
    dk_stag_explain(r->view, r->scan, decision, r->out);
    intent.is_question = intent.reason == DK_STAG_NO_SUBJECT || intent.reason == DK_STAG_AMBIGUOUS;
    return intent;
}

stag_intent dk_stag_read_strictly(const stag_reader *r) {
    const stag_decision decision = dk_stag_decide(r->view, r->scan);
    return intent_from(r, &decision);
}

static bool has_unnamed_character(const stag_reader *r, const stag_decision *strict) {
    if (strict->move.verb != STAG_ACT) return false;
    const stag_list *subjects = &r->rules->actions[strict->move.target].subjects;
    const stag_list named = {.items = r->scan->mentions, .count = r->scan->mention_count};
    for (size_t i = 0; i < subjects->count; i++)
        if (r->rules->entities[subjects->items[i]].kind == STAG_CHARACTER &&
            !stag_list_has(&named, subjects->items[i]))
            return true;
    return false;
}

/* Whether the words that the strict reading ignored might name something. */
static bool may_need_correction(const stag_reader *r, const stag_decision *strict,
                                const first_verb *verb) {
    if (strict->move.verb == STAG_GET || strict->move.verb == STAG_DROP)
        return r->scan->roles & STAG_ROLE_BIT(STAG_AND);
    if (r->scan->mention_count || verb->last + 1 == r->scan->words.count) return false;
    return strict->move.verb == STAG_LOOK ||
           (strict->move.verb == STAG_ACT && r->rules->actions[strict->move.target].subjects.count);
}

static bool names_another_in_full(const stag_clause *clause, const stag_action *action) {
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        if (noun->part == STAG_OBJECT && noun->entity != STAG_NONE && !noun->is_pronoun &&
            !stag_list_has(&action->subjects, noun->entity))
            return true;
    }
    return false;
}

/* Whether the natural reading looks at something else than the strict one would, or asks at which.
 */
static bool looks_elsewhere(const stag_clause *clause, const stag_decision *strict,
                            const stag_intent *natural) {
    const stag_verb typed = clause->verb ? clause->verb->sense.builtin : STAG_NO_VERB;
    if (typed != STAG_LOOK && typed != STAG_EXAMINE) return false;
    const bool is_scenery = natural->verb == STAG_EXAMINE &&
                            natural->reason == DK_STAG_NO_SUBJECT && !natural->is_question &&
                            clause->unknown_count && !clause->nouns[0].is_pronoun;
    if (is_scenery)
        return strict->move.verb == STAG_ACT && clause->verb->sense.synonyms >> STAG_EXAMINING & 1;
    if (natural->reason != DK_STAG_DONE)
        return natural->is_question && clause->noun_count > clause->unknown_count &&
               clause->nouns[0].part <= STAG_INDIRECT;
    return clause->noun_count || stag_has_role(clause, STAG_ME) ||
           (stag_has_role(clause, STAG_HERE) && strict->move.verb == STAG_ACT);
}

static bool completes_list(const stag_clause *clause, const stag_decision *strict,
                           const stag_intent *natural) {
    for (size_t i = 0; i < clause->noun_count; i++)
        if (clause->nouns[i].is_pronoun) return false;
    return natural->verb == strict->move.verb && !stag_has_role(clause, STAG_ALL) &&
           (natural->reason == DK_STAG_DONE ? natural->count > 1 : natural->is_question);
}

/* `take the oil`, where `oil` is a trigger too; but not `take a drink`. */
static bool is_thing_not_trigger(const stag_clause *clause, const stag_decision *strict,
                                 const stag_intent *natural) {
    const stag_reader *r = clause->reader;
    if (!stag_is_builtin(natural->verb) || natural->target == STAG_NONE ||
        natural->target != r->rules->phrases[strict->verb].entity || !clause->noun_count)
        return false;
    const size_t at = clause->nouns[0].first;
    return at && strcmp(stag_word_text(&r->scan->words, at - 1), "a") != 0;
}

static bool is_correction(const stag_clause *clause, const stag_decision *strict,
                          const stag_intent *natural) {
    if (strict->move.verb == STAG_LOOK) return looks_elsewhere(clause, strict, natural);
    if (strict->move.verb != STAG_ACT) return completes_list(clause, strict, natural);
    const stag_action *action = &clause->reader->rules->actions[strict->move.target];
    if (names_another_in_full(clause, action) || is_thing_not_trigger(clause, strict, natural))
        return true;
    if (action->health < 0 && natural->verb == STAG_GOTO) return natural->reason == DK_STAG_DONE;
    return !stag_has_effect(action) && looks_elsewhere(clause, strict, natural);
}

/* The command with its first unknown word corrected, for `yes` to confirm. */
static const char *corrected(const stag_reader *r, size_t wrong, const char *verb) {
    dk_buf text = dk_buf_in(r->out->arena);
    for (size_t at = 0; at < r->scan->words.count; at++) {
        if (at) dk_buf_char(&text, ' ');
        dk_buf_put(&text, at == wrong ? verb : stag_word_text(&r->scan->words, at));
    }
    const char *result = dk_buf_text(&text);
    r->out->failed |= !result;
    return result;
}

static stag_intent refuse_verb(const stag_clause *clause) {
    const stag_reader *r = clause->reader;
    stag_intent intent = stag_intent_of(DK_STAG_NO_VERB, STAG_NO_VERB, STAG_NONE);
    if (clause->verb && clause->noun_count) {
        dk_buf_printf(r->out, "You see no way to %s that.", clause->verb->text);
        return intent;
    }
    const size_t at = clause->noun_count ? clause->nouns[0].first : 0;
    const char *verb = dk_stag_likely_verb(r->view, stag_word_text(&r->scan->words, at), false);
    const char *help = r->rules->builtin_words[STAG_HELP];
    if (verb) {
        dk_buf_printf(r->out, "I do not understand that. Did you mean \"%s\"?", verb);
        intent.is_question = true;
        intent.recalled = corrected(r, at, verb);
    } else {
        dk_buf_printf(
            r->out, "I do not understand that. Try \"%s\", or say what to do with something here.",
            help ? help : "look");
    }
    return intent;
}

/* For a trigger that has no action with the things that are named. */
static stag_intent refuse_things(const stag_reader *r, const stag_phrase *trigger) {
    for (size_t i = 0; i < r->scan->mention_count; i++) {
        const int thing = r->scan->mentions[i];
        if (r->rules->entities[thing].kind == STAG_LOCATION || stag_is_available(r->view, thing))
            continue;
        dk_buf_printf(r->out, "You see no %s here.", stag_name_of(r->view, thing));
        return stag_intent_of(DK_STAG_EXTRA_SUBJECT, STAG_ACT, STAG_NONE);
    }
    const stag_operands things = {.targets = r->scan->mentions, .count = r->scan->mention_count};
    dk_buf_printf(r->out, "You see no way to %s",
                  things.count == 1 ? trigger->text : "do that with");
    dk_stag_put_targets(r->view, " ", &things, r->out);
    dk_buf_char(r->out, '.');
    return stag_intent_of(DK_STAG_EXTRA_SUBJECT, STAG_ACT, STAG_NONE);
}

static stag_intent read_clause(const stag_reader *r, const stag_decision *strict,
                               stag_loose_ends *ends) {
    stag_clause clause;
    dk_stag_parse_clause(r, STAG_NO_SPAN, &clause);
    stag_intent intent = dk_stag_choose(&clause);
    if (strict->reason == DK_STAG_DONE && !is_correction(&clause, strict, &intent)) {
        r->out->size = 0;
        return intent_from(r, strict);
    }
    const bool is_bare = !clause.verb && !clause.lone_verb && !clause.unknown_count;
    ends->asks_again = is_bare && !clause.noun_count && stag_has_role(&clause, STAG_AGAIN);
    ends->may_be_answer =
        is_bare || (r->scan->words.count == 1 && clause.verb && intent.reason != DK_STAG_DONE);
    if (intent.reason != DK_STAG_NO_VERB) return intent;
    if (strict->reason == DK_STAG_NO_VERB || strict->reason == DK_STAG_DONE)
        return refuse_verb(&clause);
    if (strict->reason == DK_STAG_EXTRA_SUBJECT && strict->move.verb == STAG_ACT &&
        !strict->makes_exception)
        return refuse_things(r, &r->rules->phrases[strict->verb]);
    return intent_from(r, strict);
}

static bool is_advice(const stag_phrase *verb) {
    return verb->sense.builtin == STAG_HELP || verb->sense.builtin == STAG_HINT;
}

static stag_intent read_command(const stag_reader *r, stag_loose_ends *ends) {
    const first_verb verb = find_first_verb(r);
    stag_intent intent;
    if (!verb.opens_command && dk_stag_read_address(r, &intent)) return intent;
    if (verb.phrase && verb.opens_command && !verb.is_negated && !verb.is_in_doubt &&
        dk_stag_read_speech(r, verb.phrase, verb.last, &intent))
        return intent;
    if (verb.phrase && (verb.is_negated || (verb.is_in_doubt && !is_advice(verb.phrase)))) {
        dk_buf_put(r->out,
                   verb.is_negated
                       ? "Then nothing is done. Say what you do want to do."
                       : "That is for you to find out. Give it as a command, or ask for a hint.");
        return stag_intent_of(DK_STAG_NEGATED, STAG_NO_VERB, STAG_NONE);
    }
    if (r->scan->source_size == 1 && *r->scan->source == '?')
        return stag_intent_of(DK_STAG_DONE, STAG_HELP, STAG_NONE);
    const stag_decision strict = dk_stag_decide(r->view, r->scan);
    const bool is_done = strict.reason == DK_STAG_DONE;
    if (!r->scan->words.count || r->scan->words.count > STAG_MAX_CLAUSE_WORDS)
        return intent_from(r, &strict);
    if (verb.phrase && verb.phrase->sense.builtin == STAG_GIVE &&
        (!is_done || has_unnamed_character(r, &strict))) {
        stag_span name;
        const int recipient = dk_stag_find_named_player(r, verb.last + 1, &name);
        if (recipient != STAG_NONE) return dk_stag_read_gift(r, recipient, name);
    }
    if (verb.phrase && strict.move.verb == STAG_ACT &&
        (!is_done || !r->scan->mention_count || has_unnamed_character(r, &strict)) &&
        dk_stag_refuse_action_on_player(r, verb.phrase, verb.last, &intent))
        return intent;
    if (is_done && verb.phrase && verb.phrase->sense.role == STAG_TELL &&
        strict.move.verb != STAG_ACT && strict.move.target != STAG_NONE) {
        dk_buf_put(r->out, "Nobody here takes that order.");
        return stag_intent_of(DK_STAG_NOT_HERE, STAG_SAY, STAG_NONE);
    }
    if (is_done && !may_need_correction(r, &strict, &verb)) return intent_from(r, &strict);
    return read_clause(r, &strict, ends);
}

stag_intent dk_stag_read_naturally(const stag_reader *r, stag_loose_ends *ends) {
    *ends = (stag_loose_ends){0};
    if (*r->scan->source >= 'A' && *r->scan->source <= 'z')
        return read_command(r, ends); /* It starts with a word, and so with no quote. */
    stag_intent intent;
    if (dk_stag_read_quotation(r, true, &intent)) return intent;
    intent = read_command(r, ends);
    if (intent.reason == DK_STAG_NO_VERB && !ends->asks_again &&
        !(ends->may_be_answer && r->context->is_question))
        dk_stag_read_quotation(r, false, &intent);
    return intent;
}
