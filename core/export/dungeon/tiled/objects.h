#ifndef DELVEKIT_EXPORT_DUNGEON_TILED_OBJECTS_H
#define DELVEKIT_EXPORT_DUNGEON_TILED_OBJECTS_H

#include "delvekit/dungeon.h"
#include "export/tiled.h"

/* The object layers of floor `z`: "rooms", "doors" and "entities". */
dk_status dk_dungeon_write_tiled_objects(const dk_dungeon *dungeon, int z, dk_tiled *map,
                                         dk_error *err);

#endif
