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

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_put_targets(view, "You pick up ", operands, out);
    dk_buf_char(out, '.');
}

static void witness(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_put_targets(view, " picks up ", operands, out);
    dk_buf_char(out, '.');
}

static bool apply(dk_stag_game *game, int player, const stag_operands *operands) {
    for (size_t i = 0; i < operands->count; i++)
        game->places[operands->targets[i]] = (stag_place)(STAG_HELD + player);
    return true;
}

const stag_builtin dk_stag_get = {
    .words = STAG_WORDS("get", "take", "pick up", "pick", "pickup", "grab", "collect", "gather",
                        "fetch", "carry", "hold", "lift", "steal", "snatch", "acquire", "retrieve",
                        "pocket", "borrow", "scoop"),
    .suggested_for = STAG_WORDS("take", "pick", "grab"),
    .usage = "THING",
    .purpose = "pick it up; also take, and get all except THING",
    .takes_target = true,
    .takes_several = true,
    .question = "Get what: ",
    .no_targets = "There is nothing here to pick up.",
    .check = check,
    .explain = explain,
    .narrate = narrate,
    .apply = apply,
    .witness = witness,
};
