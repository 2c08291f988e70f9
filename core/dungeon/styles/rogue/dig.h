#ifndef DUNGEON_STYLES_ROGUE_DIG_H
#define DUNGEON_STYLES_ROGUE_DIG_H

#include "dungeon/common/grid.h"

/* Makes a straight run of floor, and turns the rock round it into wall. */
void dk_dig_run(const dk_grid *grid, dk_point from, dk_point to);

#endif
