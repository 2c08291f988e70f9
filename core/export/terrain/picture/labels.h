/* The names of a map's places, as small pictures to lay over its tiles. */
#ifndef EXPORT_TERRAIN_PICTURE_LABELS_H
#define EXPORT_TERRAIN_PICTURE_LABELS_H

#include "delvekit/terrain.h"
#include "export/draw/scene.h"

typedef struct dk_picture_label {
    dk_xy at; /* Its top left corner, in pixels. */
    dk_image image;
} dk_picture_label;

typedef struct dk_picture_labels {
    dk_picture_label *items;
    size_t count;
} dk_picture_labels;

/* `tile` is a cell's size in pixels. Towns come first, and a name with no room is left out. */
dk_status dk_picture_labels_make(const dk_map *map, dk_xy tile, dk_arena *arena,
                                 dk_picture_labels *out, dk_error *err);

#endif
