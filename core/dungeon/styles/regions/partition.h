/* A binary space partition of a floor into regions, one for each room. Rock stays along
 * every region's edge except at its crossings, so the rooms' links are known without searching
 * the tiles. */
#ifndef DUNGEON_STYLES_REGIONS_PARTITION_H
#define DUNGEON_STYLES_REGIONS_PARTITION_H

#include "dungeon/draft/draft.h"

/* Where a tunnel may cross from a region into its neighbour to the east or south. */
typedef struct dk_crossing {
    int regions[2];
    dk_side side;
    dk_point at; /* On the first region's edge. */
    int width;
    bool dug;
} dk_crossing;

/* One floor. */
typedef struct dk_partition {
    int area; /* dk_partition_split() splits a region that is over a limit drawn up to this. */
    int wide_crossings; /* Percent. */
    dk_box *boxes;
    dk_crossing *crossings;
    int *union_find; /* Working space. */
    int count, crossing_count;
} dk_partition;

/* The most regions that a floor of this size can have, and the most crossings for each. */
int dk_partition_max_regions(int width, int height);
enum { DK_CROSSINGS_PER_REGION = 3 };

/* Splits a floor so that `landing`, where stairs arrive, is off every region's edge. It may be
 * NULL. */
void dk_partition_split(dk_partition *partition, dk_box floor, const dk_point *landing,
                        dk_rng *rng);

/* Splits a floor into exactly columns x rows regions of uneven size. None is smaller than `least`,
 * for which there must be space. */
void dk_partition_split_exactly(dk_partition *partition, dk_box floor, int columns, int rows,
                                dk_box least, dk_rng *rng);

/* Digs the crossings of a random spanning tree (Kruskal's algorithm), and up to `loops` more.
 * Returns how many more. */
int dk_partition_connect(dk_partition *partition, int loops, dk_rng *rng);

#endif
