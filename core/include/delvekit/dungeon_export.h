/* One floor of a dungeon as a picture, a Tiled map or a Universal VTT file. Each writer shows all
 * that is in the dungeon passed to it: for players, pass the players' view. */
#ifndef DELVEKIT_DUNGEON_EXPORT_H
#define DELVEKIT_DUNGEON_EXPORT_H

#include "delvekit/dungeon.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DK_MIN_DUNGEON_TILE_SIZE = 4, DK_MAX_DUNGEON_TILE_SIZE = 256 };

/* The file that a Tiled map expects to find beside it. */
#define DK_DUNGEON_SHEET_NAME "dungeon-sheet.png"

typedef struct dk_dungeon_export_options {
    int floor;
    int tile_size; /* In pixels; 0 suits it to the format and the dungeon. Tiled ignores it. */
    bool legend;   /* SVG and PNG: a framed page with a legend, rather than the bare tile grid. */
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

/* A name to save a file under, such as "dungeon-floor-0-master.svg" or, for DK_AUTO and the
 * players' view, "dungeon-player.html". */
void dk_dungeon_write_file_name(const dk_dungeon *dungeon, int floor, const char *extension,
                                dk_buf *out);

/* The tile sheet of every Tiled map, as a PNG. */
dk_status dk_dungeon_write_sheet(dk_buf *out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
