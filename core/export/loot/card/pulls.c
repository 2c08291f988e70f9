/* Lays out several pulls of a banner as one card of tiles. */
#include "export/loot/card/card.h"
#include "export/loot/card/lettering.h"

enum {
    COLUMNS = 5,
    MARGIN = 18,
    TILE_GAP = 11,
    TILE_WIDTH = (CARD_WIDTH - 2 * MARGIN - (COLUMNS - 1) * TILE_GAP) / COLUMNS,
    TILE_MIDDLE = TILE_WIDTH / 2,
    ZOOM = 2
};

const char *dk_card_tier_color(const dk_loot_kill *kill) {
    static const char *const colors[] = {BOSS_GOLD, "#c58bff", "#6fa8ff", "#4fd07a"};
    if (!kill->banner) return NULL;
    const size_t rank = (size_t)(kill->tier - kill->banner->tiers);
    return rank + 1 < kill->banner->tier_count && rank < DK_COUNT(colors) ? colors[rank] : NULL;
}

const char *dk_card_counters(const dk_loot_kill *pull, dk_arena *arena) {
    const dk_name_list names = pull->banner->counters;
    dk_buf line = dk_buf_in(arena);
    for (size_t i = 0; i < names.count; i++)
        dk_buf_printf(&line, "%s%s %d", i ? " · " : "Counters: ", names.names[i],
                      pull->counters[i]);
    return dk_buf_text(&line);
}

static const char *tile_facts(const dk_loot_kill *pull, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    add_fact(&line, pull->tier->name);
    if (pull->featured) add_fact(&line, "featured");
    if (pull->item_count > 1) dk_buf_printf(&line, " · and %zu more", pull->item_count - 1);
    return dk_buf_text(&line);
}

/* Returns the height that the tile needs. `frame` is the number of the mark to give a height. */
static int add_tile(dk_card_sheet *sheet, const dk_loot_kill *pull, int x, int y, size_t *frame) {
    const char *color = dk_card_tier_color(pull);
    const dk_loot_item *item = pull->item_count ? pull->items : NULL;
    begin_group(sheet, x, y);
    *frame = dk_card_add(sheet, (dk_card_mark){MARK_TILE, .width = TILE_WIDTH, .color = color,
                                               .heading = pull->featured});
    if (item)
        add_picture(sheet, dk_picture_set_add_item(&sheet->pictures, item->base, item->named),
                    TILE_MIDDLE - SPRITE * ZOOM / 2, 12, ZOOM);
    const dk_card_lettering name = {.size = 13,
                                    .width = TILE_WIDTH - 8,
                                    .max_lines = 3,
                                    .color = BRIGHT,
                                    .heading = true,
                                    .centred = true};
    const dk_card_lettering facts = {.size = 11,
                                     .width = TILE_WIDTH - 8,
                                     .max_lines = 2,
                                     .color = color ? color : MUTED,
                                     .centred = true};
    y = dk_card_add_text(sheet, item ? dk_card_item_title(item, sheet->arena) : "Nothing", &name,
                         TILE_MIDDLE, SPRITE * ZOOM + 20);
    y = dk_card_add_text(sheet, tile_facts(pull, sheet->arena), &facts, TILE_MIDDLE, y + 2);
    end_groups(sheet, 1);
    return y + 12;
}

/* A row of tiles, centred and all of one height, which it returns. */
static int add_tiles(dk_card_sheet *sheet, const dk_loot_kill *pulls, int count, int top) {
    const int left = MARGIN + (COLUMNS - count) * (TILE_WIDTH + TILE_GAP) / 2;
    size_t frames[COLUMNS];
    int height = 0;
    for (int i = 0; i < count; i++) {
        const int needed =
            add_tile(sheet, &pulls[i], left + i * (TILE_WIDTH + TILE_GAP), top, &frames[i]);
        if (needed > height) height = needed;
    }
    for (int i = 0; i < count; i++) dk_card_mark_at(sheet, frames[i])->height = height;
    return height;
}

int dk_card_add_pulls(dk_card_sheet *sheet, const dk_loot_kill *pulls, size_t count) {
    const int shown = count < DK_MAX_LOOT_CARD_KILLS ? (int)count : DK_MAX_LOOT_CARD_KILLS;
    const size_t frame =
        dk_card_add(sheet, (dk_card_mark){MARK_CARD, .width = CARD_WIDTH, .color = BORDER});
    dk_buf label = dk_buf_in(sheet->arena);
    dk_buf_printf(&label, "%zu PULLS FROM", count);
    add_label(sheet, text_of(sheet, &label), MUTED, ANCHOR_MIDDLE, CARD_WIDTH / 2, 32);
    dk_card_lettering style = {.size = 24,
                               .width = CARD_WIDTH - 2 * MARGIN,
                               .max_lines = 2,
                               .color = BRIGHT,
                               .heading = true,
                               .centred = true};
    int y = dk_card_add_text(sheet, pulls->name, &style, CARD_WIDTH / 2, 38) + 14;
    for (int first = 0; first < shown; first += COLUMNS)
        y += add_tiles(sheet, &pulls[first], shown - first < COLUMNS ? shown - first : COLUMNS, y) +
             TILE_GAP;

    style = (dk_card_lettering){
        .size = 12, .width = style.width, .max_lines = 3, .color = MUTED, .centred = true};
    y = dk_card_add_text(sheet, dk_card_counters(&pulls[count - 1], sheet->arena), &style,
                         CARD_WIDTH / 2, y + 2) +
        12;
    dk_card_mark_at(sheet, frame)->height = y;
    return y;
}
