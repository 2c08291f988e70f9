#include "routes/stag.h"

dk_status dk_stag_admit(dk_call *call, const char *game) {
    return strcmp(game, DK_DEFAULT_GAME) == 0 ? dk_call_require_key(call) : DK_OK;
}

const dk_route *const dk_stag_routes[] = {
    &dk_stag_command_route, &dk_stag_create_route, &dk_stag_snapshot_route, &dk_stag_delete_route,
    &dk_stag_events_route,  &dk_stag_graph_route,  &dk_stag_solve_route,    NULL};
