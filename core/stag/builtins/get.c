/* `get ARTEFACT`: picks it up. */
#include "stag/builtins/builtins.h"

static dk_stag_reason check(const stag_view *view, int target) {
    if (stag_holds(view, target)) return DK_STAG_ALREADY_HELD;
    const stag_kind kind = view->game->rules->entities[target].kind;
    if (kind != STAG_LOCATION && view->game->places[target] != view->location)
        return DK_STAG_NOT_HERE;
    return kind == STAG_ARTEFACT ? DK_STAG_DONE : DK_STAG_NOT_PORTABLE;
}

static void explain(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out) {
    const char *name = stag_name_of(view, target);
    if (reason == DK_STAG_NOT_HERE)
        dk_buf_printf(out, "You see no %s here.", name);
    else if (reason == DK_STAG_NOT_PORTABLE)
        dk_buf_printf(out, "The %s is not something you can carry.", name);
    else
        dk_buf_printf(out, "You already have the %s.", name);
}

static void narrate(const stag_view *view, int target, dk_buf *out) {
    stag_put_sentence("You pick up the ", stag_name_of(view, target), out);
}

static bool apply(dk_stag_game *game, int player, int target) {
    game->places[target] = (stag_place)(STAG_HELD + player);
    return true;
}

const stag_builtin dk_stag_get = {
    .words = {"get"},
    .suggested_for = {"take", "pick", "grab"},
    .takes_target = true,
    .question = "Get what: ",
    .no_targets = "There is nothing here to pick up.",
    .check = check,
    .explain = explain,
    .narrate = narrate,
    .apply = apply,
};
