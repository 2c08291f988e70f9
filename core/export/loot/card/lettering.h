/* Breaks text into lines. The font of an SVG's viewer is unknown, so widths are estimates that err
 * on the wide side. */
#ifndef EXPORT_LOOT_CARD_LETTERING_H
#define EXPORT_LOOT_CARD_LETTERING_H

#include "export/loot/card/sheet.h"

typedef struct dk_card_lettering {
    int size;
    int width, max_lines; /* What does not fit ends in an ellipsis. */
    const char *color;
    bool heading, centred;
} dk_card_lettering;

/* Adds `text` below `top`, and returns the y below it. NULL, as from a failed allocation, fails
 * the sheet. */
int dk_card_add_text(dk_card_sheet *sheet, const char *text, const dk_card_lettering *style, int x,
                     int top);

#endif
