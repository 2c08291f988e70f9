/* Reads the rooms of a layout that are not just as the kit has them. Each function is for the room
 * at `index`, and sets the template of a piece whose `turns` is known. */
#ifndef DUNGEON_STYLES_PREFAB_READ_SHAPES_H
#define DUNGEON_STYLES_PREFAB_READ_SHAPES_H

#include "dungeon/styles/prefab/layout.h"

dk_status dk_read_corridor(const dk_prefab_layout *layout, const dk_node *path, int index,
                           dk_piece *piece, dk_error *err);

/* The piece has the kit's template so far. */
dk_status dk_read_recesses(const dk_prefab_layout *layout, const dk_node *recesses, int index,
                           dk_piece *piece, dk_error *err);

#endif
