#include "export/terrain/formats/css.h"

/* A class cannot begin with a digit or hold punctuation, so such a letter is written as its code.
 */
static void write_shape_class(const dk_tile_rule *rule, int shape, dk_buf *out) {
    const char letter = rule->letter;
    if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z'))
        dk_buf_char(out, letter);
    else
        dk_buf_printf(out, "x%02x", letter);

    if (rule->scheme == DK_SCHEME_BLOB) {
        dk_buf_char(out, '_');
        dk_buf_int(out, dk_scheme_mask(rule->scheme, shape));
        return;
    }
    for (int side = 8; side; side >>= 1) dk_buf_put(out, shape & side ? "_1" : "_0");
}

void dk_css_write_classes(const dk_cell_tile *cell, dk_buf *out) {
    write_shape_class(cell->rule, cell->shape, out);
    if (cell->tile == cell->rule->tiles[cell->shape]) return;
    dk_buf_put(out, " tile_");
    dk_buf_int(out, cell->tile);
}

void dk_css_write_position(const dk_tileset *set, int tile, dk_buf *out) {
    const dk_image_box box = dk_tileset_box(set, tile);
    dk_buf_printf(out, "background-position: -%dpx -%dpx;", box.x, box.y);
}

static void write_shape_rules(const dk_tileset *set, const dk_tile_rule *rule,
                              const char *declarations, dk_buf *out) {
    for (int shape = 0; shape < dk_scheme_shape_count(rule->scheme); shape++) {
        dk_buf_char(out, '.');
        write_shape_class(rule, shape, out);
        dk_buf_printf(out, " { %s", declarations);
        dk_css_write_position(set, rule->tiles[shape], out);
        dk_buf_put(out, " }\n");
    }
}

static bool is_repeated_variant(const dk_tile_rule *rule, size_t index) {
    for (size_t i = 0; i < index; i++)
        if (rule->variants[i] == rule->variants[index]) return true;
    return rule->variants[index] == rule->tiles[0];
}

static void write_variant_rules(const dk_tileset *set, const dk_tile_rule *rule, dk_buf *out) {
    for (size_t i = 0; i < rule->variant_count; i++) {
        if (is_repeated_variant(rule, i)) continue;
        dk_buf_printf(out, ".tile_%d { ", rule->variants[i]);
        dk_css_write_position(set, rule->variants[i], out);
        dk_buf_put(out, " }\n");
    }
}

/* Variants come last, since the later of two rules wins. */
void dk_css_write_rules(const dk_tileset *set, const char *declarations, dk_buf *out) {
    for (size_t i = 0; i < set->rule_count; i++)
        write_shape_rules(set, &set->rules[i], declarations, out);
    for (size_t i = 0; i < set->rule_count; i++) write_variant_rules(set, &set->rules[i], out);
}

/* Percent-encodes whatever could end a url(), or the style element that it may be pasted into. */
static void write_url(const char *url, dk_buf *out) {
    for (const unsigned char *at = (const unsigned char *)url; *at; at++) {
        if (*at <= ' ' || *at > '~' || strchr("\"'()<>\\{}", *at))
            dk_buf_printf(out, "%%%02X", *at);
        else
            dk_buf_char(out, (char)*at);
    }
}

dk_status dk_tileset_write_css(const dk_tileset *set, const char *sheet_url, dk_buf *out,
                               dk_error *err) {
    dk_buf common = dk_buf_in(out->arena);
    dk_buf_printf(&common, "height: %dpx; width: %dpx; background: url(", set->tile_height,
                  set->tile_width);
    if (sheet_url)
        write_url(sheet_url, &common);
    else
        dk_tileset_write_url(set, "tiles/", &common);
    dk_buf_put(&common, "); overflow: hidden; ");
    const char *declarations = dk_buf_text(&common);
    if (!declarations) return DK_FAIL_MEMORY(err);
    dk_css_write_rules(set, declarations, out);
    return dk_buf_status(out, err);
}
