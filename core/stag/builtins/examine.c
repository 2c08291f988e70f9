/* `examine X`: describes a thing, a place or a player that is in sight. */
#include "stag/builtins/builtins.h"

static dk_stag_reason check(const stag_view *view, int target) {
    const bool is_in_sight =
        stag_is_available(view, target) || dk_stag_has_path(view->game, view->location, target);
    return is_in_sight ? DK_STAG_DONE : DK_STAG_NOT_HERE;
}

static void explain(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out) {
    dk_buf_printf(out, "You see no %s here.", stag_name_of(view, target));
}

static void describe_player(const stag_view *view, int player, dk_buf *out) {
    dk_buf_put(out, view->game->players[player].name);
    if (!dk_stag_list_things(view->game, STAG_HELD + player, " is carrying:", out))
        dk_buf_put(out, " is carrying nothing.");
}

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    if (!operands->count) {
        describe_player(view, operands->player, out);
        return;
    }
    const int target = operands->targets[0];
    const stag_entity *entity = &view->game->rules->entities[target];
    if (target == view->location)
        dk_stag_describe_location(view, target, out);
    else if (entity->kind == STAG_LOCATION)
        stag_put_sentence("To see more, go to the ", entity->name, out);
    else if (entity->text_size == entity->name_size)
        stag_put_sentence("You see nothing special about the ", entity->name, out);
    else
        dk_buf_bytes(out, entity->text, entity->text_size);
}

const stag_builtin dk_stag_examine = {
    .words =
        STAG_WORDS("examine", "x", "ex", "exam", "look at", "look in", "look inside", "inspect",
                   "study", "check", "describe", "investigate", "observe", "peer", "peek",
                   "tell me about", "view", "read", "search", "what is", "what s", "who is"),
    .usage = "THING",
    .purpose = "look closely at it; also x",
    .takes_target = true,
    .question = "Examine what: ",
    .no_targets = "There is nothing to examine.",
    .check = check,
    .explain = explain,
    .narrate = narrate,
};
