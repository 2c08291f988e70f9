#include "export/tiled.h"

dk_tiled dk_tiled_begin(dk_buf *out, int width, int height, int tile_width, int tile_height) {
    dk_json_object(out, NULL);
    dk_json_string(out, "type", "map");
    dk_json_string(out, "version", "1.8");
    dk_json_string(out, "orientation", "orthogonal");
    dk_json_string(out, "renderorder", "right-down");
    dk_json_bool(out, "infinite", false);
    dk_json_int(out, "width", width);
    dk_json_int(out, "height", height);
    dk_json_int(out, "tilewidth", tile_width);
    dk_json_int(out, "tileheight", tile_height);
    return (dk_tiled){.out = out,
                      .width = width,
                      .height = height,
                      .tile_width = tile_width,
                      .tile_height = tile_height,
                      .next_layer_id = 1,
                      .next_object_id = 1};
}

void dk_tiled_end(dk_tiled *map) {
    dk_json_int(map->out, "nextlayerid", map->next_layer_id);
    dk_json_int(map->out, "nextobjectid", map->next_object_id);
    dk_json_end_object(map->out);
}

int dk_tiles_across(int pixels, int tile_side, int margin, int spacing) {
    const int count = (pixels - margin + spacing) / (tile_side + spacing);
    return count > 0 ? count : 0;
}

void dk_tiled_begin_tileset(dk_tiled *map, const dk_tiled_sheet *sheet) {
    dk_buf *out = map->out;
    const int columns =
        dk_tiles_across(sheet->image_width, map->tile_width, sheet->margin, sheet->spacing);
    const int rows =
        dk_tiles_across(sheet->image_height, map->tile_height, sheet->margin, sheet->spacing);
    dk_json_object(out, NULL);
    dk_json_int(out, "firstgid", sheet->first_gid);
    dk_json_string(out, "name", sheet->name);
    dk_json_string(out, "image", sheet->image);
    dk_json_int(out, "imagewidth", sheet->image_width);
    dk_json_int(out, "imageheight", sheet->image_height);
    dk_json_int(out, "tilewidth", map->tile_width);
    dk_json_int(out, "tileheight", map->tile_height);
    dk_json_int(out, "columns", columns);
    dk_json_int(out, "tilecount", (int64_t)columns * rows);
    dk_json_int(out, "margin", sheet->margin);
    dk_json_int(out, "spacing", sheet->spacing);
}

/* Without "visible" and "opacity", Tiled loads a layer and draws nothing. */
static void begin_layer(dk_tiled *map, const char *name, const char *type, bool visible) {
    dk_json_object(map->out, NULL);
    dk_json_int(map->out, "id", map->next_layer_id++);
    dk_json_string(map->out, "name", name);
    dk_json_string(map->out, "type", type);
    dk_json_int(map->out, "x", 0);
    dk_json_int(map->out, "y", 0);
    dk_json_bool(map->out, "visible", visible);
    dk_json_int(map->out, "opacity", 1);
}

void dk_tiled_begin_tile_layer(dk_tiled *map, const char *name) {
    dk_tiled_begin_tinted_layer(map, name, NULL);
}

void dk_tiled_begin_tinted_layer(dk_tiled *map, const char *name, const char *tint) {
    begin_layer(map, name, "tilelayer", true);
    if (tint) dk_json_string(map->out, "tintcolor", tint);
    dk_json_int(map->out, "width", map->width);
    dk_json_int(map->out, "height", map->height);
    dk_json_array(map->out, "data");
}

void dk_tiled_begin_object_layer(dk_tiled *map, const char *name, bool visible) {
    begin_layer(map, name, "objectgroup", visible);
    dk_json_string(map->out, "draworder", "index");
    dk_json_array(map->out, "objects");
}

void dk_tiled_end_layer(dk_tiled *map) {
    dk_json_end_array(map->out);
    dk_json_end_object(map->out);
}

void dk_tiled_begin_object(dk_tiled *map, const dk_tiled_object *object) {
    dk_buf *out = map->out;
    dk_json_object(out, NULL);
    dk_json_int(out, "id", map->next_object_id++);
    dk_json_string(out, "name", object->name);
    dk_json_string(out, "type", object->type);
    dk_json_int(out, "x", object->x);
    /* Tiled places a tile object by its bottom left corner. */
    dk_json_int(out, "y", object->gid ? object->y + object->height : object->y);
    dk_json_int(out, "width", object->width);
    dk_json_int(out, "height", object->height);
    dk_json_int(out, "rotation", 0);
    dk_json_bool(out, "visible", true);
    if (object->gid) dk_json_int(out, "gid", object->gid);
    if (!object->width && !object->height) dk_json_bool(out, "point", true);
}

static void begin_property(dk_buf *out, const char *name, const char *type) {
    dk_json_object(out, NULL);
    dk_json_string(out, "name", name);
    dk_json_string(out, "type", type);
}

void dk_tiled_string_property(dk_buf *out, const char *name, const char *value) {
    begin_property(out, name, "string");
    dk_json_string(out, "value", value);
    dk_json_end_object(out);
}

void dk_tiled_int_property(dk_buf *out, const char *name, int64_t value) {
    begin_property(out, name, "int");
    dk_json_int(out, "value", value);
    dk_json_end_object(out);
}

void dk_tiled_bool_property(dk_buf *out, const char *name, bool value) {
    begin_property(out, name, "bool");
    dk_json_bool(out, "value", value);
    dk_json_end_object(out);
}

void dk_tiled_object_property(dk_buf *out, const char *name, int object_id) {
    begin_property(out, name, "object");
    dk_json_int(out, "value", object_id);
    dk_json_end_object(out);
}
