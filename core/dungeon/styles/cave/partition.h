/* The cave style. Each floor is cut into plots, a chamber to a plot. Rock stays along every plot's
 * edge but at its gates, so the chambers' links are known without searching the tiles. */
#ifndef DUNGEON_STYLES_CAVE_PARTITION_H
#define DUNGEON_STYLES_CAVE_PARTITION_H

#include "dungeon/draft/draft.h"

/* Where a tunnel crosses from a plot into its neighbour to the east or south. */
typedef struct dk_gate {
    int plots[2];
    dk_side side;
    dk_point at; /* On the first plot's edge. */
    int width;
    bool dug;
} dk_gate;

/* One floor. */
typedef struct dk_plots {
    int area;       /* A plot is cut again while it is over an area drawn up to this. */
    int wide_gates; /* Percent. */
    dk_box *boxes;
    dk_gate *gates;
    int *groups; /* Working space. */
    int count, gate_count;
} dk_plots;

/* The most plots that a floor of this size can have, and the most gates for each. */
int dk_plots_most(int width, int height);
enum { DK_GATES_PER_PLOT = 3 };

/* Cuts up a floor so that `landing`, if given, is inside a plot and off its edge. */
void dk_plots_cut(dk_plots *plots, dk_box floor, const dk_point *landing, dk_rng *rng);

/* Chooses gates that join all the plots, and up to `loops` more. Returns how many more. */
int dk_plots_join(dk_plots *plots, int loops, dk_rng *rng);

#endif
