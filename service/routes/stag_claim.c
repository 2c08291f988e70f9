/* POST /stag/games/{id}/players */
#include "routes/stag.h"

typedef struct claim_args {
    const char *player;
} claim_args;

static const dk_param params[] = {
    {.name = "player",
     .help = "The name to claim. A new one joins the game. Required.",
     .type = DK_PARAM_TEXT,
     .no_default = true,
     .offset = offsetof(claim_args, player)},
};

static void write_reply(dk_call *call, const char *player, const char *token) {
    call->http_status = 201;
    dk_json_object(&call->out, NULL);
    dk_json_string(&call->out, "player", player);
    dk_json_string(&call->out, "token", token);
    dk_json_end_object(&call->out);
}

static dk_status post_player(dk_call *call) {
    const claim_args *args = call->args;
    DK_TRY(dk_stag_authorize(call, call->path_argument));
    if (!args->player)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "player is required, as in {\"player\":\"Ann\"}");
    return dk_games_claim(call, call->path_argument, &(dk_claim){args->player, write_reply});
}

const dk_route dk_stag_claim_route = {.methods = DK_POST,
                                      .path = "/stag/games/{id}/players",
                                      .help = "Claim a player's name",
                                      DK_PARAMS(params, claim_args),
                                      .handle = post_player};
