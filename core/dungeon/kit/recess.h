/* A room whose walls are too curved or too furnished for all its doors gets recesses. Each runs
 * straight in from the edge of the plan's box until it meets floor, and a door can be cut at its
 * end. Spawn points in its way are left out. */
#ifndef DUNGEON_KIT_RECESS_H
#define DUNGEON_KIT_RECESS_H

#include "dungeon/kit/template.h"

enum { DK_MAX_RECESSES = 32 };

/* A copy of a kit's template in all four shapes, with no connections, and a recess behind each of
 * those tiles on the edge of its first shape. Returns DK_ERR_IMPOSSIBLE if one meets no open floor,
 * or DK_ERR_NO_MEMORY. */
dk_status dk_template_recess(const dk_template *plan, const dk_point *ends, int count,
                             int door_width, dk_arena *arena, dk_template **out);

/* The same, with its sites, and with recesses enough to give it that many ports. */
dk_status dk_template_widen(const dk_template *plan, int ports, int door_width, dk_arena *arena,
                            dk_template **out);

#endif
