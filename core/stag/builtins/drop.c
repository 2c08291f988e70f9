/* `drop ARTEFACT`: leaves it where the player stands. */
#include "stag/builtins/builtins.h"

static dk_stag_reason check(const stag_view *view, int target) {
    return stag_holds(view, target) ? DK_STAG_DONE : DK_STAG_NOT_HELD;
}

static void explain(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out) {
    stag_put_sentence("You are not carrying the ", stag_name_of(view, target), out);
}

static void narrate(const stag_view *view, int target, dk_buf *out) {
    stag_put_sentence("You drop the ", stag_name_of(view, target), out);
}

static bool apply(dk_stag_game *game, int player, int target) {
    game->places[target] = game->players[player].location;
    return true;
}

const stag_builtin dk_stag_drop = {
    .words = {"drop"},
    .takes_target = true,
    .question = "Drop what: ",
    .no_targets = "You are carrying nothing.",
    .check = check,
    .explain = explain,
    .narrate = narrate,
    .apply = apply,
};
