/* Turns drawings into shaded, outlined pixels. All in integers, so the same everywhere. */
#ifndef EXPORT_LOOT_SPRITES_CANVAS_H
#define EXPORT_LOOT_SPRITES_CANVAS_H

#include <stdbool.h>

#include "export/loot/sprites/shapes.h"

enum { DK_SPRITE_CANVAS_SIDE = 48 };

typedef enum dk_sprite_tone {
    TONE_EDGE,
    TONE_DARK,
    TONE_DIM,
    TONE_BASE,
    TONE_LIT,
    TONE_COUNT
} dk_sprite_tone;

typedef struct dk_sprite_pixel {
    uint8_t ink, tone;
} dk_sprite_pixel;

/* Starts zeroed. */
typedef struct dk_sprite_canvas {
    dk_sprite_pixel pixels[DK_SPRITE_CANVAS_SIDE][DK_SPRITE_CANVAS_SIDE];
} dk_sprite_canvas;

typedef struct dk_sprite_pose {
    int x, y;         /* Moves the drawing. */
    bool tilted;      /* Leans it to the top right, which leaves room for y from -5 to 53. */
    unsigned variant; /* Bits 0 to 2 are the flags A to C. */
} dk_sprite_pose;

void dk_sprite_canvas_draw(dk_sprite_canvas *canvas, const dk_sprite_shape *drawing,
                           dk_sprite_pose pose);

/* Rings all that is drawn with a dark line. */
void dk_sprite_canvas_outline(dk_sprite_canvas *canvas);

#endif
