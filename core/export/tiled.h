/* Writes a map as Tiled's JSON, in a form that Tiled, Phaser and Godot's importers all read.
 *
 *     dk_tiled map = dk_tiled_begin(out, width, height, 16, 16);
 *     dk_json_array(out, "tilesets");   ...tile sets...   dk_json_end_array(out);
 *     dk_json_array(out, "layers");     ...layers...      dk_json_end_array(out);
 *     dk_tiled_end(&map);
 *
 * The map, a tile set and an object are each left open, so that the caller can add members such as
 * "properties" or "wangsets". Close the last two with dk_json_end_object(). */
#ifndef DELVEKIT_EXPORT_TILED_H
#define DELVEKIT_EXPORT_TILED_H

#include "delvekit/json.h"

typedef struct dk_tiled {
    dk_buf *out;
    int width, height; /* In tiles. */
    int tile_width, tile_height;
    int next_layer_id, next_object_id;
} dk_tiled;

typedef struct dk_tiled_sheet {
    const char *name;
    const char *image; /* A path from the map's file. */
    int first_gid;
    int image_width, image_height;
    int margin, spacing;
} dk_tiled_sheet;

/* In pixels. An object with no size is a point. */
typedef struct dk_tiled_object {
    const char *name, *type;
    int x, y, width, height; /* From the top left, for tile objects too. */
    int gid;                 /* The tile that it shows, or 0. */
} dk_tiled_object;

dk_tiled dk_tiled_begin(dk_buf *out, int width, int height, int tile_width, int tile_height);
void dk_tiled_end(dk_tiled *map);

/* Counts the tiles along a sheet as Tiled does, which asks for no margin after the last. */
int dk_tiles_across(int pixels, int tile_side, int margin, int spacing);

void dk_tiled_begin_tileset(dk_tiled *map, const dk_tiled_sheet *sheet);

/* Between these two, write width x height gids with dk_json_int(out, NULL, gid). */
void dk_tiled_begin_tile_layer(dk_tiled *map, const char *name);
void dk_tiled_end_layer(dk_tiled *map);

/* A tile layer whose colours are multiplied by `tint`, as "#rrggbb", unless that is NULL. */
void dk_tiled_begin_tinted_layer(dk_tiled *map, const char *name, const char *tint);

/* Followed by its objects, then dk_tiled_end_layer(). */
void dk_tiled_begin_object_layer(dk_tiled *map, const char *name, bool visible);

/* Ids count from 1, in the order written. */
void dk_tiled_begin_object(dk_tiled *map, const dk_tiled_object *object);

/* The elements of a "properties" array. */
void dk_tiled_string_property(dk_buf *out, const char *name, const char *value);
void dk_tiled_int_property(dk_buf *out, const char *name, int64_t value);
void dk_tiled_bool_property(dk_buf *out, const char *name, bool value);
void dk_tiled_object_property(dk_buf *out, const char *name, int object_id);

#endif
