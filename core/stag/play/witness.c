/* What the other players see of a turn. */
#include "stag/play/interpreter.h"

static dk_buf begin_with_name(const dk_stag_reply *reply, dk_arena *arena) {
    dk_buf text = dk_buf_in(arena);
    dk_buf_put(&text, reply->player);
    return text;
}

static bool show(dk_buf *text, const char *location, dk_stag_sight *out) {
    *out = (dk_stag_sight){location, dk_buf_text(text)};
    return out->seen != NULL;
}

static bool witness_action(const stag_view *view, const stag_action *action, dk_arena *arena,
                           dk_stag_reply *reply) {
    const dk_stag_rules *rules = view->game->rules;
    if (!stag_has_effect(action)) return true;
    dk_buf text = begin_with_name(reply, arena);
    dk_stag_witness_action(rules, action, &text);
    if (reply->died) dk_buf_printf(&text, " %s dies.", reply->player);
    if (!show(&text, stag_name_of(view, view->location), &reply->sight)) return false;
    if (!reply->died || view->location == rules->start) return true;
    text = begin_with_name(reply, arena);
    dk_buf_put(&text, " wakes here, back from the dead.");
    return show(&text, rules->about.start, &reply->elsewhere);
}

bool dk_stag_witness(const stag_view *view, stag_move move, const stag_operands *operands,
                     dk_arena *arena, dk_stag_reply *reply) {
    const dk_stag_rules *rules = view->game->rules;
    if (move.verb == STAG_ACT)
        return witness_action(view, &rules->actions[move.target], arena, reply);
    const stag_builtin *builtin = stag_builtin_of(rules, move.verb);
    if (!builtin->witness) return true;
    const char *here = stag_name_of(view, view->location);
    dk_buf text = begin_with_name(reply, arena);
    builtin->witness(view, operands, &text);
    if (move.verb != STAG_GOTO) return show(&text, here, &reply->sight);
    const char *there = stag_name_of(view, operands->targets[0]);
    if (!show(&text, there, &reply->sight)) return false;
    text = begin_with_name(reply, arena);
    stag_put_sentence(" leaves for the ", there, &text);
    return show(&text, here, &reply->elsewhere);
}
