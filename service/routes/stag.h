/* The adventure routes, and what they share. */
#ifndef SERVICE_ROUTES_STAG_H
#define SERVICE_ROUTES_STAG_H

#include "games/games.h"
#include "routes/routes.h"

extern const dk_route dk_stag_command_route, dk_stag_create_route, dk_stag_snapshot_route,
    dk_stag_delete_route, dk_stag_graph_route, dk_stag_events_route, dk_stag_solve_route;

#define DK_STAG_GAME_PARAM(args_type)                                                              \
    {                                                                                              \
        .name = "game", .help = "A game's id, or default.", .type = DK_PARAM_TEXT,                 \
        .offset = offsetof(args_type, game)                                                        \
    }

/* A game's id is the right to play it; but anyone can name `default`, so that needs the key. */
dk_status dk_stag_admit(dk_call *call, const char *game);

#endif
