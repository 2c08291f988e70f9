/* Lays out a card for each kill: a portrait beside its drops. */
#include "export/loot/card/card.h"

#include <inttypes.h>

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

static void add_label(dk_card_sheet *sheet, const char *text, const char *color,
                      dk_card_anchor anchor, int x, int y) {
    dk_card_add(sheet, (dk_card_mark){MARK_LABEL, .x = x, .y = y, .size = 11, .color = color,
                                      .text = text, .anchor = anchor});
}

static const char *monster_facts(const dk_loot_kill *kill, dk_arena *arena) {
    dk_buf line = dk_buf_in(arena);
    if (kill->level > 0) dk_buf_printf(&line, "Level %d", kill->level);
    if (kill->monster && kill->monster->type) add_fact(&line, kill->monster->type);
    return dk_buf_text(&line);
}

/* Returns the portrait's height. A class that was rolled with no monster is shown as a chest. */
static int add_portrait(dk_card_sheet *sheet, const dk_loot_kill *kill) {
    static const dk_loot_base chest = {.name = "Wooden Chest", .kind = "misc"};
    enum {
        MIDDLE = PORTRAIT_WIDTH / 2,
        SIZE = SPRITE * PORTRAIT_ZOOM,
        WIDTH = PORTRAIT_WIDTH - 24
    };
    const bool boss = kill->monster && kill->monster->boss;
    dk_card_add(sheet, (dk_card_mark){MARK_HALO, .x = MIDDLE, .y = SIZE / 2 + 8, .heading = boss});
    dk_card_add(sheet, (dk_card_mark){MARK_SHADOW, .x = MIDDLE, .y = SIZE - 4});
    add_picture(sheet,
                kill->monster ? dk_picture_set_add_monster(&sheet->pictures, kill->monster)
                              : dk_picture_set_add_item(&sheet->pictures, &chest, NULL),
                MIDDLE - SIZE / 2, 0, PORTRAIT_ZOOM);
    add_label(sheet,
              !kill->monster ? "OPENED"
              : boss         ? "BOSS SLAIN"
                             : "SLAIN",
              boss ? BOSS_GOLD : "#ff8a8a", ANCHOR_MIDDLE, MIDDLE, SIZE + 30);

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
    add_label(sheet, kill->pitied ? "DROPPED, WITH PITY" : "DROPPED", MUTED, ANCHOR_START,
              LIST_LEFT, 32);
    dk_buf index = dk_buf_in(sheet->arena);
    dk_buf_printf(&index, "#%" PRId64, kill->index);
    dk_card_add(sheet, (dk_card_mark){MARK_INDEX, .x = LIST_LEFT + LIST_WIDTH, .y = 32, .size = 11,
                                      .color = MUTED, .text = text_of(sheet, &index),
                                      .anchor = ANCHOR_END});
}

/* Returns the card's height. */
static int add_card(dk_card_sheet *sheet, const dk_loot_kill *kill, int x, int y) {
    begin_group(sheet, x, y);
    const size_t frame = dk_card_add(
        sheet, (dk_card_mark){MARK_CARD, .width = CARD_WIDTH, .size = PORTRAIT_WIDTH,
                              .color = kill->monster && kill->monster->boss ? BOSS_GOLD : BORDER});
    const size_t portrait = begin_group(sheet, 0, 0);
    const int portrait_height = add_portrait(sheet, kill);
    end_groups(sheet, 1);
    add_heading(sheet, kill);
    const size_t drops = begin_group(sheet, LIST_LEFT, 0);
    const int drops_height = dk_card_add_drops(sheet, kill);
    end_groups(sheet, 2);

    const int left = portrait_height + 44, right = LIST_TOP + drops_height + 20;
    const int height = left > right ? left : right;
    dk_card_mark_at(sheet, frame)->height = height;
    dk_card_mark_at(sheet, portrait)->y = (height - portrait_height) / 2;
    dk_card_mark_at(sheet, drops)->y = LIST_TOP + (height - right) / 3;
    return height;
}

static void add_footer(dk_card_sheet *sheet, size_t left_out) {
    enum { HEIGHT = 44 };
    dk_buf line = dk_buf_in(sheet->arena);
    dk_buf_printf(&line, "and %zu more kill%s", left_out, left_out == 1 ? "" : "s");
    dk_card_add(sheet, (dk_card_mark){MARK_FOOTER, .y = sheet->height, .width = sheet->width,
                                      .height = HEIGHT, .size = 16, .color = MUTED,
                                      .text = text_of(sheet, &line), .anchor = ANCHOR_MIDDLE});
    sheet->height += HEIGHT;
}

dk_status dk_card_lay_out(const dk_loot_kill *kills, size_t count, int max_top, dk_arena *arena,
                          dk_card_sheet *out, dk_error *err) {
    const bool two_columns = count >= KILLS_FOR_TWO_COLUMNS;
    *out = (dk_card_sheet){.arena = arena,
                           .width = two_columns ? 2 * CARD_WIDTH + GAP : CARD_WIDTH,
                           .pictures.arena = arena};
    int tops[2] = {0, 0};
    size_t shown = 0;
    for (; shown < count && shown < DK_MAX_LOOT_CARD_KILLS; shown++) {
        const int column = two_columns && tops[1] < tops[0];
        if (tops[column] > max_top) break;
        tops[column] +=
            add_card(out, &kills[shown], column * (CARD_WIDTH + GAP), tops[column]) + GAP;
    }
    out->height = tops[0] > tops[1] ? tops[0] : tops[1];
    if (shown < count)
        add_footer(out, count - shown);
    else if (shown)
        out->height -= GAP;
    return out->failed || out->pictures.failed ? DK_FAIL_MEMORY(err) : DK_OK;
}
