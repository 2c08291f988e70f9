/* Kills as SVG cards. Styles are attributes, so a card pasted into a page restyles nothing else. */
#include <inttypes.h>

#include "delvekit/escape.h"
#include "export/loot/gallery.h"
#include "export/loot/lettering.h"

enum {
    SPRITE = DK_LOOT_SPRITE_SIDE,
    CARD_WIDTH = 720,
    GAP = 16,
    PORTRAIT_WIDTH = 264,
    PORTRAIT_ZOOM = 4,
    LIST_LEFT = PORTRAIT_WIDTH + 20,
    LIST_WIDTH = CARD_WIDTH - LIST_LEFT - 20,
    LIST_TOP = 46,
    ROW_GAP = 8,
    MAX_STATS = 12,
    KILLS_FOR_TWO_COLUMNS = 4
};

#define BRIGHT "#f1ecff"
#define MUTED "#aaa3c6"
#define BORDER "#4a4368"
#define MAGIC "#8db9ff"
#define GILT "#f0c452"

static void append(dk_buf *out, const dk_buf *part) {
    dk_buf_bytes(out, part->data, part->size);
    if (part->failed) out->failed = true;
}

static void write_picture(uint64_t id, int x, int y, int zoom, dk_buf *out) {
    dk_buf_printf(out, "<use href=\"#p%" PRIx64 "\" transform=\"translate(%d %d) scale(%d)\"/>\n",
                  id, x, y, zoom);
}

/* Small spaced capitals. `text` is our own. */
static void write_label(const char *text, const char *color, const char *anchor, int x, int y,
                        dk_buf *out) {
    dk_buf_printf(out,
                  "<text x=\"%d\" y=\"%d\" font-size=\"11\" font-weight=\"bold\" "
                  "letter-spacing=\"2\" text-anchor=\"%s\" fill=\"%s\">%s</text>\n",
                  x, y, anchor, color, text);
}

/* Adds a part to a line such as "Level 5 · giant". */
static void add_fact(dk_buf *line, const char *fact) {
    if (line->size) dk_buf_put(line, " · ");
    const size_t start = line->size;
    dk_buf_put(line, fact);
    if (line->size > start && *fact >= 'a' && *fact <= 'z') line->data[start] += 'A' - 'a';
}

static const char *item_title(const dk_loot_item *item, dk_arena *arena) {
    const char *name = dk_loot_item_name(item, arena);
    if (!name || item->quantity <= 1) return name;
    dk_buf title = dk_buf_in(arena);
    dk_buf_printf(&title, "%s × %" PRId64, name, item->quantity);
    return dk_buf_text(&title);
}

static const char *item_facts(const dk_loot_item *item, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    if (item->quality) add_fact(&line, item->quality->name);
    if (item->named) add_fact(&line, item->base->name);
    if (item->named && item->named->set) add_fact(&line, item->named->set);
    return dk_buf_text(&line);
}

static const char *base_stats(const dk_loot_item *item, dk_arena *arena) {
    const dk_loot_base *base = item->base;
    dk_buf line = dk_buf_in(arena);
    if (base->has_defense) dk_buf_printf(&line, "Defense: %d", item->defense);
    if (base->hands) {
        add_fact(&line, base->hands == 2 ? "Two-handed" : "One-handed");
        dk_buf_printf(&line, " Damage: %d – %d", base->min_damage, base->max_damage);
    }
    return dk_buf_text(&line);
}

static int write_stats(const dk_loot_item *item, int x, int y, int width, dk_buf *out) {
    dk_lettering style = {.size = 14, .width = width, .max_lines = 1, .color = BRIGHT};
    y = dk_write_lettering(base_stats(item, out->arena), &style, x, y, out);
    style.color = MAGIC;
    for (size_t i = 0; i < item->stat_count && i <= MAX_STATS; i++) {
        const dk_loot_stat *stat = &item->stats[i];
        dk_buf line = dk_buf_in(out->arena);
        if (i < MAX_STATS)
            dk_buf_printf(&line, "%+d %s", stat->value, stat->modifier->stat);
        else
            dk_buf_printf(&line, "and %zu more", item->stat_count - i);
        y = dk_write_lettering(dk_buf_text(&line), &style, x, y, out);
    }
    return y;
}

static const char *item_color(const dk_loot_item *item) {
    if (item->quality) return dk_quality_color(item->quality);
    const bool has_affix =
        item->stat_count && item->stats[item->stat_count - 1].modifier->kind != DK_LOOT_FIXED;
    return has_affix ? MAGIC : NULL;
}

/* Returns the row's height. Gear gets a large picture; gold and supplies get one when alone. */
static int write_item(const dk_loot_item *item, bool alone, int top, dk_gallery *gallery,
                      dk_buf *out) {
    const bool large = alone || item->quality || item->base->has_defense || item->base->hands;
    const int zoom = large ? 2 : 1, tile = SPRITE * 2 + 16,
              least = SPRITE * zoom + (large ? 16 : 8);
    const int left = tile + 14, width = LIST_WIDTH - left - 10;
    const char *color = item_color(item), *accent = color ? color : BORDER;

    dk_buf text = dk_buf_in(out->arena);
    const dk_lettering title = {.size = large ? 19 : 16,
                                .width = width,
                                .max_lines = 3,
                                .color = color ? color : BRIGHT,
                                .heading = true};
    const dk_lettering facts = {.size = 12, .width = width, .max_lines = 2, .color = MUTED};
    int y = dk_write_lettering(item_title(item, out->arena), &title, left, 0, &text);
    y = dk_write_lettering(item_facts(item, out->arena), &facts, left, y, &text);
    y = write_stats(item, left, y + 1, width, &text);
    const int height = y + 16 > least ? y + 16 : least;

    dk_buf_printf(out,
                  "<g transform=\"translate(0 %d)\">\n"
                  "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"#262138\" stroke=\"%s\" "
                  "stroke-opacity=\".7\"/>\n"
                  "<path d=\"M%d 0H10Q0 0 0 10V%dq0 10 10 10H%dz\" fill=\"%s\" opacity=\"%s\"/>\n",
                  top, LIST_WIDTH, height, accent, tile, height - 10, tile, accent,
                  color ? ".24" : ".6");
    write_picture(dk_gallery_add_item(gallery, item->base, item->named), (tile - SPRITE * zoom) / 2,
                  (height - SPRITE * zoom) / 2, zoom, out);
    dk_buf_printf(out, "<g transform=\"translate(0 %d)\">\n", (height - y) / 2);
    append(out, &text);
    dk_buf_put(out, "</g></g>\n");
    return height;
}

static int write_no_drop(dk_buf *out) {
    enum { HEIGHT = 112 };
    const dk_lettering style = {.size = 19,
                                .width = LIST_WIDTH,
                                .max_lines = 1,
                                .color = MUTED,
                                .heading = true,
                                .centred = true};
    dk_buf_printf(out,
                  "<rect width=\"%d\" height=\"%d\" rx=\"10\" fill=\"none\" stroke=\"" BORDER
                  "\" stroke-width=\"2\" stroke-dasharray=\"6 6\"/>\n",
                  LIST_WIDTH, HEIGHT);
    dk_write_lettering("Nothing this time", &style, LIST_WIDTH / 2, HEIGHT / 2 - 13, out);
    return HEIGHT;
}

/* Returns the list's height. */
static int write_drops(const dk_loot_kill *kill, dk_gallery *gallery, dk_buf *out) {
    if (!kill->item_count) return write_no_drop(out);
    int y = 0;
    for (size_t i = 0; i < kill->item_count && i < DK_MAX_LOOT_CARD_ITEMS; i++)
        y += write_item(&kill->items[i], kill->item_count == 1, y, gallery, out) + ROW_GAP;
    if (kill->item_count <= DK_MAX_LOOT_CARD_ITEMS) return y - ROW_GAP;

    const dk_lettering style = {.size = 14, .width = LIST_WIDTH, .max_lines = 1, .color = MUTED};
    dk_buf line = dk_buf_in(out->arena);
    dk_buf_printf(&line, "and %zu more", kill->item_count - DK_MAX_LOOT_CARD_ITEMS);
    return dk_write_lettering(dk_buf_text(&line), &style, 4, y, out);
}

static const char *monster_facts(const dk_loot_kill *kill, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    if (kill->level > 0) dk_buf_printf(&line, "Level %d", kill->level);
    if (kill->monster && kill->monster->type) add_fact(&line, kill->monster->type);
    return dk_buf_text(&line);
}

/* Returns the portrait's height. A class that was rolled with no monster is shown as a chest. */
static int write_portrait(const dk_loot_kill *kill, dk_gallery *gallery, dk_buf *out) {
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
    write_picture(kill->monster ? dk_gallery_add_monster(gallery, kill->monster)
                                : dk_gallery_add_item(gallery, &chest, NULL),
                  MIDDLE - SIZE / 2, 0, PORTRAIT_ZOOM, out);
    write_label(!kill->monster ? "OPENED"
                : boss         ? "BOSS SLAIN"
                               : "SLAIN",
                boss ? GILT : "#ff8a8a", "middle", MIDDLE, SIZE + 30, out);

    const dk_lettering name = {.size = 22,
                               .width = WIDTH,
                               .max_lines = 3,
                               .color = BRIGHT,
                               .heading = true,
                               .centred = true};
    const dk_lettering facts = {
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
static int write_card(const dk_loot_kill *kill, int x, int y, dk_gallery *gallery, dk_buf *out) {
    dk_buf portrait = dk_buf_in(out->arena), drops = dk_buf_in(out->arena);
    const int portrait_height = write_portrait(kill, gallery, &portrait);
    const int drops_height = write_drops(kill, gallery, &drops);
    const int left = portrait_height + 44, right = LIST_TOP + drops_height + 20;
    const int height = left > right ? left : right;

    dk_buf_printf(out,
                  "<g transform=\"translate(%d %d)\">\n"
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"#191526\"/>\n"
                  "<path d=\"M%d 1H17Q1 1 1 17V%dq0 16 16 16H%dz\" fill=\"#292340\"/>\n"
                  "<rect x=\"1\" y=\"1\" width=\"%d\" height=\"%d\" rx=\"16\" fill=\"none\" "
                  "stroke=\"%s\" stroke-width=\"2\"/>\n",
                  x, y, CARD_WIDTH - 2, height - 2, PORTRAIT_WIDTH, height - 17, PORTRAIT_WIDTH,
                  CARD_WIDTH - 2, height - 2, kill->monster && kill->monster->boss ? GILT : BORDER);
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
            const char *title = item_title(&kills->items[i], out->arena);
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
    dk_gallery gallery = {.arena = out->arena};
    dk_buf cards = dk_buf_in(out->arena);

    int tops[2] = {0, 0};
    for (size_t i = 0; i < shown; i++) {
        const int column = two_columns && tops[1] < tops[0];
        tops[column] +=
            write_card(&kills[i], column * (CARD_WIDTH + GAP), tops[column], &gallery, &cards) +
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
    DK_TRY(dk_gallery_write_svg(&gallery, out, err));
    dk_buf_put(out, "</defs>\n");
    append(out, &cards);
    dk_buf_put(out, "</svg>\n");
    return dk_buf_status(out, err);
}
