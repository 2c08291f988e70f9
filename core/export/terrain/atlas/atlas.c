/* Chooses the scale of a page, and runs the passes. */
#include "delvekit/escape.h"
#include "export/terrain/atlas/page.h"

enum { LEAST_SIDE = 12, LABEL_GRAIN = 4 * DK_ATLAS_PIXEL };

const char *const dk_atlas_overlay_names[] = {"none", "hex", "square", NULL};

dk_atlas_options dk_atlas_defaults(void) {
    return (dk_atlas_options){.labels = true};
}

void *dk_atlas_array(const dk_atlas_page *page, dk_arena *arena, size_t count, size_t size) {
    void *items = page->out->failed || !arena ? NULL : dk_arena_array(arena, count, size);
    if (!items) page->out->failed = true;
    return items;
}

void dk_atlas_append(const dk_atlas_page *page, const dk_buf *part) {
    dk_buf_bytes(page->out, part->data, part->size);
    if (part->failed) page->out->failed = true;
}

const dk_place *dk_atlas_nearest_town(const dk_atlas_page *page, dk_xy at) {
    const dk_place *nearest = NULL;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < page->map->place_count; i++) {
        const dk_place *place = &page->map->places[i];
        const dk_xy town = dk_atlas_place_at(page, place);
        const int64_t dx = town.x - at.x, dy = town.y - at.y;
        if (place->kind != DK_PLACE_TOWN || dx * dx + dy * dy >= least) continue;
        least = dx * dx + dy * dy;
        nearest = place;
    }
    return nearest;
}

/* A larger map has a larger sheet but smaller cells, so that its symbols and names stay in
 * proportion: 29 pixels to a cell at 32 a side, 8 at 256, and 2.6 at 2,048. */
static void choose_scale(dk_atlas_page *page) {
    const dk_map *map = page->map;
    const int64_t longest = dk_most(map->width, map->height);
    const int side = dk_most(dk_isqrt(longest * (map->width + map->height) / 2), LEAST_SIDE);
    page->cell = 11200 / dk_isqrt(100 * (int64_t)side) + 3000 / side;
    page->width = map->width * page->cell;
    page->height = map->height * page->cell;
    page->symbol_percent = dk_least(40 + page->cell * 3 / 10, 130);
    page->text_size = dk_least(100 + 6 * dk_isqrt(page->cell), 220);
}

static void choose_id(dk_atlas_page *page) {
    uint64_t hash = dk_hash(page->ground, (size_t)page->map->width * (size_t)page->map->height,
                            (uint64_t)page->map->width * 4 + page->options->theme);
    for (size_t i = 0; i + 1 < sizeof page->id; i++, hash /= 26)
        page->id[i] = (char)('a' + hash % 26);
}

static const char *choose_title(const dk_atlas_page *page) {
    if (page->options->title) return page->options->title;
    const dk_place *town = dk_atlas_nearest_town(page, (dk_xy){page->width / 2, page->height / 2});
    if (!town || !page->options->labels) return "Uncharted Parts";
    const int cells = page->map->width * page->map->height;
    dk_buf title = dk_buf_in(page->arena);
    dk_buf_printf(&title, "The %s %s",
                  cells <= 48 * 48     ? "Country about"
                  : cells <= 160 * 160 ? "Marches of"
                  : cells <= 640 * 640 ? "Realm of"
                                       : "World about",
                  town->name);
    return dk_buf_text(&title);
}

static void begin_sheet(const dk_atlas_page *page, const char *title) {
    const dk_image_box sheet = dk_atlas_sheet(page);
    dk_buf *out = page->out;
    dk_buf_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"%d %d %d %d\" fill=\"none\" fill-rule=\"evenodd\" "
                  "stroke-linecap=\"round\" stroke-linejoin=\"round\" "
                  "font-family=\"Palatino Linotype,Palatino,Georgia,serif\" role=\"img\">\n<title>",
                  sheet.width / DK_ATLAS_PIXEL, sheet.height / DK_ATLAS_PIXEL, sheet.x, sheet.y,
                  sheet.width, sheet.height);
    dk_escape_xml(out, title);
    dk_buf_printf(out,
                  "</title>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n"
                  "<clipPath id=\"%sframe\"><rect width=\"%d\" height=\"%d\"/></clipPath>\n",
                  sheet.x, sheet.y, sheet.width, sheet.height, page->inks->paper, page->id,
                  page->width, page->height);
}

static dk_status draw_page(dk_atlas_page *page, dk_error *err) {
    choose_scale(page);
    DK_TRY(dk_atlas_read_ground(page, err));
    choose_id(page);
    const char *title = choose_title(page);
    if (!title ||
        !dk_label_space_init(&page->space, page->width, page->height, LABEL_GRAIN, page->arena))
        return DK_FAIL_MEMORY(err);

    dk_atlas_price_ground(page);
    begin_sheet(page, title);
    dk_atlas_define_symbols(page);
    dk_buf_printf(page->out, "<g clip-path=\"url(#%sframe)\">\n", page->id);
    dk_atlas_draw_washes(page);
    dk_atlas_draw_water(page);
    /* These take their room before the scenery does, but are painted over it. */
    dk_buf roads = dk_buf_in(page->arena), names = dk_buf_in(page->arena);
    dk_atlas_draw_roads(page, &roads);
    dk_atlas_draw_places(page, &names);
    if (page->options->labels && page->map->generated) dk_atlas_name_regions(page, &names);
    dk_atlas_draw_compass(page, &names);
    dk_atlas_draw_scenery(page);
    dk_atlas_append(page, &roads);
    dk_atlas_draw_overlay(page);
    dk_atlas_append(page, &names);
    dk_buf_put(page->out, "</g>\n");
    dk_atlas_draw_margins(page, title);
    dk_buf_put(page->out, "</svg>\n");
    return dk_buf_status(page->out, err);
}

dk_status dk_map_write_atlas(const dk_map *map, const dk_atlas_options *options, dk_buf *out,
                             dk_error *err) {
    DK_TRY(dk_check_range("theme", options->theme, 0, DK_THEME_BLUEPRINT, err));
    DK_TRY(dk_check_range("overlay", options->overlay, 0, DK_ATLAS_SQUARES, err));
    if (options->title && strlen(options->title) > DK_MAX_ATLAS_TITLE_BYTES)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "title must be at most %d bytes",
                       DK_MAX_ATLAS_TITLE_BYTES);
    if (map->width > DK_MAX_ATLAS_SIDE || map->height > DK_MAX_ATLAS_SIDE)
        return DK_FAIL(err, DK_ERR_LIMIT, "an atlas has at most %d cells a side; this is %d x %d",
                       DK_MAX_ATLAS_SIDE, map->width, map->height);
    dk_atlas_page page = {.map = map,
                          .options = options,
                          .inks = dk_atlas_palette_of(options->theme),
                          .arena = dk_arena_scratch(out->arena),
                          .out = out};
    if (!page.arena) return DK_FAIL_MEMORY(err);
    const dk_status status = draw_page(&page, err);
    dk_arena_destroy(page.arena);
    return status;
}
