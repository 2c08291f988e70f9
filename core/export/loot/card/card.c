/* Kills as SVG cards. Styles are attributes, so a card pasted into a page restyles nothing else. */
#include "export/loot/card/card.h"

#include <inttypes.h>

#include "delvekit/escape.h"
#include "export/loot/card/lettering.h"

enum {
    CARD_WIDTH = 720,
    GAP = 16,
    PORTRAIT_WIDTH = 264,
    PORTRAIT_ZOOM = 4,
    LIST_LEFT = (CARD_WIDTH + PORTRAIT_WIDTH - LIST_WIDTH) / 2,
    LIST_TOP = 46,
    KILLS_FOR_TWO_COLUMNS = 4
};

/* Small spaced capitals. `text` is our own. */
static void write_label(const char *text, const char *color, const char *anchor, int x, int y,
                        dk_buf *out) {
    dk_buf_printf(out,
                  "<text x=\"%d\" y=\"%d\" font-size=\"11\" font-weight=\"bold\" "
                  "letter-spacing=\"2\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n",
                  x, y, anchor, color, text);
}

static const char *monster_facts(const dk_loot_kill *kill, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    if (kill->level > 0) dk_buf_printf(&line, "Level %d", kill->level);
    if (kill->monster && kill->monster->type) add_fact(&line, kill->monster->type);
    return dk_buf_text(&line);
}

/* Returns the portrait's height. A class that was rolled with no monster is shown as a chest. */
static int write_portrait(const dk_loot_kill *kill, dk_picture_set *pictures, dk_buf *out) {
    static const dk_loot_base chest = {.name = "Wooden Chest", .kind = "misc"};
    enum {
        MIDDLE = PORTRAIT_WIDTH / 2,
        SIZE = SPRITE * PORTRAIT_ZOOM,
        WIDTH = PORTRAIT_WIDTH - 24
    };
    const bool boss = kill->monster && kill->monster->boss;
    dk_buf_printf(out,
                  "<circle cx=\"%d\" cy=\"%d\" r=\"124\" fill=\"url(#%s)\"/>\n"
                  "<ellipse cx=\"%d\" cy=\"%d\" rx=\"78\" ry=\"11\" fill=\"#0e0b18\" "
                  "opacity=\".55\"/>\n",
                  MIDDLE, SIZE / 2 + 8, boss ? "boss-glow" : "glow", MIDDLE, SIZE - 4);
    write_picture(kill->monster ? dk_picture_set_add_monster(pictures, kill->monster)
                                : dk_picture_set_add_item(pictures, &chest, NULL),
                  MIDDLE - SIZE / 2, 0, PORTRAIT_ZOOM, out);
    write_label(!kill->monster ? "OPENED"
                : boss         ? "BOSS SLAIN"
                               : "SLAIN",
                boss ? BOSS_GOLD : "#ff8a8a", "middle", MIDDLE, SIZE + 30, out);

    const dk_card_lettering name = {.size = 22,
                                    .width = WIDTH,
                                    .max_lines = 3,
                                    .color = BRIGHT,
                                    .heading = true,
                                    .centred = true};
    const dk_card_lettering facts = {
        .size = 13, .width = WIDTH, .max_lines = 1, .color = MUTED, .centred = true};
    const int y = dk_write_lettering(kill->name, &name, MIDDLE, SIZE + 36, out);
    return dk_write_lettering(monster_facts(kill, out->arena), &facts, MIDDLE, y, out);
}

static void write_heading(const dk_loot_kill *kill, dk_buf *out) {
    write_label(kill->pitied ? "DROPPED, WITH PITY" : "DROPPED", MUTED, "start", LIST_LEFT, 32,
                out);
    dk_buf_printf(out,
                  "<text x=\"%d\" y=\"32\" font-size=\"11\" text-anchor=\"end\" fill=\"" MUTED
                  "\">#%" PRId64 "</text>\n",
                  LIST_LEFT + LIST_WIDTH, kill->index);
}

/* Returns the card's height. */
static int write_card(const dk_loot_kill *kill, int x, int y, dk_picture_set *pictures,
                      dk_buf *out) {
    dk_buf portrait = dk_buf_in(out->arena), drops = dk_buf_in(out->arena);
    const int portrait_height = write_portrait(kill, pictures, &portrait);
    const int drops_height = dk_card_write_drops(kill, pictures, &drops);
    const int left = portrait_height + 44, right = LIST_TOP + drops_height + 20;
    const int height = left > right ? left : right;

    dk_buf_printf(out,
                  "<g transform=\"translate(%d %d)\">\n"
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#191526\"/>\n"
                  "<path d=\"M%d 1H17Q1 1 1 17V%dq0 16 16 16H%dz\" fill=\"#292340\"/>\n"
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"none\" "
                  "stroke=\"%s\" stroke-width=\"2\"/>\n",
                  x, y, CARD_WIDTH - 2, height - 2, PORTRAIT_WIDTH, height - 17, PORTRAIT_WIDTH,
                  CARD_WIDTH - 2, height - 2,
                  kill->monster && kill->monster->boss ? BOSS_GOLD : BORDER);
    dk_buf_printf(out, "<g transform=\"translate(0 %d)\">\n", (height - portrait_height) / 2);
    append(out, &portrait);
    dk_buf_put(out, "</g>\n");
    write_heading(kill, out);
    dk_buf_printf(out, "<g transform=\"translate(%d %d)\">\n", LIST_LEFT,
                  LIST_TOP + (height - right) / 3);
    append(out, &drops);
    dk_buf_put(out, "</g></g>\n");
    return height;
}

static int write_footer(size_t left_out, int top, int width, dk_buf *out) {
    enum { HEIGHT = 44 };
    dk_buf_printf(out,
                  "<rect y=\"%d\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#191526\"/>\n"
                  "<text x=\"%d\" y=\"%d\" font-size=\"16\" text-anchor=\"middle\" fill=\"" MUTED
                  "\">and %zu more kill%s</text>\n",
                  top, width, HEIGHT, width / 2, top + 28, left_out, left_out == 1 ? "" : "s");
    return HEIGHT;
}

/* What a screen reader says in place of the picture. */
static void write_title(const dk_loot_kill *kills, size_t count, dk_buf *out) {
    dk_buf_put(out, "<title>");
    if (count == 1) {
        dk_escape_xml(out, kills->name);
        dk_buf_put(out, kills->item_count ? " dropped " : " dropped nothing");
        for (size_t i = 0; i < kills->item_count && i < DK_MAX_LOOT_CARD_ITEMS; i++) {
            const char *title = dk_card_item_title(&kills->items[i], out->arena);
            if (!title) out->failed = true;
            if (i) dk_buf_put(out, ", ");
            if (title) dk_escape_xml(out, title);
        }
    } else {
        dk_buf_printf(out, "The drops of %zu kills", count);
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
    const size_t shown = count < DK_MAX_LOOT_CARD_KILLS ? count : DK_MAX_LOOT_CARD_KILLS;
    const bool two_columns = count >= KILLS_FOR_TWO_COLUMNS;
    const int width = two_columns ? 2 * CARD_WIDTH + GAP : CARD_WIDTH;
    dk_picture_set pictures = {.arena = out->arena};
    dk_buf cards = dk_buf_in(out->arena);

    int tops[2] = {0, 0};
    for (size_t i = 0; i < shown; i++) {
        const int column = two_columns && tops[1] < tops[0];
        tops[column] +=
            write_card(&kills[i], column * (CARD_WIDTH + GAP), tops[column], &pictures, &cards) +
            GAP;
    }
    int height = tops[0] > tops[1] ? tops[0] : tops[1];
    if (shown < count)
        height += write_footer(count - shown, height, width, &cards);
    else if (shown)
        height -= GAP;

    dk_buf_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"system-ui,sans-serif\">\n",
                  width, height, width, height);
    write_title(kills, count, out);
    dk_buf_put(out, "<defs>\n");
    write_glow("glow", "#7a6cb8", out);
    write_glow("boss-glow", "#b8704e", out);
    DK_TRY(dk_picture_set_write_svg(&pictures, out, err));
    dk_buf_put(out, "</defs>\n");
    append(out, &cards);
    dk_buf_put(out, "</svg>\n");
    return dk_buf_status(out, err);
}
