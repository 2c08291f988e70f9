/* `goto LOCATION`: follows a path. */
#include "stag/builtins/builtins.h"

static dk_stag_reason check(const stag_view *view, int target) {
    return dk_stag_has_path(view->game, view->location, target) ? DK_STAG_DONE : DK_STAG_NO_PATH;
}

static void explain(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out) {
    stag_put_sentence(target == view->location ? "You are already at the "
                                               : "No way leads from here to the ",
                      stag_name_of(view, target), out);
}

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_describe_location(view, operands->targets[0], out);
}

static void witness(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    stag_put_sentence(" arrives from the ", stag_name_of(view, view->location), out);
}

static bool apply(dk_stag_game *game, int player, const stag_operands *operands) {
    stag_player *walker = &game->players[player];
    walker->came_from = walker->location;
    walker->location = (stag_place)operands->targets[0];
    return true;
}

const stag_builtin dk_stag_goto = {
    .words = STAG_WORDS("goto", "go", "walk", "run", "head", "move", "travel", "enter", "visit",
                        "return", "proceed", "continue", "climb", "ascend", "descend", "cross",
                        "follow", "explore", "board", "step", "wander", "join", "exit", "depart",
                        "get to", "get into", "get back", "get out"),
    .suggested_for = STAG_WORDS("go", "walk", "enter"),
    .usage = "PLACE",
    .purpose = "walk there; also go north, back, or just the place's name",
    .takes_target = true,
    .question = "Go where: ",
    .no_targets = "No way leads on from here.",
    .check = check,
    .explain = explain,
    .narrate = narrate,
    .apply = apply,
    .witness = witness,
};
