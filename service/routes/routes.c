#include "routes/routes.h"

#include <assert.h>
#include <pthread.h>

enum { MAX_ROUTES = 64 };

static const dk_route *all[MAX_ROUTES + 1];

static void gather(void) {
    static const dk_route *const *const topics[] = {
        dk_loot_routes,      dk_dungeon_routes, dk_map_routes,    dk_stag_routes,  dk_ledger_routes,
        dk_adventure_routes, dk_pack_routes,    dk_schema_routes, dk_about_routes, dk_web_routes};
    size_t count = 0;
    for (size_t i = 0; i < DK_COUNT(topics); i++)
        for (const dk_route *const *route = topics[i]; *route; route++) {
            assert(count < MAX_ROUTES);
            all[count++] = *route;
        }
}

const dk_route *const *dk_all_routes(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, gather);
    return all;
}
