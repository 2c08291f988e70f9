/* Makes a link between two rooms that the search has placed: by a door or stairs where they meet,
 * and otherwise by the shortest corridor with the fewest bends. */
#ifndef DUNGEON_STYLES_PREFAB_FLOW_ROUTE_H
#define DUNGEON_STYLES_PREFAB_FLOW_ROUTE_H

#include "dungeon/styles/prefab/flow/builder.h"

typedef struct dk_router dk_router;

/* NULL when out of memory. */
dk_router *dk_router_create(const dk_flow_builder *builder);

/* False if it would take a corridor longer than about `longest` tiles. */
bool dk_route_link(dk_router *router, int half, int longest);

/* The shape's site at that tile and side, or NULL. */
const dk_door_site *dk_site_at(const dk_template_shape *shape, dk_point at, dk_side side);

/* Whether the piece may have stairs at that x and y, as far as its template goes. */
bool dk_suits_stairs(const dk_piece *piece, dk_point at);

#endif
