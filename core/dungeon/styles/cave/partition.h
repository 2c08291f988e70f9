/* A binary space partition of a cave's floor into regions, one for each chamber. Rock stays along
 * every region's edge except at its crossings, so the chambers' links are known without searching
 * the tiles. */
#ifndef DUNGEON_STYLES_CAVE_PARTITION_H
#define DUNGEON_STYLES_CAVE_PARTITION_H

#include "dungeon/draft/draft.h"

/* Where a tunnel may cross from a region into its neighbour to the east or south. */
typedef struct dk_cave_crossing {
    int regions[2];
    dk_side side;
    dk_point at; /* On the first region's edge. */
    int width;
    bool dug;
} dk_cave_crossing;

/* One floor. */
typedef struct dk_cave_partition {
    int area;           /* A region is split while its area is over a limit drawn up to this. */
    int wide_crossings; /* Percent. */
    dk_box *boxes;
    dk_cave_crossing *crossings;
    int *union_find; /* Working space. */
    int count, crossing_count;
} dk_cave_partition;

/* The most regions that a floor of this size can have, and the most crossings for each. */
int dk_partition_max_regions(int width, int height);
enum { DK_CROSSINGS_PER_REGION = 3 };

/* Splits a floor so that `landing`, where stairs arrive, is off every region's edge. It may be
 * NULL. */
void dk_partition_split(dk_cave_partition *partition, dk_box floor, const dk_point *landing,
                        dk_rng *rng);

/* Digs the crossings of a random spanning tree (Kruskal's algorithm), and up to `loops` more.
 * Returns how many more. */
int dk_partition_connect(dk_cave_partition *partition, int loops, dk_rng *rng);

#endif
