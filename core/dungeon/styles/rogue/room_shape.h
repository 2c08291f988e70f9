/* Gives a rogue room its outline and pillars. */
#ifndef DUNGEON_STYLES_ROGUE_ROOM_SHAPE_H
#define DUNGEON_STYLES_ROGUE_ROOM_SHAPE_H

#include "dungeon/common/grid.h"

/* A run of columns or rows, both ends included. It is empty if `first` is past `last`. */
typedef struct dk_span {
    int first, last;
} dk_span;

typedef struct dk_room_outline {
    dk_box floor; /* Without the walls. */
    int z;
    dk_span doors[DK_SIDES]; /* The columns or rows between which each wall has its doors. */
    const dk_point *landing; /* A tile that must be floor, or NULL. */
    bool grand;              /* It gets every ornament that fits. */
} dk_room_outline;

/* Paints floor and walls. A room that is not a plain rectangle still has 27 tiles of floor or more,
 * and every room has floor at its middle and behind each door. */
void dk_paint_room(const dk_grid *grid, const dk_room_outline *room, dk_rng *rng);

#endif
