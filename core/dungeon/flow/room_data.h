/* The `data` that a flow's node or a layout's room gives to its room. */
#ifndef DUNGEON_FLOW_ROOM_DATA_H
#define DUNGEON_FLOW_ROOM_DATA_H

#include "delvekit/doc.h"

/* The object's `data` as JSON text of at most `limit` bytes, or NULL if it has none. `where` starts
 * a message. */
dk_status dk_room_data_read(const dk_node *object, const char *where, int limit, dk_arena *arena,
                            const char **out, dk_error *err);

/* Lays `own` over the template's data: member by member if both are objects. Either may be NULL. */
dk_status dk_room_data_merge(const char *of_template, const char *own, dk_arena *arena,
                             const char **out, dk_error *err);

#endif
