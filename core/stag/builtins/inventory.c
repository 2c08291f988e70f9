/* `inventory`: lists what the player holds. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    if (!dk_stag_list_things(view->game, STAG_HELD + view->player, "You are carrying:", out))
        dk_buf_put(out, "You are carrying nothing.");
}

const stag_builtin dk_stag_inventory = {
    .words = STAG_WORDS("inventory", "inv", "i", "invent", "items", "what am i carrying",
                        "what do i have", "what have i got", "what am i holding", "take inventory",
                        "show inventory", "open inventory"),
    .purpose = "list what you carry; also i",
    .suggested_for = STAG_WORDS("i"),
    .narrate = narrate,
};
