/* `who`: lists the players, and where they are. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    const dk_stag_game *game = view->game;
    const bool is_alone = !view->player && game->player_count <= 1;
    dk_buf_put(out, is_alone ? "You are the only player." : "Also playing:");
    for (size_t i = 0; i < game->player_count; i++) {
        const stag_player *other = &game->players[i];
        if ((int)i == view->player) continue;
        dk_buf_printf(out, "\n  %s, ", other->name);
        if (other->location == view->location)
            dk_buf_put(out, "here");
        else
            dk_buf_printf(out, "at the %s", stag_name_of(view, other->location));
        if (other->has_won) dk_buf_put(out, ", has won");
    }
}

const stag_builtin dk_stag_who = {
    .words = STAG_WORDS("who", "players", "who is here", "who s here", "who is playing",
                        "who s playing"),
    .purpose = "list the other players",
    .narrate = narrate,
};
