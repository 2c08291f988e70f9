/* Chooses the things that a built-in command acts on: one, a list, or all but some. */
#include "stag/natural/natural.h"

static bool would_do(const stag_reader *r, stag_verb verb, int target) {
    return stag_check_builtin(r->view, (stag_move){verb, target}) == DK_STAG_DONE;
}

/* Whether something here is described as having the thing, as a guard may have a key. */
static bool is_out_of_reach(const stag_view *view, int thing) {
    const dk_stag_rules *rules = view->game->rules;
    if (view->game->places[thing] != STAG_STORE || rules->entities[thing].kind != STAG_ARTEFACT)
        return false;
    for (size_t i = 0; (i = stag_next_thing(view->game, view->location, i)) < rules->entity_count;
         i++)
        if (rules->entities[i].kind != STAG_ARTEFACT &&
            dk_stag_description_has(&rules->entities[i], rules->entities[thing].name))
            return true;
    return false;
}

stag_intent dk_stag_try_builtin(const stag_reader *r, stag_verb verb, int target) {
    const stag_view *view = r->view;
    const dk_stag_reason reason = stag_check_builtin(view, (stag_move){verb, target});
    const stag_player *carrier =
        reason == DK_STAG_NOT_HERE ? dk_stag_carrier_in_sight(view, target) : NULL;
    if (carrier)
        dk_buf_printf(r->out, "%s has the %s.", carrier->name, stag_name_of(view, target));
    else if (reason == DK_STAG_NOT_HERE && is_out_of_reach(view, target))
        stag_put_sentence("You cannot get at the ", stag_name_of(view, target), r->out);
    else if (reason != DK_STAG_DONE)
        stag_builtin_of(r->rules, verb)->explain(view, target, reason, r->out);
    if (reason == DK_STAG_NO_PATH) {
        dk_buf_char(r->out, ' ');
        dk_stag_list_exits(view->game, view->location, r->out);
    }
    return stag_intent_of(reason, verb, target);
}

static stag_intent refuse(const stag_reader *r, dk_stag_reason reason, stag_verb verb,
                          const char *text) {
    dk_buf_put(r->out, text);
    return stag_intent_of(reason, verb, STAG_NONE);
}

static int kinds_for(stag_verb verb) {
    return verb == STAG_GOTO      ? STAG_PLACES
           : verb == STAG_EXAMINE ? STAG_ANY_KIND
                                  : STAG_ANY_KIND & ~STAG_PLACES;
}

/* One goes to, and looks at, what follows a preposition. One does not take it. */
static bool is_target(const stag_noun *noun, stag_verb verb) {
    return noun->part == STAG_OBJECT ||
           (noun->part == STAG_INDIRECT && (verb == STAG_GOTO || verb == STAG_EXAMINE));
}

static stag_intent ask_for_target(const stag_clause *clause, stag_verb verb) {
    const stag_reader *r = clause->reader;
    const stag_builtin *builtin = stag_builtin_of(r->rules, verb);
    stag_choices choices = {0};
    for (int i = 0; (size_t)i < r->rules->entity_count && !choices.has_more; i++)
        if (would_do(r, verb, i) &&
            (verb != STAG_EXAMINE || r->rules->entities[i].kind != STAG_LOCATION))
            dk_stag_offer(&choices, i);
    if (choices.count == 1 && stag_has_role(clause, STAG_YES))
        return stag_intent_of(DK_STAG_DONE, verb, choices.items[0]);
    stag_intent intent = refuse(r, DK_STAG_NO_SUBJECT, verb,
                                choices.count ? builtin->question : builtin->no_targets);
    if (choices.count) dk_stag_ask_which(r->view, &choices, r->out);
    intent.is_question = choices.count;
    return intent;
}

static stag_intent choose_one(const stag_clause *clause, const stag_noun *noun, stag_verb verb) {
    const stag_reader *r = clause->reader;
    if (noun->entity != STAG_NONE) return dk_stag_try_builtin(r, verb, noun->entity);
    int candidates[STAG_MAX_IN_SIGHT];
    const size_t count = dk_stag_candidates(clause, noun, kinds_for(verb), candidates);
    if (!count) return dk_stag_refuse_unknown(clause, noun, verb);
    stag_choices choices = {0};
    for (size_t i = 0; i < count; i++)
        if (would_do(r, verb, candidates[i])) dk_stag_offer(&choices, candidates[i]);
    if (choices.count > 1) return dk_stag_ask_which_noun(clause, noun, verb, &choices);
    return dk_stag_try_builtin(r, verb, choices.count ? choices.items[0] : candidates[0]);
}

enum { UNMARKED, WANTED, EXCEPTED };

/* A mark for each entity, in the arena; or NULL. */
static uint8_t *make_marks(const stag_reader *r) {
    uint8_t *marks = DK_NEW(r->out->arena, uint8_t, r->rules->entity_count);
    r->out->failed |= !marks;
    return marks;
}

/* Marks all that a noun may mean. False if it means nothing. */
static bool mark(const stag_clause *clause, const stag_noun *noun, uint8_t as, uint8_t *marks) {
    int candidates[STAG_MAX_IN_SIGHT];
    const size_t count = dk_stag_candidates(clause, noun, kinds_for(STAG_GET), candidates);
    for (size_t i = 0; i < count; i++)
        if (marks[candidates[i]] < as) marks[candidates[i]] = as;
    return count;
}

/* The entities that have this mark and would do. */
static stag_intent collect(const stag_reader *r, stag_verb verb, const uint8_t *marks,
                           uint8_t wanted) {
    stag_intent intent = stag_intent_of(DK_STAG_DONE, verb, STAG_NONE);
    int *items = NULL;
    bool any_would_do = false;
    for (size_t i = 0, capacity = 0; i < r->rules->entity_count; i++) {
        if (!would_do(r, verb, (int)i)) continue;
        any_would_do = true;
        if (marks[i] != wanted) continue;
        items = dk_arena_extend(r->out->arena, items, intent.count, &capacity, sizeof *items);
        r->out->failed |= !items;
        if (!items) return stag_intent_of(DK_STAG_NO_SUBJECT, verb, STAG_NONE);
        items[intent.count++] = (int)i;
    }
    intent.several = items;
    if (items) return intent;
    return refuse(r, DK_STAG_NO_SUBJECT, verb,
                  any_would_do ? "That leaves nothing."
                               : stag_builtin_of(r->rules, verb)->no_targets);
}

/* `all`, `all potions`, `all except the hat`. A word that is not understood might have been meant
 * to spare something, so it stops the whole command. */
static stag_intent choose_all(const stag_clause *clause, stag_verb verb) {
    const stag_reader *r = clause->reader;
    uint8_t *marks = make_marks(r), wanted = UNMARKED;
    if (!marks) return stag_intent_of(DK_STAG_NO_SUBJECT, verb, STAG_NONE);
    bool has_exception = false;
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        const bool is_excepted = noun->part == STAG_EXCEPTED;
        if (!is_excepted && noun->entity == r->view->location) continue;
        if (!mark(clause, noun, is_excepted ? EXCEPTED : WANTED, marks))
            return dk_stag_refuse_unknown(clause, noun, verb);
        if (!is_excepted && noun->part != STAG_OBJECT)
            return refuse(r, DK_STAG_EXTRA_SUBJECT, verb,
                          "Say \"all\", or \"all except\" something.");
        has_exception |= is_excepted;
        if (!is_excepted) wanted = WANTED;
    }
    if (has_exception || !(stag_has_role(clause, STAG_EXCEPT) || stag_has_role(clause, STAG_BUT)))
        return collect(r, verb, marks, wanted);
    stag_intent intent = refuse(r, DK_STAG_NO_SUBJECT, verb, "All except what?");
    intent.is_question = true;
    return intent;
}

/* Whether a noun that is no target makes the command mean more than the built-in can do, as `in the
 * censer` does in `drop the kelp in the censer`. */
static bool is_extra(const stag_clause *clause, const stag_noun *noun, stag_verb verb) {
    return noun->part == STAG_INDIRECT && !is_target(noun, verb) && !noun->is_unknown &&
           noun->entity != clause->reader->view->location;
}

/* Whether another noun names one of the things that this one may mean, as an answer does. */
static bool is_settled_elsewhere(const stag_clause *clause, const stag_noun *noun, stag_verb verb) {
    int mine[STAG_MAX_IN_SIGHT], theirs[STAG_MAX_IN_SIGHT];
    const stag_list meanings = {.items = mine,
                                .count = dk_stag_candidates(clause, noun, kinds_for(verb), mine)};
    const stag_noun *last = &clause->nouns[clause->noun_count - 1];
    return meanings.count > 1 && last != noun && last->runs_on &&
           dk_stag_candidates(clause, last, kinds_for(verb), theirs) == 1 &&
           stag_list_has(&meanings, theirs[0]);
}

/* Every one must do, or none is acted on. */
static stag_intent choose_list(const stag_clause *clause, const stag_noun *const *nouns,
                               size_t count, stag_verb verb) {
    const stag_reader *r = clause->reader;
    uint8_t *marks = make_marks(r);
    if (!marks) return stag_intent_of(DK_STAG_NO_SUBJECT, verb, STAG_NONE);
    for (size_t i = 0; i < count; i++) {
        if (is_settled_elsewhere(clause, nouns[i], verb)) continue;
        const bool is_answer = i > 1 && nouns[i] == &clause->nouns[clause->noun_count - 1];
        if (i && nouns[i]->runs_on && !is_answer &&
            (nouns[i]->entity == STAG_NONE || nouns[i - 1]->entity == STAG_NONE)) {
            const stag_noun both = {.first = nouns[i - 1]->first, .last = nouns[i]->last};
            return dk_stag_refuse_unknown(clause, &both, verb);
        }
        const stag_intent one = choose_one(clause, nouns[i], verb);
        if (one.reason != DK_STAG_DONE) return one;
        marks[one.target] = WANTED;
    }
    for (size_t i = 0; i < clause->noun_count; i++)
        if (clause->nouns[i].part == STAG_EXCEPTED)
            mark(clause, &clause->nouns[i], EXCEPTED, marks);
    return collect(r, verb, marks, WANTED);
}

stag_intent dk_stag_choose_targets(const stag_clause *clause, stag_verb verb) {
    const stag_reader *r = clause->reader;
    const bool takes_several = stag_builtin_of(r->rules, verb)->takes_several;
    if (takes_several && stag_has_role(clause, STAG_ALL)) return choose_all(clause, verb);
    const stag_noun *nouns[STAG_MAX_CLAUSE_WORDS], *unknown = NULL;
    size_t count = 0;
    bool has_extra = false, has_exception = false;
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        has_extra |= is_extra(clause, noun, verb);
        has_exception |= noun->part == STAG_EXCEPTED;
        if (!is_target(noun, verb)) continue;
        /* In `take the stairs to the crypt`, the stairs are only scenery. */
        if (noun->is_unknown && (!takes_several || noun->first < clause->verb_at))
            unknown = unknown ? unknown : noun;
        else
            nouns[count++] = noun;
    }
    if (!count)
        return unknown ? dk_stag_refuse_unknown(clause, unknown, verb)
                       : ask_for_target(clause, verb);
    if (has_extra || (!takes_several && (count > 1 || has_exception))) {
        dk_buf_printf(r->out, "Name just one thing after \"%s\".",
                      clause->verb ? clause->verb->text : r->rules->builtin_words[verb]);
        return stag_intent_of(DK_STAG_EXTRA_SUBJECT, verb, STAG_NONE);
    }
    return count == 1 && !has_exception ? choose_one(clause, nouns[0], verb)
                                        : choose_list(clause, nouns, count, verb);
}
