/* GET /stag/games/{id}/events */
#include "delvekit/limits.h"
#include "routes/stag.h"

enum { MAX_LISTED_EVENTS = 10000 };

typedef struct events_args {
    int64_t after;
    int limit;
} events_args;

static const dk_param params[] = {
    {.name = "after",
     .help = "Only the events after this turn.",
     .type = DK_PARAM_INT64,
     .max = DK_MAX_GAME_TURN,
     .offset = offsetof(events_args, after)},
    {.name = "limit",
     .help = "At most this many events in a JSON reply. A stream has no limit.",
     .type = DK_PARAM_INT,
     .min = 1,
     .max = MAX_LISTED_EVENTS,
     .offset = offsetof(events_args, limit)},
};

static void defaults(void *args) {
    ((events_args *)args)->limit = MAX_LISTED_EVENTS;
}

static dk_status get_events(dk_call *call) {
    const events_args *args = call->args;
    DK_TRY(dk_stag_authorize(call, call->path_argument));
    bool as_stream;
    int64_t after = args->after;
    DK_TRY(dk_call_wants_stream(call, "a turn", &as_stream, &after));
    if (as_stream) return dk_games_follow(call, call->path_argument, after);
    return dk_games_list_events(call, call->path_argument, after, (size_t)args->limit);
}

const dk_route dk_stag_events_route = {.methods = DK_GET,
                                       .path = "/stag/games/{id}/events",
                                       .help = "List or follow a game's moves",
                                       DK_PARAMS(params, events_args),
                                       .defaults = defaults,
                                       .handle = get_events};
