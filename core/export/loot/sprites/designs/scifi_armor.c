/* What is worn in space. */
#include "export/loot/sprites/designs/scifi.h"

DRAWING(helmet, BOX(STEEL | IF_A, 15, 5, 17, 20), DISC(GLOW | IF_A, 16, 5, 2),
        OVAL(GUNMETAL, 0, 39, 13, 5), BOX(GUNMETAL | PAIR, 14, 18, 19, 31),
        OVAL(MAIN, 0, 21, 16, 15), POLY(MAIN | JOIN | PAIR, 0, 22, 16, 22, 13, 36, 6, 41, 0, 41),
        BOX(CLOTH | OVER, -3, 5, 3, 16), OVAL(DARK | NO_B, 0, 23, 13, 9),
        OVAL(GEM | NO_B, 0, 23, 11, 7), CURVE(WHITE | NO_B, 2, 1, -8, 22, -6, 19, -1, 18),
        POLY(DARK | PAIR | IF_B, 0, 17, 12, 17, 13, 27, 9, 30, 0, 28),
        BOX(GLOW | IF_B, -10, 20, 10, 23), BOX(GEM | PAIR | IF_B, 6, 25, 10, 27),
        BOX(GUNMETAL, -4, 35, 4, 40), BOX(GLOW | PAIR, 16, 22, 18, 26));
DRAWING(suit, LINE(GUNMETAL | PAIR, 7, 6, 15, 17, 18, 32), BOX(MAIN | PAIR, 15, 27, 22, 36),
        POLY(GUNMETAL | PAIR, 0, 22, 11, 22, 9, 43, 0, 43), BOX(SEAM, -9, 32, 9, 33),
        BOX(SEAM, -9, 35, 9, 36), POLY(MAIN | PAIR, 0, 9, 12, 9, 13, 23, 7, 30, 0, 31),
        OVAL(GUNMETAL, 0, 9, 8, 4), OVAL(DARK, 0, 8, 5, 2),
        POLY(MAIN | PAIR | IF_A, 10, 7, 19, 8, 22, 18, 12, 18),
        OVAL(MAIN | PAIR | NO_A, 16, 14, 6, 6), BOX(CLOTH | OVER | PAIR, 13, 15, 23, 18),
        BOX(CLOTH, -10, 38, 10, 42), BOX(STEEL, -3, 37, 3, 43), DISC(GUNMETAL, 0, 21, 5),
        DISC(GLOW, 0, 21, 3));
DRAWING(vest, POLY(CLOTH | PAIR, 0, 13, 5, 6, 12, 7, 13, 17, 16, 22, 15, 42, 0, 42),
        POLY(MAIN | PAIR, 0, 17, 10, 15, 12, 27, 0, 29), BOX(GUNMETAL | PAIR, 6, 6, 10, 16),
        BOX(GUNMETAL | PAIR, 1, 31, 7, 40), BOX(GUNMETAL | PAIR, 8, 31, 14, 40),
        BOX(GOLD | PAIR, 3, 33, 5, 35), BOX(GOLD | PAIR, 10, 33, 12, 35), BOX(GLOW, 3, 20, 8, 22));
DRAWING(deflector, POLY(GLOW | PAIR, 0, 2, 19, 13, 19, 35, 0, 46),
        POLY(GEM | PAIR, 0, 5, 17, 14, 17, 34, 0, 43),
        LINE(GLOW | PAIR, 1, 1, 0, 12, 11, 18, 11, 30, 0, 36),
        LINE(GLOW | PAIR, 1, 1, 11, 18, 17, 14), LINE(GLOW | PAIR, 1, 1, 11, 30, 17, 34),
        LINE(GUNMETAL | PAIR, 4, 3, 0, 24, 8, 29), LINE(GUNMETAL, 4, 3, 0, 24, 0, 14),
        DISC(MAIN, 0, 24, 6), DISC(WHITE, 0, 24, 2));
DRAWING(boots, BOX(GUNMETAL | PAIR, 4, 8, 13, 34), POLY(MAIN | PAIR, 3, 7, 15, 5, 14, 24, 4, 24),
        BOX(CLOTH | OVER | PAIR, 2, 10, 16, 13),
        POLY(MAIN | PAIR, 3, 28, 13, 27, 21, 33, 22, 38, 3, 38),
        BOX(GUNMETAL | PAIR, 2, 37, 22, 41), DISC(GUNMETAL | PAIR, 8, 27, 3),
        DISC(GLOW | PAIR, 8, 27, 1), BOX(GLOW | PAIR, 4, 41, 9, 43),
        BOX(GLOW | PAIR, 13, 41, 20, 43));
DRAWING(gauntlet, LINE(GUNMETAL, 5, 4, -9, 27, -16, 19), LINE(GUNMETAL, 4, 4, -6, 18, -7, 7),
        LINE(GUNMETAL, 4, 4, -1, 18, -1, 5), LINE(GUNMETAL, 4, 4, 4, 18, 5, 6),
        LINE(GUNMETAL, 4, 4, 8, 19, 11, 10), BOX(STEEL | OVER, -12, 10, 14, 13),
        POLY(MAIN, -10, 16, 11, 16, 9, 31, -8, 31), POLY(MAIN, -8, 33, 9, 33, 12, 45, -11, 45),
        BOX(GUNMETAL, -8, 30, 9, 34), BOX(CLOTH | OVER, -12, 41, 13, 45), DISC(DARK, 0, 23, 4),
        DISC(GLOW, 0, 23, 3));
DRAWING(visor, OVAL(GUNMETAL, 0, 20, 20, 8), OVAL(CLEAR, 0, 20, 17, 5), BOX(STEEL, 18, 8, 20, 22),
        BOX(CLOTH | PAIR, 17, 20, 22, 31),
        POLY(MAIN | PAIR, 0, 19, 19, 19, 19, 31, 14, 35, 5, 35, 2, 31, 0, 31),
        POLY(GEM | PAIR, 0, 22, 16, 22, 16, 29, 13, 32, 6, 32, 3, 28, 0, 28),
        BOX(GLOW, -14, 24, 14, 25), LINE(WHITE, 1, 1, -12, 30, -9, 27));
DRAWING(jetpack, POLY(GEM | PAIR, 5, 36, 16, 36, 14, 42, 10, 47, 7, 42),
        POLY(GLOW | PAIR, 7, 36, 14, 36, 10, 43),
        POLY(CLOTH | PAIR, 14, 16, 23, 27, 23, 33, 14, 28), BOX(GUNMETAL, -6, 10, 6, 30),
        POLY(GUNMETAL | PAIR, 7, 29, 14, 29, 17, 36, 4, 36),
        LINE(MAIN | PAIR, 11, 11, 10, 9, 10, 26), BOX(CLOTH | OVER | PAIR, 4, 10, 17, 13),
        BOX(GLOW, -2, 14, 2, 16), BOX(GLOW, -2, 18, 2, 20));

const dk_design dk_scifi_armor_designs[] = {
    {helmet, COLORS_HULL, .words = "helmet helm", .hints = "head"},
    {suit, COLORS_HULL, .words = "suit spacesuit exosuit hardsuit armor armour plating exoskeleton",
     .hints = "body", .fallback = true},
    {vest, COLORS_HULL, .words = "vest harness jacket rig"},
    {deflector, COLORS_HULL, .words = "shield deflector barrier forcefield"},
    {boots, COLORS_HULL, .words = "boots greaves treads"},
    {gauntlet, COLORS_HULL, .words = "gauntlet glove"},
    {visor, COLORS_HULL, .words = "visor goggles optics"},
    {jetpack, COLORS_HULL, .words = "jetpack thruster booster"},
    {0}};
