/* The text of a refusal: what was wrong, and what might work. It names nothing that the player can
 * neither see nor has named. */
#include "delvekit/text.h"
#include "stag/play/interpreter.h"

enum { MAX_HINT_WORK = 100000 };

typedef struct stag_refusal {
    const stag_view *view;
    const dk_stag_rules *rules;
    const stag_scan *scan;
    stag_move move;
    const stag_phrase *verb;
    dk_buf *out;
} stag_refusal;

void dk_stag_offer(stag_choices *list, int item) {
    if (list->count < STAG_MAX_CHOICES)
        list->items[list->count++] = item;
    else
        list->has_more = true;
}

static void put_separator(const stag_choices *list, size_t at, dk_buf *out) {
    if (at) dk_buf_put(out, at + 1 == list->count && !list->has_more ? " or " : ", ");
}

static void end_question(const stag_choices *list, dk_buf *out) {
    dk_buf_put(out, list->has_more ? " or another?" : "?");
}

void dk_stag_ask_which(const stag_view *view, const stag_choices *entities, dk_buf *out) {
    for (size_t i = 0; i < entities->count; i++) {
        put_separator(entities, i, out);
        dk_buf_put(out, stag_name_of(view, entities->items[i]));
    }
    end_question(entities, out);
}

static const char *name_of(const stag_refusal *r, int entity) {
    return r->rules->entities[entity].name;
}

static const char *word_at(const stag_refusal *r, size_t at) {
    return stag_word_text(&r->scan->words, at);
}

/* Whether `word` is one of the pieces of a name such as `red-potion`. */
static bool is_part_of(const char *word, const char *name) {
    for (const char *part = name; *part; part += *part != '\0') {
        size_t same = 0;
        while (word[same] && dk_ascii_lower(part[same]) == word[same]) same++;
        const size_t length = strcspn(part, "-_");
        if (!word[same] && same == length) return true;
        part += length;
    }
    return false;
}

static stag_choices targets_with(const stag_refusal *r, const char *part) {
    stag_choices list = {0};
    for (size_t i = 0; i < r->rules->entity_count && !list.has_more; i++)
        if (stag_check_builtin(r->view, (stag_move){r->move.verb, (int)i}) == DK_STAG_DONE &&
            (!part || is_part_of(part, name_of(r, (int)i))))
            dk_stag_offer(&list, (int)i);
    return list;
}

/* For a built-in whose target is not named. The last word may be a piece of a name. */
static void ask_for_target(const stag_refusal *r) {
    const stag_builtin *builtin = stag_builtin_of(r->rules, r->move.verb);
    const char *last = word_at(r, r->scan->words.count - 1);
    stag_choices list = targets_with(r, last);
    if (list.count > 1) {
        dk_buf_printf(r->out, "Which %s: ", last);
    } else if (list.count) {
        dk_buf_put(r->out, "Do you mean ");
    } else {
        list = targets_with(r, NULL);
        dk_buf_put(r->out, list.count ? builtin->question : builtin->no_targets);
        if (!list.count) return;
    }
    dk_stag_ask_which(r->view, &list, r->out);
}

void dk_stag_ask_which_action(const stag_view *view, const stag_choices *actions, int typed,
                              dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    dk_buf_put(out, actions->count > 1 ? "Which do you mean: " : "Do you mean ");
    for (size_t i = 0, work = 0; i < actions->count; i++) {
        const int action = actions->items[i];
        char command[DK_MAX_COMMAND_BYTES + 1];
        int trigger =
            work < MAX_HINT_WORK ? dk_stag_unambiguous_trigger(view, action, &work) : STAG_NONE;
        if (trigger == STAG_NONE)
            trigger = typed != STAG_NONE ? typed : rules->actions[action].triggers.items[0];
        dk_stag_format_move(rules, (stag_move){STAG_ACT, action}, trigger, command);
        put_separator(actions, i, out);
        dk_buf_printf(out, "\"%s\"", command);
    }
    end_question(actions, out);
}

/* Asks which of the verb's performable actions is meant. False if there is none. */
static bool ask_for_action(const stag_refusal *r) {
    stag_choices list = {0};
    for (size_t i = 0; i < r->verb->actions.count && !list.has_more; i++) {
        const stag_action *action = &r->rules->actions[r->verb->actions.items[i]];
        if ((!r->scan->mention_count ||
             dk_stag_matches(r->rules, action, r->scan->mentions, r->scan->mention_count)) &&
            dk_stag_can_perform(r->view, action))
            dk_stag_offer(&list, r->verb->actions.items[i]);
    }
    if (!list.count) return false;
    dk_stag_ask_which_action(r->view, &list, (int)(r->verb - r->rules->phrases), r->out);
    return true;
}

static void explain_no_verb(const stag_refusal *r) {
    const char *verb = dk_stag_likely_verb(r->view, word_at(r, 0), true);
    if (verb)
        dk_buf_printf(r->out, "I do not understand that. Did you mean \"%s\"?", verb);
    else
        dk_buf_put(r->out, "I do not understand that. Try look, inventory, get, drop, goto or "
                           "health, or say what to do with something here.");
}

static void explain_extra_subject(const stag_refusal *r) {
    dk_buf_printf(r->out, "You see no way to use \"%s\" with ", r->verb->text);
    for (size_t i = 0; i < r->scan->mention_count; i++)
        dk_buf_printf(r->out, "%sthe %s", i ? " and " : "", name_of(r, r->scan->mentions[i]));
    dk_buf_char(r->out, '.');
}

void dk_stag_explain_unavailable(const stag_view *view, const stag_action *action, const int *named,
                                 size_t count, dk_buf *out) {
    for (size_t i = 0; i < count; i++) {
        if (stag_is_available(view, named[i])) continue;
        const stag_entity *entity = &view->game->rules->entities[named[i]];
        dk_buf_printf(
            out, entity->kind == STAG_LOCATION ? "You are not at the %s." : "You see no %s here.",
            entity->name);
        return;
    }
    if (dk_stag_held_by_other(view, action) != STAG_NONE)
        dk_buf_put(out, "Another player is carrying something that this needs.");
    else
        dk_buf_put(out, "That needs something that is not at hand.");
}

static void explain_builtin(const stag_refusal *r, dk_stag_reason reason) {
    const stag_builtin *builtin = stag_builtin_of(r->rules, r->move.verb);
    if (reason == DK_STAG_NO_SUBJECT)
        ask_for_target(r);
    else if (reason != DK_STAG_EXTRA_SUBJECT)
        builtin->explain(r->view, r->move.target, reason, r->out);
    else if (builtin->takes_target)
        dk_buf_printf(r->out, "Name just one thing after \"%s\".", r->verb->text);
    else
        dk_buf_printf(r->out, "Say \"%s\" by itself.", r->verb->text);
}

static void explain_action(const stag_refusal *r, dk_stag_reason reason) {
    switch (reason) {
    case DK_STAG_NO_SUBJECT:
        if (!ask_for_action(r)) dk_buf_printf(r->out, "Say what you want to %s.", r->verb->text);
        break;
    case DK_STAG_AMBIGUOUS:
        dk_buf_put(r->out, "That is ambiguous. ");
        ask_for_action(r);
        break;
    case DK_STAG_EXTRA_SUBJECT: explain_extra_subject(r); break;
    default:
        dk_stag_explain_unavailable(r->view, &r->rules->actions[r->move.target], r->scan->mentions,
                                    r->scan->mention_count, r->out);
    }
}

void dk_stag_explain(const stag_view *view, const stag_scan *scan, const stag_decision *decision,
                     dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    switch (decision->reason) {
    case DK_STAG_BAD_COMMAND:
        dk_buf_printf(out, "A command must be UTF-8 text of at most %d bytes.",
                      DK_MAX_COMMAND_BYTES);
        return;
    case DK_STAG_EMPTY: dk_buf_put(out, "Say what you want to do. Try \"look\"."); return;
    case DK_STAG_TWO_COMMANDS: dk_buf_put(out, "One thing at a time, please."); return;
    case DK_STAG_GAME_FULL:
        dk_buf_printf(out, "This world has no room for more than %d paths.", DK_MAX_STAG_PATHS);
        return;
    default: break;
    }
    if (decision->makes_exception) {
        dk_buf_put(out, "Name what you want, rather than what you do not.");
        return;
    }
    stag_refusal r = {
        .view = view, .rules = rules, .scan = scan, .move = decision->move, .out = out};
    if (decision->reason == DK_STAG_NO_VERB) {
        explain_no_verb(&r);
        return;
    }
    r.verb = &rules->phrases[decision->verb];
    if (r.move.verb == STAG_ACT)
        explain_action(&r, decision->reason);
    else
        explain_builtin(&r, decision->reason);
}
