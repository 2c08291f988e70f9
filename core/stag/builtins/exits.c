/* `exits`: lists the ways on. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_list_exits(view->game, view->location, out);
}

const stag_builtin dk_stag_exits_command = {
    .words = STAG_WORDS("exits", "paths", "directions", "ways", "where can i go",
                        "which way can i go", "show exits", "list exits"),
    .purpose = "list the ways on",
    .narrate = narrate,
};
