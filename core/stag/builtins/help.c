/* `help`: lists the built-in commands, in words that this game leaves them. */
#include "stag/builtins/builtins.h"

static void narrate(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    dk_buf_put(out, "Say what you want to do with the things round you, as in \"open the door\". "
                    "These always work:");
    for (stag_verb verb = 0; rules->builtins[verb]; verb++) {
        const stag_builtin *builtin = rules->builtins[verb];
        if (!rules->builtin_words[verb] || verb == STAG_HELP) continue;
        dk_buf_printf(out, "\n  %s%s%s: %s", rules->builtin_words[verb], builtin->usage ? " " : "",
                      builtin->usage ? builtin->usage : "", builtin->purpose);
    }
    dk_buf_put(out, "\n\"It\" is the last thing that you named, and \"again\" repeats a command.");
}

const stag_builtin dk_stag_help = {
    .words = STAG_WORDS("help", "h", "commands", "instructions", "what can i do", "how do i play"),
    .narrate = narrate,
};
