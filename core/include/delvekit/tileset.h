/* Tile sets: a sheet of pictures and the rules that choose one for each cell of a map; and maps
 * drawn with them, as a page, a stylesheet, a PNG or a Tiled map. */
#ifndef DELVEKIT_TILESET_H
#define DELVEKIT_TILESET_H

#include "delvekit/image.h"
#include "delvekit/report.h"
#include "delvekit/terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DK_TILESET_FILE "tileset.json"

enum {
    DK_MAX_TILE_SIDE = 512,         /* In pixels, as are margin and spacing. */
    DK_MAX_MAP_TILE_SIZE = 128,     /* The most that a picture may resize a tile to. */
    DK_MAX_SHEET_PIXELS = 16 << 20, /* 4096 x 4096. */
    DK_MAX_SHEET_TILES = 65535,
    DK_MAX_TILE_VARIANTS = 64,      /* For one letter. */
    DK_MAX_MAP_PAGE_CELLS = 1 << 20 /* Each is an element, and a browser has to hold them all. */
};

typedef struct dk_tileset dk_tileset;

/* Reads tileset.json and its PNG, and reports every problem. The result lives in `arena`. */
dk_status dk_tileset_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                          const dk_tileset **out);

/* The letters that it can draw, for dk_grid_options. */
const char *dk_tileset_alphabet(const dk_tileset *set);

/* The PNG file, byte for byte as it was loaded. */
const void *dk_tileset_png(const dk_tileset *set, size_t *size_out);

/* These add members to a JSON object that the caller has opened: the tile size and alphabet; or all
 * that a client needs to cut up the sheet. */
void dk_tileset_write_summary(const dk_tileset *set, dk_buf *out);
void dk_tileset_write_json(const dk_tileset *set, dk_buf *out);

/* ---- Drawing maps. Each writer appends to `out` and works in its arena. One that takes a map
 * gives DK_ERR_IMPOSSIBLE if the map has a letter that the set lacks, and DK_ERR_LIMIT if the
 * result would be too large. Where `sheet_url` is NULL, the default named beside it is used. */

typedef enum dk_map_layout { DK_LAYOUT_DIV, DK_LAYOUT_TABLE } dk_map_layout;

extern const char *const dk_map_layout_names[]; /* Ends with NULL. */

/* Adds "tiles", each cell's index in the sheet, and "overlays", the bridges and marks to draw over
 * them, to a JSON object that the caller has opened. */
dk_status dk_map_write_tiles(const dk_map *map, const dk_tileset *set, dk_buf *out, dk_error *err);

/* One page that needs no other file. */
dk_status dk_map_write_html(const dk_map *map, const dk_tileset *set, dk_map_layout layout,
                            dk_buf *out, dk_error *err);

/* A rule for each class that a cell can have. The sheet is at "tiles/NAME.png". */
dk_status dk_tileset_write_css(const dk_tileset *set, const char *sheet_url, dk_buf *out,
                               dk_error *err);

/* The sheet is at "NAME.png". */
dk_status dk_map_write_tiled(const dk_map *map, const dk_tileset *set, const char *sheet_url,
                             dk_buf *out, dk_error *err);

typedef struct dk_map_picture_options {
    int tile_size; /* A cell's width in pixels, up to DK_MAX_MAP_TILE_SIZE; 0 for the sheet's own.
                    */
    bool labels;   /* The names of places. */
} dk_map_picture_options;

dk_map_picture_options dk_map_picture_defaults(void);

/* A PNG. It is painted as it is written, so it takes little more memory than the file. */
dk_status dk_map_write_picture(const dk_map *map, const dk_tileset *set,
                               const dk_map_picture_options *options, dk_buf *out, dk_error *err);

/* The same with the default options. */
dk_status dk_map_write_png(const dk_map *map, const dk_tileset *set, dk_buf *out, dk_error *err);

/* The picture that dk_map_write_png() writes. */
dk_status dk_map_draw(const dk_map *map, const dk_tileset *set, dk_arena *arena, dk_image *out,
                      dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
