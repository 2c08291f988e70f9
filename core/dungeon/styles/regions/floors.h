/* Plans the floors of a style that has one room in each region: the regions, the crossings to dig,
 * and the stairs. The style only draws them.
 *
 * How many regions a floor has depends on its size alone, every room has DK_LEAST_ROOM_FLOOR tiles
 * or more, and loops give way to locks. So whether `locks` and `monsters` can be met is known
 * before anything is drawn, and is the same for every seed. */
#ifndef DUNGEON_STYLES_REGIONS_FLOORS_H
#define DUNGEON_STYLES_REGIONS_FLOORS_H

#include "dungeon/styles/regions/partition.h"

enum { DK_LEAST_ROOM_FLOOR = 16 };

/* The regions are in order of depth: the floor is entered by the first, and left by the last. */
typedef struct dk_region_floor {
    int z;
    dk_partition partition;
    int first_room;          /* The id of the first region's room. The others follow it. */
    const dk_point *landing; /* Where the `<` will be, in the first region; or NULL. */
} dk_region_floor;

typedef struct dk_region_style {
    dk_box usual, least;                        /* Sizes of a region. */
    int wide_crossings;                         /* Percent. */
    int doors_per_crossing, edges_per_crossing; /* At most. */

    /* The part of a region that its room's floor may cover. */
    dk_box (*interior)(const dk_grid *grid, dk_box region);

    /* Draws the tiles, with floor at the landing; fills in the rooms; adds doors and edges. */
    dk_status (*dig)(dk_dungeon_draft *draft, const dk_region_floor *floor, void *context,
                     dk_rng *rng);
} dk_region_style;

/* Also sets the start, in the first room, and the exit, in the last. */
dk_status dk_build_regions(dk_dungeon_draft *draft, const dk_region_style *style, void *context,
                           dk_rng *rng);

#endif
