#include "routes/stag.h"

const dk_route *const dk_stag_routes[] = {&dk_stag_command_route,    &dk_stag_create_route,
                                          &dk_stag_snapshot_route,   &dk_stag_delete_route,
                                          &dk_stag_events_route,     &dk_stag_graph_route,
                                          &dk_stag_solve_route,      &dk_stag_claim_route,
                                          &dk_stag_transcript_route, NULL};
