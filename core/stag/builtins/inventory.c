/* `inventory`: lists what the player holds. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, int target, dk_buf *out) {
    if (!dk_stag_list_things(view->game, STAG_HELD + view->player, "You are carrying:", out))
        dk_buf_put(out, "You are carrying nothing.");
}

const stag_builtin dk_stag_inventory = {
    .words = {"inventory", "inv"},
    .suggested_for = {"i"},
    .narrate = narrate,
};
