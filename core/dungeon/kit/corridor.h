/* A corridor that no kit holds: a template drawn from its path. The path is that of the top left
 * tile of a square of floor, as wide as a door, and walls go round whatever the square covers. */
#ifndef DUNGEON_KIT_CORRIDOR_H
#define DUNGEON_KIT_CORRIDOR_H

#include "dungeon/kit/template.h"

enum { DK_MAX_CORRIDOR_AREA = 32768, DK_MAX_CORRIDOR_POINTS = 1024 };

/* The box round a path, walls included. */
dk_box dk_corridor_box(const dk_point *path, int count, int door_width);

/* Each point of `path` is in line with the one before, and their box is within the limit. The
 * template keeps only the bends, counted from the corner of the box. It has no connections, and
 * only its first shape. NULL when out of memory. */
dk_template *dk_corridor_create(const dk_point *path, int count, int door_width, dk_arena *arena);

#endif
