/* Matches nouns against what the player can see: here, carried, or at the end of a path. */
#include "stag/natural/natural.h"

static void see(stag_clause *clause, int entity) {
    if (clause->sight_count < STAG_MAX_IN_SIGHT) clause->in_sight[clause->sight_count] = entity;
    clause->sight_count++;
}

static void look_round(stag_clause *clause) {
    if (clause->has_looked) return;
    clause->has_looked = true;
    const stag_view *view = clause->reader->view;
    const size_t count = view->game->rules->entity_count;
    const int places[] = {view->location, STAG_HELD + view->player};
    for (size_t k = 0; k < DK_COUNT(places); k++)
        for (size_t i = 0; (i = stag_next_thing(view->game, places[k], i)) < count; i++)
            see(clause, (int)i);
    see(clause, view->location);
    const stag_exits exits = dk_stag_exits(view->game, view->location);
    for (size_t i = 0; i < exits.count; i++) see(clause, stag_path_to(exits.paths[i]));
    /* Among only some of them, a word could seem to fit one thing when it fits two. */
    if (clause->sight_count > STAG_MAX_IN_SIGHT) clause->sight_count = 0;
}

stag_noun dk_stag_match_word(stag_clause *clause, size_t at) {
    const dk_stag_rules *rules = clause->reader->rules;
    const stag_words *words = &clause->reader->scan->words;
    look_round(clause);
    stag_keyword keyword;
    dk_stag_make_keyword(rules, stag_word_text(words, at), words->items[at].length, &keyword);
    stag_noun noun = {.entity = STAG_NONE, .first = at, .last = at, .fits = clause->fits[at]};
    uint8_t any = 0;
    for (size_t i = 0; i < clause->sight_count; i++) {
        const int entity = clause->in_sight[i];
        const stag_fit fit = dk_stag_fit(&rules->entities[entity], &keyword);
        /* The description of where one stands is of the things in it. */
        const bool is_scenery = fit == STAG_DESCRIBES && entity == clause->reader->view->location;
        noun.fits[i] = (uint8_t)(is_scenery ? STAG_NO_FIT : fit);
        any |= noun.fits[i];
    }
    noun.is_unknown = !any;
    return noun;
}

stag_noun dk_stag_match_name(stag_clause *clause, int entity, size_t first, size_t last) {
    const stag_view *view = clause->reader->view;
    const stag_entity *entities = clause->reader->rules->entities, *named = &entities[entity];
    const stag_noun exact = {.entity = entity, .first = first, .last = last};
    if (stag_is_available(view, entity) || named->kind == STAG_LOCATION || first != last ||
        named->part_count != 1 || dk_stag_carrier_in_sight(view, entity))
        return exact;
    const stag_noun loose = dk_stag_match_word(clause, first);
    bool fits_another = false;
    for (size_t i = 0; i < clause->sight_count; i++) {
        const stag_entity *other = &entities[clause->in_sight[i]];
        /* A `trapdoor` that is elsewhere is not the `door` here. */
        if (loose.fits[i] == STAG_MISSPELT || other->kind == STAG_LOCATION ||
            (loose.fits[i] == STAG_ENDS_ALIKE && other->plain_size < named->plain_size))
            loose.fits[i] = STAG_NO_FIT;
        fits_another |= loose.fits[i] != STAG_NO_FIT;
    }
    return fits_another ? loose : exact;
}

const stag_player *dk_stag_carrier_in_sight(const stag_view *view, int thing) {
    const int place = view->game->places[thing];
    if (!stag_is_held(place) || place - STAG_HELD == view->player) return NULL;
    const stag_player *carrier = &view->game->players[place - STAG_HELD];
    return carrier->location == view->location ? carrier : NULL;
}

/* Narrows `loose` to what `other` fits too. False, with nothing changed, if that leaves nothing. */
static bool narrow(const stag_clause *clause, stag_noun *loose, const uint8_t *other) {
    size_t shared = 0;
    while (shared < clause->sight_count && !(loose->fits[shared] && other[shared])) shared++;
    if (shared == clause->sight_count) return false;
    for (size_t i = 0; i < clause->sight_count; i++)
        if (!other[i] || (loose->fits[i] && other[i] > loose->fits[i])) loose->fits[i] = other[i];
    return true;
}

static bool fits_entity(const stag_clause *clause, const stag_noun *loose, int entity) {
    for (size_t i = 0; i < clause->sight_count; i++)
        if (clause->in_sight[i] == entity) return loose->fits[i];
    return false;
}

/* Makes `before` the noun that the two are together; or gives false if they are two things. */
static bool merge(stag_clause *clause, stag_noun *before, stag_noun *after) {
    const bool is_named = before->entity != STAG_NONE;
    if (is_named && after->entity != STAG_NONE) return before->entity == after->entity;
    if (!is_named && after->entity == STAG_NONE) {
        /* `blue potion` is not the red one. */
        before->has_misfit |= before->is_unknown != after->is_unknown;
        before->is_unknown |= after->is_unknown;
        return before->is_unknown || narrow(clause, before, after->fits);
    }
    const stag_noun name = is_named ? *before : *after;
    stag_noun loose = is_named ? *after : *before;
    if (loose.is_unknown || fits_entity(clause, &loose, name.entity)) {
        before->entity = name.entity;
        before->is_unknown = false;
        return true;
    }
    /* The name may be part of a longer one, as `potion` is of `big-red-potion`. */
    if (name.first != name.last ||
        !narrow(clause, &loose, dk_stag_match_word(clause, name.first).fits))
        return false;
    before->entity = STAG_NONE;
    before->fits = loose.fits;
    return true;
}

void dk_stag_add_noun(stag_clause *clause, stag_noun noun) {
    stag_noun *before = noun.runs_on ? &clause->nouns[clause->noun_count - 1] : NULL;
    if (before && merge(clause, before, &noun))
        before->last = noun.last;
    else
        clause->nouns[clause->noun_count++] = noun;
}

int dk_stag_find_person(stag_clause *clause) {
    const stag_reader *r = clause->reader;
    const int last = r->context->person;
    if (last != STAG_NONE && stag_is_available(r->view, last)) return last;
    look_round(clause);
    int only = STAG_NONE;
    for (size_t i = 0; i < clause->sight_count; i++) {
        if (r->rules->entities[clause->in_sight[i]].kind != STAG_CHARACTER) continue;
        if (only != STAG_NONE) return STAG_NONE;
        only = clause->in_sight[i];
    }
    return only;
}

bool dk_stag_description_has(const stag_entity *entity, const char *word) {
    const char *text = entity->text + entity->name_size;
    const size_t length = strlen(word);
    for (const char *at = text; *at; at++) {
        if (dk_ascii_lower(*at) != *word || (at > text && stag_is_word_byte(at[-1]))) continue;
        size_t same = 1;
        while (same < length && dk_ascii_lower(at[same]) == word[same]) same++;
        if (same == length && !stag_is_word_byte(at[same + (at[same] == 's')])) return true;
    }
    return false;
}

int dk_stag_find_detail(const stag_clause *clause, const stag_noun *noun) {
    const stag_reader *r = clause->reader;
    const char *word = stag_word_text(&r->scan->words, noun->last);
    int found = STAG_NONE;
    for (size_t i = 0; i < clause->sight_count; i++) {
        const stag_entity *entity = &r->rules->entities[clause->in_sight[i]];
        if (entity->kind == STAG_LOCATION || !dk_stag_description_has(entity, word)) continue;
        if (found != STAG_NONE) return r->view->location;
        found = clause->in_sight[i];
    }
    if (found != STAG_NONE) return found;
    const stag_entity *here = &r->rules->entities[r->view->location];
    return dk_stag_description_has(here, word) ? r->view->location : STAG_NONE;
}

size_t dk_stag_candidates(const stag_clause *clause, const stag_noun *noun, int kinds, int *items) {
    if (noun->is_unknown) return 0;
    if (noun->entity != STAG_NONE) {
        items[0] = noun->entity;
        return 1;
    }
    size_t count = 0;
    uint8_t best = STAG_MISSPELT;
    for (size_t i = 0; i < clause->sight_count; i++) {
        const int entity = clause->in_sight[i];
        if (noun->fits[i] < best || !(kinds >> clause->reader->rules->entities[entity].kind & 1))
            continue;
        if (noun->fits[i] > best) count = 0;
        best = noun->fits[i];
        items[count++] = entity;
    }
    return count;
}

void dk_stag_put_noun(const stag_clause *clause, const stag_noun *noun, dk_buf *out) {
    for (size_t at = noun->first; at <= noun->last; at++) {
        if (at > noun->first) dk_buf_char(out, ' ');
        dk_buf_put(out, stag_word_text(&clause->reader->scan->words, at));
    }
}

stag_intent dk_stag_refuse_unknown(const stag_clause *clause, const stag_noun *noun,
                                   stag_verb verb) {
    dk_buf *out = clause->reader->out;
    const stag_entity *here = &clause->reader->rules->entities[clause->reader->view->location];
    const bool is_scenery =
        !noun->is_pronoun && noun->first == noun->last &&
        dk_stag_description_has(here, stag_word_text(&clause->reader->scan->words, noun->last));
    dk_buf_put(out, noun->is_pronoun ? "I am not sure what \""
                    : is_scenery     ? "You can do nothing with the "
                                     : "You see no ");
    dk_stag_put_noun(clause, noun, out);
    dk_buf_put(out, noun->is_pronoun ? "\" means." : is_scenery ? "." : " here.");
    return stag_intent_of(noun->is_pronoun ? DK_STAG_NO_SUBJECT : DK_STAG_NOT_HERE, verb,
                          STAG_NONE);
}

stag_intent dk_stag_ask_which_noun(const stag_clause *clause, const stag_noun *noun, stag_verb verb,
                                   const stag_choices *choices) {
    const stag_reader *r = clause->reader;
    dk_buf_put(r->out, "Which ");
    dk_stag_put_noun(clause, noun, r->out);
    dk_buf_put(r->out, ": ");
    dk_stag_ask_which(r->view, choices, r->out);
    stag_intent intent =
        stag_intent_of(verb == STAG_ACT ? DK_STAG_AMBIGUOUS : DK_STAG_NO_SUBJECT, verb, STAG_NONE);
    intent.is_question = true;
    return intent;
}
