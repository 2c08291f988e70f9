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

static bool apply(dk_stag_game *game, int player, int target) {
    game->players[player].location = (stag_place)target;
    return true;
}

const stag_builtin dk_stag_goto = {
    .words = {"goto"},
    .suggested_for = {"go", "walk", "enter"},
    .takes_target = true,
    .question = "Go where: ",
    .no_targets = "No way leads on from here.",
    .check = check,
    .explain = explain,
    .narrate = dk_stag_describe_location,
    .apply = apply,
};
