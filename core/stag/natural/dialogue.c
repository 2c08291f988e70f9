/* What carries over from one command to the next: `it`, `again`, and a question's answer. */
#include "stag/natural/natural.h"

/* Reads the recalled command, with the typed one after it if `answer` is not NULL. */
static stag_intent read_recalled(const stag_reader *r, const char *answer, size_t size) {
    dk_buf text = dk_buf_in(r->out->arena);
    dk_buf_put(&text, r->context->command);
    if (answer) {
        dk_buf_char(&text, ' ');
        dk_buf_bytes(&text, answer, size);
    }
    const char *command = dk_buf_text(&text);
    r->out->failed |= !command;
    r->out->size = 0;
    if (!command) return stag_intent_of(DK_STAG_NO_VERB, STAG_NO_VERB, STAG_NONE);
    dk_stag_scan(r->rules, command, text.size, r->scan);
    stag_loose_ends ends;
    stag_intent intent = dk_stag_read_naturally(r, &ends);
    if (!intent.recalled) intent.recalled = command;
    return intent;
}

stag_intent dk_stag_read_in_context(const stag_reader *r) {
    stag_loose_ends ends;
    const stag_intent alone = dk_stag_read_naturally(r, &ends);
    if (ends.asks_again) {
        if (*r->context->command) return read_recalled(r, NULL, 0);
        r->out->size = 0;
        dk_buf_put(r->out, "There is no command to repeat.");
        return stag_intent_of(DK_STAG_NO_SUBJECT, STAG_NO_VERB, STAG_NONE);
    }
    const char *typed = r->scan->source;
    const size_t size = r->scan->source_size;
    if (!r->context->is_question || size + 1 + STAG_RECALLED_BYTES > DK_MAX_COMMAND_BYTES)
        return alone;
    /* The answer to "To whom?" is a player's name, which means nothing by itself. */
    if (!ends.may_be_answer && alone.reason != DK_STAG_NO_VERB) return alone;
    const stag_intent answered = read_recalled(r, typed, size);
    const bool is_gift = answered.verb == STAG_GIVE && answered.player != STAG_NONE;
    if (answered.reason == DK_STAG_DONE ? ends.may_be_answer || is_gift
                                        : ends.may_be_answer && alone.reason == DK_STAG_NO_VERB &&
                                              answered.reason != DK_STAG_NO_VERB)
        return answered;
    r->out->size = 0;
    dk_stag_scan(r->rules, typed, size, r->scan);
    return dk_stag_read_naturally(r, &ends);
}

/* After an action, `it` is what the action has brought to light, or else what was named. */
static int thing_in_mind(const stag_view *view, const stag_intent *intent) {
    const dk_stag_rules *rules = view->game->rules;
    if (intent->verb != STAG_ACT)
        return intent->several && intent->count == 1 ? intent->several[0] : intent->target;
    const stag_action *action = &rules->actions[intent->action];
    for (size_t i = 0; i < action->produced.count; i++)
        if (rules->entities[action->produced.items[i]].kind == STAG_ARTEFACT)
            return action->produced.items[i];
    if (intent->target != STAG_NONE || !action->subjects.count) return intent->target;
    return action->subjects.items[0];
}

static bool recall(stag_context *context, const char *command, size_t size, bool is_question) {
    if (size > STAG_RECALLED_BYTES) {
        size = 0;
        is_question = false;
    }
    bool changed = context->is_question != is_question || context->command[size];
    for (size_t i = 0; i < size; i++) {
        const char c = (char)(command[i] == '\n' ? ' ' : command[i]);
        changed |= context->command[i] != c;
        context->command[i] = c;
    }
    context->command[size] = '\0';
    context->is_question = is_question;
    return changed;
}

bool dk_stag_remember(const stag_view *view, const stag_intent *intent, const dk_stag_input *input,
                      stag_context *context) {
    if (intent->reason != DK_STAG_DONE && !intent->is_question) return false;
    /* Programs poll with `look` and its like. That must cost no write, and cancel no question. */
    const bool is_query = intent->reason == DK_STAG_DONE && intent->verb != STAG_ACT &&
                          !intent->count && intent->verb != STAG_SAY;
    if (is_query && context->is_question) return false;
    const char *recalled = intent->recalled;
    bool changed = recall(context, recalled ? recalled : input->command,
                          recalled ? strlen(recalled) : input->command_size, intent->is_question);
    if (is_query) return false;
    if (intent->reason != DK_STAG_DONE) return changed;
    const int thing = thing_in_mind(view, intent);
    const stag_entity *entity = thing == STAG_NONE ? NULL : &view->game->rules->entities[thing];
    if (entity ? entity->kind == STAG_LOCATION : !intent->several) return changed;
    changed |= context->it != thing;
    context->it = (int16_t)thing;
    if (entity && entity->kind == STAG_CHARACTER) context->person = (int16_t)thing;
    return changed;
}
