/* `hint`: gives the next step towards the goal, which solve/hint.c has found. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_buf_put(out, operands->text);
}

const stag_builtin dk_stag_hint_command = {
    .words = STAG_WORDS("hint", "hints", "clue", "stuck", "what now", "what next",
                        "what should i do", "give me a hint"),
    .purpose = "get the next step, if you are stuck",
    .narrate = narrate,
};
