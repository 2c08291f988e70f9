/* The passes that draw a window, in their order. A plan must cover dk_world_canvas_nodes(). */
#ifndef TERRAIN_DRAW_PASSES_H
#define TERRAIN_DRAW_PASSES_H

#include "terrain/draw/canvas.h"
#include "terrain/plan/rivers.h"
#include "terrain/plan/roads.h"

void dk_draw_ground(const dk_world_canvas *canvas);
void dk_draw_rivers(const dk_world_canvas *canvas, const dk_rivers *rivers);

/* Also gives the map its places. */
dk_status dk_draw_roads(const dk_world_canvas *canvas, const dk_roads *roads, dk_error *err);

#endif
