/* A dungeon as a picture, a keyed document, a Tiled map or a Universal VTT file. Each writer shows
 * all that is in the dungeon passed to it: for players, pass the players' view. */
#ifndef DELVEKIT_DUNGEON_EXPORT_H
#define DELVEKIT_DUNGEON_EXPORT_H

#include "delvekit/dungeon_key.h"
#include "delvekit/theme.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_MIN_DUNGEON_TILE_SIZE = 4,
    DK_MAX_DUNGEON_TILE_SIZE = 256,
    DK_MIN_FOUNDRY_TILE_SIZE = 20,
    DK_DUNGEON_SHEET_TILE_SIZE = 32
};

/* The file that a Tiled map expects to find beside it. */
#define DK_DUNGEON_SHEET_NAME "dungeon-sheet.png"

typedef struct dk_dungeon_export_options {
    int floor;
    int tile_size;  /* In pixels; 0 suits it to the format and the dungeon. Tiled ignores it. */
    bool legend;    /* SVG and PNG: a framed page with a legend, rather than the bare tile grid. */
    dk_theme theme; /* Of pictures, battle maps and HTML. */

    /* Tiled: a sheet of the caller's own, laid out like ours. */
    const char *sheet_url; /* From the map's file; NULL for DK_DUNGEON_SHEET_NAME. */
    int sheet_tile_size;   /* 0 for DK_DUNGEON_SHEET_TILE_SIZE. */
} dk_dungeon_export_options;

dk_dungeon_export_options dk_dungeon_export_defaults(void);

/* These take working memory from `out`'s arena. */
dk_status dk_dungeon_write_svg(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               dk_buf *out, dk_error *err);
dk_status dk_dungeon_write_png(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                               dk_buf *out, dk_error *err);
dk_status dk_dungeon_write_tiled(const dk_dungeon *dungeon,
                                 const dk_dungeon_export_options *options, dk_buf *out,
                                 dk_error *err);
dk_status dk_dungeon_write_uvtt(const dk_dungeon *dungeon, const dk_dungeon_export_options *options,
                                dk_buf *out, dk_error *err);

/* A ZIP archive of a floor's Tiled map, or with a `floor` of DK_AUTO every floor's; and of their
 * sheet, unless `sheet_url` names another. */
dk_status dk_dungeon_write_tiled_zip(const dk_dungeon *dungeon,
                                     const dk_dungeon_export_options *options, dk_buf *out,
                                     dk_error *err);

/* Universal VTT as Foundry and MapTool need it, which from version 2 of the generator is what
 * dk_dungeon_write_uvtt() gives too. DK_ERR_LIMIT if the floor is too large for Foundry's grid. */
dk_status dk_dungeon_write_foundry(const dk_dungeon *dungeon,
                                   const dk_dungeon_export_options *options, dk_buf *out,
                                   dk_error *err);

/* The keyed dungeon or, from a key for players, their handout. A `floor` of DK_AUTO gives all. */
dk_status dk_dungeon_write_html(const dk_dungeon_key *key, const dk_dungeon_export_options *options,
                                dk_buf *out, dk_error *err);
dk_status dk_dungeon_write_markdown(const dk_dungeon_key *key,
                                    const dk_dungeon_export_options *options, dk_buf *out,
                                    dk_error *err);

/* A name to save a file under, such as "dungeon-floor-0-master.svg" or, for DK_AUTO and the
 * players' view, "dungeon-player.html". */
void dk_dungeon_write_file_name(const dk_dungeon *dungeon, int floor, const char *extension,
                                dk_buf *out);

/* The tile sheet of every Tiled map, as a PNG. */
dk_status dk_dungeon_write_sheet(dk_buf *out, dk_error *err);
dk_status dk_dungeon_write_sized_sheet(int tile_size, dk_buf *out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
