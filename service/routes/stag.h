/* The adventure routes, and what they share. */
#ifndef SERVICE_ROUTES_STAG_H
#define SERVICE_ROUTES_STAG_H

#include "games/games.h"
#include "routes/routes.h"

extern const dk_route dk_stag_command_route, dk_stag_create_route, dk_stag_snapshot_route,
    dk_stag_delete_route, dk_stag_graph_route, dk_stag_events_route, dk_stag_solve_route,
    dk_stag_claim_route, dk_stag_transcript_route;

#define DK_STAG_GAME_PARAM(args_type)                                                              \
    {                                                                                              \
        .name = "game", .help = "A game's id, or default.", .type = DK_PARAM_TEXT,                 \
        .offset = offsetof(args_type, game)                                                        \
    }

#define DK_STAG_TOKEN_PARAM(args_type)                                                             \
    {                                                                                              \
        .name = "token", .help = "The player's token, if the name is claimed.",                    \
        .type = DK_PARAM_TEXT, .no_default = true, .offset = offsetof(args_type, token)            \
    }

/* Whoever knows a game's id may play it. Everyone knows `default`, so that needs the API key. */
static inline dk_status dk_stag_authorize(dk_call *call, const char *game) {
    return strcmp(game, DK_DEFAULT_GAME) == 0 ? dk_call_require_key(call) : DK_OK;
}

#endif
