/* POST /stag/transcript. It is no GET, so that a token need not stand in a URL. */
#include "routes/stag.h"

enum { MAX_TURNS = 10000 };

typedef struct transcript_args {
    const char *game, *player, *token;
    int64_t after;
    int limit;
} transcript_args;

static const dk_param params[] = {
    DK_STAG_GAME_PARAM(transcript_args),
    {.name = "player",
     .help = "Whose transcript. Required.",
     .type = DK_PARAM_TEXT,
     .no_default = true,
     .offset = offsetof(transcript_args, player)},
    DK_STAG_TOKEN_PARAM(transcript_args),
    {.name = "after",
     .help = "Only what came after this turn.",
     .type = DK_PARAM_INT64,
     .max = DK_MAX_GAME_TURN,
     .offset = offsetof(transcript_args, after)},
    {.name = "limit",
     .help = "Covers at most this many turns of the game, whoever took them.",
     .type = DK_PARAM_INT,
     .min = 1,
     .max = MAX_TURNS,
     .offset = offsetof(transcript_args, limit)},
};

static void defaults(void *args) {
    *(transcript_args *)args = (transcript_args){.game = DK_DEFAULT_GAME, .limit = MAX_TURNS};
}

static dk_status post_transcript(dk_call *call) {
    const transcript_args *args = call->args;
    DK_TRY(dk_stag_authorize(call, args->game));
    if (!args->player)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "player is required, as in {\"player\":\"Ann\"}");
    const dk_transcript_query query = {.player = args->player,
                                       .token = args->token,
                                       .form = DK_TRANSCRIPT_JSON,
                                       .after = args->after,
                                       .max_turns = (size_t)args->limit};
    return dk_games_transcribe(call, args->game, &query);
}

const dk_route dk_stag_transcript_route = {.methods = DK_POST,
                                           .path = "/stag/transcript",
                                           .help = "Get one player's transcript",
                                           DK_PARAMS(params, transcript_args),
                                           .defaults = defaults,
                                           .handle = post_transcript};
