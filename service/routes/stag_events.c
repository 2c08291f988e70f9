/* GET /stag/games/{id}/events */
#include "delvekit/limits.h"
#include "delvekit/text.h"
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

/* A browser reconnects to the same URL, so its header must outrank `after`. */
static dk_status follow(dk_call *call, int64_t after) {
    const char *last = dk_call_header(call, "Last-Event-ID");
    if (last && *last && (!dk_parse_int(last, &after) || after < 0))
        return DK_FAIL(&call->err, DK_ERR_BAD_OPTION,
                       "Last-Event-ID must be a turn, a whole number from 0, got \"%.64s\"", last);
    return dk_games_follow(call, call->path_argument, after);
}

static dk_status get_events(dk_call *call) {
    const events_args *args = call->args;
    DK_TRY(dk_stag_authorize(call, call->path_argument));
    const char *accept = dk_call_header(call, "Accept");
    if (accept && strcasestr(accept, "text/event-stream")) return follow(call, args->after);
    return dk_games_list_events(call, call->path_argument, args->after, (size_t)args->limit);
}

const dk_route dk_stag_events_route = {.methods = DK_GET,
                                       .path = "/stag/games/{id}/events",
                                       .help = "List or follow a game's moves",
                                       DK_PARAMS(params, events_args),
                                       .defaults = defaults,
                                       .handle = get_events};
