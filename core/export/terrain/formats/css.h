/* The classes of a map's cells, which the page and the stylesheet share. */
#ifndef EXPORT_TERRAIN_FORMATS_CSS_H
#define EXPORT_TERRAIN_FORMATS_CSS_H

#include "export/terrain/tiling.h"

/* Such as "g_1_0_1_1", "w_223", or with a variant "g_0 tile_12". */
void dk_css_write_classes(const dk_cell_tile *cell, dk_buf *out);

/* The "background-position" declaration that shows a tile. */
void dk_css_write_position(const dk_tileset *set, int tile, dk_buf *out);

/* A rule for each class. `declarations` is put in each of a shape's, before its position. */
void dk_css_write_rules(const dk_tileset *set, const char *declarations, dk_buf *out);

#endif
