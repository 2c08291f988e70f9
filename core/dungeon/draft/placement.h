/* Putting things on the free floor of a draft. */
#ifndef DUNGEON_DRAFT_PLACEMENT_H
#define DUNGEON_DRAFT_PLACEMENT_H

#include "dungeon/draft/draft.h"

/* Draws a free floor tile of the room, clear of doors and spawn points if there is one. A `solid`
 * thing never gets a tile where it would block a way. False if the room is full. */
bool dk_find_free_tile(const dk_dungeon_draft *draft, int room, bool solid, dk_rng *rng,
                       dk_point *out);

/* The same, on just one of the room's floors. */
bool dk_find_free_tile_on(const dk_dungeon_draft *draft, int room, int z, bool solid, dk_rng *rng,
                          dk_point *out);

/* Whether the tile is free floor of that room, and no spawn point's. */
bool dk_is_plain_floor(const dk_dungeon_draft *draft, const dk_room *room, dk_point at);

/* Whether the room has at least that many free floor tiles. */
bool dk_has_free_tiles(const dk_dungeon_draft *draft, int room, int wanted);

/* Adds the entity and, unless it is a light, takes its tile. */
dk_status dk_add_entity(dk_dungeon_draft *draft, dk_entity entity);

/* Adds the entity on a free tile of its `room`. `*placed` is false if there is none. */
dk_status dk_scatter_entity(dk_dungeon_draft *draft, dk_entity entity, dk_rng *rng, bool *placed);

/* Turns the tiles that the player and the entities occupy back into floor. */
void dk_restore_floor_tiles(const dk_dungeon_draft *draft);

#endif
