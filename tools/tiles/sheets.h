/* The sheets of the bundled tile sets. Their layouts are those of data/tiles/NAME/tileset.json. */
#ifndef TOOLS_TILES_SHEETS_H
#define TOOLS_TILES_SHEETS_H

#include "delvekit/image.h"

dk_status draw_default_sheet(dk_arena *arena, dk_image *out, dk_error *err);
dk_status draw_blob_sheet(dk_arena *arena, dk_image *out, dk_error *err);

#endif
