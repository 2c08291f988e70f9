/* `give ARTEFACT to PLAYER`: hands it to another player in the same location. */
#include "stag/builtins/builtins.h"

static void tell(const stag_view *view, const char *opening, const stag_operands *operands,
                 dk_buf *out) {
    dk_stag_put_targets(view, opening, operands, out);
    stag_put_sentence(" to ", view->game->players[operands->player].name, out);
}

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    tell(view, "You give ", operands, out);
}

static void witness(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    tell(view, " gives ", operands, out);
}

static bool apply(dk_stag_game *game, int player, const stag_operands *operands) {
    for (size_t i = 0; i < operands->count; i++)
        game->places[operands->targets[i]] = (stag_place)(STAG_HELD + operands->player);
    stag_note_win(game, operands->player);
    return true;
}

const stag_builtin dk_stag_give = {
    .words = STAG_WORDS("give", "hand", "pass", "offer", "lend"),
    .usage = "THING to PLAYER",
    .purpose = "hand it over",
    .takes_target = true,
    .takes_several = true,
    .question = "Give what: ",
    .no_targets = "You are carrying nothing.",
    .check = dk_stag_check_held,
    .explain = dk_stag_explain_not_held,
    .narrate = narrate,
    .apply = apply,
    .witness = witness,
};
