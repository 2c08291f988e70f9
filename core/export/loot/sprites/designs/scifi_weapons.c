/* Guns, drawn level and pointing right, and other weapons of the future. */
#include "export/loot/sprites/designs/scifi.h"

/* With its trigger and guard. */
#define GRIP(x, y)                                                                                 \
    LINE(GUNMETAL, 1, 1, (x) + 4, (y) + 5, (x) + 8, (y) + 5, (x) + 9, y),                          \
        POLY(GUNMETAL, x, y, (x) + 5, y, (x) + 3, (y) + 11, (x)-3, (y) + 11)

DRAWING(rifle, BOX(STEEL, 12, 20, 23, 23), BOX(GUNMETAL, 19, 19, 23, 24), GRIP(-9, 26),
        POLY(GUNMETAL | NO_B, 2, 26, 8, 26, 10, 37, 4, 38), DISC(GUNMETAL | IF_B, 5, 30, 5),
        DISC(GLOW | IF_B, 5, 31, 2),
        POLY(MAIN, -23, 18, -12, 19, -12, 25, -18, 26, -20, 31, -23, 31),
        BOX(GUNMETAL | OVER, -24, 17, -21, 32),
        LINE(GUNMETAL | NO_A, 2, 2, -9, 17, -7, 13, 3, 13, 5, 17),
        BOX(GUNMETAL | IF_A, -5, 14, -1, 18), BOX(GUNMETAL | IF_A, -9, 11, 3, 15),
        BOX(GLOW | IF_A, 2, 12, 4, 14),
        POLY(MAIN, -13, 17, 12, 17, 16, 20, 16, 25, 12, 27, -13, 27),
        BOX(GUNMETAL | OVER, -13, 24, 17, 28), BOX(CLOTH | OVER, -10, 17, -6, 24),
        BOX(DARK, -2, 19, 12, 23), BOX(GLOW, -1, 20, 11, 22));
DRAWING(pistol, BOX(STEEL, 10, 16, 19, 21), POLY(GUNMETAL, -12, 22, -3, 22, -6, 39, -17, 39),
        BOX(CLOTH | OVER, -17, 36, 0, 40), LINE(GUNMETAL, 2, 2, -5, 29, 2, 29, 4, 23),
        BOX(GUNMETAL | IF_B, 4, 22, 13, 27), BOX(GEM | IF_B, 11, 24, 14, 26),
        BOX(GUNMETAL, 10, 10, 13, 14), POLY(CLOTH | IF_A, -16, 8, -9, 9, -5, 14, -13, 14),
        POLY(MAIN, -17, 16, -14, 13, 15, 13, 15, 21, 12, 24, -16, 24),
        BOX(GUNMETAL | OVER, -17, 21, 16, 25), BOX(SEAM, -12, 15, -11, 20),
        BOX(SEAM, -9, 15, -8, 20), BOX(DARK, -4, 15, 11, 19), BOX(GLOW, -3, 16, 10, 18),
        BOX(GLOW, 19, 17, 21, 20));
DRAWING(shotgun, BOX(STEEL, 0, 16, 22, 20), BOX(STEEL, 0, 20, 22, 24),
        BOX(GUNMETAL, 19, 15, 23, 25), GRIP(-11, 26),
        POLY(GUNMETAL, -23, 21, -13, 18, -13, 26, -20, 32, -23, 32), BOX(CLOTH, 4, 24, 17, 29),
        BOX(SEAM, 7, 25, 8, 29), BOX(SEAM, 10, 25, 11, 29), BOX(SEAM, 13, 25, 14, 29),
        POLY(MAIN, -15, 18, -11, 14, 8, 14, 4, 27, -15, 27), BOX(DARK, -10, 18, 1, 24),
        BOX(GLOW, -9, 19, -7, 23), BOX(GLOW, -6, 19, -4, 23), BOX(GLOW, -3, 19, -1, 23));
DRAWING(railgun, BOX(GLOW, 4, 22, 22, 24), POLY(STEEL, 2, 19, 20, 19, 23, 22, 2, 22),
        POLY(STEEL, 2, 24, 23, 24, 20, 27, 2, 27), BOX(GUNMETAL, 8, 17, 10, 29),
        BOX(GUNMETAL, 13, 17, 15, 29), LINE(GUNMETAL | IF_A, 2, 1, 5, 27, 11, 38), GRIP(-11, 26),
        POLY(MAIN, -23, 20, -12, 20, -12, 26, -19, 27, -20, 32, -23, 32),
        BOX(GUNMETAL, -9, 15, -3, 20),
        POLY(GUNMETAL, -14, 12, -2, 12, 3, 10, 3, 17, -2, 16, -14, 16), BOX(GLOW, 3, 11, 4, 16),
        POLY(MAIN, -14, 19, 3, 18, 6, 21, 6, 28, -14, 28), BOX(CLOTH | OVER, -14, 25, 7, 29),
        BOX(GLOW, -6, 21, 2, 23));
DRAWING(cannon, GRIP(-8, 29), BOX(GUNMETAL, 7, 29, 11, 38),
        LINE(GUNMETAL, 2, 2, -12, 15, -10, 9, 2, 9, 4, 15),
        POLY(GUNMETAL, -23, 14, -16, 17, -16, 27, -23, 30), BOX(MAIN, -17, 15, 14, 30),
        BOX(CLOTH | OVER, -13, 15, -9, 30),
        POLY(GUNMETAL, 11, 15, 16, 11, 21, 11, 21, 34, 16, 34, 11, 30),
        BOX(GOLD | OVER, 16, 11, 18, 34), OVAL(GLOW, 21, 22, 2, 8), DISC(GUNMETAL, 1, 22, 7),
        DISC(GLOW, 1, 22, 4), DISC(WHITE, 0, 21, 2));
DRAWING(repeater, BOX(STEEL, 2, 18, 23, 21), BOX(STEEL, 2, 22, 23, 25), BOX(STEEL, 2, 26, 23, 29),
        BOX(GUNMETAL, 17, 16, 20, 31), BOX(GUNMETAL, 9, 16, 11, 31),
        LINE(GUNMETAL, 3, 3, -17, 19, -21, 19, -21, 28, -17, 28),
        LINE(GUNMETAL, 2, 2, -10, 16, -8, 10, 1, 10, 2, 16), BOX(CLOTH, -13, 30, -1, 40),
        BOX(GOLD, -11, 34, -3, 36), POLY(MAIN, -17, 18, -14, 15, 5, 15, 5, 32, -14, 32, -17, 29),
        BOX(DARK, -12, 20, 1, 27), BOX(GLOW, -11, 21, 0, 23), BOX(GLOW, -11, 24, 0, 26));
DRAWING(torch, POLY(GEM, 12, 21, 17, 14, 17, 18, 23, 13, 21, 20, 23, 22, 20, 24, 22, 29, 16, 26),
        OVAL(GLOW, 16, 22, 4, 2), BOX(STEEL, -2, 20, 10, 24),
        POLY(GUNMETAL, 6, 19, 13, 17, 13, 27, 6, 25), GRIP(-17, 25),
        CURVE(GUNMETAL, 2, 2, 2, 33, 8, 33, 6, 24), LINE(CLOTH, 9, 9, -5, 32, 0, 32),
        BOX(GOLD | OVER, -4, 27, -1, 38),
        POLY(MAIN, -22, 19, -19, 16, 0, 16, 3, 19, 3, 26, -22, 26), BOX(SEAM, -16, 18, -15, 24),
        BOX(SEAM, -13, 18, -12, 24), BOX(SEAM, -10, 18, -9, 24), DISC(GLOW, -3, 21, 2));
DRAWING(blade, LINE(GLOW, 7, 5, 0, 33, 0, -1), LINE(WHITE, 3, 2, 0, 33, 0, 0),
        BOX(GUNMETAL, -3, 36, 3, 49), BOX(SEAM, -3, 41, 3, 42), BOX(SEAM, -3, 45, 3, 46),
        POLY(MAIN | PAIR, 0, 32, 4, 32, 7, 26, 8, 34, 4, 38, 0, 38), BOX(MAIN, -3, 48, 3, 52),
        DISC(GEM, 0, 35, 2));
DRAWING(baton, LINE(GLOW | PAIR, 1, 1, 4, 2, 9, 6, 6, 9, 10, 14, 5, 18), BOX(STEEL, -2, 2, 2, 34),
        BOX(MAIN, -4, 0, 4, 24), BOX(GLOW, -4, 5, 4, 7), BOX(GLOW, -4, 11, 4, 13),
        BOX(GLOW, -4, 17, 4, 19), BOX(GUNMETAL, -3, 33, 3, 50), BOX(CLOTH, -6, 31, 6, 34));
DRAWING(wrench, BOX(MAIN, -3, 12, 3, 46), DISC(MAIN | JOIN, 0, 9, 10), DISC(MAIN | JOIN, 0, 46, 5),
        POLY(CLEAR, -4, -3, 4, -3, 4, 8, 0, 11, -4, 8), DISC(CLEAR, 0, 46, 2),
        BOX(CLOTH, -4, 25, 4, 39));
DRAWING(grenade, DISC(GOLD, -8, 9, 4), DISC(CLEAR, -8, 9, 2), BOX(GUNMETAL, -5, 8, 5, 17),
        OVAL(MAIN, 0, 29, 13, 15), BOX(GUNMETAL | OVER, -13, 25, 13, 33),
        BOX(GLOW | PAIR, 4, 28, 10, 30), BOX(GLOW, -2, 27, 2, 31), BOX(SEAM | PAIR, 4, 16, 5, 25),
        BOX(SEAM | PAIR, 4, 33, 5, 43), LINE(STEEL, 3, 2, 0, 8, 9, 9, 15, 18, 16, 27));

const dk_design dk_scifi_weapon_designs[] = {
    {rifle, COLORS_HULL, .words = "rifle carbine musket", .hints = "gun laser ranged",
     .fallback = true},
    {pistol, COLORS_HULL, .words = "pistol blaster revolver sidearm handgun raygun"},
    {shotgun, COLORS_HULL, .words = "shotgun scattergun blunderbuss"},
    {railgun, COLORS_HULL, .words = "railgun sniper coilgun lance"},
    {cannon, COLORS_HULL, .words = "cannon launcher bazooka mortar", .hints = "heavy"},
    {repeater, COLORS_HULL, .words = "repeater minigun autocannon chaingun smg"},
    {torch, COLORS_HULL, .words = "flamer flamethrower torch cutter welder"},
    {blade, COLORS_HULL, .words = "blade sword sabre saber katana", .hints = "melee",
     .tilted = true},
    {baton, COLORS_HULL, .words = "baton prod taser", .tilted = true},
    {wrench, COLORS_METAL, .words = "wrench spanner tool", .tilted = true},
    {grenade, COLORS_HULL, .words = "grenade bomb mine charge"},
    {0}};
