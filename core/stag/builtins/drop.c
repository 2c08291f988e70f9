/* `drop ARTEFACT`: leaves it where the player stands. */
#include "stag/builtins/builtins.h"

dk_stag_reason dk_stag_check_held(const stag_view *view, int target) {
    return stag_holds(view, target) ? DK_STAG_DONE : DK_STAG_NOT_HELD;
}

void dk_stag_explain_not_held(const stag_view *view, int target, dk_stag_reason reason,
                              dk_buf *out) {
    stag_put_sentence("You are not carrying the ", stag_name_of(view, target), out);
}

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_put_targets(view, "You drop ", operands, out);
    dk_buf_char(out, '.');
}

static void witness(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_put_targets(view, " drops ", operands, out);
    dk_buf_char(out, '.');
}

static bool apply(dk_stag_game *game, int player, const stag_operands *operands) {
    for (size_t i = 0; i < operands->count; i++)
        game->places[operands->targets[i]] = game->players[player].location;
    return true;
}

const stag_builtin dk_stag_drop = {
    .words = STAG_WORDS("drop", "discard", "leave", "dump", "ditch", "release", "get rid of",
                        "let go of"),
    .usage = "THING",
    .purpose = "put it down",
    .takes_target = true,
    .takes_several = true,
    .question = "Drop what: ",
    .no_targets = "You are carrying nothing.",
    .check = dk_stag_check_held,
    .explain = dk_stag_explain_not_held,
    .narrate = narrate,
    .apply = apply,
    .witness = witness,
};
