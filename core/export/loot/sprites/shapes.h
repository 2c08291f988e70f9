/* The language that sprites are drawn in. A drawing is a list of shapes, back to front, on a grid
 * of 48 by 48: x runs from -24 to 24 and y from 0 at the top. A shape names an ink: a slot in
 * the palette, which gives the colour. Light, shadow and outlines are added by the canvas. */
#ifndef EXPORT_LOOT_SPRITES_SHAPES_H
#define EXPORT_LOOT_SPRITES_SHAPES_H

#include <stdint.h>

typedef enum dk_sprite_ink {
    CLEAR, /* Rubs out. */
    MAIN,  /* A monster's skin or an item's material: what a word such as "frost" colours. */
    PALE,  /* A lighter MAIN. */
    DEEP,  /* A darker MAIN. */
    CLOTH,
    STEEL,
    GOLD,
    WOOD,
    BONE,
    GLASS,
    GEM,
    GLOW, /* This ink and those below are flat: light does not shade them. */
    DARK,
    WHITE,
    INK_COUNT,
    SEAM = INK_COUNT, /* Darkens what is under it. */
    SHINE             /* Lightens what is under it. */
} dk_sprite_ink;

/* Added to an ink with `|`. */
enum {
    INK_BITS = 15,
    PAIR = 1 << 4, /* Also drawn mirrored. */
    JOIN = 1 << 5, /* Shaded as one body with the shape before it. */
    OVER = 1 << 6, /* Paint: recolours what is under it and keeps its shading. */
    /* The hash of a name sets three flags, A to C. A shape may be drawn only if one is set, or
       clear. */
    IF_A = 1 << 7,
    NO_A = 1 << 8,
    IF_B = 1 << 9,
    NO_B = 1 << 10,
    IF_C = 1 << 11,
    NO_C = 1 << 12
};

typedef enum dk_sprite_form {
    FORM_END,
    FORM_OVAL,
    FORM_BOX,
    FORM_POLY,
    FORM_LINE,
    FORM_CURVE
} dk_sprite_form;

enum { DK_MAX_SHAPE_NUMBERS = 20 };

typedef struct dk_sprite_shape {
    uint8_t form, count;
    uint16_t style;
    int8_t numbers[DK_MAX_SHAPE_NUMBERS];
} dk_sprite_shape;

/* clang-format off */
#define SHAPE(form, style, ...) {form, sizeof((int8_t[]){__VA_ARGS__}), style, {__VA_ARGS__}}
#define DRAWING(name, ...) static const dk_sprite_shape name[] = {__VA_ARGS__, {0}}
/* clang-format on */

#define OVAL(style, x, y, across, down) SHAPE(FORM_OVAL, style, x, y, across, down) /* Radii. */
#define DISC(style, x, y, radius) OVAL(style, x, y, radius, radius)
#define BOX(style, left, top, right, bottom) SHAPE(FORM_BOX, style, left, top, right, bottom)
/* The x and y of each corner. */
#define POLY(style, ...) SHAPE(FORM_POLY, style, __VA_ARGS__)
/* The width at each end, then the x and y of each point. A CURVE has its corners rounded off. */
#define LINE(style, ...) SHAPE(FORM_LINE, style, __VA_ARGS__)
#define CURVE(style, ...) SHAPE(FORM_CURVE, style, __VA_ARGS__)

#endif
