/* A font of capitals and small capitals made of pen strokes, so that no font file is needed.
 * Accents are dropped, and any other character outside the alphabet becomes a question mark. */
#ifndef DELVEKIT_EXPORT_DRAW_STROKE_FONT_H
#define DELVEKIT_EXPORT_DRAW_STROKE_FONT_H

#include "export/draw/scene.h"

enum { DK_CAPITAL_HEIGHT = 70, DK_GLYPH_SLOTS = 'Z' + 1 };

/* The top of a capital is at 0 and the baseline at DK_CAPITAL_HEIGHT. */
typedef struct dk_stroke_glyph {
    int width;
    const char *strokes;
} dk_stroke_glyph;

/* A capital, a digit or a common mark; or NULL. */
const dk_stroke_glyph *dk_stroke_font_glyph(int32_t code);

/* Start with `{.scene = scene}`. */
typedef struct dk_stroke_font {
    dk_scene *scene;
    int symbols[DK_GLYPH_SLOTS]; /* Each plus 1, once it has been used. */
} dk_stroke_font;

typedef struct dk_text_style {
    int percent;
    dk_ink ink;
    int max_width; /* Longer text is cut short with dots; 0 for no limit. */
} dk_text_style;

int dk_stroke_font_width(const char *text, int percent);

/* `at` is the left end of the text, halfway up its capitals. */
void dk_stroke_font_write(dk_stroke_font *font, const char *text, dk_xy at, dk_text_style style);

#endif
