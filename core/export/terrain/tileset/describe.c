/* What a tile set tells of itself. */
#include "delvekit/json.h"
#include "export/terrain/tileset/model.h"

const char *dk_tileset_alphabet(const dk_tileset *set) {
    return set->alphabet;
}

const void *dk_tileset_png(const dk_tileset *set, size_t *size_out) {
    *size_out = set->png_size;
    return set->png;
}

void dk_tileset_write_url(const dk_tileset *set, const char *folder, dk_buf *out) {
    dk_buf_put(out, folder);
    dk_escape_percent(out, set->name);
    dk_buf_put(out, ".png");
}

void dk_tile_rule_write_color(const dk_tile_rule *rule, dk_buf *out) {
    dk_json_key(out, "color");
    dk_buf_printf(out, "\"#%02x%02x%02x\"", rule->color.r, rule->color.g, rule->color.b);
}

void dk_tileset_write_summary(const dk_tileset *set, dk_buf *out) {
    dk_json_int(out, "tile_width", set->tile_width);
    dk_json_int(out, "tile_height", set->tile_height);
    dk_json_string(out, "alphabet", set->alphabet);
}

static void write_tile_list(const char *key, const int *tiles, size_t count, dk_buf *out) {
    dk_json_array(out, key);
    for (size_t i = 0; i < count; i++) dk_json_int(out, NULL, tiles[i]);
    dk_json_end_array(out);
}

static void write_rule(const dk_tile_rule *rule, dk_buf *out) {
    dk_json_text_key(out, (const char[]){rule->letter, '\0'});
    dk_json_object(out, NULL);
    dk_json_string(out, "name", rule->name);
    dk_tile_rule_write_color(rule, out);
    dk_json_string(out, "scheme", dk_scheme_names[rule->scheme]);
    write_tile_list("tiles", rule->tiles, (size_t)dk_scheme_tile_count(rule->scheme), out);
    write_tile_list("variants", rule->variants, rule->variant_count, out);
    dk_json_string(out, "joins", rule->joins);
    if (rule->bridge.over) {
        dk_json_object(out, "bridge");
        dk_json_bytes(out, "over", &rule->bridge.over, 1);
        dk_json_int(out, "east_west", rule->bridge.east_west);
        dk_json_int(out, "north_south", rule->bridge.north_south);
        dk_json_end_object(out);
    }
    dk_json_end_object(out);
}

void dk_tileset_write_json(const dk_tileset *set, dk_buf *out) {
    dk_json_string(out, "name", set->name);
    dk_json_key(out, "image");
    dk_tileset_write_url(set, "\"", out);
    dk_buf_char(out, '"');
    dk_json_int(out, "image_width", set->sheet.width);
    dk_json_int(out, "image_height", set->sheet.height);
    dk_tileset_write_summary(set, out);
    dk_json_int(out, "margin", set->margin);
    dk_json_int(out, "spacing", set->spacing);
    dk_json_int(out, "columns", set->columns);
    dk_json_int(out, "tile_count", set->tile_count);
    if (set->ground) dk_json_bytes(out, "ground", &set->ground->letter, 1);
    dk_json_object(out, "letters");
    for (size_t i = 0; i < set->rule_count; i++) write_rule(&set->rules[i], out);
    dk_json_end_object(out);
    dk_json_object(out, "marks");
    for (int kind = 0; kind < DK_PLACE_KINDS; kind++) {
        if (set->marks[kind] != DK_NO_TILE)
            dk_json_int(out, dk_place_kind_names[kind], set->marks[kind]);
    }
    dk_json_end_object(out);
}
