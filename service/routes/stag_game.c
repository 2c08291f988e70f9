/* One game as a whole: its snapshot, its graph, and its end. */
#include "routes/stag.h"

static dk_status write_snapshot(dk_call *call, const dk_stag_game *game) {
    dk_reply_begin(call);
    dk_stag_write_snapshot(game, &call->out);
    dk_json_end_object(&call->out);
    return DK_OK;
}

static dk_status get_snapshot(dk_call *call) {
    DK_TRY(dk_stag_authorize(call, call->path_argument));
    return dk_games_inspect(call, call->path_argument, write_snapshot);
}

static dk_status write_graph(dk_call *call, const dk_stag_game *game) {
    call->content_type = "text/vnd.graphviz; charset=utf-8";
    dk_stag_write_graph(game, &call->out);
    return DK_OK;
}

static dk_status get_graph(dk_call *call) {
    DK_TRY(dk_stag_authorize(call, call->path_argument));
    return dk_games_inspect(call, call->path_argument, write_graph);
}

static dk_status delete_game(dk_call *call) {
    call->http_status = 204;
    return dk_games_delete(call, call->path_argument);
}

const dk_route dk_stag_snapshot_route = {.methods = DK_GET,
                                         .path = "/stag/games/{id}",
                                         .help = "Take a snapshot of a game",
                                         .handle = get_snapshot};

const dk_route dk_stag_graph_route = {.methods = DK_GET,
                                      .path = "/stag/games/{id}/graph",
                                      .help = "Draw a game's world as Graphviz DOT",
                                      .handle = get_graph};

const dk_route dk_stag_delete_route = {.methods = DK_DELETE,
                                       .path = "/stag/games/{id}",
                                       .help = "End a game",
                                       .needs_key = true,
                                       .handle = delete_game};
