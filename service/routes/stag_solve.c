/* POST /stag/solve */
#include "routes/stag.h"

typedef struct solve_args {
    const char *game;
    dk_stag_solve_options options;
} solve_args;

static const dk_param params[] = {
    DK_STAG_GAME_PARAM(solve_args),
    {.name = "player",
     .help = "Whose moves to find. Left out, or not in the game, means a newcomer at the start.",
     .type = DK_PARAM_TEXT,
     .no_default = true,
     .offset = offsetof(solve_args, options.player)},
    {.name = "goal",
     .help = "An artefact to hold or a location to stand in. Left out, the game's own goal.",
     .type = DK_PARAM_TEXT,
     .no_default = true,
     .offset = offsetof(solve_args, options.goal)},
    {.name = "budget",
     .help = "Steps of work after which the search gives up. The answer never depends on time.",
     .type = DK_PARAM_INT,
     .min = 1,
     .max = DK_MAX_STAG_BUDGET,
     .offset = offsetof(solve_args, options.budget)},
};

static void defaults(void *args) {
    *(solve_args *)args =
        (solve_args){.game = DK_DEFAULT_GAME, .options = dk_stag_solve_defaults()};
}

static dk_status solve(dk_call *call, const dk_stag_game *game) {
    const solve_args *args = call->args;
    dk_stag_solution solution;
    DK_TRY(dk_stag_solve(game, &args->options, call->arena, &solution, &call->err));
    dk_reply_begin(call);
    dk_stag_write_solution(&solution, &call->out);
    dk_json_end_object(&call->out);
    return DK_OK;
}

static dk_status post_solve(dk_call *call) {
    const solve_args *args = call->args;
    DK_TRY(dk_stag_authorize(call, args->game));
    return dk_games_inspect(call, args->game, solve);
}

const dk_route dk_stag_solve_route = {.methods = DK_POST,
                                      .path = "/stag/solve",
                                      .help = "Find a shortest way to a goal",
                                      DK_PARAMS(params, solve_args),
                                      .defaults = defaults,
                                      .handle = post_solve};
