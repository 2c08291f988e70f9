/* Jewellery, supplies and everything else that drops. */
#include "export/loot/sprites/designs/designs.h"

#define GLINT(x, y) LINE(WHITE, 2, 2, x, y, (x) + 2, (y)-3)
#define COIN(x, y) OVAL(MAIN, x, (y) + 2, 8, 3), OVAL(MAIN, x, y, 8, 3), OVAL(SHINE, x, y, 6, 2)

DRAWING(ring, DISC(MAIN, 0, 29, 13), DISC(CLEAR, 0, 29, 8), OVAL(MAIN, 0, 17, 9, 5),
        DISC(GEM | IF_A, 0, 13, 6), POLY(GEM | PAIR | NO_A, 0, 6, 4, 6, 8, 11, 0, 20),
        DISC(GEM | PAIR | IF_B, 9, 20, 2), GLINT(-3, 12));
DRAWING(amulet, CURVE(MAIN | PAIR, 2, 2, 0, 3, 14, 3, 13, 15, 1, 25), DISC(MAIN | IF_A, 0, 34, 10),
        POLY(MAIN | PAIR | NO_A, 0, 22, 12, 33, 0, 47), DISC(GEM, 0, 34, 6), DISC(MAIN, 0, 24, 2),
        DISC(GEM | PAIR | IF_B, 9, 18, 2), GLINT(-3, 34));
DRAWING(charm, CURVE(WOOD | PAIR, 2, 2, 0, 15, 7, 5, 0, 2), LINE(CLOTH | PAIR, 2, 4, 4, 34, 8, 44),
        POLY(MAIN | PAIR, 0, 12, 10, 18, 10, 31, 0, 38), DISC(GOLD, 0, 13, 3),
        POLY(GLOW | PAIR, 0, 19, 2, 23, 6, 25, 2, 27, 0, 32));
DRAWING(coins, COIN(7, 33), COIN(8, 28), COIN(7, 23), COIN(8, 18), COIN(7, 13), COIN(-9, 35),
        COIN(-10, 30), COIN(-9, 25), COIN(13, 40), DISC(MAIN, -2, 38, 7), DISC(SEAM, -2, 38, 4),
        DISC(PALE, -2, 38, 3));
DRAWING(gem, POLY(MAIN | PAIR | NO_A, 0, 10, 10, 10, 18, 20, 0, 41),
        POLY(PALE | NO_A, -5, 10, 5, 10, 8, 20, -8, 20), POLY(DEEP | NO_A, 7, 21, 17, 21, 0, 41),
        LINE(SHINE | NO_A, 1, 1, -17, 20, 17, 20), LINE(SHINE | NO_A, 1, 1, -8, 21, 0, 39),
        POLY(MAIN | PAIR | IF_A | IF_B, 0, 7, 7, 7, 14, 14, 14, 34, 7, 41, 0, 41),
        POLY(MAIN | PAIR | IF_A | NO_B, 0, 4, 14, 15, 14, 33, 0, 44),
        POLY(PALE | PAIR | IF_A, 0, 13, 4, 13, 8, 18, 8, 30, 4, 35, 0, 35),
        LINE(SHINE | PAIR | IF_A, 1, 1, 8, 18, 13, 15),
        LINE(SEAM | PAIR | IF_A, 1, 1, 8, 30, 13, 33), GLINT(-6, 19));
DRAWING(crystal, POLY(DEEP | PAIR, 2, 43, 7, 24, 17, 16, 18, 28, 10, 43),
        POLY(MAIN | PAIR, 0, 3, 7, 13, 6, 44, 0, 45), LINE(SHINE, 1, 1, 0, 5, -2, 14, -2, 42),
        LINE(SEAM, 1, 1, 6, 13, -1, 15));
DRAWING(pearl, DISC(MAIN, 0, 25, 13), CURVE(SHINE, 2, 2, 0, 35, 8, 33, 10, 26),
        DISC(WHITE, -5, 19, 3));
DRAWING(potion, DISC(GLASS | NO_A, 0, 31, 14),
        POLY(GLASS | PAIR | JOIN | IF_A, 0, 16, 5, 16, 15, 40, 12, 45, 0, 45),
        BOX(GLASS | JOIN, -5, 9, 5, 20), DISC(MAIN | NO_A, 0, 31, 12),
        POLY(MAIN | PAIR | IF_A, 0, 24, 6, 24, 13, 40, 11, 43, 0, 43),
        BOX(GLASS | OVER, -11, 17, 11, 25), BOX(WOOD, -4, 3, 4, 9),
        LINE(GLASS, 3, 3, -5, 10, 5, 10), BOX(GOLD | IF_B, -5, 14, 5, 16),
        BOX(BONE | IF_C, -2, 31, 8, 38), BOX(DEEP | IF_C, 0, 33, 6, 35), GLINT(-8, 33),
        DISC(PALE | NO_C, 4, 32, 2), DISC(PALE | NO_C, 0, 38, 1));
DRAWING(vial, LINE(GLASS, 12, 12, 0, 16, 0, 39), LINE(MAIN, 8, 8, 0, 25, 0, 39),
        BOX(WOOD, -4, 4, 4, 11), LINE(GLASS, 3, 3, -6, 11, 6, 11), BOX(WHITE, -3, 24, -2, 34),
        DISC(PALE, 1, 31, 1));
DRAWING(scroll, BOX(BONE, -13, 9, 13, 39), BOX(SEAM | NO_A, -9, 16, 9, 17),
        BOX(SEAM | NO_A, -9, 20, 5, 21), BOX(SEAM | NO_A, -9, 24, 8, 25),
        BOX(SEAM | NO_A, -9, 28, 0, 29), DISC(MAIN | OVER | IF_A, -2, 23, 8),
        DISC(BONE | OVER | IF_A, -2, 23, 6), POLY(MAIN | OVER | IF_A, -2, 17, 3, 26, -7, 26),
        LINE(WOOD, 3, 3, -19, 9, 19, 9), LINE(WOOD, 3, 3, -19, 39, 19, 39),
        DISC(GOLD | PAIR | IF_B, 19, 9, 3), DISC(GOLD | PAIR | IF_B, 19, 39, 3),
        BOX(BONE, -15, 6, 15, 12), BOX(BONE, -15, 36, 15, 42),
        LINE(MAIN | IF_C, 3, 3, 8, 32, 10, 43), DISC(MAIN, 8, 31, 4));
DRAWING(book, BOX(DEEP, -15, 8, 15, 45), BOX(BONE, -12, 38, 14, 43), BOX(MAIN, -15, 4, 16, 39),
        BOX(DEEP, -16, 4, -10, 42), POLY(GOLD, 3, 11, 11, 21, 3, 31, -5, 21), DISC(GEM, 3, 21, 3),
        POLY(GOLD, 10, 4, 16, 4, 16, 10), POLY(GOLD, 10, 39, 16, 39, 16, 33),
        BOX(CLOTH, -5, 39, -2, 47));
DRAWING(key, LINE(MAIN, 4, 4, 0, 15, 0, 47), BOX(MAIN | JOIN, 0, 43, 9, 47),
        BOX(MAIN | JOIN, 0, 36, 7, 40), DISC(MAIN, 0, 9, 9), DISC(CLEAR, 0, 9, 4),
        DISC(GEM | IF_A, 0, 9, 4), BOX(MAIN, -4, 20, 4, 23));
DRAWING(rune, POLY(MAIN, -8, 6, 8, 5, 15, 14, 14, 37, 6, 44, -10, 42, -15, 32, -14, 13),
        LINE(GLOW, 2, 2, -3, 13, -3, 36), LINE(GLOW | IF_A, 2, 2, -3, 13, 6, 19, -3, 25),
        LINE(GLOW | NO_A, 2, 2, -8, 21, 6, 14), LINE(GLOW | IF_B, 2, 2, -3, 25, 6, 35),
        LINE(GLOW | NO_B, 2, 2, -3, 30, 6, 24), LINE(GLOW | IF_C, 2, 2, -3, 28, -9, 33));
DRAWING(arrows, LINE(WOOD | PAIR, 2, 2, 7, 10, 2, 44), LINE(WOOD, 2, 2, 0, 4, 0, 46),
        POLY(STEEL | PAIR, 8, 2, 11, 12, 4, 11), POLY(STEEL | PAIR, 0, -4, 4, 6, 0, 6),
        POLY(MAIN | PAIR, 0, 37, 4, 36, 8, 46, 3, 45, 0, 50), BOX(GOLD, -6, 25, 6, 28));
DRAWING(skull, CURVE(DEEP | PAIR | IF_A, 6, 1, 11, 15, 20, 12, 18, 2), OVAL(MAIN, 0, 21, 15, 14),
        BOX(MAIN | JOIN, -9, 30, 9, 42), OVAL(DARK | PAIR, 7, 24, 4, 4),
        BOX(GLOW | PAIR | IF_B, 6, 23, 8, 25), POLY(DARK, 0, 28, 3, 33, -3, 33),
        BOX(DARK | PAIR, 1, 37, 2, 42), BOX(DARK | PAIR, 5, 37, 6, 42),
        LINE(SEAM | IF_C, 1, 1, 3, 8, 5, 13, 2, 16));
DRAWING(bone, LINE(MAIN, 6, 6, 0, 8, 0, 40), DISC(MAIN | PAIR | JOIN, 4, 6, 4),
        DISC(MAIN | PAIR | JOIN, 4, 42, 4));
DRAWING(fang, CURVE(MAIN, 13, 1, -10, 36, 8, 33, 15, 18, 11, 5), OVAL(DEEP, -12, 36, 4, 7),
        LINE(GOLD | IF_A, 3, 3, -5, 29, -3, 41));
DRAWING(feather, LINE(MAIN, 3, 13, 0, -1, 0, 14), LINE(MAIN | JOIN, 13, 7, 0, 14, 0, 33),
        LINE(CLEAR, 1, 2, 2, 22, 8, 16), LINE(CLEAR, 1, 2, -2, 28, -8, 22),
        LINE(BONE, 1, 2, 0, 6, 0, 48));
DRAWING(pelt, POLY(MAIN | PAIR, 0, 3, 5, 5, 7, 11, 18, 8, 12, 20, 12, 29, 19, 40, 5, 37, 0, 47),
        OVAL(PALE | OVER, 0, 24, 5, 11),
        LINE(SEAM | PAIR | IF_A, 1, 1, 6, 18, 10, 21, 6, 26, 10, 29));
DRAWING(scale, POLY(MAIN | PAIR, 0, 10, 11, 6, 15, 18, 11, 33, 0, 44),
        LINE(SHINE, 2, 1, 0, 11, 0, 41), LINE(SEAM | PAIR, 1, 1, 2, 25, 11, 17),
        LINE(SEAM | PAIR, 1, 1, 2, 33, 10, 26));
DRAWING(spool, BOX(WOOD, -12, 7, 12, 12), BOX(WOOD, -12, 36, 12, 41), BOX(MAIN, -9, 12, 9, 36),
        LINE(SEAM, 1, 1, -9, 15, 9, 18, -9, 21, 9, 24, -9, 27, 9, 30),
        CURVE(MAIN, 2, 2, 9, 30, 18, 30, 15, 40, 21, 44));
DRAWING(ingot, POLY(MAIN, -16, 24, 4, 30, 17, 19, 21, 28, 5, 41, -20, 33),
        POLY(PALE, -16, 24, -1, 14, 17, 19, 4, 30), POLY(DEEP, 4, 30, 17, 19, 21, 28, 5, 41),
        GLINT(-6, 23));
DRAWING(herb, CURVE(DEEP, 3, 2, -3, 45, 1, 32, 0, 14),
        POLY(MAIN | PAIR, 0, 39, 6, 29, 18, 27, 12, 37),
        POLY(MAIN | PAIR, 0, 27, 4, 17, 15, 13, 11, 24), OVAL(MAIN, 0, 11, 4, 8),
        DISC(GEM | IF_A, 0, 7, 4));
DRAWING(toadstool, LINE(BONE, 9, 12, 0, 24, 0, 38), OVAL(MAIN, 0, 17, 14, 10),
        OVAL(MAIN | JOIN, 0, 21, 18, 6), DISC(BONE | OVER, -7, 14, 3), DISC(BONE | OVER, 5, 12, 2),
        DISC(BONE | OVER, 9, 20, 3));
DRAWING(meat, LINE(BONE, 4, 4, 0, 26, 0, 44), DISC(BONE | PAIR | JOIN, 3, 45, 3),
        LINE(MAIN, 22, 9, 0, 14, 0, 30), GLINT(-6, 16));
DRAWING(bread, OVAL(MAIN, 0, 27, 20, 11), LINE(BONE, 2, 2, -11, 26, -7, 20),
        LINE(BONE, 2, 2, -2, 26, 2, 19), LINE(BONE, 2, 2, 7, 26, 10, 21));
DRAWING(cheese, POLY(MAIN, -19, 26, 18, 22, 18, 37, -19, 40),
        POLY(PALE, -19, 26, 6, 11, 14, 15, 18, 22), DISC(SEAM, -9, 33, 3), DISC(SEAM, 3, 29, 2),
        DISC(SEAM, 11, 33, 2));
DRAWING(fruit, LINE(WOOD, 3, 2, 0, 17, 2, 6), POLY(WOOD, 2, 11, 7, 5, 15, 5, 10, 12),
        OVAL(MAIN | PAIR, 5, 28, 11, 14), GLINT(-10, 25));
DRAWING(fish, POLY(DEEP, -10, 25, -21, 16, -18, 25, -21, 34), POLY(DEEP, -4, 19, 0, 11, 8, 18),
        OVAL(MAIN, 4, 25, 17, 8), OVAL(PALE | OVER, 4, 31, 14, 4),
        CURVE(SEAM, 1, 1, 10, 19, 7, 25, 10, 30), DISC(DARK, 14, 23, 1));
DRAWING(heart, DISC(MAIN | PAIR, 8, 18, 9), POLY(MAIN | PAIR | JOIN, 0, 18, 16, 23, 0, 42),
        GLINT(-11, 17));
DRAWING(eyeball, DISC(BONE, 0, 25, 14), DISC(MAIN, 2, 24, 8), DISC(DARK, 2, 24, 4),
        DISC(WHITE, -1, 21, 2));
DRAWING(bomb, CURVE(BONE, 2, 2, 0, 13, 3, 4, 11, 8), BOX(STEEL, -4, 12, 4, 18),
        DISC(DEEP, 0, 31, 14), POLY(GLOW, 13, 2, 14, 6, 19, 7, 14, 9, 13, 13, 11, 9, 8, 7, 11, 6),
        GLINT(-8, 28));
DRAWING(lantern, CURVE(MAIN | PAIR, 2, 2, 0, 2, 7, 3, 4, 11), BOX(GOLD, -9, 16, 9, 39),
        OVAL(WHITE, 0, 29, 3, 6), BOX(MAIN | PAIR, 8, 16, 11, 39),
        POLY(MAIN | PAIR, 0, 9, 5, 9, 14, 18, 0, 18), BOX(MAIN, -13, 39, 13, 44));
DRAWING(torch, LINE(WOOD, 7, 4, 0, 24, 0, 45), DISC(MAIN, 0, 17, 8),
        POLY(MAIN | JOIN, -8, 16, -6, 6, -3, 9, 2, 1, 8, 15), OVAL(GOLD, 0, 18, 4, 6),
        BOX(STEEL, -6, 23, 6, 28));
DRAWING(idol, BOX(DEEP, -11, 39, 11, 45), OVAL(MAIN, 0, 31, 10, 9), OVAL(MAIN, 0, 15, 8, 9),
        BOX(GEM | PAIR, 2, 13, 5, 16), BOX(SEAM, -3, 19, 3, 20),
        LINE(SEAM | PAIR, 1, 1, 8, 27, 3, 33));
DRAWING(casket, BOX(MAIN, -18, 24, 18, 41), POLY(MAIN | PAIR, 0, 10, 13, 10, 18, 15, 18, 24, 0, 24),
        BOX(GOLD | PAIR, 10, 10, 13, 41), BOX(GOLD, -4, 20, 4, 30), BOX(DARK, -1, 23, 1, 27));
DRAWING(pouch, POLY(MAIN | PAIR, 0, 8, 4, 5, 10, 7, 5, 17, 0, 17), OVAL(MAIN, 0, 31, 16, 14),
        LINE(CLOTH, 3, 3, -6, 17, 6, 17), CURVE(CLOTH, 2, 2, 5, 17, 12, 19, 12, 26),
        DISC(GOLD | IF_A, 0, 32, 5), POLY(GEM | PAIR | NO_A, 0, 26, 5, 32, 0, 38));

const dk_design dk_treasure_designs[] = {
    {ring, COLORS_PRECIOUS, .words = "ring signet band"},
    {amulet, COLORS_PRECIOUS, .words = "amulet pendant necklace locket medallion torc",
     .hints = "jewelry jewellery"},
    {charm, COLORS_BRIGHT, .words = "charm talisman trinket token"},
    {coins, COLORS_PRECIOUS, .words = "coins ducats", .hints = "gold silver copper money currency"},
    {gem, COLORS_BRIGHT,
     .words = "gem gemstone jewel ruby sapphire saphire emerald topaz amethyst diamond garnet onyx",
     .hints = "jade"},
    {crystal, COLORS_BRIGHT, .words = "crystal shard quartz essence", .hints = "ore"},
    {pearl, COLORS_BONE, .words = "pearl opal egg bead", .hints = "amber"},
    {potion, COLORS_BRIGHT, .words = "potion elixir flask draught tonic brew bottle",
     .hints = "oil"},
    {vial, COLORS_BRIGHT, .words = "vial phial antidote"},
    {scroll, COLORS_BRIGHT, .words = "scroll map letter recipe"},
    {book, COLORS_DUSK, .words = "book tome grimoire codex"},
    {key, COLORS_PRECIOUS, .words = "key", .tilted = true},
    {rune, COLORS_STONE, .words = "rune glyph sigil tablet", .hints = "stone"},
    {arrows, COLORS_BRIGHT, .words = "arrows bolts quiver", .hints = "ammunition ammo",
     .tilted = true},
    {skull, COLORS_BONE, .words = "skull head trophy"},
    {bone, COLORS_BONE, .words = "bone", .hints = "part", .tilted = true},
    {fang, COLORS_BONE, .words = "fang tusk horn tooth"},
    {feather, COLORS_BRIGHT, .words = "feather plume quill", .tilted = true},
    {pelt, COLORS_FUR, .words = "pelt fur", .hints = "hide leather"},
    {scale, COLORS_RED, .words = "scale shell"},
    {spool, COLORS_BONE, .words = "thread spool rope", .hints = "silk"},
    {ingot, COLORS_METAL, .words = "ingot bar"},
    {herb, COLORS_GREEN, .words = "herb leaf root flower"},
    {toadstool, COLORS_BRIGHT, .words = "mushroom toadstool"},
    {meat, COLORS_RED, .words = "meat haunch ham drumstick", .hints = "food", .tilted = true},
    {bread, COLORS_LEATHER, .words = "bread loaf ration"},
    {cheese, COLORS_PRECIOUS, .words = "cheese"},
    {fruit, COLORS_RED, .words = "apple fruit berry"},
    {fish, COLORS_METAL, .words = "fish trout"},
    {heart, COLORS_RED, .words = "heart brain"},
    {eyeball, COLORS_BRIGHT, .words = "eye eyeball"},
    {bomb, COLORS_STONE, .words = "bomb grenade"},
    {lantern, COLORS_METAL, .words = "lantern lamp"},
    {torch, COLORS_RED, .words = "torch candle"},
    {idol, COLORS_PRECIOUS, .words = "idol figurine statuette relic"},
    {casket, COLORS_LEATHER, .words = "casket chest box cube coffer"},
    {pouch, COLORS_LEATHER, .words = "pouch bag sack purse dust", .fallback = true},
    {0}};
