/* A map as one web page, with its sheet and stylesheet inside it. */
#include "delvekit/escape.h"
#include "export/terrain/formats/css.h"

const char *const dk_map_layout_names[] = {"div", "table", NULL};

typedef struct layout_tags {
    const char *begin, *end, *begin_row, *end_row, *begin_cell, *end_cell;
} layout_tags;

static const layout_tags tags_by_layout[] = {
    [DK_LAYOUT_DIV] = {"<div id=\"cells\">\n", "</div>\n", "", "\n", "<div class=\"", "\"></div>"},
    [DK_LAYOUT_TABLE] = {"<table id=\"cells\">\n", "</table>\n", "<tr>", "</tr>\n", "<td class=\"",
                         "\"></td>"},
};

static const char page_style[] =
    "body { margin: 0; background: #16222e; }\n"
    "#map { position: relative; overflow: hidden; margin: auto; image-rendering: pixelated; }\n"
    "table#cells { table-layout: fixed; width: 100%; border-spacing: 0; }\n"
    "#map > span, #map > b { position: absolute; }\n"
    "#map > b { padding: 0 5px; border-radius: 4px; color: #fff8e6; "
    "background: #241c14c0; font: 600 12px/16px Georgia, serif; white-space: nowrap; }\n";

static void write_head(const dk_map *map, const dk_tileset *set, dk_buf *out) {
    dk_buf_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n"
                  "<link rel=\"icon\" href=\"data:,\">\n"
                  "<title>Map, %d x %d</title>\n<style>\n%s",
                  map->width, map->height, page_style);
    dk_buf_printf(out, "#map { width: %dpx; }\n", map->width * set->tile_width);
    dk_buf_printf(out, "div#cells { display: grid; grid-template-columns: repeat(%d, %dpx); }\n",
                  map->width, set->tile_width);
    dk_buf_printf(out,
                  "#cells div, #cells td, #map > span { height: %dpx; width: %dpx; padding: 0; "
                  "overflow: hidden; background-image: url(data:image/png;base64,",
                  set->tile_height, set->tile_width);
    dk_escape_base64(out, set->png, set->png_size);
    dk_buf_put(out, "); }\n");
    dk_css_write_rules(set, "", out);
    dk_buf_put(out, "</style>\n</head>\n");
}

static void write_cells(const dk_tiling *tiling, const layout_tags *tags, dk_buf *out) {
    dk_buf_put(out, tags->begin);
    for (int y = 0; y < tiling->map->height && dk_buf_checkpoint(out); y++) {
        dk_buf_put(out, tags->begin_row);
        for (int x = 0; x < tiling->map->width; x++) {
            const dk_cell_tile cell = dk_tiling_cell(tiling, x, y);
            dk_buf_put(out, tags->begin_cell);
            dk_css_write_classes(&cell, out);
            dk_buf_put(out, tags->end_cell);
        }
        dk_buf_put(out, tags->end_row);
    }
    dk_buf_put(out, tags->end);
}

static void write_overlays(const dk_tiling *tiling, dk_buf *out) {
    const dk_tileset *set = tiling->set;
    for (size_t i = 0; i < tiling->overlay_count; i++) {
        const dk_overlay *overlay = &tiling->overlays[i];
        dk_buf_printf(out, "<span style=\"left: %dpx; top: %dpx; ", overlay->x * set->tile_width,
                      overlay->y * set->tile_height);
        dk_css_write_position(set, overlay->tile, out);
        dk_buf_put(out, "\"></span>\n");
    }
}

/* A name stands under its place, unless the edge of the map would cut it off there. */
static void write_name(const dk_map *map, const dk_tileset *set, const dk_place *place,
                       dk_buf *out) {
    enum { HEIGHT = 16 };
    const int x = (int)(place->x - map->x), y = (int)(place->y - map->y);
    const int middle = x * set->tile_width + set->tile_width / 2;
    int top = (y + 1) * set->tile_height;
    if (top + HEIGHT > map->height * set->tile_height) top -= set->tile_height + HEIGHT;
    dk_buf_printf(
        out, "<b style=\"left: %dpx; top: %dpx; translate: clamp(-%dpx, -50%%, %dpx - 100%%);\">",
        middle, top, middle, map->width * set->tile_width - middle);
    dk_escape_xml(out, place->name);
    dk_buf_put(out, "</b>\n");
}

dk_status dk_map_write_html(const dk_map *map, const dk_tileset *set, dk_map_layout layout,
                            dk_buf *out, dk_error *err) {
    DK_TRY(dk_check_range("layout", layout, DK_LAYOUT_DIV, DK_LAYOUT_TABLE, err));
    if ((int64_t)map->width * map->height > DK_MAX_MAP_PAGE_CELLS) {
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "a page may have at most %d cells, got %d x %d; ask for a smaller width or "
                       "height",
                       DK_MAX_MAP_PAGE_CELLS, map->width, map->height);
    }
    dk_tiling tiling;
    DK_TRY(dk_tiling_begin(map, set, out->arena, &tiling, err));
    write_head(map, set, out);
    dk_buf_put(out, "<body>\n<main id=\"map\">\n");
    write_cells(&tiling, &tags_by_layout[layout], out);
    write_overlays(&tiling, out);
    for (size_t i = 0; i < map->place_count; i++) write_name(map, set, &map->places[i], out);
    dk_buf_put(out, "</main>\n</body>\n</html>\n");
    return dk_buf_status(out, err);
}
