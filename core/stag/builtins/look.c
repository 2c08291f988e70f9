/* `look`: describes where the player stands. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_describe_location(view, view->location, out);
}

const stag_builtin dk_stag_look = {
    .words = STAG_WORDS("look", "l", "where am i", "what do i see", "what can i see", "take a look",
                        "have a look"),
    .purpose = "see where you are; also l",
    .suggested_for = STAG_WORDS("examine", "l"),
    .narrate = narrate,
};
