/* Text in SVG, which cannot wrap by itself. The viewer's font is unknown, so widths are estimates
 * that err on the wide side. */
#ifndef EXPORT_LOOT_CARD_LETTERING_H
#define EXPORT_LOOT_CARD_LETTERING_H

#include "delvekit/buf.h"

typedef struct dk_card_lettering {
    int size;
    int width, max_lines; /* What does not fit ends in an ellipsis. */
    const char *color;
    bool heading, centred;
} dk_card_lettering;

/* Writes `text` below `top`, and returns the y below it. NULL, as from a failed allocation, fails
 * the buffer. */
int dk_write_lettering(const char *text, const dk_card_lettering *style, int x, int top,
                       dk_buf *out);

#endif
