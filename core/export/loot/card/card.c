/* Lays out a card for each kill: a portrait beside its drops. */
#include "export/loot/card/card.h"

#include <inttypes.h>

#include "export/loot/card/lettering.h"

enum {
    GAP = 16,
    PORTRAIT_WIDTH = 264,
    PORTRAIT_ZOOM = 4,
    LIST_LEFT = (CARD_WIDTH + PORTRAIT_WIDTH - LIST_WIDTH) / 2,
    LIST_TOP = 46,
    KILLS_FOR_TWO_COLUMNS = 4
};

static const char *monster_facts(const dk_loot_kill *kill, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    if (kill->banner) {
        add_fact(&line, kill->tier->name);
        return dk_buf_text(&line);
    }
    if (kill->level > 0) dk_buf_printf(&line, "Level %d", kill->level);
    if (kill->monster && kill->monster->type) add_fact(&line, kill->monster->type);
    return dk_buf_text(&line);
}

/* A pull is shown as what it gave, and a roll of a class as a chest. */
static uint64_t portrait_picture(dk_picture_set *pictures, const dk_loot_kill *kill) {
    static const dk_loot_base chests[] = {
        [DK_LOOT_FANTASY_SPRITES] = {.name = "Wooden Chest", .kind = "misc"},
        [DK_LOOT_SCIFI_SPRITES] = {
            .name = "Ion Crate", .kind = "misc", .sprites = DK_LOOT_SCIFI_SPRITES}};
    if (kill->monster) return dk_picture_set_add_monster(pictures, kill->monster);
    if (kill->banner && kill->item_count)
        return dk_picture_set_add_item(pictures, kill->items->base, kill->items->named);
    return dk_picture_set_add_item(pictures, &chests[kill->sprites], NULL);
}

static const char *portrait_label(const dk_loot_kill *kill) {
    if (kill->banner) return kill->featured ? "FEATURED IN" : "PULLED FROM";
    return !kill->monster ? "OPENED" : kill->monster->boss ? "BOSS SLAIN" : "SLAIN";
}

/* NULL for a card that does not stand out. */
static const char *accent_of(const dk_loot_kill *kill) {
    return kill->monster && kill->monster->boss ? BOSS_GOLD : dk_card_tier_color(kill);
}

/* Returns the portrait's height. */
static int add_portrait(dk_card_sheet *sheet, const dk_loot_kill *kill) {
    enum {
        MIDDLE = PORTRAIT_WIDTH / 2,
        SIZE = SPRITE * PORTRAIT_ZOOM,
        WIDTH = PORTRAIT_WIDTH - 24
    };
    const char *accent = accent_of(kill);
    dk_card_add(sheet, (dk_card_mark){MARK_HALO, .x = MIDDLE, .y = SIZE / 2 + 8,
                                      .heading = accent && !strcmp(accent, BOSS_GOLD)});
    dk_card_add(sheet, (dk_card_mark){MARK_SHADOW, .x = MIDDLE, .y = SIZE - 4});
    add_picture(sheet, portrait_picture(&sheet->pictures, kill), MIDDLE - SIZE / 2, 0,
                PORTRAIT_ZOOM);
    add_label(sheet, portrait_label(kill),
              accent         ? accent
              : kill->banner ? MUTED
                             : "#ff8a8a",
              ANCHOR_MIDDLE, MIDDLE, SIZE + 30);

    const dk_card_lettering name = {.size = 22,
                                    .width = WIDTH,
                                    .max_lines = 3,
                                    .color = BRIGHT,
                                    .heading = true,
                                    .centred = true};
    const dk_card_lettering facts = {
        .size = 13, .width = WIDTH, .max_lines = 1, .color = MUTED, .centred = true};
    const int y = dk_card_add_text(sheet, kill->name, &name, MIDDLE, SIZE + 36);
    return dk_card_add_text(sheet, monster_facts(kill, sheet->arena), &facts, MIDDLE, y);
}

static void add_heading(dk_card_sheet *sheet, const dk_loot_kill *kill) {
    add_label(sheet,
              kill->banner   ? "RECEIVED"
              : kill->pitied ? "DROPPED, WITH PITY"
                             : "DROPPED",
              MUTED, ANCHOR_START, LIST_LEFT, 32);
    dk_buf index = dk_buf_in(sheet->arena);
    dk_buf_printf(&index, "#%" PRId64, kill->index);
    dk_card_add(sheet, (dk_card_mark){MARK_INDEX, .x = LIST_LEFT + LIST_WIDTH, .y = 32, .size = 11,
                                      .color = MUTED, .text = text_of(sheet, &index),
                                      .anchor = ANCHOR_END});
}

/* Returns the card's height. */
static int add_card(dk_card_sheet *sheet, const dk_loot_kill *kill, int x, int y) {
    begin_group(sheet, x, y);
    const size_t frame =
        dk_card_add(sheet, (dk_card_mark){MARK_CARD, .width = CARD_WIDTH, .size = PORTRAIT_WIDTH,
                                          .color = accent_of(kill) ? accent_of(kill) : BORDER});
    const size_t portrait = begin_group(sheet, 0, 0);
    const int portrait_height = add_portrait(sheet, kill);
    end_groups(sheet, 1);
    add_heading(sheet, kill);
    const size_t drops = begin_group(sheet, LIST_LEFT, 0);
    int drops_height = dk_card_add_drops(sheet, kill);
    if (kill->banner) {
        const dk_card_lettering style = {
            .size = 12, .width = LIST_WIDTH, .max_lines = 3, .color = MUTED};
        drops_height = dk_card_add_text(sheet, dk_card_counters(kill, sheet->arena), &style, 2,
                                        drops_height + 10);
    }
    end_groups(sheet, 2);

    const int left = portrait_height + 44, right = LIST_TOP + drops_height + 20;
    const int height = left > right ? left : right;
    dk_card_mark_at(sheet, frame)->height = height;
    dk_card_mark_at(sheet, portrait)->y = (height - portrait_height) / 2;
    dk_card_mark_at(sheet, drops)->y = LIST_TOP + (height - right) / 3;
    return height;
}

static void add_footer(dk_card_sheet *sheet, size_t left_out, const char *unit) {
    enum { HEIGHT = 44 };
    dk_buf line = dk_buf_in(sheet->arena);
    dk_buf_printf(&line, "and %zu more %s%s", left_out, unit, left_out == 1 ? "" : "s");
    dk_card_add(sheet, (dk_card_mark){MARK_FOOTER, .y = sheet->height, .width = sheet->width,
                                      .height = HEIGHT, .size = 16, .color = MUTED,
                                      .text = text_of(sheet, &line), .anchor = ANCHOR_MIDDLE});
    sheet->height += HEIGHT;
}

dk_status dk_card_lay_out(const dk_loot_kill *kills, size_t count, int max_top, dk_arena *arena,
                          dk_card_sheet *out, dk_error *err) {
    const bool are_pulls = count > 1 && kills->banner;
    const bool two_columns = count >= KILLS_FOR_TWO_COLUMNS && !are_pulls;
    *out = (dk_card_sheet){.arena = arena,
                           .width = two_columns ? 2 * CARD_WIDTH + GAP : CARD_WIDTH,
                           .pictures.arena = arena};
    int tops[2] = {0, 0};
    size_t shown = 0;
    if (are_pulls) {
        shown = count < DK_MAX_LOOT_CARD_KILLS ? count : DK_MAX_LOOT_CARD_KILLS;
        tops[0] = dk_card_add_pulls(out, kills, count) + GAP;
    }
    for (; shown < count && shown < DK_MAX_LOOT_CARD_KILLS; shown++) {
        const int column = two_columns && tops[1] < tops[0];
        if (tops[column] > max_top) break;
        tops[column] +=
            add_card(out, &kills[shown], column * (CARD_WIDTH + GAP), tops[column]) + GAP;
    }
    out->height = tops[0] > tops[1] ? tops[0] : tops[1];
    if (shown < count)
        add_footer(out, count - shown, unit_of(kills));
    else if (shown)
        out->height -= GAP;
    return out->failed || out->pictures.failed ? DK_FAIL_MEMORY(err) : DK_OK;
}
