/* Weapons. They are drawn upright, point at the top, and tilted on the canvas. */
#include "export/loot/sprites/designs/designs.h"

#define HILT(y)                                                                                    \
    BOX(WOOD, -2, y, 2, 48), DISC(GOLD, 0, 49, 3), LINE(GOLD | PAIR | IF_A, 4, 3, 0, y, 8, y),     \
        CURVE(GOLD | PAIR | NO_A, 4, 2, 0, y, 7, (y) + 1, 9, (y)-4), DISC(GEM | IF_B, 0, y, 2)
#define HAFT(top)                                                                                  \
    LINE(WOOD, 4, 4, 0, top, 0, 50), BOX(CLOTH | OVER | IF_A, -3, 38, 3, 46), DISC(GOLD, 0, 50, 2)
#define POLE(top) LINE(WOOD, 3, 3, 0, top, 0, 53), BOX(CLOTH | OVER | IF_A, -3, 34, 3, 42)

DRAWING(sword, POLY(MAIN | PAIR, 0, -6, 4, 2, 3, 37, 0, 37),
        POLY(MAIN | PAIR | JOIN | IF_C, 0, -6, 5, 3, 4, 20, 5, 37, 0, 37),
        LINE(SEAM, 1, 1, 0, 8, 0, 35), HILT(37));
DRAWING(sabre, POLY(MAIN, -2, 37, -1, 20, -3, 6, -6, -1, 2, 3, 6, 12, 6, 23, 3, 37),
        CURVE(SEAM, 1, 1, 0, 7, 3, 18, 1, 34), HILT(37));
DRAWING(dagger, POLY(MAIN | PAIR, 0, 3, 4, 15, 3, 30, 0, 30), LINE(SEAM, 1, 1, 0, 14, 0, 29),
        BOX(WOOD, -2, 30, 2, 41), DISC(GOLD, 0, 42, 3),
        LINE(GOLD | PAIR | IF_A, 3, 3, 0, 30, 6, 30), LINE(GOLD | PAIR | NO_A, 4, 2, 0, 31, 7, 28),
        DISC(GEM | IF_B, 0, 42, 2));
DRAWING(axe, HAFT(3), POLY(MAIN, 0, 8, -6, 7, -10, 2, -15, 9, -16, 16, -12, 24, -7, 17, 0, 15),
        CURVE(SHINE, 3, 3, -10, 3, -17, 13, -12, 23),
        POLY(MAIN | IF_B, 0, 8, 6, 7, 10, 2, 15, 9, 16, 16, 12, 24, 7, 17, 0, 15),
        POLY(MAIN | NO_B, 0, 8, 10, 12, 0, 15), BOX(DEEP, -3, 7, 3, 17),
        DISC(GEM | IF_C, 0, 12, 2));
DRAWING(pick, HAFT(5), CURVE(MAIN | PAIR, 6, 1, 0, 8, 9, 8, 17, 16), BOX(DEEP, -3, 4, 3, 13));
DRAWING(mace, HAFT(12), POLY(MAIN | PAIR, 0, -3, 3, 4, 9, 2, 7, 7, 13, 11, 7, 14, 9, 20, 0, 17),
        DISC(MAIN, 0, 11, 7), DISC(GEM | IF_B, 0, 11, 2), BOX(GOLD, -3, 19, 3, 22));
DRAWING(flail, LINE(WOOD, 4, 4, -6, 44, -14, 17), DISC(GOLD, -6, 44, 3), DISC(GOLD, -14, 16, 3),
        CURVE(STEEL, 2, 2, -14, 13, -9, 3, 6, 5, 9, 18),
        POLY(MAIN, 9, 14, 12, 22, 21, 26, 12, 30, 9, 38, 6, 30, -3, 26, 6, 22),
        POLY(MAIN, 1, 18, 9, 22, 17, 18, 13, 26, 17, 34, 9, 30, 1, 34, 5, 26), DISC(MAIN, 9, 26, 7),
        DISC(GEM | IF_B, 9, 26, 2));
DRAWING(club, LINE(MAIN, 13, 4, 0, 7, 0, 28, 0, 48), DISC(MAIN | JOIN, 0, 49, 3),
        POLY(STEEL | PAIR | IF_B, 5, 5, 11, 7, 5, 9),
        POLY(STEEL | PAIR | IF_B, 4, 14, 10, 16, 4, 18), BOX(STEEL | OVER | NO_B, -7, 11, 7, 15),
        BOX(CLOTH | OVER, -3, 37, 3, 45), LINE(SEAM, 1, 1, 1, 18, 0, 28));
DRAWING(hammer, HAFT(4), POLY(MAIN | PAIR, 0, 7, 7, 7, 12, 5, 12, 20, 7, 18, 0, 18),
        BOX(GOLD | OVER | PAIR | IF_C, 6, 5, 8, 20), BOX(DEEP, -3, 6, 3, 19),
        DISC(GEM | IF_B, 0, 12, 2));
DRAWING(spear, POLE(10), POLY(MAIN | PAIR, 0, -7, 5, 7, 0, 15), LINE(SEAM, 1, 1, 0, 3, 0, 13),
        LINE(CLOTH | IF_B, 3, 1, 1, 16, 6, 19, 7, 26), BOX(GOLD, -3, 14, 3, 17));
DRAWING(trident, POLE(14), LINE(MAIN, 3, 3, 0, 0, 0, 19),
        CURVE(MAIN | PAIR | JOIN, 3, 3, 0, 16, 8, 15, 7, 6),
        POLY(MAIN | PAIR | JOIN, 0, -6, 3, 2, 0, 2), POLY(MAIN | PAIR | JOIN, 7, 0, 10, 8, 5, 8),
        DISC(GEM, 0, 16, 2));
DRAWING(halberd, POLE(6), POLY(MAIN | PAIR, 0, -7, 3, 3, 0, 8),
        POLY(MAIN, 0, 10, -5, 9, -9, 4, -12, 13, -9, 23, -5, 17, 0, 16),
        POLY(MAIN, 0, 10, 9, 15, 0, 16), BOX(GOLD, -2, 9, 2, 17));
DRAWING(scythe, POLE(3), POLY(MAIN, 3, 3, -8, 3, -16, 10, -21, 23, -13, 14, -6, 11, 3, 10),
        BOX(GOLD, -2, 3, 3, 11), LINE(WOOD, 3, 3, 0, 28, 6, 27));
DRAWING(staff, LINE(WOOD, 4, 3, 0, 12, 0, 53), CURVE(GOLD | PAIR | IF_B, 3, 2, 0, 15, 9, 11, 6, 1),
        CURVE(WOOD | NO_B, 4, 2, 0, 14, -10, 9, -5, -1, 6, 0, 8, 8), DISC(GEM, 0, 6, 5),
        DISC(WHITE, -2, 6, 1), BOX(CLOTH | OVER | IF_A, -3, 28, 3, 36), BOX(GOLD, -3, 15, 3, 18));
DRAWING(wand, LINE(MAIN, 3, 4, 0, 12, 0, 44), BOX(CLOTH | OVER, -3, 34, 3, 42),
        DISC(GOLD, 0, 44, 2), POLY(GEM | PAIR | IF_A, 0, 1, 4, 9, 0, 16),
        DISC(GEM | NO_A, 0, 10, 4), BOX(GOLD, -3, 14, 3, 16), DISC(GLOW, -9, 9, 1),
        DISC(GLOW, 8, 4, 1), DISC(GLOW, 8, 16, 1));
DRAWING(sceptre, LINE(MAIN, 4, 3, 0, 14, 0, 48), DISC(MAIN, 0, 49, 3),
        BOX(CLOTH | OVER, -3, 34, 3, 44), POLY(MAIN | PAIR, 0, -2, 3, 6, 10, 4, 6, 16, 0, 20),
        DISC(GEM, 0, 11, 4), BOX(MAIN, -4, 20, 4, 23));
DRAWING(bow, LINE(WHITE, 1, 1, 5, 0, 5, 48), CURVE(MAIN | IF_A, 5, 2, -9, 24, -9, 11, 4, 3, 3, -3),
        CURVE(MAIN | JOIN | IF_A, 5, 2, -9, 24, -9, 37, 4, 45, 3, 51),
        CURVE(MAIN | NO_A, 5, 2, -9, 24, -8, 10, 5, -1),
        CURVE(MAIN | JOIN | NO_A, 5, 2, -9, 24, -8, 38, 5, 49), BOX(CLOTH | OVER, -13, 19, -5, 29),
        LINE(BONE, 2, 2, -16, 24, 17, 24), POLY(STEEL, -23, 24, -15, 20, -15, 28),
        POLY(CLOTH, 11, 24, 15, 20, 20, 20, 17, 24, 20, 28, 15, 28));
DRAWING(crossbow, LINE(WHITE | PAIR, 1, 1, 18, 19, 0, 28), LINE(WOOD, 5, 7, 0, 9, 0, 46),
        CURVE(MAIN | PAIR, 5, 2, 0, 11, 11, 11, 19, 19), LINE(BONE, 2, 2, 0, 4, 0, 27),
        POLY(STEEL | PAIR, 0, -2, 3, 6, 0, 5), BOX(GOLD, -4, 30, 4, 33),
        LINE(STEEL, 2, 2, 3, 35, 7, 39));
DRAWING(claws, POLY(MAIN | PAIR, 5, 27, 5, 12, 8, 3, 10, 13, 9, 27),
        POLY(MAIN | PAIR, 0, -3, 3, 10, 2, 27, 0, 27),
        POLY(WOOD | PAIR, 0, 28, 8, 28, 6, 44, 0, 44), BOX(GOLD, -10, 25, 10, 30),
        BOX(CLOTH | OVER, -8, 36, 8, 39), DISC(GEM | IF_A, 0, 28, 3));
DRAWING(whip, CURVE(MAIN, 4, 1, -10, 30, -2, 4, 20, 6, 16, 22, 0, 24, 4, 40, 20, 38),
        LINE(CLOTH, 5, 5, -14, 42, -10, 30), DISC(GOLD, -14, 43, 3));
DRAWING(orb, POLY(GOLD | PAIR, 0, 32, 5, 32, 4, 39, 11, 45, 0, 45), DISC(MAIN, 0, 20, 14),
        CURVE(PALE | OVER | IF_A, 3, 1, -8, 26, 4, 30, 9, 17, -1, 15, 0, 22),
        CURVE(GOLD | PAIR, 4, 1, 2, 36, 12, 33, 14, 22), LINE(WHITE, 3, 2, -8, 15, -5, 11));

const dk_design dk_weapon_designs[] = {
    {sword, COLORS_METAL,
     .words = "sword blade claymore flamberge gladius zweihander rapier espadon estoc",
     .hints = "edge 1hs 2hs", .tilted = true, .fallback = true},
    {sabre, COLORS_METAL,
     .words = "sabre saber scimitar cutlass falchion shamshir tulwar katana falx machete",
     .tilted = true},
    {dagger, COLORS_METAL, .words = "dagger knife dirk kris stiletto shiv spike dart kunai",
     .hints = "1ht", .tilted = true},
    {axe, COLORS_METAL, .words = "axe hatchet cleaver tomahawk", .tilted = true},
    {pick, COLORS_METAL, .words = "pick pickaxe mattock", .tilted = true},
    {mace, COLORS_METAL, .words = "mace morningstar", .tilted = true},
    {flail, COLORS_METAL, .words = "flail knout"},
    {club, COLORS_LEATHER, .words = "club cudgel truncheon bludgeon", .tilted = true},
    {hammer, COLORS_METAL, .words = "hammer maul mallet sledge", .tilted = true},
    {spear, COLORS_METAL, .words = "spear pike lance javelin pilum harpoon", .hints = "2ht",
     .tilted = true},
    {trident, COLORS_METAL, .words = "trident fork", .tilted = true},
    {halberd, COLORS_METAL, .words = "halberd poleaxe polearm glaive bardiche voulge",
     .tilted = true},
    {scythe, COLORS_METAL, .words = "scythe sickle", .tilted = true},
    {staff, COLORS_LEATHER, .words = "staff stave stick cane", .hints = "stf", .tilted = true},
    {wand, COLORS_LEATHER, .words = "wand", .tilted = true},
    {sceptre, COLORS_PRECIOUS, .words = "sceptre scepter rod", .tilted = true},
    {crossbow, COLORS_METAL, .words = "crossbow arbalest ballista", .hints = "xbw", .tilted = true},
    {bow, COLORS_LEATHER, .words = "bow recurve", .tilted = true},
    {claws, COLORS_METAL, .words = "claws talons katar cestus knuckles", .hints = "hand ht1",
     .tilted = true},
    {whip, COLORS_LEATHER, .words = "whip lash scourge sling"},
    {orb, COLORS_BRIGHT, .words = "orb globe sphere"},
    {0}};
