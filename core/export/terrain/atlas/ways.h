/* Follows the cells of rivers and roads, and makes a smooth line of each stretch. */
#ifndef EXPORT_TERRAIN_ATLAS_WAYS_H
#define EXPORT_TERRAIN_ATLAS_WAYS_H

#include "export/terrain/atlas/curve.h"

/* From a fork, a place, a dead end, open water or the map's edge, to another. */
typedef struct dk_atlas_stretch {
    const dk_xy *points; /* One for each cell. */
    size_t count;
    bool from_dead_end; /* If it has a dead end, it begins there. */
    uint8_t features;   /* Of the cell that it begins at. */
} dk_atlas_stretch;

typedef void dk_atlas_stretch_writer(const dk_atlas_page *page, const dk_atlas_stretch *stretch,
                                     dk_buf *paths);

/* Gives `write` each stretch of `feature`, a river or a road, and marks it on the page's space. */
void dk_atlas_follow_ways(dk_atlas_page *page, uint8_t feature, dk_atlas_stretch_writer *write,
                          dk_buf *paths);

#endif
