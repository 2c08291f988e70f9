/* Things that creep, sting and swarm. */
#include "export/loot/sprites/designs/designs.h"

DRAWING(spider, LINE(DEEP | PAIR, 3, 1, 6, 27, 13, 11, 19, 18),
        LINE(DEEP | PAIR, 3, 1, 6, 30, 18, 21, 22, 32),
        LINE(DEEP | PAIR, 3, 1, 6, 33, 17, 30, 20, 43),
        LINE(DEEP | PAIR, 3, 1, 5, 35, 12, 37, 12, 46), OVAL(MAIN, 0, 19, 10, 11),
        POLY(GEM | OVER | PAIR | IF_A, 0, 18, 4, 12, 0, 12),
        POLY(GEM | OVER | PAIR, 0, 16, 4, 23, 0, 23), OVAL(MAIN, 0, 32, 8, 7),
        CURVE(BONE | PAIR, 3, 1, 3, 37, 5, 40, 2, 43), DISC(DARK | PAIR, 3, 33, 3),
        DISC(GLOW | PAIR, 3, 33, 2), BOX(GLOW | PAIR, 1, 28, 2, 29),
        BOX(GLOW | PAIR, 4, 28, 5, 29));

DRAWING(beetle, LINE(DEEP | PAIR, 3, 2, 9, 22, 17, 18, 19, 11),
        LINE(DEEP | PAIR, 3, 2, 9, 29, 18, 28, 21, 33),
        LINE(DEEP | PAIR, 3, 2, 9, 35, 16, 38, 17, 45),
        CURVE(BONE | PAIR, 4, 1, 4, 12, 10, 6, 2, 2), OVAL(MAIN, 0, 32, 12, 13),
        BOX(SEAM, -1, 22, 1, 45), DISC(GOLD | OVER | PAIR | IF_A, 6, 31, 2),
        DISC(GOLD | OVER | PAIR | IF_B, 5, 38, 2), OVAL(DEEP, 0, 14, 6, 5),
        OVAL(MAIN, 0, 21, 10, 5), BOX(GLOW | PAIR, 2, 12, 5, 14));

#define PINCERS(y)                                                                                 \
    LINE(MAIN | PAIR, 4, 4, 8, 35, 16, 33, 16, (y) + 4), OVAL(MAIN | PAIR, 16, y, 6, 7),           \
        POLY(CLEAR | PAIR, 16, (y) + 1, 12, (y)-8, 18, (y)-8)
#define CRAWLING_LEGS                                                                              \
    LINE(DEEP | PAIR, 3, 1, 8, 38, 17, 38, 21, 45), LINE(DEEP | PAIR, 3, 1, 7, 40, 13, 42, 14, 46)

DRAWING(crab, CRAWLING_LEGS, PINCERS(19), LINE(MAIN | PAIR, 2, 2, 4, 29, 4, 23),
        OVAL(MAIN, 0, 35, 13, 8), OVAL(PALE | OVER, 0, 42, 9, 4), DISC(GLOW | PAIR, 4, 22, 2),
        BOX(DARK | PAIR, 3, 22, 5, 23), FANGS(4, 34));

DRAWING(scorpion, CRAWLING_LEGS, PINCERS(26), CURVE(MAIN, 8, 4, 0, 33, -8, 20, -7, 6, 3, 5),
        LINE(SEAM, 1, 1, -10, 21, -3, 20), LINE(SEAM, 1, 1, -10, 13, -3, 15), DISC(DEEP, 4, 7, 4),
        CURVE(BONE, 3, 1, 6, 10, 8, 13, 5, 17), OVAL(MAIN, 0, 33, 8, 6), OVAL(MAIN, 0, 39, 8, 6),
        EYES(3, 39));

DRAWING(wasp, LINE(GLASS | PAIR, 3, 10, 4, 20, 17, 10), LINE(GLASS | PAIR, 2, 7, 4, 23, 17, 23),
        LINE(DEEP | PAIR, 2, 1, 4, 25, 11, 31, 10, 37), POLY(BONE, -2, 40, 2, 40, 0, 47),
        OVAL(MAIN, 0, 34, 6, 8), BOX(DARK | OVER, -6, 31, 6, 33), BOX(DARK | OVER, -6, 36, 6, 38),
        OVAL(DEEP, 0, 23, 5, 5), CURVE(DEEP | PAIR, 2, 1, 2, 10, 3, 4, 7, 3),
        OVAL(MAIN, 0, 14, 6, 6), OVAL(GEM | PAIR, 4, 14, 3, 4), LINE(BONE, 2, 1, 0, 18, 0, 23));

#define FLY(x, y)                                                                                  \
    OVAL(GLASS, (x)-4, (y)-4, 3, 2), OVAL(GLASS, (x) + 4, (y)-4, 3, 2), OVAL(MAIN, x, y, 3, 4),    \
        BOX(GLOW, (x)-2, (y)-2, (x)-1, y), BOX(GLOW, (x) + 1, (y)-2, (x) + 2, y)

DRAWING(swarm, FLY(-12, 11), FLY(9, 9), FLY(-1, 24), FLY(15, 25), FLY(-15, 31), FLY(4, 40));

DRAWING(worm, OVAL(WOOD, -3, 45, 17, 3), CURVE(MAIN, 13, 14, -4, 40, -13, 27, -3, 16),
        CURVE(SEAM, 1, 1, -13, 40, -6, 39, 0, 35), CURVE(SEAM, 1, 1, -17, 31, -10, 32, -4, 30),
        CURVE(SEAM, 1, 1, -16, 21, -11, 25, -5, 26), CURVE(MAIN, 6, 1, 11, 44, 18, 40, 17, 32),
        CURVE(BONE | IF_A, 3, 1, 9, 9, 16, 7, 18, 13),
        CURVE(BONE | IF_A, 3, 1, 10, 21, 16, 24, 18, 18), DISC(MAIN, 3, 15, 10),
        DISC(PALE, 4, 15, 8), DISC(DARK, 4, 15, 6),
        POLY(WHITE, 0, 10, 2, 14, 4, 9, 6, 14, 8, 10, 4, 8),
        POLY(WHITE, 0, 20, 2, 16, 4, 21, 6, 16, 8, 20, 4, 22));

DRAWING(nest, OVAL(MAIN | PAIR, 9, 28, 6, 8), OVAL(MAIN, 0, 24, 8, 12), DISC(GEM | OVER, 3, 20, 2),
        DISC(GEM | OVER | PAIR, 10, 26, 2), LINE(DARK, 1, 1, -5, 17, -2, 21, -5, 24, -1, 28),
        OVAL(WOOD, 0, 38, 19, 8), LINE(WOOD | PAIR, 2, 1, 12, 36, 22, 30),
        LINE(SEAM, 1, 1, -17, 36, 2, 42, 16, 36), LINE(SHINE, 1, 1, -13, 42, 0, 35, 13, 41));

const dk_design dk_vermin_designs[] = {
    {spider, COLORS_DUSK, .words = "spider tarantula arachnid arach widow tick",
     .hints = "spinner weaver web", .head = {0, 10}},
    {beetle, COLORS_BRIGHT, .words = "beetle scarab weevil roach ant mantis",
     .hints = "bug crawler", .fallback = true},
    {crab, COLORS_RED, .words = "crab lobster", .head = {0, 28}},
    {scorpion, COLORS_LEATHER, .words = "scorpion"},
    {wasp, COLORS_PRECIOUS, .words = "wasp bee hornet mosquito fly moth dragonfly firefly"},
    {swarm, COLORS_DUSK, .words = "swarm locust gnat midge"},
    {worm, COLORS_SKIN, .words = "worm maggot grub larva leech lamprey slug centipede",
     .hints = "burrower devourer", .head = {2, 7}},
    {nest, COLORS_PALLID, .words = "nest egg hive spawner cocoon"},
    {0}};
