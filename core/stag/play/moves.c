/* Narrates and applies a move, whether it is a built-in command or one of the game's actions. */
#include "stag/play/interpreter.h"

void dk_stag_narrate(const stag_view *view, stag_move move, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    if (move.verb != STAG_ACT) {
        stag_builtin_of(rules, move.verb)->narrate(view, move.target, out);
        return;
    }
    const stag_action *action = &rules->actions[move.target];
    dk_buf_put(out, *action->narration ? action->narration : "Done.");
    if (stag_is_fatal(view, action))
        stag_put_sentence("\nYou died. All you carried lies where you fell, and you wake again at ",
                          rules->about.start, out);
}

bool dk_stag_apply(dk_stag_game *game, int player, stag_move move) {
    if (move.verb == STAG_ACT)
        return dk_stag_perform(game, player, &game->rules->actions[move.target]);
    const stag_builtin *builtin = stag_builtin_of(game->rules, move.verb);
    return builtin->apply && builtin->apply(game, player, move.target);
}
