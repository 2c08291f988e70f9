/* What lies flat: the washes of colour, the sea with its coast, the rivers and the roads. */
#include "export/terrain/atlas/field.h"
#include "export/terrain/atlas/ways.h"

enum { RIVER_WIDTHS = 4, ROAD = 0, TRACK = 1, CURVE_SPACING = 8 * DK_ATLAS_PIXEL };

/* Ends a path element with the outlines of a region. */
static void write_region(const dk_atlas_page *page, const char *letters, int step, int reach) {
    dk_arena *scratch = dk_arena_scratch(page->arena);
    dk_atlas_field share;
    dk_buf_put(page->out, " d=\"");
    if (dk_atlas_share(page, letters, step, reach, scratch, &share))
        dk_atlas_write_outlines(page, &share, scratch);
    dk_buf_put(page->out, "\"/>\n");
    dk_arena_destroy(scratch);
}

void dk_atlas_draw_washes(dk_atlas_page *page) {
    dk_buf_printf(page->out,
                  "<rect width=\"%d\" height=\"%d\" fill=\"%s\"/>\n"
                  "<g stroke-opacity=\".45\" stroke-width=\"%d\">\n",
                  page->width, page->height, page->inks->land, 40 + page->cell * 2 / 3);
    const size_t samples = (size_t)page->letters.columns * (size_t)page->letters.rows;
    for (int i = 0; i < DK_ATLAS_WASHES; i++) {
        const char letters[] = {DK_ATLAS_WASHED[i], 0}, *wash = page->inks->washes[i];
        if (!wash || !memchr(page->letters.values, letters[0], samples)) continue;
        /* The faint line of its own colour softens a wash's edge. */
        dk_buf_printf(page->out, "<path fill=\"%s\" stroke=\"%s\"", wash, wash);
        write_region(page, letters, 3, page->cell * 2 / 3);
    }
    dk_buf_put(page->out, "</g>\n");
}

/* A river widens from its spring. */
static void write_river(const dk_atlas_page *page, const dk_atlas_stretch *stretch, dk_buf *paths) {
    static const size_t ends[RIVER_WIDTHS] = {2, 6, 13, SIZE_MAX - 1};
    size_t from = 0;
    for (int i = stretch->from_dead_end ? 0 : RIVER_WIDTHS - 1; from + 1 < stretch->count; i++) {
        const size_t to = ends[i] < stretch->count ? ends[i] : stretch->count - 1;
        dk_atlas_write_curve(&paths[i], stretch->points + from, to - from + 1, CURVE_SPACING);
        from = to;
    }
}

static void define_path(const dk_atlas_page *page, const char *name, int number,
                        const dk_buf *data) {
    dk_buf_printf(page->out, "<path id=\"%s%s%d\" d=\"", page->id, name, number);
    dk_atlas_append(page, data);
    dk_buf_put(page->out, "\"/>\n");
}

static void stroke_rivers(const dk_atlas_page *page, const char *ink, int extra_width) {
    for (int i = 0; i < RIVER_WIDTHS; i++) {
        const int width = (page->cell * 3 / 10 + 6) * (i + 1) / RIVER_WIDTHS + extra_width;
        if (width < DK_ATLAS_PIXEL / 2) continue;
        dk_buf_printf(page->out, "<use href=\"#%sriver%d\" stroke=\"%s\" stroke-width=\"%d\"/>\n",
                      page->id, i, ink, width);
    }
}

static void stroke_coast(const dk_atlas_page *page, const char *ink, int width, int opacity) {
    dk_buf_printf(page->out, "<use href=\"#%scoast\" stroke=\"%s\" stroke-width=\"%d\"", page->id,
                  ink, width);
    if (opacity < 100) dk_buf_printf(page->out, " stroke-opacity=\".%02d\"", opacity);
    dk_buf_put(page->out, "/>\n");
}

/* Ripples follow the coast. Each is a wide line along it, with all but its rim painted out. */
static void draw_sea(const dk_atlas_page *page) {
    static const struct {
        int distance, ink, shallowness; /* The last two in hundredths. */
    } ripples[] = {{230, 28, 22}, {135, 44, 50}, {60, 64, 90}};
    const dk_atlas_palette *inks = page->inks;
    dk_buf_printf(
        page->out,
        "<clipPath id=\"%ssea\"><use href=\"#%scoast\" clip-rule=\"evenodd\"/></clipPath>\n"
        "<use href=\"#%scoast\" fill=\"%s\"/>\n<g clip-path=\"url(#%ssea)\">\n",
        page->id, page->id, page->id, inks->sea, page->id);
    for (size_t i = 0; i < DK_COUNT(ripples); i++) {
        const int width = 2 * ripples[i].distance * page->symbol_percent / 100;
        stroke_coast(page, inks->water_ink, width + 14, ripples[i].ink);
        stroke_coast(page, inks->sea, width, 100);
        stroke_coast(page, inks->shallows, width, ripples[i].shallowness);
    }
    dk_buf_put(page->out, "</g>\n");
    stroke_coast(page, inks->ink, 9 + page->cell / 30, 100);
}

void dk_atlas_draw_water(dk_atlas_page *page) {
    dk_buf rivers[RIVER_WIDTHS];
    for (int i = 0; i < RIVER_WIDTHS; i++) rivers[i] = dk_buf_in(page->arena);
    dk_atlas_follow_ways(page, DK_ATLAS_RIVER, write_river, rivers);
    dk_buf_put(page->out, "<defs>\n");
    for (int i = 0; i < RIVER_WIDTHS; i++) define_path(page, "river", i, &rivers[i]);
    dk_buf_printf(page->out, "<path id=\"%scoast\"", page->id);
    write_region(page, "w", 1, page->cell * 2 / 5);
    dk_buf_put(page->out, "</defs>\n");

    /* The water goes on after the coast, which opens each river's mouth. */
    stroke_rivers(page, page->inks->water_ink, 2 + page->cell / 40);
    draw_sea(page);
    stroke_rivers(page, page->inks->river, -14);
}

static void write_road(const dk_atlas_page *page, const dk_atlas_stretch *stretch, dk_buf *paths) {
    dk_atlas_write_curve(&paths[stretch->features & DK_ATLAS_ENTRANCE ? TRACK : ROAD],
                         stretch->points, stretch->count, CURVE_SPACING);
}

void dk_atlas_draw_roads(dk_atlas_page *page, dk_buf *top) {
    dk_buf paths[] = {[ROAD] = dk_buf_in(page->arena), [TRACK] = dk_buf_in(page->arena)};
    dk_atlas_follow_ways(page, DK_ATLAS_ROAD, write_road, paths);
    dk_buf_put(page->out, "<defs>\n");
    for (int i = ROAD; i <= TRACK; i++) define_path(page, "road", i, &paths[i]);
    dk_buf_put(page->out, "</defs>\n");

    const int width = 12 + page->cell / 18;
    dk_buf_printf(
        top,
        "<use href=\"#%sroad%d\" stroke=\"%s\" stroke-opacity=\".8\" stroke-width=\"%d\"/>\n"
        "<g stroke=\"%s\" stroke-width=\"%d\">"
        "<use href=\"#%sroad%d\" stroke-dasharray=\"%d %d\"/>"
        "<use href=\"#%sroad%d\" stroke-dasharray=\"1 %d\"/></g>\n",
        page->id, ROAD, page->inks->paper, width * 5 / 2, page->inks->road, width, page->id, ROAD,
        width * 4, width * 5 / 2, page->id, TRACK, width * 9 / 4);
}
