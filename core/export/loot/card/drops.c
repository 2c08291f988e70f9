/* The right side of a card: a row for each item. */
#include <stdlib.h>

#include "export/loot/card/card.h"
#include "export/loot/card/lettering.h"
#include "export/loot/quality_color.h"

enum { ROW_GAP = 8, MAX_STATS = 12 };

const char *dk_card_item_title(const dk_loot_item *item, dk_arena *arena) {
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

/* "+9 Fire Resist", and "+24% Defense" for the stat "Defense %". */
static void describe_stat(const dk_loot_stat *stat, dk_buf *line) {
    const char *text = stat->modifier->stat;
    const size_t length = strlen(text);
    const bool percent = length > 2 && !strcmp(text + length - 2, " %");
    dk_buf_printf(line, "%+d%s ", stat->value, percent ? "%" : "");
    dk_buf_bytes(line, text, percent ? length - 2 : length);
}

static int write_stats(const dk_loot_item *item, int x, int y, int width, dk_buf *out) {
    dk_card_lettering style = {.size = 14, .width = width, .max_lines = 1, .color = BRIGHT};
    y = dk_write_lettering(base_stats(item, out->arena), &style, x, y, out);
    style.color = MAGIC;
    for (size_t i = 0; i < item->stat_count && i <= MAX_STATS; i++) {
        dk_buf line = dk_buf_in(out->arena);
        if (i < MAX_STATS)
            describe_stat(&item->stats[i], &line);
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

/* Whether text of that "#rrggbb" can be read on the card's dark ground. */
static bool is_legible(const char *color) {
    const long rgb = strtol(color + 1, NULL, 16);
    return (3 * (rgb >> 16) + 6 * (rgb >> 8 & 255) + (rgb & 255)) / 10 >= 110;
}

/* Returns the row's height. Gear gets a large picture; gold and supplies get one when alone. */
static int write_item(const dk_loot_item *item, bool alone, int top, dk_picture_set *pictures,
                      dk_buf *out) {
    const char *color = item_color(item), *accent = color ? color : BORDER;
    const bool large = alone || color || item->base->has_defense || item->base->hands;
    const int zoom = large ? 2 : 1, tile = SPRITE * 2 + 16,
              least = SPRITE * zoom + (large ? 16 : 8);
    const int left = tile + 14, width = LIST_WIDTH - left - 10;

    dk_buf text = dk_buf_in(out->arena);
    const dk_card_lettering title = {.size = large ? 19 : 16,
                                     .width = width,
                                     .max_lines = 3,
                                     .color = color && is_legible(color) ? color : BRIGHT,
                                     .heading = true};
    const dk_card_lettering facts = {.size = 12, .width = width, .max_lines = 2, .color = MUTED};
    int y = dk_write_lettering(dk_card_item_title(item, out->arena), &title, left, 0, &text);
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
    write_picture(dk_picture_set_add_item(pictures, item->base, item->named),
                  (tile - SPRITE * zoom) / 2, (height - SPRITE * zoom) / 2, zoom, out);
    dk_buf_printf(out, "<g transform=\"translate(0 %d)\">\n", (height - y) / 2);
    append(out, &text);
    dk_buf_put(out, "</g></g>\n");
    return height;
}

static int write_no_drop(dk_buf *out) {
    enum { HEIGHT = 112 };
    const dk_card_lettering style = {.size = 19,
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

int dk_card_write_drops(const dk_loot_kill *kill, dk_picture_set *pictures, dk_buf *out) {
    if (!kill->item_count) return write_no_drop(out);
    int y = 0;
    for (size_t i = 0; i < kill->item_count && i < DK_MAX_LOOT_CARD_ITEMS; i++)
        y += write_item(&kill->items[i], kill->item_count == 1, y, pictures, out) + ROW_GAP;
    if (kill->item_count <= DK_MAX_LOOT_CARD_ITEMS) return y - ROW_GAP;

    const dk_card_lettering style = {
        .size = 14, .width = LIST_WIDTH, .max_lines = 1, .color = MUTED};
    dk_buf line = dk_buf_in(out->arena);
    dk_buf_printf(&line, "and %zu more", kill->item_count - DK_MAX_LOOT_CARD_ITEMS);
    return dk_write_lettering(dk_buf_text(&line), &style, 4, y, out);
}
