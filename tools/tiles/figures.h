/* Things that stand up from the ground. Each keeps inside its box, shadow and all. */
#ifndef TOOLS_TILES_FIGURES_H
#define TOOLS_TILES_FIGURES_H

#include "paint.h"

/* One `salt` gives one figure, wherever the box is. */
typedef void figure_painter(const tile *t, dk_image_box box, int salt);

figure_painter draw_oak, draw_maple, draw_pine, draw_jungle_tree, draw_palm, draw_peak,
    draw_bare_peak, draw_crag, draw_vent;

/* The tree of a mixed wood that `salt` picks. */
figure_painter draw_any_tree;

#endif
