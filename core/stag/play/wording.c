/* Puts a move into words that the interpreter reads as exactly that move.
 *
 * One trigger with every subject is the clearest a command can be: each further mention can only
 * rule other actions out, and a second trigger can only rule them in. */
#include "delvekit/text.h"
#include "stag/play/interpreter.h"

typedef struct stag_sentence {
    char *text;
    size_t size;
    bool too_long;
    bool has_articles;
} stag_sentence;

static bool has_rival(const stag_view *view, int number, int trigger, size_t *work) {
    const dk_stag_rules *rules = view->game->rules;
    const stag_action *action = &rules->actions[number];
    const stag_list *rivals = &rules->phrases[trigger].actions;
    for (size_t i = 0; i < rivals->count; i++) {
        const stag_action *rival = &rules->actions[rivals->items[i]];
        *work += 1 + rival->subjects.count;
        if (rivals->items[i] != number &&
            dk_stag_matches(rules, rival, action->sorted_subjects, action->subjects.count) &&
            dk_stag_can_perform(view, rival))
            return true;
    }
    return false;
}

int dk_stag_unambiguous_trigger(const stag_view *view, int action, size_t *work) {
    const stag_list *triggers = &view->game->rules->actions[action].triggers;
    for (size_t i = 0; i < triggers->count; i++)
        if (!has_rival(view, action, triggers->items[i], work)) return triggers->items[i];
    return STAG_NONE;
}

static void say(stag_sentence *out, const char *words) {
    const size_t length = strlen(words);
    out->too_long |= out->size + 1 + length > DK_MAX_COMMAND_BYTES;
    if (out->too_long) return;
    if (out->size) out->text[out->size++] = ' ';
    memcpy(out->text + out->size, words, length + 1);
    out->size += length;
}

static void say_name(stag_sentence *out, const stag_entity *entity) {
    if (out->has_articles) say(out, "the");
    say(out, entity->name);
}

/* The word that reads best between the first thing and the second. */
static const char *preposition(const char *verb, stag_kind first, stag_kind second) {
    static const char *const giving[] = {"give", "hand", "offer", "show", "return", "tie", NULL};
    if (first != STAG_ARTEFACT || second == STAG_ARTEFACT) return "with";
    if (dk_choice_find(giving, verb) >= 0) return "to";
    return second == STAG_FURNITURE ? "on" : "with";
}

/* What follows the verb in `light beacon with oil and flint at summit`. */
static void say_subjects(const dk_stag_rules *rules, const char *verb, const stag_list *subjects,
                         stag_sentence *out) {
    const stag_entity *first = NULL;
    bool said_with = false;
    for (size_t i = 0, things = 0; i < subjects->count; i++) {
        const stag_entity *thing = &rules->entities[subjects->items[i]];
        if (thing->kind == STAG_LOCATION) continue;
        if (things++) {
            const char *link = things == 2 ? preposition(verb, first->kind, thing->kind)
                               : said_with || thing->kind != STAG_ARTEFACT ? "and"
                                                                           : "with";
            said_with |= strcmp(link, "with") == 0;
            say(out, link);
        } else {
            first = thing;
        }
        say_name(out, thing);
    }
    for (size_t i = 0; i < subjects->count; i++) {
        const stag_entity *location = &rules->entities[subjects->items[i]];
        if (location->kind != STAG_LOCATION) continue;
        if (first) say(out, "at");
        say_name(out, location);
    }
}

static bool reads_as(const dk_stag_rules *rules, const stag_sentence *said, const char *verb,
                     const stag_list *subjects) {
    if (said->too_long) return false;
    stag_scan scan;
    dk_stag_scan(rules, said->text, said->size, &scan);
    if (scan.verbs_seen != 1 || strcmp(rules->phrases[scan.verbs[0]].text, verb) != 0) return false;
    for (size_t i = 0; i < scan.mention_count; i++)
        if (!stag_list_has(subjects, scan.mentions[i])) return false;
    return scan.mention_count == subjects->count;
}

void dk_stag_format_move(const dk_stag_rules *rules, stag_move move, int trigger,
                         char out[DK_MAX_COMMAND_BYTES + 1]) {
    const bool is_action = move.verb == STAG_ACT;
    const char *verb = is_action ? rules->phrases[trigger].text : rules->builtin_words[move.verb];
    const stag_list target = {.items = &move.target, .count = move.target != STAG_NONE};
    const stag_list *subjects = is_action ? &rules->actions[move.target].subjects : &target;

    out[0] = '\0';
    stag_sentence said = {.text = out};
    say(&said, verb);
    say_subjects(rules, verb, subjects, &said);
    if (reads_as(rules, &said, verb, subjects)) return;

    /* The game gives "with" a meaning, or the verb runs on into a longer trigger. */
    said = (stag_sentence){.text = out};
    say(&said, verb);
    say(&said, rules->filler);
    for (size_t i = 0; i < subjects->count; i++)
        say(&said, rules->entities[subjects->items[i]].name);
}

/* The ending that puts a verb in the third person, after its first `*stem` letters. */
static const char *third_person(const char *verb, size_t *stem) {
    const char last = verb[*stem - 1], before = (char)(*stem > 1 ? verb[*stem - 2] : 'a');
    if (last == 'y' && !strchr("aeiou", before)) {
        --*stem;
        return "ies";
    }
    return strchr("osxz", last) || (last == 'h' && strchr("cs", before)) ? "es" : "s";
}

/* An author lists the plainest trigger first. Only one that looks English is conjugated. */
void dk_stag_witness_action(const dk_stag_rules *rules, const stag_action *action, dk_buf *out) {
    const char *verb = rules->phrases[action->triggers.items[0]].text;
    const size_t length = strspn(verb, "abcdefghijklmnopqrstuvwxyz");
    const bool is_english = length && (!verb[length] || verb[length] == ' ');
    char text[DK_MAX_COMMAND_BYTES + 1];
    stag_sentence subjects = {.text = text, .has_articles = is_english};
    say_subjects(rules, verb, &action->subjects, &subjects);
    if (is_english) {
        size_t stem = length;
        const char *ending = third_person(verb, &stem);
        dk_buf_char(out, ' ');
        dk_buf_bytes(out, verb, stem);
        dk_buf_put(out, ending);
        dk_buf_put(out, verb + length);
    } else {
        dk_buf_put(out, ": ");
        dk_buf_put(out, verb);
    }
    if (subjects.size) dk_buf_char(out, ' ');
    dk_buf_bytes(out, text, subjects.size);
    dk_buf_char(out, '.');
}
