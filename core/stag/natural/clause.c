/* Parses a command into a verb, nouns, and the small words that relate them. */
#include "stag/natural/natural.h"

typedef struct clause_parser {
    stag_clause *clause;
    const stag_scan *scan;
    stag_case part; /* Of the next noun. */
    bool runs_on;   /* The last word but fillers was a noun. */
    bool expects_noun;
    bool expects_tool;
} clause_parser;

static bool is_word(const clause_parser *p, size_t at, const char *word) {
    return strcmp(stag_word_text(&p->scan->words, at), word) == 0;
}

static bool follows_mark(const stag_scan *scan, size_t at, const char *marks) {
    const char mark = (char)(at ? scan->source[scan->words.items[at - 1].source_end] : '\0');
    return mark && strchr(marks, mark);
}

static void add_noun(clause_parser *p, stag_noun noun) {
    noun.part = p->part;
    noun.is_tool = p->part == STAG_INDIRECT && p->expects_tool;
    /* An unknown first word may be the verb, and must not pass for an adjective of the next. */
    const bool may_be_verb = !p->clause->verb && noun.is_unknown;
    noun.runs_on = p->runs_on && !follows_mark(p->scan, noun.first, ",");
    dk_stag_add_noun(p->clause, noun);
    p->runs_on = !may_be_verb;
    p->expects_noun = may_be_verb;
}

static void add_name(clause_parser *p, int entity, size_t first, size_t last) {
    add_noun(p, dk_stag_match_name(p->clause, entity, first, last));
}

static void add_pronoun(clause_parser *p, int entity, size_t at) {
    p->runs_on = false;
    add_noun(p, (stag_noun){.entity = entity,
                            .first = at,
                            .last = at,
                            .is_unknown = entity == STAG_NONE,
                            .is_pronoun = true});
    p->runs_on = false;
}

static void begin_part(clause_parser *p, stag_case part) {
    /* An exception or a topic runs to the end: "about the key to the door". */
    if (p->part < STAG_TOPIC || part == STAG_EXCEPTED) p->part = part;
    p->runs_on = p->expects_tool = false;
    p->expects_noun = true;
}

static bool is_noun_next(const clause_parser *p, size_t at) {
    if (at + 1 == p->scan->words.count) return false;
    const int next = p->scan->phrases[at + 1];
    return next == STAG_NONE || !p->clause->reader->rules->phrases[next].sense.role;
}

static void add_small_word(clause_parser *p, stag_sense sense, size_t at) {
    stag_clause *clause = p->clause;
    const int it = clause->reader->context->it;
    clause->roles |= STAG_ROLE_BIT(sense.role);
    switch (sense.role) {
    case STAG_PREPOSITION:
        if (clause->verb || clause->noun_count) begin_part(p, STAG_INDIRECT);
        p->expects_tool = is_word(p, at, "with") || is_word(p, at, "using");
        break;
    case STAG_FROM: begin_part(p, STAG_SOURCE); break;
    case STAG_ABOUT: begin_part(p, STAG_TOPIC); break;
    case STAG_FOR: begin_part(p, clause->noun_count ? STAG_TOPIC : STAG_INDIRECT); break;
    case STAG_EXCEPT:
    case STAG_BUT:
        if (clause->verb || stag_has_role(clause, STAG_ALL)) begin_part(p, STAG_EXCEPTED);
        break;
    case STAG_AND: p->runs_on = p->expects_noun = false; break;
    case STAG_IT: add_pronoun(p, it, at); break;
    case STAG_THAT:
        if (!is_noun_next(p, at)) add_pronoun(p, it, at);
        break;
    case STAG_HIM_OR_HER: add_pronoun(p, dk_stag_find_person(clause), at); break;
    case STAG_DIRECTION:
        if (clause->direction == STAG_NONE) clause->direction = sense.direction;
        if (sense.direction == STAG_IN) begin_part(p, STAG_INDIRECT);
        break;
    default: break;
    }
}

static bool is_lone_verb(const dk_stag_rules *rules, const stag_phrase *phrase) {
    const stag_verb verb = phrase->sense.builtin;
    return phrase->verb == STAG_NO_VERB && verb != STAG_NO_VERB && verb != STAG_LOOK &&
           !stag_builtin_of(rules, verb)->takes_target;
}

static bool is_verb(const stag_phrase *phrase) {
    return phrase->verb != STAG_NO_VERB || stag_is_english_verb(phrase->sense);
}

/* Whether the verb so far only leads up to another, as in `go and get` or `try opening`. */
static bool is_auxiliary(const stag_clause *clause) {
    const stag_sense sense = clause->verb->sense;
    return (sense.builtin == STAG_GOTO || sense.synonyms >> STAG_USING & 1) &&
           clause->verb->verb == STAG_NO_VERB && !clause->noun_count &&
           clause->direction == STAG_NONE && !stag_has_role(clause, STAG_BACK);
}

/* `ask the smith to mend it` is one command, with the smith among its subjects. */
static bool is_request(const clause_parser *p, const stag_phrase *second, size_t at) {
    const stag_clause *clause = p->clause;
    const int asked = clause->noun_count == 1 ? clause->nouns[0].entity : STAG_NONE;
    return second->verb == STAG_ACT && asked != STAG_NONE &&
           clause->reader->rules->entities[asked].kind == STAG_CHARACTER &&
           strcmp(clause->verb->text, "ask") == 0 && is_word(p, at - 1, "to");
}

/* `use the key to open the gate` is `open the gate with the key`. */
static bool gives_purpose(const clause_parser *p, size_t at) {
    const stag_clause *clause = p->clause;
    return clause->verb && clause->verb->sense.synonyms >> STAG_USING & 1 &&
           clause->noun_count == 1 && !clause->nouns[0].is_unknown && is_word(p, at - 1, "to");
}

static void add_verb(clause_parser *p, const stag_phrase *phrase, size_t first, size_t last) {
    stag_clause *clause = p->clause;
    /* `take hook` may mean the boathook, though `hook` is a verb. */
    const bool follows_the = !clause->verb && first && is_word(p, first - 1, "the");
    const bool is_in_place_of_noun = clause->verb && (p->expects_noun || p->runs_on);
    if (first == last && (follows_the || is_in_place_of_noun)) {
        const stag_noun noun = dk_stag_match_word(clause, first);
        const bool is_own = phrase->verb != STAG_NO_VERB;
        if (!noun.is_unknown || follows_the ||
            (!is_own && !is_auxiliary(clause) && !follows_mark(p->scan, first, ",.;"))) {
            add_noun(p, noun);
            return;
        }
    }
    if (is_lone_verb(clause->reader->rules, phrase)) {
        /* Before other words, `i` is the player. */
        if (strcmp(phrase->text, "i") != 0 || p->scan->words.count == 1) clause->lone_verb = phrase;
        return;
    }
    if (gives_purpose(p, first)) {
        clause->nouns[0].part = STAG_INDIRECT;
        clause->nouns[0].is_tool = true;
    } else if (clause->verb && !is_auxiliary(clause) && !is_request(p, phrase, first)) {
        clause->has_two_verbs = true;
    }
    /* What comes before the verb is a thing only if it is named outright. */
    for (size_t i = 0; !clause->verb && i < clause->noun_count; i++)
        clause->nouns[i].is_unknown |= clause->nouns[i].entity == STAG_NONE;
    clause->verb = phrase;
    clause->verb_at = first;
    p->part = STAG_OBJECT;
    p->runs_on = false;
    p->expects_noun = true;
}

static bool is_adverb(const stag_scan *scan, size_t at) {
    const size_t length = scan->words.items[at].length;
    return length > 5 && strcmp(stag_word_text(&scan->words, at) + length - 2, "ly") == 0;
}

/* The verb of which the word is the form in -ing, as in `go fishing`; or NULL. */
static const stag_phrase *find_gerund(const clause_parser *p, size_t at) {
    const dk_stag_rules *rules = p->clause->reader->rules;
    const char *word = stag_word_text(&p->scan->words, at);
    const size_t length = p->scan->words.items[at].length;
    if (length < 6 || length > DK_MAX_STAG_NAME_BYTES || strcmp(word + length - 3, "ing") != 0 ||
        !p->clause->verb || !is_auxiliary(p->clause))
        return NULL;
    char stem[DK_MAX_STAG_NAME_BYTES];
    const size_t size = length - 3;
    memcpy(stem, word, size);
    stem[size] = 'e';
    const size_t sizes[] = {size, size + 1, size - (stem[size - 1] == stem[size - 2])};
    for (size_t i = 0; i < DK_COUNT(sizes); i++) {
        const int found = stag_find_phrase(rules, STAG_NONE, stem, sizes[i]);
        if (found != STAG_NONE && is_verb(&rules->phrases[found])) return &rules->phrases[found];
    }
    return NULL;
}

/* `north` or `floor` may be part of the name of something in sight. A path's direction comes first.
 */
static bool add_as_part_of_name(clause_parser *p, stag_sense sense, size_t at) {
    const bool is_compass = sense.role == STAG_DIRECTION && sense.direction < STAG_UP;
    const stag_view *view = p->clause->reader->view;
    if (is_compass ? dk_stag_places_towards(view, sense.direction).count
                   : sense.role != STAG_HERE && sense.role != STAG_ME)
        return false;
    const stag_noun noun = dk_stag_match_word(p->clause, at);
    if (!memchr(noun.fits, STAG_NAMES_PART, p->clause->sight_count)) return false;
    add_noun(p, noun);
    return true;
}

/* Only a name of three parts or more is looked for with a word like `of` or `to` in second place.
 */
static bool may_go_on_name(const clause_parser *p, size_t at) {
    const dk_stag_rules *rules = p->clause->reader->rules;
    if (at == p->scan->words.count) return false;
    const int next = p->scan->phrases[at];
    const stag_role role = next == STAG_NONE ? STAG_NO_ROLE : rules->phrases[next].sense.role;
    return rules->max_name_parts > 2 || role == STAG_NO_ROLE || role > STAG_AND ||
           at + 1 == p->scan->words.count;
}

/* Whether the word is the `s` of `the abbot's tomb`, where the abbot only says which tomb. */
static bool follows_owner(const clause_parser *p, size_t at) {
    const stag_clause *clause = p->clause;
    const stag_noun *owner = p->runs_on ? &clause->nouns[clause->noun_count - 1] : NULL;
    return owner && owner->last + 1 == at && owner->entity != STAG_NONE && is_word(p, at, "s") &&
           p->scan->source[p->scan->words.items[at - 1].source_end] != ' ' && is_noun_next(p, at);
}

/* Gives the last word that it used. */
static size_t parse_next(clause_parser *p, size_t first) {
    stag_clause *clause = p->clause;
    const dk_stag_rules *rules = clause->reader->rules;
    if (follows_owner(p, first)) {
        clause->noun_count--;
        p->runs_on = false;
        p->expects_noun = true;
        return first;
    }
    size_t last = first;
    const stag_phrase *phrase = stag_longest_phrase(rules, p->scan, &last);
    const bool has_verb = phrase && is_verb(phrase);
    const bool is_small = phrase && !has_verb && phrase->sense.role;
    const bool may_start_name =
        has_verb ? clause->verb != NULL : !is_small || phrase->sense.role > STAG_AND;
    const int spaced = may_start_name && may_go_on_name(p, first + 1)
                           ? dk_stag_find_spaced_name(rules, &p->scan->words, first, &last)
                           : STAG_NONE;
    if (spaced != STAG_NONE) {
        add_name(p, spaced, first, last);
    } else if (phrase && phrase->entity != STAG_NONE && (clause->verb || !has_verb)) {
        add_name(p, phrase->entity, first, last);
    } else if (has_verb) {
        add_verb(p, phrase, first, last);
    } else if (is_small) {
        if (first != last || !add_as_part_of_name(p, phrase->sense, first))
            add_small_word(p, phrase->sense, last);
    } else {
        const stag_noun noun = dk_stag_match_word(clause, first);
        const stag_phrase *gerund = noun.is_unknown ? find_gerund(p, first) : NULL;
        if (gerund)
            clause->verb = gerund;
        else if (!noun.is_unknown || !is_adverb(p->scan, first))
            add_noun(p, noun);
    }
    return last;
}

void dk_stag_parse_clause(const stag_reader *r, stag_span skipped, stag_clause *out) {
    out->reader = r;
    out->verb = out->lone_verb = NULL;
    out->has_two_verbs = out->has_looked = false;
    out->roles = 0;
    out->direction = STAG_NONE;
    out->verb_at = out->noun_count = out->unknown_count = out->sight_count = 0;
    clause_parser p = {.clause = out, .scan = r->scan};
    for (size_t at = 0; at < r->scan->words.count; at++)
        if (at < skipped.first || at > skipped.last) at = parse_next(&p, at);
    for (size_t i = 0; i < out->noun_count; i++)
        out->unknown_count += out->nouns[i].is_unknown && out->nouns[i].part != STAG_TOPIC;
}
