/* `say WORDS`: speaks to the players in the same location. */
#include "stag/builtins/builtins.h"

static void quote(const char *opening, const char *words, dk_buf *out) {
    dk_buf_put(out, opening);
    dk_buf_put(out, words);
    dk_buf_char(out, '"');
}

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    quote("You say, \"", operands->text, out);
}

static void witness(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    quote(" says, \"", operands->text, out);
}

/* Speech changes nothing, but only a turn is an event that others can hear. */
static bool apply(dk_stag_game *game, int player, const stag_operands *operands) {
    return true;
}

const stag_builtin dk_stag_say = {
    .words = STAG_WORDS("say", "shout", "yell", "whisper", "mutter"),
    .usage = "WORDS",
    .purpose = "speak to the players here",
    .narrate = narrate,
    .apply = apply,
    .witness = witness,
};
