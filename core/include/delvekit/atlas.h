/* A map drawn as a page of an atlas: SVG to print, with coasts, ranges, woods and names. */
#ifndef DELVEKIT_ATLAS_H
#define DELVEKIT_ATLAS_H

#include "delvekit/terrain.h"
#include "delvekit/theme.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DK_MAX_ATLAS_SIDE = 2048, DK_MAX_ATLAS_TITLE_BYTES = 200 };

typedef enum dk_atlas_overlay {
    DK_ATLAS_NO_GRID,
    DK_ATLAS_HEXES,
    DK_ATLAS_SQUARES
} dk_atlas_overlay;

extern const char *const dk_atlas_overlay_names[]; /* Ends with NULL. */

typedef struct dk_atlas_options {
    dk_theme theme;
    dk_atlas_overlay overlay;
    bool labels;       /* The names of places and of the country. */
    const char *title; /* UTF-8; NULL names the map after the town nearest its middle. */
} dk_atlas_options;

dk_atlas_options dk_atlas_defaults(void);

/* Appends the SVG, and works in `out`'s arena. Cold woods are drawn as pines if the map has the
 * layer DK_MAP_TEMPERATURE. DK_ERR_IMPOSSIBLE for a letter outside DK_TERRAIN_LETTERS, and
 * DK_ERR_LIMIT for a side over DK_MAX_ATLAS_SIDE. */
dk_status dk_map_write_atlas(const dk_map *map, const dk_atlas_options *options, dk_buf *out,
                             dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
