#ifndef DELVEKIT_EXPORT_DUNGEON_KEYED_TEXT_MAP_H
#define DELVEKIT_EXPORT_DUNGEON_KEYED_TEXT_MAP_H

#include "delvekit/dungeon.h"

/* A floor as lines of ASCII, with each room's number; and under it, if asked for, a legend. */
dk_status dk_keyed_write_text_map(const dk_dungeon *dungeon, int z, bool legend, dk_buf *out,
                                  dk_error *err);

#endif
