/* Finds where a room's number can go: inside that room, and over nothing else. A label's `reach`
 * is how many tiles it covers to each side of its middle one. */
#ifndef DELVEKIT_EXPORT_DUNGEON_FLOOR_LABEL_SPOT_H
#define DELVEKIT_EXPORT_DUNGEON_FLOOR_LABEL_SPOT_H

#include "export/dungeon/floor/floor_plan.h"

/* A tile of the room on this floor: its centre, or on a lower floor the foot of its stairs. */
dk_xy dk_room_anchor(const dk_floor_plan *plan, const dk_room *room);

void dk_label_spot_reserve(dk_floor_plan *plan, dk_xy middle, dk_xy reach);

/* Reserves the clear floor that is nearest the room's anchor. False if there is none. */
bool dk_label_spot_claim(dk_floor_plan *plan, const dk_room *room, dk_xy reach, dk_xy *middle);

/* Reserves a place for a label one tile high, which may overlap the room's walls or, in a room
 * that is full, lie on them. */
dk_xy dk_label_spot_squeeze(dk_floor_plan *plan, const dk_room *room, int reach);

#endif
