/* `health`: tells the player's health. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_buf_put(out, "Your health is ");
    dk_buf_int(out, view->health);
    dk_buf_char(out, '.');
}

const stag_builtin dk_stag_health = {
    .words = STAG_WORDS("health", "hp", "status", "diagnose", "how am i", "am i hurt"),
    .purpose = "see how you are",
    .narrate = narrate,
};
