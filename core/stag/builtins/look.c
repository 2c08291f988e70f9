/* `look`: describes where the player stands. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, int target, dk_buf *out) {
    dk_stag_describe_location(view, view->location, out);
}

const stag_builtin dk_stag_look = {
    .words = {"look"},
    .suggested_for = {"examine", "l"},
    .narrate = narrate,
};
