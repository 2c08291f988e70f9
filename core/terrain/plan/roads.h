/* The plan of the towns, dungeon entrances and roads, before it is drawn. */
#ifndef TERRAIN_PLAN_ROADS_H
#define TERRAIN_PLAN_ROADS_H

#include "delvekit/dungeon.h"
#include "terrain/grid/floor.h"
#include "terrain/plan/network.h"

enum { DK_REGION_NODES = 3 }; /* Along each side. */

/* Where a road may go, best first. Each includes those before it. */
typedef enum dk_road_ground { DK_LOWLAND, DK_LAND, DK_SHALLOWS, DK_ROAD_GROUNDS } dk_road_ground;

/* A square of road nodes, with at most one town and one dungeon. */
typedef struct dk_road_region {
    uint64_t open[DK_ROAD_GROUNDS]; /* Bitboards (see roads.c) of the nodes that a road may use. */
    uint64_t town_bit;
    const dk_network_node *town, *dungeon; /* Or NULL. */
} dk_road_region;

typedef struct dk_roads {
    dk_network network;      /* Its links are the roads. */
    dk_extent extent;        /* Of the regions. */
    dk_road_region *regions; /* Row by row. */
} dk_roads;

/* The plan is complete for the nodes in `view`; the network reaches further. */
dk_status dk_plan_roads(const dk_land *land, dk_extent view, dk_arena *arena, dk_roads *out,
                        dk_error *err);

static inline dk_coords dk_region_of_node(int column, int row) {
    return (dk_coords){dk_floor_div(column, DK_REGION_NODES), dk_floor_div(row, DK_REGION_NODES)};
}

static inline dk_road_region *dk_roads_region(const dk_roads *roads, dk_coords region) {
    const dk_extent *extent = &roads->extent;
    return &roads->regions[(region.y - extent->top) * extent->columns + (region.x - extent->left)];
}

/* Names a place whose kind is set, after the letter that it stands on and whether that is by the
 * sea. Places of one kind get different names unless they are six or more regions apart.
 * For a dungeon, gives the style that its name promises. */
dk_dungeon_style dk_name_place(const dk_land *land, dk_coords region, char ground, bool coastal,
                               dk_place *place);

/* What lies below the entrance of a region, which stands on `ground`. */
dk_place_dungeon dk_plan_dungeon(const dk_land *land, const dk_roads *roads, dk_coords region,
                                 char ground, dk_dungeon_style style, int version);

#endif
