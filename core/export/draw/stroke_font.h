/* Text in capitals and small capitals, drawn as pen strokes so that no font is needed. Accents are
 * dropped, and any other character outside the alphabet becomes a question mark. */
#ifndef DELVEKIT_EXPORT_DRAW_STROKE_FONT_H
#define DELVEKIT_EXPORT_DRAW_STROKE_FONT_H

#include "export/draw/scene.h"

enum { DK_CAPITAL_HEIGHT = 70, DK_GLYPH_SLOTS = 'Z' + 1 };

/* Start with `{.scene = scene}`. */
typedef struct dk_lettering {
    dk_scene *scene;
    int figures[DK_GLYPH_SLOTS]; /* Each plus 1, once it has been used. */
} dk_lettering;

typedef struct dk_text_style {
    int percent;
    dk_ink ink;
    int max_width; /* Longer text is cut short with dots; 0 for no limit. */
} dk_text_style;

int dk_lettering_width(const char *text, int percent);

/* `at` is the left end of the text, halfway up its capitals. */
void dk_lettering_write(dk_lettering *pen, const char *text, dk_xy at, dk_text_style style);

#endif
