/* POST /stag/games */
#include "routes/adventure.h"
#include "routes/stag.h"

typedef struct create_args {
    const dk_pack *pack;
    const char *entities, *actions;
    const dk_node *adventure, *snapshot;
    int ttl;
} create_args;

static const dk_param params[] = {
    {.name = "pack",
     .help = "The adventure to play, unless entities and actions, adventure or snapshot is given.",
     .type = DK_PARAM_PACK,
     .kind = &dk_stag_kind,
     .offset = offsetof(create_args, pack)},
    {.name = "entities",
     .help = "The text of an entities file, in DOT. Needs actions.",
     .type = DK_PARAM_TEXT,
     .max = DK_MAX_GAME_BYTES,
     .no_default = true,
     .offset = offsetof(create_args, entities)},
    {.name = "actions",
     .help = "The text of an actions file, in JSON or XML. At most 1 MiB together with entities.",
     .type = DK_PARAM_TEXT,
     .max = DK_MAX_GAME_BYTES,
     .no_default = true,
     .offset = offsetof(create_args, actions)},
    {.name = "adventure",
     .help = "The parameters of /adventure, as an object, to play the game that it generates.",
     .type = DK_PARAM_JSON,
     .no_default = true,
     .offset = offsetof(create_args, adventure)},
    {.name = "snapshot",
     .help = "A game as GET /stag/games/{id} gave it, to restore or fork.",
     .type = DK_PARAM_JSON,
     .no_default = true,
     .offset = offsetof(create_args, snapshot)},
    {.name = "ttl",
     .help = "Seconds after its last use at which the game is deleted. By default the server's "
             "--game-ttl, or else never.",
     .type = DK_PARAM_INT,
     .min = 1,
     .max = DK_MAX_TTL,
     .no_default = true,
     .offset = offsetof(create_args, ttl)},
};

static dk_file as_file(const char *name, const char *text) {
    return (dk_file){.name = name, .path = name, .data = text, .size = strlen(text)};
}

static dk_status create_from_upload(dk_call *call, const dk_new_game *game,
                                    const create_args *args) {
    if (!args->entities || !args->actions)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION, "%s is required with %s",
                       args->entities ? "actions" : "entities",
                       args->entities ? "entities" : "actions");
    const dk_file entities = as_file("entities", args->entities);
    const dk_file actions = as_file("actions", args->actions);
    return dk_games_create(call, game, &entities, &actions);
}

static dk_status create_generated(dk_call *call, const dk_new_game *game,
                                  const dk_node *parameters) {
    dk_adventure adventure;
    DK_TRY(dk_adventure_from_object(call, parameters, &adventure));
    return dk_games_create(call, game, &adventure.entities, &adventure.actions);
}

/* This is stored with a reply, so every release must compute it alike. Whatever else the request
 * holds can only be in its body. */
static int64_t hash_of_request(const dk_call *call, const create_args *args) {
    const char *const texts[] = {args->pack->name, args->entities, args->actions, call->body};
    uint64_t hash = (uint64_t)args->ttl;
    for (size_t i = 0; i < DK_COUNT(texts); i++)
        if (texts[i]) hash = dk_hash(texts[i], strlen(texts[i]), hash);
    return (int64_t)(hash >> 1);
}

static dk_status post_game(dk_call *call) {
    const create_args *args = call->args;
    const bool is_upload = args->entities || args->actions;
    if (dk_call_has(call, "pack") + is_upload + (args->adventure != NULL) +
            (args->snapshot != NULL) >
        1)
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "give only one of pack, entities with actions, adventure and snapshot");
    dk_new_game game = {.ttl = args->ttl ? args->ttl : call->service->settings.game_ttl};
    DK_TRY(dk_call_idempotency_key(call, &game.key));
    if (game.key) game.request_hash = hash_of_request(call, args);
    if (is_upload) return create_from_upload(call, &game, args);
    if (args->adventure) return create_generated(call, &game, args->adventure);
    if (args->snapshot) return dk_games_restore(call, &game, args->snapshot);
    return dk_games_create_from_rules(call, &game, args->pack->content);
}

const dk_route dk_stag_create_route = {.methods = DK_POST,
                                       .path = "/stag/games",
                                       .help = "Start a game",
                                       DK_PARAMS(params, create_args),
                                       .needs_key = true,
                                       .is_heavy = dk_always_heavy,
                                       .handle = post_game};
