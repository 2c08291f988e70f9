/* The catalogue of designs: each is a drawing and the words that call for it. */
#ifndef EXPORT_LOOT_SPRITES_DESIGNS_DESIGNS_H
#define EXPORT_LOOT_SPRITES_DESIGNS_DESIGNS_H

#include <stdbool.h>

#include "export/loot/sprites/shapes.h"

/* The colours that the ink MAIN may have when no word of the name gives a colour. */
typedef enum dk_color_family {
    COLORS_METAL,
    COLORS_PRECIOUS,
    COLORS_LEATHER,
    COLORS_FUR,
    COLORS_GREEN,
    COLORS_RED,
    COLORS_BONE,
    COLORS_STONE,
    COLORS_PALLID,
    COLORS_SKIN,
    COLORS_DUSK,
    COLORS_BRIGHT,
    COLORS_HULL,
    COLOR_FAMILIES
} dk_color_family;

typedef struct dk_sprite_point {
    int8_t x, y;
} dk_sprite_point;

/* Lists of designs end with a zeroed one. Words are in lower case, with one space between them. */
typedef struct dk_design {
    const dk_sprite_shape *drawing;
    dk_color_family family;
    const char *words; /* The first is the design's name. */
    /* Weaker words, tried when neither name nor type has one of `words`. The classic files' weapon
     * classes, such as "2hs", are among them. */
    const char *hints;
    dk_sprite_point head; /* Where a monster would wear a crown. */
    dk_sprite_point hand; /* Where it would hold a weapon. Zero if it cannot. */
    bool occupation;      /* A race in the same name wins over it: a "Goblin Thief" is a goblin. */
    bool tilted;
    bool fallback; /* May be chosen for a name that has no known word. */
} dk_design;

extern const dk_design dk_humanoid_designs[], dk_fiend_designs[], dk_beast_designs[],
    dk_vermin_designs[], dk_oddity_designs[];
extern const dk_design dk_weapon_designs[], dk_armor_designs[], dk_treasure_designs[];

/* What monsters hold, drawn about the hand, and what rulers wear, drawn about the head. */
extern const dk_design dk_held_designs[], dk_worn_designs[];

/* Parts that many monsters share. */
#define EYES(x, y)                                                                                 \
    POLY(DARK | PAIR, (x)-2, (y)-1, (x) + 3, (y)-4, (x) + 3, (y) + 1, (x)-2, (y) + 2),             \
        POLY(GLOW | PAIR, (x)-1, y, (x) + 2, (y)-2, (x) + 2, (y) + 1, (x)-1, (y) + 1)
#define EYE(x, y)                                                                                  \
    POLY(DARK, (x)-2, (y)-1, (x) + 3, (y)-2, (x) + 2, (y) + 2, (x)-2, (y) + 2),                    \
        BOX(GLOW, (x)-1, (y)-1, (x) + 1, (y) + 1)
#define FANGS(half, y)                                                                             \
    BOX(DARK, -(half), y, half, (y) + 2), BOX(WHITE | PAIR, (half)-2, y, (half)-1, (y) + 3)
#define LEGS(ink, boot) LINE((ink) | PAIR, 6, 5, 4, 33, 5, 43), OVAL((boot) | PAIR, 6, 45, 4, 2)
#define ARMS(ink, hand)                                                                            \
    LINE((ink) | PAIR, 5, 4, 8, 23, 11, 28, 14, 31), DISC((hand) | PAIR, 15, 32, 3)
#define BELT(half, y) BOX(WOOD, -(half), y, half, (y) + 3), BOX(GOLD, -2, y, 2, (y) + 3)
#define BAT_WINGS(style, y)                                                                        \
    POLY((style) | PAIR, 4, (y) + 11, 16, y, 23, (y) + 7, 23, (y) + 22, 19, (y) + 16, 15,          \
         (y) + 21, 11, (y) + 17, 5, (y) + 22),                                                     \
        LINE(SEAM | PAIR | ((style) & ~INK_BITS), 1, 1, 19, (y) + 16, 16, (y) + 2, 11, (y) + 17)

#endif
