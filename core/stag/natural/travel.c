/* Chooses a path: by the place that it leads to, by its direction, or as the way back or out. */
#include "stag/natural/natural.h"

static stag_intent refuse(const stag_reader *r, const char *opening, const char *word) {
    dk_buf_printf(r->out, "%s%s. ", opening, word);
    dk_stag_list_exits(r->view->game, r->view->location, r->out);
    return stag_intent_of(DK_STAG_NO_PATH, STAG_GOTO, STAG_NONE);
}

stag_choices dk_stag_places_towards(const stag_view *view, int direction) {
    const stag_exits exits = dk_stag_exits(view->game, view->location);
    stag_choices places = {0};
    for (size_t i = 0; i < exits.count; i++)
        if (direction == STAG_NONE ||
            dk_stag_direction_of(view->game->rules, exits.paths[i]) == direction)
            dk_stag_offer(&places, stag_path_to(exits.paths[i]));
    return places;
}

/* 1 for a place such as `attic` or `north-tower`, -1 for one such as `cellar`, and otherwise 0. */
static int height_of(const dk_stag_rules *rules, int place) {
    const char *name = rules->entities[place].name, *hyphen = strrchr(name, '-');
    const char *noun = hyphen ? hyphen + 1 : name;
    return (dk_choice_find(dk_stag_high_places, noun) >= 0) -
           (dk_choice_find(dk_stag_low_places, noun) >= 0);
}

/* Where `up` or `down` may lead, by the names of places whose paths have no direction. From one
 * cellar, another may lie either way. */
static stag_choices places_by_height(const stag_view *view, int direction) {
    const dk_stag_rules *rules = view->game->rules;
    const int here = height_of(rules, view->location), sign = direction == STAG_UP ? 1 : -1;
    const stag_exits exits = dk_stag_exits(view->game, view->location);
    stag_choices places = {0};
    for (size_t i = 0; i < exits.count; i++) {
        const int place = stag_path_to(exits.paths[i]), rise = height_of(rules, place) - here;
        if ((rise ? rise * sign > 0 : here != 0) &&
            dk_stag_direction_of(rules, exits.paths[i]) == STAG_NONE)
            dk_stag_offer(&places, place);
    }
    return places;
}

/* `go to the marsh`: the one place whose description shares that word with this place's. */
static int place_described_by(const stag_clause *clause, const stag_noun *noun) {
    const stag_reader *r = clause->reader;
    if (noun->part != STAG_INDIRECT || noun->first != noun->last || noun->is_pronoun ||
        dk_stag_find_detail(clause, noun) != r->view->location)
        return STAG_NONE;
    const char *word = stag_word_text(&r->scan->words, noun->last);
    const stag_exits exits = dk_stag_exits(r->view->game, r->view->location);
    int found = STAG_NONE;
    for (size_t i = 0; i < exits.count; i++) {
        const int place = stag_path_to(exits.paths[i]);
        if (!dk_stag_description_has(&r->rules->entities[place], word)) continue;
        if (found != STAG_NONE) return STAG_NONE;
        found = place;
    }
    return found;
}

/* The direction that is typed, or that the verb has in it, as in `leave` and `climb the stairs`. */
static int direction_meant(const stag_clause *clause) {
    if (clause->direction != STAG_NONE || !clause->verb) return clause->direction;
    if (clause->verb->sense.role == STAG_LEAVE) return STAG_OUT;
    const stag_words *words = &clause->reader->scan->words;
    for (size_t i = 0; i < clause->noun_count; i++)
        if (dk_choice_find(dk_stag_stairs, stag_word_text(words, clause->nouns[i].last)) < 0)
            return STAG_NONE;
    if (strcmp(clause->verb->text, "descend") == 0) return STAG_DOWN;
    return dk_choice_find(STAG_WORDS("climb", "ascend"), clause->verb->text) >= 0 ? STAG_UP
                                                                                  : STAG_NONE;
}

static stag_intent go_to_one_of(const stag_reader *r, const stag_choices *places) {
    if (places->count == 1) return stag_intent_of(DK_STAG_DONE, STAG_GOTO, places->items[0]);
    const stag_builtin *builtin = stag_builtin_of(r->rules, STAG_GOTO);
    dk_buf_put(r->out, places->count ? builtin->question : builtin->no_targets);
    if (places->count) dk_stag_ask_which(r->view, places, r->out);
    stag_intent intent = stag_intent_of(DK_STAG_NO_SUBJECT, STAG_GOTO, STAG_NONE);
    intent.is_question = places->count;
    return intent;
}

static stag_intent go_back(const stag_reader *r) {
    const stag_view *view = r->view;
    const bool has_joined = (size_t)view->player < view->game->player_count;
    const int place = has_joined ? view->game->players[view->player].came_from : STAG_STORE;
    if (place == STAG_STORE) return refuse(r, "You have not come from anywhere", "");
    return dk_stag_try_builtin(r, STAG_GOTO, place);
}

static bool names_a_destination(const stag_clause *clause, bool is_leaving) {
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        if (noun->part != STAG_SOURCE && !noun->is_unknown &&
            !(is_leaving && noun->entity == clause->reader->view->location))
            return true;
    }
    return false;
}

stag_intent dk_stag_choose_path(const stag_clause *clause) {
    const stag_reader *r = clause->reader;
    const bool is_leaving = clause->verb && clause->verb->sense.role == STAG_LEAVE;
    if (names_a_destination(clause, is_leaving)) {
        /* `leave the tavern` must not lead into it. */
        if (is_leaving && clause->nouns[0].part != STAG_INDIRECT && !clause->nouns[0].is_unknown &&
            clause->nouns[0].entity != r->view->location) {
            dk_buf_put(r->out, "You are not there.");
            return stag_intent_of(DK_STAG_NO_PATH, STAG_GOTO, STAG_NONE);
        }
        return dk_stag_choose_targets(clause, STAG_GOTO);
    }
    const int direction = direction_meant(clause);
    /* `go down the stairs` goes down, but `go back to the pub` does not go back to somewhere else.
     */
    for (size_t i = 0; i < clause->noun_count; i++) {
        const stag_noun *noun = &clause->nouns[i];
        if (!noun->is_unknown || (direction != STAG_NONE && noun->part != STAG_INDIRECT)) continue;
        const int place = clause->noun_count == 1 ? place_described_by(clause, noun) : STAG_NONE;
        if (place != STAG_NONE) return stag_intent_of(DK_STAG_DONE, STAG_GOTO, place);
        dk_buf_put(r->out, "No way leads from here to the ");
        dk_stag_put_noun(clause, noun, r->out);
        return refuse(r, "", "");
    }
    stag_choices places = dk_stag_places_towards(r->view, direction);
    if (!places.count && (direction == STAG_UP || direction == STAG_DOWN))
        places = places_by_height(r->view, direction);
    if (direction != STAG_NONE && places.count) return go_to_one_of(r, &places);
    if (stag_has_role(clause, STAG_BACK) ||
        (clause->verb && clause->verb->sense.role == STAG_RETURN))
        return go_back(r);
    if (direction == STAG_NONE) return dk_stag_choose_targets(clause, STAG_GOTO);
    if (direction != STAG_OUT)
        return refuse(r, "No way leads ", dk_stag_directions[direction].words[0]);
    const stag_choices any = dk_stag_places_towards(r->view, STAG_NONE);
    return go_to_one_of(r, &any);
}
