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
    if (item->base->once || (item->named && item->named->once)) add_fact(&line, "drops only once");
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

/* "+9 Fire Resist", "Element: ice", and "+24% Defense" for the stat "Defense %". */
static void describe_stat(const dk_loot_stat *stat, dk_buf *line) {
    const char *text = stat->modifier->stat;
    char room[DK_LOOT_VALUE_TEXT];
    const char *value = dk_loot_stat_text(stat, room);
    /* A word, or a measure such as a rate of fire, is not added to anything. */
    if (stat->modifier->words ||
        (stat->modifier->decimals && stat->modifier->kind == DK_LOOT_FIXED)) {
        dk_buf_printf(line, "%s: %s", text, value);
        return;
    }
    const size_t length = strlen(text);
    const bool percent = length > 2 && !strcmp(text + length - 2, " %");
    dk_buf_printf(line, "%s%s%s ", stat->value < 0 ? "" : "+", value, percent ? "%" : "");
    dk_buf_bytes(line, text, percent ? length - 2 : length);
}

static int add_stats(dk_card_sheet *sheet, const dk_loot_item *item, int x, int y, int width) {
    dk_card_lettering style = {.size = 14, .width = width, .max_lines = 1, .color = BRIGHT};
    y = dk_card_add_text(sheet, base_stats(item, sheet->arena), &style, x, y);
    style.color = MAGIC;
    for (size_t i = 0; i < item->stat_count && i <= MAX_STATS; i++) {
        dk_buf line = dk_buf_in(sheet->arena);
        if (i < MAX_STATS)
            describe_stat(&item->stats[i], &line);
        else
            dk_buf_printf(&line, "and %zu more", item->stat_count - i);
        y = dk_card_add_text(sheet, dk_buf_text(&line), &style, x, y);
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
static int add_item(dk_card_sheet *sheet, const dk_loot_item *item, bool alone, int top) {
    const char *color = item_color(item);
    const bool large = alone || color || item->base->has_defense || item->base->hands;
    const int zoom = large ? 2 : 1, tile = SPRITE * 2 + 16,
              least = SPRITE * zoom + (large ? 16 : 8);
    const int left = tile + 14, width = LIST_WIDTH - left - 10;

    begin_group(sheet, 0, top);
    const size_t row = dk_card_add(
        sheet, (dk_card_mark){MARK_ROW, .width = LIST_WIDTH, .size = tile, .color = color});
    const uint64_t id = dk_picture_set_add_item(&sheet->pictures, item->base, item->named);
    const size_t picture = add_picture(sheet, id, (tile - SPRITE * zoom) / 2, 0, zoom);
    const size_t words = begin_group(sheet, 0, 0);
    const dk_card_lettering title = {.size = large ? 19 : 16,
                                     .width = width,
                                     .max_lines = 3,
                                     .color = color && is_legible(color) ? color : BRIGHT,
                                     .heading = true};
    const dk_card_lettering facts = {.size = 12, .width = width, .max_lines = 2, .color = MUTED};
    int y = dk_card_add_text(sheet, dk_card_item_title(item, sheet->arena), &title, left, 0);
    y = dk_card_add_text(sheet, item_facts(item, sheet->arena), &facts, left, y);
    y = add_stats(sheet, item, left, y + 1, width);
    end_groups(sheet, 2);

    const int height = y + 16 > least ? y + 16 : least;
    dk_card_mark_at(sheet, row)->height = height;
    dk_card_mark_at(sheet, picture)->y = (height - SPRITE * zoom) / 2;
    dk_card_mark_at(sheet, words)->y = (height - y) / 2;
    return height;
}

static int add_no_drop(dk_card_sheet *sheet) {
    enum { HEIGHT = 112 };
    const dk_card_lettering style = {.size = 19,
                                     .width = LIST_WIDTH,
                                     .max_lines = 1,
                                     .color = MUTED,
                                     .heading = true,
                                     .centred = true};
    dk_card_add(sheet, (dk_card_mark){MARK_EMPTY, .width = LIST_WIDTH, .height = HEIGHT});
    dk_card_add_text(sheet, "Nothing this time", &style, LIST_WIDTH / 2, HEIGHT / 2 - 13);
    return HEIGHT;
}

int dk_card_add_drops(dk_card_sheet *sheet, const dk_loot_kill *kill) {
    if (!kill->item_count) return add_no_drop(sheet);
    int y = 0;
    for (size_t i = 0; i < kill->item_count && i < DK_MAX_LOOT_CARD_ITEMS; i++)
        y += add_item(sheet, &kill->items[i], kill->item_count == 1, y) + ROW_GAP;
    if (kill->item_count <= DK_MAX_LOOT_CARD_ITEMS) return y - ROW_GAP;

    const dk_card_lettering style = {
        .size = 14, .width = LIST_WIDTH, .max_lines = 1, .color = MUTED};
    dk_buf line = dk_buf_in(sheet->arena);
    dk_buf_printf(&line, "and %zu more", kill->item_count - DK_MAX_LOOT_CARD_ITEMS);
    return dk_card_add_text(sheet, dk_buf_text(&line), &style, 4, y);
}
