/* POST /stag/command */
#include "routes/stag.h"

enum { INCLUDE_COMMANDS = 1 };

typedef struct command_args {
    const char *game, *player, *command, *token;
    unsigned include;
    bool strict;
} command_args;

static const char *const extras[] = {"commands", NULL};

static const dk_param params[] = {
    DK_STAG_GAME_PARAM(command_args),
    {.name = "player",
     .help =
         "Who plays: up to 64 bytes of letters, digits, spaces, ., ', - and _. A new name joins "
         "the game. Required unless the body is plain text.",
     .type = DK_PARAM_TEXT,
     .max = DK_MAX_COMMAND_BYTES,
     .no_default = true,
     .offset = offsetof(command_args, player)},
    {.name = "command",
     .help = "What the player types. Required unless the body is plain text.",
     .type = DK_PARAM_TEXT,
     .max = DK_MAX_COMMAND_BYTES,
     .no_default = true,
     .offset = offsetof(command_args, command)},
    DK_STAG_TOKEN_PARAM(command_args),
    {.name = "include",
     .help = "commands adds every command that would succeed now.",
     .type = DK_PARAM_SET,
     .choices = extras,
     .offset = offsetof(command_args, include)},
    {.name = "strict",
     .help = "Reads the command by the STAG rules alone. Left out, it is false unless the server "
             "has --strict.",
     .type = DK_PARAM_BOOL,
     .no_default = true,
     .offset = offsetof(command_args, strict)},
};

static void defaults(void *args) {
    ((command_args *)args)->game = DK_DEFAULT_GAME;
}

static dk_status read_plain_body(dk_call *call, dk_stag_input *input) {
    const command_args *args = call->args;
    if (args->player || args->command)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "give player and command, or the plain body NAME: COMMAND, but not both");
    if (!memchr(call->body, ':', call->body_size))
        return DK_FAIL(&call->err, DK_ERR_MALFORMED,
                       "the body must be a JSON object with player and command, or the plain text "
                       "NAME: COMMAND");
    *input = dk_stag_split_line(call->body, call->body_size);
    if (input->command_size <= DK_MAX_COMMAND_BYTES) return DK_OK;
    return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "command must be at most %d bytes, got %zu",
                   DK_MAX_COMMAND_BYTES, input->command_size);
}

static dk_status read_input(dk_call *call, dk_stag_input *input) {
    const command_args *args = call->args;
    if (call->body_size && !call->json) return read_plain_body(call, input);
    if (!args->player || !args->command)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "%s is required, as in {\"player\":\"Ann\",\"command\":\"look\"}",
                       args->player ? "command" : "player");
    *input = (dk_stag_input){.player = args->player,
                             .player_size = strlen(args->player),
                             .command = args->command,
                             .command_size = strlen(args->command)};
    return DK_OK;
}

static void write_reply(dk_call *call, const dk_stag_game *game, const dk_stag_reply *reply) {
    const command_args *args = call->args;
    dk_reply_begin(call);
    dk_json_string(&call->out, "game", args->game);
    dk_stag_write_reply(game, reply, &call->out);
    if (args->include & INCLUDE_COMMANDS) dk_stag_write_commands(game, reply, &call->out);
    dk_json_end_object(&call->out);
}

static dk_status post_command(dk_call *call) {
    const command_args *args = call->args;
    dk_move move = {.write_reply = write_reply};
    move.options.strict =
        dk_call_has(call, "strict") ? args->strict : call->service->settings.strict;
    move.options.token = args->token;
    DK_TRY(dk_stag_authorize(call, args->game));
    DK_TRY(read_input(call, &move.input));
    DK_TRY(dk_call_idempotency_key(call, &move.key));
    return dk_games_play(call, args->game, &move);
}

const dk_route dk_stag_command_route = {.methods = DK_POST,
                                        .path = "/stag/command",
                                        .help = "Play one command",
                                        DK_PARAMS(params, command_args),
                                        .defaults = defaults,
                                        .plain_body = true,
                                        .handle = post_command};
