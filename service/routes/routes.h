/* The route table. Each topic lists its own routes; every list ends with NULL. */
#ifndef SERVICE_ROUTES_ROUTES_H
#define SERVICE_ROUTES_ROUTES_H

#include "call/call.h"

extern const dk_route *const dk_loot_routes[];
extern const dk_route *const dk_dungeon_routes[];
extern const dk_route *const dk_map_routes[];
extern const dk_route *const dk_stag_routes[];
extern const dk_route *const dk_ledger_routes[];
extern const dk_route *const dk_adventure_routes[];
extern const dk_route *const dk_pack_routes[];
extern const dk_route *const dk_schema_routes[];
extern const dk_route *const dk_about_routes[];
extern const dk_route *const dk_web_routes[];

/* All of the above, in that order. */
const dk_route *const *dk_all_routes(void);

#endif
