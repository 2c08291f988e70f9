/* The colours of each theme, as SVG writes them. */
#ifndef EXPORT_TERRAIN_ATLAS_PALETTE_H
#define EXPORT_TERRAIN_ATLAS_PALETTE_H

#include "delvekit/theme.h"

enum { DK_ATLAS_WASHES = 8 };

/* The letters that have a wash of colour, in the order of painting. */
#define DK_ATLAS_WASHED "pdsfjhim"

typedef struct dk_atlas_palette {
    const char *paper, *stain; /* The stain darkens the sheet's corners; it may be NULL. */
    const char *ink, *faint_ink;
    const char *land, *washes[DK_ATLAS_WASHES]; /* A wash may be NULL. */
    const char *sea, *shallows, *wave, *river, *water_ink;
    const char *road, *roof, *danger;
    const char *rock, *rock_shade, *snow, *hill, *hill_shade;
    const char *leaves, *leaves_shade, *needles, *wood_ink;
} dk_atlas_palette;

const dk_atlas_palette *dk_atlas_palette_of(dk_theme theme);

#endif
