/* A floor as a Tiled map: the tile set and the tile layers. */
#include "delvekit/dungeon_export.h"
#include "export/dungeon/floor/floor_plan.h"
#include "export/dungeon/tiled/objects.h"
#include "export/dungeon/tiled/sheet.h"

enum { WANG_WALL = 1, WANG_FLOOR, SALT_FLOOR = 30 };

typedef struct floor_map {
    const dk_dungeon *dungeon;
    int z;
    int first_tile; /* Of the theme. */
    dk_sheet_walls walls;
} floor_map;

static void write_wang_color(dk_buf *out, const char *name, const char *color, int tile) {
    dk_json_object(out, NULL);
    dk_json_string(out, "name", name);
    dk_json_string(out, "color", color);
    dk_json_int(out, "probability", 1);
    dk_json_int(out, "tile", tile);
    dk_json_end_object(out);
}

/* Lets Tiled's terrain brush go on painting walls. */
static void write_wang_set(dk_buf *out, const floor_map *floor) {
    dk_json_array(out, "wangsets");
    dk_json_object(out, NULL);
    dk_json_string(out, "name", "walls");
    dk_json_string(out, "type", "mixed");
    dk_json_int(out, "tile", floor->first_tile);
    dk_json_array(out, "colors");
    write_wang_color(out, "wall", "#514c52", floor->first_tile);
    write_wang_color(out, "floor", "#d9d0bc", floor->first_tile + DK_SHEET_FIRST_FLOOR);
    dk_json_end_array(out);
    dk_json_array(out, "wangtiles");
    for (int wall = 0; wall < DK_SHEET_WALLS; wall++) {
        /* What is open all round is the floor, not the pillar. */
        const int tile = wall == DK_SHEET_PILLAR ? DK_SHEET_FIRST_FLOOR : wall;
        dk_json_object(out, NULL);
        dk_json_int(out, "tileid", floor->first_tile + tile);
        dk_json_array(out, "wangid");
        for (int bit = 0; bit < 8; bit++)
            dk_json_int(out, NULL, floor->walls.masks[wall] >> bit & 1 ? WANG_FLOOR : WANG_WALL);
        dk_json_end_array(out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_end_object(out);
    dk_json_end_array(out);
}

/* A square over the whole tile. Godot takes collisions from this, and Phaser from `collides`. */
static void write_collision_shape(const dk_tiled *map) {
    dk_tiled shapes = {.out = map->out, .next_object_id = 1};
    dk_json_object(map->out, "objectgroup");
    dk_json_string(map->out, "type", "objectgroup");
    dk_json_string(map->out, "name", "");
    dk_json_string(map->out, "draworder", "index");
    dk_json_int(map->out, "x", 0);
    dk_json_int(map->out, "y", 0);
    dk_json_int(map->out, "opacity", 1);
    dk_json_bool(map->out, "visible", true);
    dk_json_array(map->out, "objects");
    dk_tiled_begin_object(
        &shapes, &(dk_tiled_object){
                     .name = "", .type = "", .width = map->tile_width, .height = map->tile_height});
    dk_json_end_object(map->out);
    dk_tiled_end_layer(&shapes);
}

static void write_tile_kind(const dk_tiled *map, int id, const char *type, bool collides) {
    dk_buf *out = map->out;
    dk_json_object(out, NULL);
    dk_json_int(out, "id", id);
    dk_json_string(out, "type", type);
    dk_json_array(out, "properties");
    dk_tiled_bool_property(out, "collides", collides);
    dk_json_end_array(out);
    if (collides) write_collision_shape(map);
    dk_json_end_object(out);
}

static void write_tileset(dk_tiled *map, const floor_map *floor, const char *sheet_url) {
    dk_buf *out = map->out;
    const int first = floor->first_tile;
    dk_json_array(out, "tilesets");
    dk_tiled_begin_tileset(map, &(dk_tiled_sheet){
                                    .name = "dungeon",
                                    .image = sheet_url ? sheet_url : DK_DUNGEON_SHEET_NAME,
                                    .first_gid = 1,
                                    .image_width = DK_SHEET_COLUMNS * map->tile_width,
                                    .image_height = DK_SHEET_ROWS * map->tile_height,
                                });
    dk_json_array(out, "tiles");
    for (int i = 0; i < DK_SHEET_WALLS; i++) write_tile_kind(map, first + i, "wall", true);
    for (int i = 0; i < DK_SHEET_FLOORS; i++)
        write_tile_kind(map, first + DK_SHEET_FIRST_FLOOR + i, "floor", false);
    write_tile_kind(map, first + DK_SHEET_STAIRS_UP, "stairs_up", false);
    write_tile_kind(map, first + DK_SHEET_STAIRS_DOWN, "stairs_down", false);
    dk_json_end_array(out);
    write_wang_set(out, floor);
    dk_json_end_object(out);
    dk_json_end_array(out);
}

/* These two give a tile of the theme, or -1. */
static int ground_tile(const floor_map *floor, int x, int y) {
    const char tile = dk_dungeon_tile(floor->dungeon, x, y, floor->z);
    if (!dk_tile_walkable(tile)) return -1;
    if (tile == DK_TILE_UP) return DK_SHEET_STAIRS_UP;
    if (tile == DK_TILE_DOWN) return DK_SHEET_STAIRS_DOWN;
    const int variant = (int)(dk_position_hash(x, y, SALT_FLOOR) % 16);
    return DK_SHEET_FIRST_FLOOR + (variant < DK_SHEET_FLOORS ? variant : 0);
}

static int wall_tile(const floor_map *floor, int x, int y) {
    static const dk_xy around[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                    {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    if (dk_dungeon_tile(floor->dungeon, x, y, floor->z) != DK_TILE_WALL) return -1;
    unsigned mask = 0;
    for (int bit = 0; bit < 8; bit++)
        if (dk_tile_walkable(
                dk_dungeon_tile(floor->dungeon, x + around[bit].x, y + around[bit].y, floor->z)))
            mask |= 1U << bit;
    return floor->walls.tile_of_mask[mask];
}

static void write_layer(dk_tiled *map, const floor_map *floor, const char *name,
                        int (*tile_at)(const floor_map *floor, int x, int y)) {
    dk_tiled_begin_tile_layer(map, name);
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            const int tile = tile_at(floor, x, y);
            dk_json_int(map->out, NULL, tile < 0 ? 0 : 1 + floor->first_tile + tile);
        }
    dk_tiled_end_layer(map);
}

/* The sheet has no tile for water, so a pool is paving that is tinted blue. */
static dk_status write_water_layer(dk_tiled *map, const floor_map *floor, dk_error *err) {
    const dk_dungeon *dungeon = floor->dungeon;
    const size_t size = (size_t)map->width * (size_t)map->height;
    bool *wet = NULL;
    for (size_t i = 0; i < dungeon->entity_count; i++) {
        const dk_point at = dungeon->entities[i].at;
        if (!dungeon->entities[i].water || at.z != floor->z) continue;
        if (!wet) wet = DK_NEW(map->out->arena, bool, size);
        if (!wet) return DK_FAIL_MEMORY(err);
        wet[at.y * map->width + at.x] = true;
    }
    if (!wet) return DK_OK;
    dk_tiled_begin_tinted_layer(map, "water", "#78c0ff");
    for (size_t i = 0; i < size; i++)
        dk_json_int(map->out, NULL, wet[i] ? 1 + DK_SHEET_FIRST_FLOOR : 0);
    dk_tiled_end_layer(map);
    return DK_OK;
}

dk_status dk_dungeon_write_tiled(const dk_dungeon *dungeon,
                                 const dk_dungeon_export_options *options, dk_buf *out,
                                 dk_error *err) {
    DK_TRY(dk_floor_check(dungeon, options->floor, err));
    const int size = options->sheet_tile_size ? options->sheet_tile_size : DK_SHEET_TILE_SIZE;
    DK_TRY(dk_check_range("sheet_tile_size", size, DK_MIN_DUNGEON_TILE_SIZE,
                          DK_MAX_DUNGEON_TILE_SIZE, err));
    const bool natural = dk_dungeon_style_traits(dungeon->style)->walls == DK_WALLS_NATURAL;
    const floor_map floor = {.dungeon = dungeon,
                             .z = options->floor,
                             .first_tile = natural ? DK_SHEET_THEME_TILES : 0,
                             .walls = dk_sheet_list_walls()};
    dk_tiled map = dk_tiled_begin(out, dungeon->width, dungeon->height, size, size);
    dk_json_string(out, "backgroundcolor", "#1c1917");
    dk_json_array(out, "properties");
    dk_tiled_string_property(out, "style", dk_dungeon_style_names[dungeon->style]);
    dk_tiled_int_property(out, "floor", floor.z);
    dk_tiled_int_property(out, "floors", dungeon->floors);
    dk_tiled_int_property(out, "origin_x", dungeon->origin_x);
    dk_tiled_int_property(out, "origin_y", dungeon->origin_y);
    if (dungeon->title) dk_tiled_string_property(out, "title", dungeon->title);
    dk_json_end_array(out);
    write_tileset(&map, &floor, options->sheet_url);

    dk_json_array(out, "layers");
    write_layer(&map, &floor, "ground", ground_tile);
    write_layer(&map, &floor, "walls", wall_tile);
    DK_TRY(write_water_layer(&map, &floor, err));
    DK_TRY(dk_dungeon_write_tiled_objects(dungeon, floor.z, &map, err));
    dk_json_end_array(out);
    dk_tiled_end(&map);
    return dk_buf_status(out, err);
}
