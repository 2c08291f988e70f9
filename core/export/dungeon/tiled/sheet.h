/* The tile sheet of Tiled maps. Saved maps depend on where each tile is, so only append. */
#ifndef DELVEKIT_EXPORT_DUNGEON_TILED_SHEET_H
#define DELVEKIT_EXPORT_DUNGEON_TILED_SHEET_H

#include "delvekit/dungeon_export.h"
#include "export/dungeon/art/icons.h"

enum {
    DK_SHEET_TILE_SIZE = DK_DUNGEON_SHEET_TILE_SIZE,
    DK_SHEET_COLUMNS = 16,

    /* A theme is 47 walls, then 4 floors, then the stairs. Masonry comes first, then rock. */
    DK_SHEET_WALLS = 47,
    DK_SHEET_PILLAR = DK_SHEET_WALLS - 1, /* The wall that is open all round. */
    DK_SHEET_FIRST_FLOOR = 48,
    DK_SHEET_FLOORS = 4,
    DK_SHEET_STAIRS_UP = DK_SHEET_FIRST_FLOOR + DK_SHEET_FLOORS,
    DK_SHEET_STAIRS_DOWN,
    DK_SHEET_THEME_TILES = 64,
    DK_SHEET_THEMES = 2,

    /* Then what objects show, on a clear ground. */
    DK_SHEET_FIRST_ICON = DK_SHEET_THEMES * DK_SHEET_THEME_TILES,
    DK_SHEET_ROWS = (DK_SHEET_FIRST_ICON + DK_ICON_COUNT + DK_SHEET_COLUMNS - 1) / DK_SHEET_COLUMNS
};

/* A wall's mask has a bit for each walkable neighbour, clockwise from north as bit 0. */
typedef struct dk_sheet_walls {
    uint8_t masks[DK_SHEET_WALLS]; /* With both corners set beside each open side. */
    uint8_t tile_of_mask[256];
} dk_sheet_walls;

dk_sheet_walls dk_sheet_list_walls(void);

#endif
