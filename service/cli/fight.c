/* `delvekit fight`: loot rounds at the terminal, one after another. */
#include <stdio.h>
#include <stdlib.h>

#include "cli/commands.h"
#include "cli/invocation.h"
#include "routes/loot.h"

static const dk_param params[] = {DK_LOOT_MONSTER_PARAMS, DK_LOOT_CONDITION_PARAMS};

static const dk_route fight_route = {
    .path = "/fight",
    .help = "Slay monsters, round after round",
    DK_PARAMS(params, dk_loot_args),
    .defaults = dk_loot_args_defaults,
    .versions = &dk_loot_versions,
    .seeded = true,
};

/* Round n is kill n of /loot, and counters and exclusions carry over as they do there. */
static dk_status play_round(dk_call *call, int64_t round, dk_arena *arena) {
    dk_loot_args *args = call->args;
    const dk_loot_kill *kill;
    args->options.version = call->version;
    DK_TRY(dk_loot_roll(args->pack->content, &args->options, &call->rng, round, 1, arena, &kill,
                        &call->err));
    DK_TRY(dk_loot_carry(&args->options, kill, call->arena, &call->err));
    dk_buf text = dk_buf_in(arena);
    if (round) dk_buf_char(&text, '\n');
    dk_loot_write_text(kill, 1, &text);
    DK_TRY(dk_buf_status(&text, &call->err));
    if (fwrite(text.data, 1, text.size, stdout) == text.size && fflush(stdout) == 0) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_SYSTEM, "cannot write standard output");
}

/* The one letter on the next line; 0 for any other line, and EOF at the end of input. */
static int read_answer(void) {
    int answer = 0, letters = 0, c;
    while ((c = getchar()) != EOF && c != '\n') {
        if (c == ' ' || c == '\t' || c == '\r') continue;
        answer = letters ? 0 : c;
        letters = 1;
    }
    return c == EOF && !letters ? EOF : answer;
}

static bool wants_another_round(const dk_loot_options *options) {
    const char *verb = options->banner ? "Pull" : options->class_name ? "Roll" : "Fight";
    for (;;) {
        printf("%s again [y/n]? ", verb);
        fflush(stdout);
        const int answer = read_answer();
        if (answer == EOF) putchar('\n');
        if (answer == 'y' || answer == 'Y') return true;
        if (answer == 'n' || answer == 'N' || answer == EOF) return false;
    }
}

static int fight(dk_invocation *invocation) {
    dk_call *call = &invocation->call;
    int64_t round = 0;
    do {
        dk_arena *arena = dk_arena_scratch(call->arena);
        const dk_status status =
            arena ? play_round(call, round++, arena) : DK_FAIL_MEMORY(&call->err);
        dk_arena_destroy(arena);
        if (status != DK_OK) return dk_invocation_fail(invocation);
    } while (wants_another_round(&((const dk_loot_args *)call->args)->options));
    return EXIT_SUCCESS;
}

int dk_command_fight(int argc, char **argv) {
    return dk_invoke(&(dk_usage){.route = &fight_route}, argc, argv, fight);
}
