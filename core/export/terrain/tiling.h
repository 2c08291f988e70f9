/* Chooses the tiles of a map. Every format draws from these choices, so all show one picture. */
#ifndef EXPORT_TERRAIN_TILING_H
#define EXPORT_TERRAIN_TILING_H

#include "export/terrain/tileset/model.h"

typedef enum dk_overlay_kind {
    DK_OVERLAY_UNDER_BRIDGE, /* The water at a bridge, drawn again as if no road broke it. */
    DK_OVERLAY_BRIDGE,
    DK_OVERLAY_MARK
} dk_overlay_kind;

/* A tile drawn over a cell's own. */
typedef struct dk_overlay {
    dk_overlay_kind kind;
    int x, y; /* In the map. */
    int tile;
} dk_overlay;

typedef struct dk_tiling {
    const dk_map *map;
    const dk_tileset *set;
    dk_overlay *overlays; /* In drawing order: bridges row by row, and then marks. */
    size_t overlay_count, overlay_capacity;
} dk_tiling;

typedef struct dk_cell_tile {
    const dk_tile_rule *rule;
    int shape;
    int tile; /* The shape's, or a variant. */
} dk_cell_tile;

/* Checks that the set has every letter of the map, and finds the overlays. */
dk_status dk_tiling_begin(const dk_map *map, const dk_tileset *set, dk_arena *arena, dk_tiling *out,
                          dk_error *err);

dk_cell_tile dk_tiling_cell(const dk_tiling *tiling, int x, int y);

#endif
