/* What lies round the map: its frame with the world's coordinates, the title, the key and the
 * scale.
 */
#include <stdio.h>

#include "export/terrain/atlas/lettering.h"
#include "export/terrain/atlas/symbols.h"

/* At a zoom of 100, which a sheet of the least width has. */
enum {
    LEAST_WIDTH = 9000,
    SIDE = 620,
    HEAD = 1300,
    FOOT = 1650,
    BAND = 70,  /* The chequered one. */
    RULE = 330, /* From the map to the outer line of the frame. */
    KEY_PITCH = 1120,
    SMALL_TEXT = 125,
    LONGEST_SCALE = 2400
};

/* Margins grow with the map, so that they read as well when the sheet is seen whole. */
static int zoomed(const dk_atlas_page *page, int length) {
    const int side = dk_least(page->width, 2 * page->height);
    return length * dk_most(100, 25 + side / 140) / 100;
}

dk_image_box dk_atlas_sheet(const dk_atlas_page *page) {
    const int width = dk_most(page->width, LEAST_WIDTH) + 2 * zoomed(page, SIDE);
    const int height = page->height + zoomed(page, HEAD + FOOT);
    return (dk_image_box){(page->width - width) / 2, -zoomed(page, HEAD),
                          width / DK_ATLAS_PIXEL * DK_ATLAS_PIXEL,
                          height / DK_ATLAS_PIXEL * DK_ATLAS_PIXEL};
}

/* The largest of 1, 2, 5, 10, 20... that is no more than `most`. */
static int round_number(int most) {
    int power = 1;
    while (power * 10 <= most) power *= 10;
    return power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
}

static dk_atlas_type small_type(const dk_atlas_page *page) {
    return (dk_atlas_type){.size = zoomed(page, SMALL_TEXT), .ink = page->inks->ink};
}

static void write_centred(const dk_atlas_page *page, const char *text, const dk_atlas_type *type,
                          dk_xy middle) {
    const dk_xy size = dk_atlas_text_size(text, type);
    dk_atlas_write_text(page->out, text, type,
                        (dk_xy){middle.x - size.x / 2, middle.y - size.y / 2});
}

static void write_box(dk_buf *out, int x, int y, int width, int height) {
    dk_buf_printf(out, "M%d %dh%dv%dh%dz", x, y, width, height, -width);
}

static void draw_rule(const dk_atlas_page *page, int distance, int width) {
    dk_buf_printf(page->out,
                  "<path stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"miter\" d=\"",
                  page->inks->ink, zoomed(page, width));
    write_box(page->out, -distance, -distance, page->width + 2 * distance,
              page->height + 2 * distance);
    dk_buf_put(page->out, "\"/>\n");
}

/* Cells from one figure on the frame to the next. The band changes colour twice as often. */
static int figure_cells(const dk_atlas_page *page) {
    return 2 * round_number(dk_most(zoomed(page, 1400) / page->cell, 1));
}

/* The first cell of a side, from 0 down, whose coordinate in the world is a multiple of `every`. */
static int first_multiple(int64_t origin, int every) {
    return -(int)((origin % every + every) % every);
}

static void write_chequers(const dk_atlas_page *page, bool upright) {
    const int every = figure_cells(page), band = zoomed(page, BAND);
    const int cells = upright ? page->map->height : page->map->width;
    for (int at = first_multiple(upright ? page->map->y : page->map->x, every); at < cells;
         at += every) {
        const int from = dk_most(at, 0) * page->cell;
        const int length = dk_least(at + every / 2, cells) * page->cell - from;
        for (int far = 0; far < 2 && length > 0; far++) {
            if (upright)
                write_box(page->out, far ? page->width : -band, from, band, length);
            else
                write_box(page->out, from, far ? page->height : -band, length, band);
        }
    }
}

/* Those of the west side are turned to run along it. */
static void draw_figures(const dk_atlas_page *page, bool upright) {
    const int every = figure_cells(page), cells = upright ? page->map->height : page->map->width;
    const int64_t origin = upright ? page->map->y : page->map->x;
    dk_atlas_type type = small_type(page);
    type.size = type.size * 9 / 10;
    dk_buf_put(page->out, upright ? "<g transform=\"rotate(-90)\">\n" : "<g>\n");
    for (int at = first_multiple(origin, every) + every; at < cells; at += every) {
        char figure[24];
        snprintf(figure, sizeof figure, "%lld", (long long)origin + at);
        const int half = dk_atlas_text_size(figure, &type).x / 2, along = at * page->cell;
        if (along < half || along + half > cells * page->cell) continue;
        write_centred(page, figure, &type,
                      (dk_xy){upright ? -along : along, -zoomed(page, (BAND + RULE) / 2 - 10)});
    }
    dk_buf_put(page->out, "</g>\n");
}

static void draw_frame(const dk_atlas_page *page) {
    dk_buf_printf(page->out, "<path fill=\"%s\" d=\"", page->inks->ink);
    write_chequers(page, false);
    write_chequers(page, true);
    dk_buf_put(page->out, "\"/>\n");
    draw_rule(page, 0, 12);
    draw_rule(page, zoomed(page, BAND), 12);
    draw_rule(page, zoomed(page, RULE), 8);
    draw_rule(page, zoomed(page, RULE + 50), 30);
    draw_figures(page, false);
    draw_figures(page, true);
}

/* With a line and a diamond on each side, where there is room. */
static void draw_title(const dk_atlas_page *page, const char *title, dk_image_box inner) {
    dk_atlas_type type = {.size = zoomed(page, 440), .tracking = 8, .ink = page->inks->ink};
    const int natural = dk_atlas_text_size(title, &type).x;
    if (natural > inner.width) type.size = (int)((int64_t)type.size * inner.width / natural);
    const dk_xy middle = {page->width / 2, -zoomed(page, (HEAD + RULE + 20) / 2)};
    write_centred(page, title, &type, middle);

    const int step = zoomed(page, 50), from = natural / 2 + 4 * step;
    const int length = dk_least(inner.width / 2 - from, 40 * step);
    for (int side = -1; side <= 1 && length > 8 * step; side += 2)
        dk_buf_printf(page->out,
                      "<path fill=\"%s\" d=\"M%d %dl%d %d %d %d %d %d %d %d %d %dz\"/>\n",
                      page->inks->roof, middle.x + side * from, middle.y + step / 2, side * step,
                      -step, side * step, step * 3 / 4, side * (length - 2 * step), step / 4,
                      -side * (length - 2 * step), step / 4, -side * step, step * 3 / 4);
}

/* Draws a symbol so that it fits a square of `side`, whose middle is `middle`. */
static void draw_fitted(const dk_atlas_page *page, dk_atlas_symbol symbol, dk_xy middle, int side) {
    const dk_image_box box = dk_atlas_symbol_box(page, symbol, (dk_xy){0, 0});
    const int percent = 100 * side / dk_most(box.width, box.height);
    dk_buf_printf(page->out, "<g transform=\"translate(%d %d) scale(%d.%02d)\">", middle.x,
                  middle.y, percent / 100, percent % 100);
    dk_atlas_write_symbol(page, page->out, symbol, 0, (dk_xy){0, -box.y - box.height / 2}, NULL);
    dk_buf_put(page->out, "</g>\n");
}

static void draw_key(const dk_atlas_page *page, dk_xy corner) {
    static const struct {
        const char *name;
        dk_atlas_symbol symbol;
        int side;
        const char *dashes; /* For a line in place of a symbol. */
    } entries[] = {{"Town", DK_ATLAS_HOUSES, 290, NULL},
                   {"Dungeon", DK_ATLAS_ARCH, 260, NULL},
                   {"Road", 0, 0, "4 2.5"},
                   {"Track", 0, 0, "0 2.25"},
                   {"Peaks", DK_ATLAS_PEAK, 340, NULL},
                   {"Hills", DK_ATLAS_HILL, 320, NULL},
                   {"Woods", DK_ATLAS_TREE, 220, NULL},
                   {"Jungle", DK_ATLAS_PALM, 220, NULL},
                   {"Marsh", DK_ATLAS_REEDS, 240, NULL},
                   {"Desert", DK_ATLAS_DUNE, 340, NULL}};
    const dk_atlas_type type = small_type(page);
    for (int i = 0; i < (int)DK_COUNT(entries); i++) {
        const dk_xy middle = {corner.x + zoomed(page, i / 2 * KEY_PITCH + 170),
                              corner.y + zoomed(page, i % 2 * 400 + 170)};
        if (entries[i].dashes)
            dk_buf_printf(page->out,
                          "<path transform=\"translate(%d %d) scale(%d)\" d=\"M-8 0h17.2\" "
                          "stroke=\"%s\" stroke-dasharray=\"%s\"/>\n",
                          middle.x, middle.y, zoomed(page, 19), page->inks->road,
                          entries[i].dashes);
        else
            draw_fitted(page, entries[i].symbol, middle, zoomed(page, entries[i].side));
        dk_atlas_write_text(page->out, entries[i].name, &type,
                            (dk_xy){middle.x + zoomed(page, 220), middle.y - type.size * 2 / 3});
    }
}

/* A cell is a mile. `right` is where the bar ends. */
static void draw_scale(const dk_atlas_page *page, int right, int top) {
    const int miles = round_number(zoomed(page, LONGEST_SCALE) / page->cell);
    const int parts = miles % 5 == 0 && miles % 4 ? 5 : dk_least(miles, 4);
    const int length = miles * page->cell, height = zoomed(page, BAND);
    const int left = right - (zoomed(page, LONGEST_SCALE) + length) / 2,
              y = top + zoomed(page, 260);
    for (int i = 0; i < parts; i++)
        dk_buf_printf(page->out,
                      "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" "
                      "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                      left + length * i / parts, y, length / parts, height,
                      i % 2 ? page->inks->paper : page->inks->ink, page->inks->ink,
                      zoomed(page, 10));
    dk_atlas_type type = small_type(page);
    char text[80];
    write_centred(page, "0", &type, (dk_xy){left, y - type.size});
    snprintf(text, sizeof text, "%d miles", miles);
    write_centred(page, text, &type, (dk_xy){left + length, y - type.size});

    const int across = dk_atlas_overlay_cells(page);
    const dk_atlas_overlay overlay = page->options->overlay;
    if (overlay == DK_ATLAS_NO_GRID)
        snprintf(text, sizeof text, "%d by %d miles", page->map->width, page->map->height);
    else
        snprintf(text, sizeof text, "One %s is %d mile%s across", dk_atlas_overlay_names[overlay],
                 across, across == 1 ? "" : "s");
    type.italic = true;
    write_centred(page, text, &type, (dk_xy){left + length / 2, y + height + type.size * 3 / 2});
}

/* Darkens the sheet towards its corners. */
static void draw_stain(const dk_atlas_page *page, dk_image_box sheet) {
    dk_buf_printf(page->out,
                  "<radialGradient id=\"%sstain\" r=\".72\"><stop offset=\".55\" stop-color=\"%s\" "
                  "stop-opacity=\"0\"/><stop offset=\"1\" stop-color=\"%s\" stop-opacity=\".24\"/>"
                  "</radialGradient>\n<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" "
                  "fill=\"url(#%sstain)\" pointer-events=\"none\"/>\n",
                  page->id, page->inks->stain, page->inks->stain, sheet.x, sheet.y, sheet.width,
                  sheet.height, page->id);
}

void dk_atlas_draw_margins(const dk_atlas_page *page, const char *title) {
    const dk_image_box sheet = dk_atlas_sheet(page);
    const int side = zoomed(page, SIDE), top = page->height + zoomed(page, RULE + 290);
    const dk_image_box inner = {sheet.x + side, 0, sheet.width - 2 * side, 0};
    const int right = inner.x + inner.width - zoomed(page, 850);
    draw_frame(page);
    if (*title) draw_title(page, title, inner);
    draw_key(page, (dk_xy){inner.x, top});
    draw_scale(page, right, top);
    if (!page->has_compass)
        draw_fitted(page, DK_ATLAS_COMPASS,
                    (dk_xy){right + zoomed(page, 600), top + zoomed(page, 350)}, zoomed(page, 760));
    if (page->inks->stain) draw_stain(page, sheet);
}
