/* The different pictures that a map's cells have, each drawn once at the size that is wanted. */
#ifndef EXPORT_TERRAIN_PICTURE_STAMPS_H
#define EXPORT_TERRAIN_PICTURE_STAMPS_H

#include "export/terrain/tiling.h"

typedef struct dk_stamps {
    int width, height; /* Of one, in pixels. */
    uint32_t count;
    dk_image strip;    /* All of them, one above another. */
    uint32_t *of_cell; /* Row by row. */
} dk_stamps;

/* A cell with a bridge or a mark has a stamp of its own; the others share one for each tile. */
dk_status dk_stamps_make(const dk_tiling *tiling, int width, int height, dk_arena *arena,
                         dk_stamps *out, dk_error *err);

#endif
