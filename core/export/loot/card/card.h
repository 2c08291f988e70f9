/* What the two sides of a card share. */
#ifndef EXPORT_LOOT_CARD_CARD_H
#define EXPORT_LOOT_CARD_CARD_H

#include <inttypes.h>

#include "export/loot/picture_set.h"

enum { SPRITE = DK_LOOT_SPRITE_SIDE, LIST_WIDTH = 416 };

#define BRIGHT "#f1ecff"
#define MUTED "#aaa3c6"
#define BORDER "#4a4368"
#define MAGIC "#8db9ff"
#define BOSS_GOLD "#f0c452"

static inline void append(dk_buf *out, const dk_buf *part) {
    dk_buf_bytes(out, part->data, part->size);
    if (part->failed) out->failed = true;
}

static inline void write_picture(uint64_t id, int x, int y, int zoom, dk_buf *out) {
    dk_buf_printf(out, "<use href=\"#p%" PRIx64 "\" transform=\"translate(%d %d) scale(%d)\"/>\n",
                  id, x, y, zoom);
}

/* Adds a part to a line such as "Level 5 · giant". */
static inline void add_fact(dk_buf *line, const char *fact) {
    if (line->size) dk_buf_put(line, " · ");
    const size_t start = line->size;
    dk_buf_put(line, fact);
    if (line->size > start && *fact >= 'a' && *fact <= 'z') line->data[start] += 'A' - 'a';
}

/* "Gold × 17", or NULL when out of memory. */
const char *dk_card_item_title(const dk_loot_item *item, dk_arena *arena);

/* Writes the list of a kill's items with its top left at the origin, and returns its height. */
int dk_card_write_drops(const dk_loot_kill *kill, dk_picture_set *pictures, dk_buf *out);

#endif
