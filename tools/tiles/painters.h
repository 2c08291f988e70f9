/* Each of these paints one whole tile. Where a terrain ends, it fades into grass. */
#ifndef TOOLS_TILES_PAINTERS_H
#define TOOLS_TILES_PAINTERS_H

#include "paint.h"

typedef void tile_painter(tile *t);

/* ground.c */
tile_painter paint_grass, paint_plains, paint_desert, paint_ice, paint_swamp, paint_road;
/* water.c */
tile_painter paint_water, paint_stream;
/* relief.c */
tile_painter paint_forest, paint_jungle, paint_hot_rocks, paint_mountains;
/* marks.c */
tile_painter paint_town, paint_dungeon, paint_bridge_east_west, paint_bridge_north_south;

/* A kind of ground. */
typedef struct soil {
    ramp colors;
    double (*texture)(const tile *t, int x, int y); /* Gives a level in the ramp. */
    terrain_outline edge;
    double fade; /* Over this many pixels it thins out into the grass. */
} soil;

double mottled(const tile *t, int x, int y);

void lay_grass(const tile *t);

/* Lays grass, and the soil over it. */
void lay_soil(const tile *t, const soil *ground);

#endif
