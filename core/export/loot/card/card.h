/* What the parts of a card share. */
#ifndef EXPORT_LOOT_CARD_CARD_H
#define EXPORT_LOOT_CARD_CARD_H

#include <inttypes.h>

#include "export/loot/card/sheet.h"

enum { SPRITE = DK_LOOT_SPRITE_SIDE, CARD_WIDTH = 720, LIST_WIDTH = 416 };

static inline size_t begin_group(dk_card_sheet *sheet, int x, int y) {
    return dk_card_add(sheet, (dk_card_mark){MARK_GROUP, .x = x, .y = y});
}

static inline void end_groups(dk_card_sheet *sheet, int count) {
    dk_card_add(sheet, (dk_card_mark){MARK_END, .size = count});
}

static inline size_t add_picture(dk_card_sheet *sheet, uint64_t id, int x, int y, int zoom) {
    return dk_card_add(sheet,
                       (dk_card_mark){MARK_PICTURE, .x = x, .y = y, .size = zoom, .picture = id});
}

/* The line's text. If memory ran out, that fails the sheet. */
static inline const char *text_of(dk_card_sheet *sheet, dk_buf *line) {
    const char *text = dk_buf_text(line);
    if (!text) sheet->failed = true;
    return text;
}

/* Adds a part to a line such as "Level 5 · giant". */
static inline void add_fact(dk_buf *line, const char *fact) {
    if (line->size) dk_buf_put(line, " · ");
    const size_t start = line->size;
    dk_buf_put(line, fact);
    if (line->size > start && *fact >= 'a' && *fact <= 'z') line->data[start] += 'A' - 'a';
}

static inline void add_label(dk_card_sheet *sheet, const char *text, const char *color,
                             dk_card_anchor anchor, int x, int y) {
    dk_card_add(sheet, (dk_card_mark){MARK_LABEL, .x = x, .y = y, .size = 11, .color = color,
                                      .text = text, .anchor = anchor});
}

/* What one of these is called. */
static inline const char *unit_of(const dk_loot_kill *kill) {
    return kill->banner ? "pull" : kill->monster ? "kill" : "roll";
}

/* Of a pull's tier; NULL for the last tier, or for what is not a pull. */
const char *dk_card_tier_color(const dk_loot_kill *kill);

/* "Legend: 12 · Specialist: 3", as they stand after a pull; or NULL when out of memory. */
const char *dk_card_counters(const dk_loot_kill *pull, dk_arena *arena);

/* One card with a tile for each pull, up to DK_MAX_LOOT_CARD_KILLS. Returns its height. */
int dk_card_add_pulls(dk_card_sheet *sheet, const dk_loot_kill *pulls, size_t count);

/* "Gold × 17", or NULL when out of memory. */
const char *dk_card_item_title(const dk_loot_item *item, dk_arena *arena);

/* Lays out the list of a kill's items with its top left at the origin, and returns its height. */
int dk_card_add_drops(dk_card_sheet *sheet, const dk_loot_kill *kill);

#endif
