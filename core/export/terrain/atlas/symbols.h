/* The small drawings that stand on a map. Each has its foot at 0, 0. */
#ifndef EXPORT_TERRAIN_ATLAS_SYMBOLS_H
#define EXPORT_TERRAIN_ATLAS_SYMBOLS_H

#include "export/terrain/atlas/page.h"

typedef enum dk_atlas_symbol {
    DK_ATLAS_HIGH_PEAK,
    DK_ATLAS_PEAK,
    DK_ATLAS_LOW_PEAK,
    DK_ATLAS_HILL,
    DK_ATLAS_TREE,
    DK_ATLAS_PINE,
    DK_ATLAS_PALM,
    DK_ATLAS_REEDS,
    DK_ATLAS_DUNE,
    DK_ATLAS_TUFT,
    DK_ATLAS_DRIFT,
    DK_ATLAS_WAVE,
    DK_ATLAS_HOUSES,
    DK_ATLAS_ARCH,
    DK_ATLAS_COMPASS,
    DK_ATLAS_SYMBOLS
} dk_atlas_symbol;

/* The box that a symbol fills when its foot is at `at`. */
dk_image_box dk_atlas_symbol_box(const dk_atlas_page *page, dk_atlas_symbol symbol, dk_xy at);

/* Any number will do for `variant`. `title` is a tooltip, and may be NULL. */
void dk_atlas_write_symbol(const dk_atlas_page *page, dk_buf *out, dk_atlas_symbol symbol,
                           unsigned variant, dk_xy at, const char *title);

#endif
