/* Reads what a layout says beyond where its rooms stand: locks, keys, nodes, data, exit and boss.
 */
#ifndef DUNGEON_STYLES_PREFAB_READ_ROLES_H
#define DUNGEON_STYLES_PREFAB_READ_ROLES_H

#include "dungeon/styles/prefab/layout.h"

/* For a joint of the room at `index`. */
dk_status dk_read_joint_lock(const dk_node *joint, int index, dk_lock_set *locks,
                             dk_piece_join *join, dk_error *err);

/* Gives each piece of a connected layout its role, and checks that the dungeon can be finished. */
dk_status dk_read_roles(dk_prefab_layout *layout, const dk_node *rooms, const int *ids,
                        dk_lock_set *locks, dk_error *err);

#endif
