/* Cards as SVG. Styles are attributes, so a card pasted into a page restyles nothing else. */
#include <limits.h>

#include "delvekit/escape.h"
#include "export/loot/card/card.h"

static const char *const anchors[] = {"start", "middle", "end"};

static void write_card(const dk_card_mark *m, dk_buf *out) {
    dk_buf_printf(out,
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"" CARD_GROUND
                  "\"/>\n",
                  m->width - 2, m->height - 2);
    if (m->size)
        dk_buf_printf(
            out, "<path d=\"M%d 1H17Q1 1 1 17V%dq0 16 16 16H%dz\" fill=\"" PORTRAIT_GROUND "\"/>\n",
            m->size, m->height - 17, m->size);
    dk_buf_printf(out,
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"none\" "
                  "stroke=\"%s\" stroke-width=\"2\"/>\n",
                  m->width - 2, m->height - 2, m->color);
}

static void write_tile(const dk_card_mark *m, dk_buf *out) {
    const char *accent = m->color ? m->color : BORDER;
    dk_buf_printf(out,
                  "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"%s\" fill-opacity=\".24\" "
                  "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                  m->width, m->height, accent, accent, m->heading ? 3 : 1);
}

static void write_row(const dk_card_mark *m, dk_buf *out) {
    const char *accent = m->color ? m->color : BORDER;
    dk_buf_printf(out,
                  "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"" ROW_GROUND
                  "\" stroke=\"%s\" "
                  "stroke-opacity=\".7\"/>\n"
                  "<path d=\"M%d 0H10Q0 0 0 10V%dq0 10 10 10H%dz\" fill=\"%s\" opacity=\"%s\"/>\n",
                  m->width, m->height, accent, m->size, m->height - 10, m->size, accent,
                  m->color ? ".24" : ".6");
}

static void write_text(const dk_card_mark *m, int x, int y, dk_buf *out) {
    dk_buf_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\"", x, y, m->size);
    if (m->kind == MARK_LABEL) dk_buf_put(out, " font-weight=\"bold\" letter-spacing=\"2\"");
    if (m->kind != MARK_TEXT) dk_buf_printf(out, " text-anchor=\"%s\"", anchors[m->anchor]);
    dk_buf_printf(out, " fill=\"%s\"", m->color);
    if (m->heading) dk_buf_put(out, " font-family=\"Georgia,serif\" font-weight=\"bold\"");
    if (m->kind == MARK_TEXT && m->anchor)
        dk_buf_printf(out, " text-anchor=\"%s\"", anchors[m->anchor]);
    dk_buf_char(out, '>');
    dk_escape_xml(out, m->text);
    dk_buf_put(out, "</text>\n");
}

static void write_mark(const dk_card_mark *m, dk_buf *out) {
    switch (m->kind) {
    case MARK_GROUP: dk_buf_printf(out, "<g transform=\"translate(%d %d)\">\n", m->x, m->y); break;
    case MARK_END:
        for (int i = 0; i < m->size; i++) dk_buf_put(out, "</g>");
        dk_buf_char(out, '\n');
        break;
    case MARK_CARD: write_card(m, out); break;
    case MARK_ROW: write_row(m, out); break;
    case MARK_TILE: write_tile(m, out); break;
    case MARK_EMPTY:
        dk_buf_printf(out,
                      "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"none\" stroke=\"" BORDER
                      "\" stroke-width=\"2\" stroke-dasharray=\"6 6\"/>\n",
                      m->width, m->height);
        break;
    case MARK_FOOTER:
        dk_buf_printf(
            out, "<rect y=\"%d\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"" CARD_GROUND "\"/>\n",
            m->y, m->width, m->height);
        write_text(m, m->width / 2, m->y + FOOTER_BASELINE, out);
        break;
    case MARK_HALO:
        dk_buf_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"url(#%s)\"/>\n", m->x, m->y,
                      HALO_RADIUS, m->heading ? "boss-glow" : "glow");
        break;
    case MARK_SHADOW:
        dk_buf_printf(out,
                      "<ellipse cx=\"%d\" cy=\"%d\" rx=\"%d\" ry=\"%d\" fill=\"" SHADOW
                      "\" opacity=\".55\"/>\n",
                      m->x, m->y, SHADOW_ACROSS, SHADOW_DOWN);
        break;
    case MARK_PICTURE:
        dk_buf_printf(out,
                      "<use href=\"#p%" PRIx64 "\" transform=\"translate(%d %d) scale(%d)\"/>\n",
                      m->picture, m->x, m->y, m->size);
        break;
    case MARK_TEXT:
    case MARK_LABEL:
    case MARK_INDEX: write_text(m, m->x, m->y, out); break;
    }
}

/* What a screen reader says in place of the picture. */
static void write_title(const dk_loot_kill *kills, size_t count, dk_buf *out) {
    dk_buf_put(out, "<title>");
    if (count == 1) {
        dk_escape_xml(out, kills->name);
        dk_buf_put(out, kills->banner ? " gave " : " dropped ");
        if (!kills->item_count) dk_buf_put(out, "nothing");
        for (size_t i = 0; i < kills->item_count && i < DK_MAX_LOOT_CARD_ITEMS; i++) {
            const char *title = dk_card_item_title(&kills->items[i], out->arena);
            if (!title) out->failed = true;
            if (i) dk_buf_put(out, ", ");
            if (title) dk_escape_xml(out, title);
        }
    } else {
        dk_buf_printf(out, "The drops of %zu %ss", count, count ? unit_of(kills) : "kill");
    }
    dk_buf_put(out, "</title>\n");
}

static void write_glow(const char *id, const char *color, dk_buf *out) {
    dk_buf_printf(out,
                  "<radialGradient id=\"%s\"><stop stop-color=\"%s\" stop-opacity=\".75\"/>"
                  "<stop offset=\"1\" stop-color=\"%s\" stop-opacity=\"0\"/></radialGradient>\n",
                  id, color, color);
}

dk_status dk_loot_write_svg(const dk_loot_kill *kills, size_t count, dk_buf *out, dk_error *err) {
    dk_card_sheet sheet;
    DK_TRY(dk_card_lay_out(kills, count, INT_MAX, out->arena, &sheet, err));
    dk_buf_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"system-ui,sans-serif\">\n",
                  sheet.width, sheet.height, sheet.width, sheet.height);
    write_title(kills, count, out);
    dk_buf_put(out, "<defs>\n");
    write_glow("glow", GLOW_COLOR, out);
    write_glow("boss-glow", BOSS_GLOW_COLOR, out);
    DK_TRY(dk_picture_set_write_svg(&sheet.pictures, out, err));
    dk_buf_put(out, "</defs>\n");
    for (size_t i = 0; i < sheet.count; i++) write_mark(&sheet.marks[i], out);
    dk_buf_put(out, "</svg>\n");
    return dk_buf_status(out, err);
}
