/* The pen strokes of a painted card's letters: the stroke font's capitals, and with them lower
 * case, accents, Greek and Cyrillic. */
#ifndef EXPORT_LOOT_CARD_GLYPHS_H
#define EXPORT_LOOT_CARD_GLYPHS_H

#include "export/draw/stroke_font.h"

/* Lower case letters reach up to here from the baseline. */
enum { DK_SMALL_LETTER_TOP = 20 };

/* NULL if there is none. An accent has no width, is centred on x = 0, and stands clear of a
 * capital. Greek and Cyrillic have only capitals. */
const dk_stroke_glyph *dk_card_glyph(int32_t code);

#endif
