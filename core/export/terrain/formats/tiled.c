/* A map in Tiled's JSON. */
#include "export/tiled.h"

#include "export/terrain/tiling.h"

enum { FIRST_GID = 1 };

/* Which letter each tile of the sheet shows. Tiled lists a tile once, so one that is used twice
 * goes by its first use. */
typedef struct tile_use {
    const dk_tile_rule *rule; /* NULL if no letter uses it. */
    int shape;
} tile_use;

static void note_use(tile_use *use, const dk_tile_rule *rule, int shape) {
    if (!use->rule) *use = (tile_use){rule, shape};
}

static const tile_use *find_uses(const dk_tileset *set, dk_arena *arena) {
    tile_use *uses = DK_NEW(arena, tile_use, (size_t)set->tile_count);
    if (!uses) return NULL;
    for (const dk_tile_rule *rule = set->rules; rule < DK_END(set->rules, set->rule_count);
         rule++) {
        for (int shape = 0; shape < dk_scheme_tile_count(rule->scheme); shape++)
            note_use(&uses[rule->tiles[shape]], rule, shape);
        for (size_t i = 0; i < rule->variant_count; i++)
            note_use(&uses[rule->variants[i]], rule, 0);
    }
    return uses;
}

static void write_tile_properties(const dk_tileset *set, const tile_use *uses, dk_buf *out) {
    dk_json_array(out, "tiles");
    for (int tile = 0; tile < set->tile_count; tile++) {
        const dk_tile_rule *rule = uses[tile].rule;
        if (!rule) continue;
        dk_json_object(out, NULL);
        dk_json_int(out, "id", tile);
        dk_json_string(out, "type", rule->name);
        dk_json_array(out, "properties");
        dk_tiled_string_property(out, "letter", (const char[]){rule->letter, '\0'});
        dk_json_end_array(out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

/* The terrain brush cannot paint a letter that has no edges, unless it is the ground. */
static bool has_wang_color(const dk_tileset *set, const dk_tile_rule *rule) {
    return rule && (rule->scheme != DK_SCHEME_FIXED || rule == set->ground);
}

/* Colours count from 1, and 0 is unset. */
static int wang_color(const dk_tileset *set, const dk_tile_rule *rule) {
    int color = 0;
    for (const dk_tile_rule *other = set->rules; rule && other <= rule; other++)
        color += has_wang_color(set, other);
    return color;
}

static void write_wang_colors(const dk_tileset *set, dk_buf *out) {
    dk_json_array(out, "colors");
    for (const dk_tile_rule *rule = set->rules; rule < DK_END(set->rules, set->rule_count);
         rule++) {
        if (!has_wang_color(set, rule)) continue;
        dk_json_object(out, NULL);
        dk_json_string(out, "name", rule->name);
        dk_tile_rule_write_color(rule, out);
        dk_json_int(out, "probability", 1);
        dk_json_int(out, "tile", rule->tiles[0]);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

/* A wang id runs clockwise from north, and a mask from north-west. */
static void write_wang_id(const dk_tileset *set, const tile_use *use, bool mixed, dk_buf *out) {
    const uint8_t mask = dk_scheme_mask(use->rule->scheme, use->shape);
    const bool has_corners = mixed && use->rule->scheme != DK_SCHEME_SIDES;
    dk_json_array(out, "wangid");
    for (int index = 0; index < 8; index++) {
        const bool is_corner = index % 2, differs = mask >> (index + 1) % 8 & 1;
        const int color = wang_color(set, differs ? set->ground : use->rule);
        dk_json_int(out, NULL, is_corner && !has_corners ? 0 : color);
    }
    dk_json_end_array(out);
}

static bool uses_scheme(const dk_tileset *set, dk_scheme scheme) {
    for (size_t i = 0; i < set->rule_count; i++)
        if (set->rules[i].scheme == scheme) return true;
    return false;
}

static void write_wang_sets(const dk_tileset *set, const tile_use *uses, dk_buf *out) {
    const bool mixed = uses_scheme(set, DK_SCHEME_BLOB);
    if (!mixed && !uses_scheme(set, DK_SCHEME_SIDES)) return;
    dk_json_array(out, "wangsets");
    dk_json_object(out, NULL);
    dk_json_string(out, "name", "terrain");
    dk_json_string(out, "type", mixed ? "mixed" : "edge");
    dk_json_int(out, "tile", -1);
    write_wang_colors(set, out);
    dk_json_array(out, "wangtiles");
    for (int tile = 0; tile < set->tile_count; tile++) {
        if (!has_wang_color(set, uses[tile].rule)) continue;
        dk_json_object(out, NULL);
        dk_json_int(out, "tileid", tile);
        write_wang_id(set, &uses[tile], mixed, out);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_end_object(out);
    dk_json_end_array(out);
}

static dk_status write_tilesets(dk_tiled *tiled, const dk_tileset *set, const char *sheet_url,
                                dk_error *err) {
    dk_buf *out = tiled->out;
    dk_buf image = dk_buf_in(out->arena);
    if (sheet_url)
        dk_buf_put(&image, sheet_url);
    else
        dk_buf_printf(&image, "%s.png", set->name);
    const dk_tiled_sheet sheet = {.name = set->name,
                                  .image = dk_buf_text(&image),
                                  .first_gid = FIRST_GID,
                                  .image_width = set->sheet.width,
                                  .image_height = set->sheet.height,
                                  .margin = set->margin,
                                  .spacing = set->spacing};
    const tile_use *uses = find_uses(set, out->arena);
    if (!sheet.image || !uses) return DK_FAIL_MEMORY(err);
    dk_json_array(out, "tilesets");
    dk_tiled_begin_tileset(tiled, &sheet);
    write_tile_properties(set, uses, out);
    write_wang_sets(set, uses, out);
    dk_json_end_object(out);
    dk_json_end_array(out);
    return DK_OK;
}

static void write_terrain_layer(dk_tiled *tiled, const dk_tiling *tiling) {
    dk_tiled_begin_tile_layer(tiled, "terrain");
    for (int y = 0; y < tiled->height && dk_buf_checkpoint(tiled->out); y++) {
        for (int x = 0; x < tiled->width; x++)
            dk_json_int(tiled->out, NULL, FIRST_GID + dk_tiling_cell(tiling, x, y).tile);
    }
    dk_tiled_end_layer(tiled);
}

static void write_overlay_layer(dk_tiled *tiled, const dk_tiling *tiling, const char *name,
                                dk_overlay_kind kind) {
    dk_tiled_begin_tile_layer(tiled, name);
    int64_t cell = 0;
    for (size_t i = 0; i < tiling->overlay_count && dk_buf_checkpoint(tiled->out); i++) {
        const dk_overlay *overlay = &tiling->overlays[i];
        if (overlay->kind != kind) continue;
        const int64_t at = (int64_t)overlay->y * tiled->width + overlay->x;
        for (; cell <= at; cell++)
            dk_json_int(tiled->out, NULL, cell == at ? FIRST_GID + overlay->tile : 0);
    }
    for (; cell < (int64_t)tiled->width * tiled->height && !tiled->out->failed; cell++)
        dk_json_int(tiled->out, NULL, 0);
    dk_tiled_end_layer(tiled);
}

/* A place is a tile object that shows its mark, or else a rectangle round its cell. */
static void write_places_layer(dk_tiled *tiled, const dk_map *map, const dk_tileset *set) {
    dk_tiled_begin_object_layer(tiled, "places", true);
    for (size_t i = 0; i < map->place_count; i++) {
        const dk_place *place = &map->places[i];
        const int mark = set->marks[place->kind];
        const dk_tiled_object object = {.name = place->name,
                                        .type = dk_place_kind_names[place->kind],
                                        .x = (int)(place->x - map->x) * set->tile_width,
                                        .y = (int)(place->y - map->y) * set->tile_height,
                                        .width = set->tile_width,
                                        .height = set->tile_height,
                                        .gid = mark == DK_NO_TILE ? 0 : FIRST_GID + mark};
        dk_tiled_begin_object(tiled, &object);
        dk_json_end_object(tiled->out);
    }
    dk_tiled_end_layer(tiled);
}

/* The layers depend on the set and not on what a window holds, since game code asks for them by
 * name. */
static void write_layers(dk_tiled *tiled, const dk_tiling *tiling) {
    dk_json_array(tiled->out, "layers");
    write_terrain_layer(tiled, tiling);
    if (tiling->set->has_bridges) {
        write_overlay_layer(tiled, tiling, "under_bridges", DK_OVERLAY_UNDER_BRIDGE);
        write_overlay_layer(tiled, tiling, "bridges", DK_OVERLAY_BRIDGE);
    }
    if (tiling->map->generated) write_places_layer(tiled, tiling->map, tiling->set);
    dk_json_end_array(tiled->out);
}

dk_status dk_map_write_tiled(const dk_map *map, const dk_tileset *set, const char *sheet_url,
                             dk_buf *out, dk_error *err) {
    dk_tiling tiling;
    DK_TRY(dk_tiling_begin(map, set, out->arena, &tiling, err));
    dk_tiled tiled =
        dk_tiled_begin(out, map->width, map->height, set->tile_width, set->tile_height);
    DK_TRY(write_tilesets(&tiled, set, sheet_url, err));
    write_layers(&tiled, &tiling);
    if (map->generated) {
        dk_json_array(out, "properties");
        dk_tiled_int_property(out, "world_x", map->x);
        dk_tiled_int_property(out, "world_y", map->y);
        dk_json_end_array(out);
    }
    dk_tiled_end(&tiled);
    return dk_buf_status(out, err);
}
