/* Applies a move, whether it is a built-in command or one of the game's actions. */
#include "stag/play/interpreter.h"

bool dk_stag_apply(dk_stag_game *game, int player, stag_move move) {
    if (move.verb == STAG_ACT)
        return dk_stag_perform(game, player, &game->rules->actions[move.target]);
    const stag_builtin *builtin = stag_builtin_of(game->rules, move.verb);
    const stag_operands operands = {.targets = &move.target, .count = 1, .player = STAG_NONE};
    return builtin->apply && builtin->apply(game, player, &operands);
}
