/* Cargo, salvage and crew. */
#include "export/loot/sprites/designs/scifi.h"

DRAWING(cell, BOX(STEEL, -4, 4, 4, 9), BOX(GLASS, -10, 12, 10, 40), BOX(DARK, -8, 14, 8, 37),
        BOX(GLOW, -7, 31, 7, 36), BOX(GLOW, -7, 25, 7, 30), BOX(GLOW, -7, 19, 7, 24),
        BOX(MAIN, -12, 8, 12, 15), BOX(MAIN, -12, 37, 12, 44), BOX(WHITE, -6, 20, -4, 23));
DRAWING(chip, LINE(GOLD | PAIR, 2, 2, 3, 6, 3, 42), LINE(GOLD | PAIR, 2, 2, 9, 6, 9, 42),
        LINE(GOLD, 2, 2, -18, 15, 18, 15), LINE(GOLD, 2, 2, -18, 21, 18, 21),
        LINE(GOLD, 2, 2, -18, 27, 18, 27), LINE(GOLD, 2, 2, -18, 33, 18, 33),
        BOX(GUNMETAL, -14, 10, 14, 38), BOX(MAIN, -9, 15, 9, 33), BOX(DARK, -5, 19, 5, 29),
        BOX(GLOW, -4, 20, 4, 28), BOX(WHITE, -3, 21, -1, 23));
DRAWING(core, DISC(GEM, 0, 24, 14), DISC(GLOW, 0, 24, 9), DISC(WHITE, -1, 23, 4),
        CURVE(GUNMETAL | PAIR, 4, 4, 7, 9, 18, 15, 18, 33, 7, 39),
        POLY(MAIN | PAIR, 0, 4, 7, 4, 11, 12, 0, 12),
        POLY(MAIN | PAIR, 0, 36, 11, 36, 7, 44, 0, 44), BOX(MAIN | PAIR, 15, 20, 21, 28),
        BOX(GLOW, -3, 7, 3, 9), BOX(GLOW, -3, 39, 3, 41));
DRAWING(keycard, POLY(MAIN, -20, 11, 14, 11, 20, 17, 20, 37, -20, 37),
        BOX(CLOTH | OVER, -20, 14, 21, 19), BOX(GOLD, -16, 23, -7, 31), BOX(SEAM, -16, 26, -7, 27),
        BOX(SEAM, -12, 23, -11, 31), BOX(DARK, -3, 23, 15, 25), BOX(DARK, -3, 27, 8, 29),
        BOX(GLOW, 12, 30, 17, 34));
DRAWING(medkit, LINE(GUNMETAL, 3, 3, -7, 14, -6, 8, 6, 8, 7, 14),
        POLY(CERAMIC | PAIR, 0, 13, 17, 13, 20, 16, 20, 38, 17, 41, 0, 41),
        BOX(GUNMETAL | PAIR, 13, 13, 16, 41), BOX(MAIN, -3, 18, 3, 36),
        BOX(MAIN | JOIN, -9, 24, 9, 30));
DRAWING(injector, BOX(STEEL, -1, -3, 1, 10), POLY(GUNMETAL | PAIR, 0, 7, 3, 7, 6, 13, 0, 13),
        BOX(GLASS, -6, 13, 6, 35), BOX(GEM, -4, 18, 4, 35), BOX(GLOW, -3, 20, -1, 33),
        BOX(STEEL, -2, 38, 2, 47), BOX(CERAMIC, -9, 34, 9, 39), BOX(MAIN, -6, 46, 6, 50));
DRAWING(credits, POLY(DEEP, -21, 33, -3, 27, 15, 33, 15, 37, -3, 44, -21, 37),
        POLY(MAIN, -21, 28, -3, 22, 15, 28, 15, 32, -3, 39, -21, 32), BOX(GLOW, -12, 31, -7, 33),
        POLY(MAIN, 7, 4, 20, 11, 20, 26, 7, 33, -6, 26, -6, 11),
        POLY(GUNMETAL, 7, 9, 16, 14, 16, 23, 7, 28, -2, 23, -2, 14),
        LINE(GLOW, 2, 2, 11, 15, 6, 14, 3, 18, 6, 23, 11, 22));
DRAWING(scrap, LINE(STEEL, 5, 5, -15, 36, -9, 11), BOX(GUNMETAL, -13, 8, -4, 12),
        POLY(CLOTH, -21, 41, -17, 27, -3, 23, 2, 41), DISC(DARK, -13, 31, 1),
        DISC(DARK, -13, 37, 1), DISC(MAIN, 8, 27, 10), LINE(MAIN | JOIN, 5, 5, 8, 15, 8, 39),
        LINE(MAIN | JOIN, 5, 5, -3, 21, 19, 33), LINE(MAIN | JOIN, 5, 5, -3, 33, 19, 21),
        DISC(DARK, 8, 27, 4), POLY(GUNMETAL, -8, 44, -4, 36, 17, 39, 20, 44),
        CURVE(GOLD, 2, 1, -4, 40, -12, 45, -20, 43));
DRAWING(canister, BOX(STEEL, -2, 5, 2, 12), BOX(CLOTH, -7, 3, 7, 6), OVAL(MAIN, 0, 16, 12, 7),
        BOX(MAIN | JOIN, -12, 16, 12, 42), BOX(GUNMETAL, -13, 40, 13, 45),
        BOX(GUNMETAL, -13, 16, 13, 19), POLY(GOLD, 0, 22, 8, 36, -8, 36), BOX(DARK, -1, 27, 1, 32),
        BOX(DARK, -1, 33, 1, 35));
DRAWING(datapad, BOX(STEEL, 9, 2, 11, 8),
        POLY(MAIN | PAIR, 0, 6, 13, 6, 16, 9, 16, 41, 13, 44, 0, 44), BOX(DARK, -12, 10, 12, 36),
        LINE(GLOW, 1, 1, -10, 24, -5, 17, -1, 22, 4, 14, 9, 18), BOX(GEM, -9, 28, 8, 30),
        BOX(GEM, -9, 32, 2, 34), BOX(GUNMETAL, -4, 39, 4, 42));
DRAWING(crate, POLY(PALE | PAIR, 0, 11, 15, 11, 21, 18, 0, 18), BOX(MAIN, -21, 18, 21, 45),
        BOX(DARK, -21, 24, 21, 27), BOX(GLOW, -20, 25, 20, 26),
        POLY(GUNMETAL | PAIR, 9, 11, 13, 11, 17, 18, 17, 46, 12, 46, 12, 18),
        BOX(GOLD, -9, 37, 9, 42), LINE(DARK, 2, 2, -6, 41, -4, 38), LINE(DARK, 2, 2, -1, 41, 1, 38),
        LINE(DARK, 2, 2, 4, 41, 6, 38), BOX(GUNMETAL, -5, 21, 5, 32), BOX(GLOW, -2, 24, 2, 29));
DRAWING(ammo, LINE(GEM | PAIR, 3, 7, 11, 9, 11, 16), LINE(GEM, 3, 7, 0, 7, 0, 14),
        BOX(GOLD | PAIR, 7, 16, 15, 40), BOX(GOLD, -4, 14, 4, 40), BOX(MAIN, -18, 29, 18, 42),
        BOX(DARK, -13, 33, 13, 38), BOX(GLOW, -12, 34, 5, 37));
DRAWING(sample, BOX(GLASS, -12, 11, 12, 39), BOX(GEM, -10, 16, 10, 39),
        CURVE(DARK, 7, 1, 1, 22, -6, 27, 0, 35, 7, 31), BOX(GLOW, 0, 21, 2, 23),
        DISC(GLOW, 7, 20, 1), DISC(GLOW, -7, 35, 1), BOX(WHITE, -10, 13, -9, 24),
        BOX(GUNMETAL, -6, 3, 6, 7), BOX(MAIN, -14, 6, 14, 12), BOX(MAIN, -14, 38, 14, 45),
        BOX(GLOW, -3, 41, 3, 43));
DRAWING(beacon, CURVE(GLOW | PAIR, 2, 2, 8, 5, 12, 11, 8, 17),
        CURVE(GLOW | PAIR, 2, 2, 14, 3, 20, 11, 14, 20), BOX(STEEL, -1, 12, 1, 26),
        DISC(GEM, 0, 11, 4), LINE(GUNMETAL | PAIR, 3, 3, 6, 35, 13, 39, 15, 44),
        POLY(MAIN | PAIR, 0, 23, 6, 23, 9, 40, 0, 40), BOX(CLOTH | OVER, -9, 34, 9, 37),
        BOX(GLOW, -2, 27, 2, 31));
DRAWING(ration, POLY(MAIN | PAIR, 0, 8, 14, 8, 12, 14, 15, 27, 12, 38, 14, 43, 0, 43),
        BOX(STEEL | OVER, -15, 8, 15, 12), BOX(STEEL | OVER, -15, 39, 15, 43),
        BOX(CERAMIC, -9, 17, 9, 34), POLY(CLOTH | PAIR, 0, 26, 7, 26, 4, 32, 0, 32),
        LINE(GUNMETAL | PAIR, 1, 1, 2, 24, 3, 20));
/* What the crew share. Their hair is the ink GEM. */
#define BUST(coat, shoulders)                                                                      \
    OVAL(coat, 0, 47, 20, 12), OVAL((shoulders) | PAIR, 15, 42, 6, 5), BOX(GLOW, 4, 42, 9, 44),    \
        POLY(GEM | PAIR | IF_A, 0, 10, 13, 14, 15, 35, 0, 33), BOX(DEEP, -4, 29, 4, 38),           \
        POLY(GUNMETAL | PAIR, 0, 37, 7, 32, 9, 38, 0, 42), OVAL(GEM, 0, 17, 12, 11),               \
        OVAL(MAIN, 0, 22, 10, 11), BOX(WHITE | PAIR, 2, 21, 7, 24),                                \
        BOX(DARK | PAIR, 3, 20, 6, 24), BOX(SEAM, -2, 28, 2, 29)

DRAWING(pilot, BUST(CLOTH, CERAMIC),
        POLY(GEM | NO_B, -12, 21, -10, 7, 8, 5, 12, 20, 6, 13, 0, 17, -2, 14),
        POLY(GEM | IF_B, -11, 17, -12, 5, -6, 7, -2, 1, 3, 6, 10, 3, 11, 17, 0, 13),
        BOX(GUNMETAL | IF_C, -12, 12, 12, 16), BOX(GLOW | PAIR | IF_C, 2, 12, 8, 15),
        BOX(CERAMIC | PAIR, 10, 18, 14, 27), LINE(GUNMETAL, 1, 1, 12, 27, 9, 30, 5, 30));
DRAWING(captain, BUST(CLOTH, GOLD), POLY(CLOTH | PAIR, 0, 2, 15, 6, 11, 14, 0, 14),
        BOX(GOLD, -11, 12, 11, 15), POLY(GUNMETAL | PAIR, 0, 15, 12, 15, 8, 18, 0, 19),
        DISC(GLOW, 0, 8, 2));
DRAWING(engineer, BUST(GUNMETAL, CLOTH), OVAL(GOLD, 0, 11, 12, 7), BOX(GOLD, -15, 14, 15, 18),
        DISC(GUNMETAL, 0, 10, 4), DISC(GLOW, 0, 10, 2),
        POLY(GEM | PAIR | NO_A, 0, 30, 5, 29, 9, 25, 7, 33, 0, 37));
DRAWING(medic, BUST(CERAMIC, CLOTH), POLY(CERAMIC | PAIR, 0, 4, 10, 5, 12, 16, 0, 15),
        LINE(CLOTH, 2, 2, -8, 11, -3, 11, -1, 7, 1, 13, 3, 11, 8, 11), BOX(GUNMETAL, 1, 18, 12, 25),
        BOX(GLOW, 2, 19, 8, 24));
DRAWING(android, OVAL(MAIN, 0, 47, 20, 12), OVAL(CLOTH | PAIR, 15, 42, 6, 5), DISC(GLOW, 0, 43, 2),
        BOX(GUNMETAL, -4, 28, 4, 38), BOX(GUNMETAL | PAIR, 10, 15, 15, 25),
        POLY(CLOTH | PAIR | IF_A, 12, 16, 17, 4, 16, 21), OVAL(MAIN, 0, 17, 12, 12),
        POLY(MAIN | PAIR | JOIN, 0, 18, 11, 20, 6, 32, 0, 33), BOX(CLOTH | OVER, -2, 4, 2, 14),
        POLY(DARK | PAIR, 0, 17, 10, 15, 9, 23, 0, 25), BOX(GLOW | PAIR | NO_B, 3, 19, 7, 22),
        BOX(GLOW | IF_B, -7, 19, 7, 21), BOX(SEAM, -3, 28, 3, 29));
DRAWING(ship, POLY(GLOW | PAIR, 2, 42, 8, 42, 5, 52), BOX(STEEL | PAIR, 15, 19, 17, 34),
        POLY(MAIN | PAIR, 3, 18, 18, 33, 18, 40, 3, 36), BOX(CLOTH | OVER | PAIR, 12, 20, 15, 42),
        BOX(GUNMETAL | PAIR, 2, 32, 8, 43), POLY(MAIN | PAIR, 0, -2, 3, 4, 6, 22, 4, 38, 0, 39),
        OVAL(GEM, 0, 18, 3, 7), BOX(WHITE, -1, 14, 0, 18));

const dk_design dk_scifi_supply_designs[] = {
    {cell, COLORS_HULL, .words = "cell battery capacitor"},
    {chip, COLORS_HULL, .words = "chip circuit processor module implant", .hints = "mod"},
    {core, COLORS_HULL, .words = "core reactor drive heart"},
    {keycard, COLORS_HULL, .words = "keycard card pass badge ticket key"},
    {medkit, COLORS_GREEN, .words = "medkit medpack kit"},
    {injector, COLORS_BRIGHT, .words = "injector stim stimpack syringe serum", .tilted = true},
    {credits, COLORS_PRECIOUS, .words = "credits scrip token chit", .hints = "currency money"},
    {scrap, COLORS_METAL, .words = "scrap salvage parts junk gear servo", .hints = "material"},
    {canister, COLORS_HULL, .words = "canister fuel tank coolant oxygen",
     .hints = "matter nanite gas"},
    {datapad, COLORS_HULL, .words = "datapad tablet log blueprint schematic chart scanner"},
    {crate, COLORS_HULL, .words = "crate chest cache locker cargo container", .fallback = true},
    {ammo, COLORS_HULL, .words = "ammo rounds slugs shells magazine"},
    {sample, COLORS_HULL, .words = "sample specimen embryo culture"},
    {beacon, COLORS_HULL, .words = "beacon transmitter antenna relay"},
    {ration, COLORS_BRIGHT, .words = "ration noodles meal", .hints = "food"},
    {pilot, COLORS_SKIN, .words = "pilot navigator", .hints = "crew character hero"},
    {captain, COLORS_SKIN, .words = "captain admiral commander"},
    {engineer, COLORS_SKIN, .words = "engineer mechanic miner"},
    {medic, COLORS_SKIN, .words = "medic doctor scientist"},
    {android, COLORS_HULL, .words = "android robot droid synth"},
    {ship, COLORS_HULL, .words = "ship starship fighter shuttle skiff", .tilted = true},
    {0}};
