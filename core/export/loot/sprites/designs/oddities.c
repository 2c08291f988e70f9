/* Spirits, plants, constructs and things with no shape to speak of. */
#include "export/loot/sprites/designs/designs.h"

DRAWING(ghost, OVAL(PALE, 0, 16, 11, 12),
        POLY(PALE | JOIN, -11, 16, 11, 16, 13, 41, 8, 37, 4, 45, 0, 38, -6, 46, -8, 38, -15, 42),
        CURVE(PALE | JOIN | PAIR, 7, 2, 9, 25, 17, 24, 20, 17), OVAL(DARK | PAIR, 5, 15, 3, 4),
        BOX(GLOW | PAIR, 4, 15, 6, 17), OVAL(DARK | IF_A, 0, 25, 3, 4),
        OVAL(DARK | NO_A, 0, 23, 4, 2));

DRAWING(wraith, POLY(MAIN, -9, 18, 9, 18, 10, 34, 15, 44, 6, 39, 4, 47, -2, 39, -7, 44, -8, 34),
        POLY(MAIN | PAIR, 6, 18, 18, 22, 18, 35, 14, 30, 12, 36, 7, 28),
        LINE(BONE | PAIR, 3, 1, 18, 23, 21, 21, 22, 25), LINE(SEAM | PAIR, 1, 1, 2, 26, 4, 37),
        OVAL(MAIN, 0, 14, 9, 9), POLY(MAIN | JOIN, -6, 8, -3, 1, 7, 8), OVAL(DARK, 0, 15, 6, 6),
        POLY(GLOW | PAIR, 1, 15, 5, 12, 4, 16), CURVE(STEEL | IF_A, 2, 2, -7, 23, 0, 31, 7, 23));

DRAWING(flame, DISC(MAIN, 0, 31, 14),
        POLY(MAIN | JOIN, -14, 30, -15, 14, -9, 19, -5, 7, -3, 11, 3, 2, 7, 16, 13, 10, 14, 30),
        DISC(PALE, 0, 33, 10), POLY(PALE | JOIN, -9, 30, -5, 18, -2, 22, 2, 14, 9, 30),
        DISC(MAIN | IF_A, 19, 18, 2), DISC(MAIN | IF_B, -19, 37, 2), DISC(MAIN, -11, 7, 1),
        EYES(4, 31), OVAL(DARK, 0, 37, 3, 2));

DRAWING(slime, OVAL(MAIN, 0, 32, 16, 14), OVAL(MAIN | JOIN, 0, 42, 21, 5),
        CURVE(MAIN | JOIN | IF_A, 10, 2, 0, 22, 1, 14, 6, 12), DISC(MAIN | IF_B, 18, 20, 3),
        LINE(WHITE, 2, 2, -11, 26, -8, 23), DISC(PALE, 10, 39, 2), DISC(PALE, -12, 39, 1),
        OVAL(DARK | PAIR, 5, 31, 2, 4), BOX(WHITE | PAIR, 4, 29, 6, 31),
        CURVE(DARK, 2, 2, -3, 38, 0, 40, 3, 38));

DRAWING(golem, BOX(MAIN | PAIR, 3, 33, 10, 43), BOX(DEEP | PAIR, 2, 42, 12, 47),
        POLY(MAIN | PAIR, 0, 13, 14, 13, 12, 26, 8, 35, 0, 35), BOX(DEEP | PAIR, 14, 20, 20, 30),
        POLY(MAIN | PAIR, 13, 29, 22, 28, 22, 39, 14, 40),
        POLY(GEM | PAIR | IF_A, 13, 13, 18, 3, 20, 14),
        POLY(MAIN | PAIR, 10, 12, 18, 11, 22, 17, 20, 22, 11, 21),
        POLY(MAIN | PAIR, 0, 5, 5, 5, 7, 9, 6, 18, 0, 18), BOX(DARK, -5, 10, 5, 13),
        BOX(GLOW | PAIR, 1, 11, 4, 13), POLY(DARK | PAIR, 0, 20, 5, 25, 0, 30),
        POLY(GLOW | PAIR, 0, 22, 3, 25, 0, 28), LINE(SEAM | IF_B, 1, 1, -9, 23, -6, 28, -7, 32));

DRAWING(treant, LINE(WOOD | PAIR, 7, 2, 4, 38, 9, 44, 15, 46),
        LINE(WOOD | PAIR | JOIN, 5, 2, 6, 27, 16, 31, 20, 23),
        LINE(WOOD | PAIR | JOIN, 3, 1, 16, 31, 21, 35),
        POLY(WOOD | PAIR | JOIN, 0, 12, 9, 12, 7, 30, 9, 42, 0, 43),
        LINE(SEAM | PAIR, 1, 1, 3, 35, 5, 42), OVAL(MAIN | PAIR, 11, 13, 8, 6),
        OVAL(MAIN, 0, 9, 11, 8), DISC(GEM | PAIR | IF_A, 12, 13, 2), DISC(GEM | IF_A, 2, 7, 2),
        EYES(3, 23), POLY(DARK | PAIR, 0, 28, 4, 29, 4, 33, 0, 31));

DRAWING(plant, CURVE(MAIN, 5, 4, 0, 45, -7, 34, 0, 24),
        POLY(MAIN | PAIR, 0, 46, 8, 36, 21, 34, 14, 44),
        CURVE(DEEP | PAIR | IF_A, 3, 1, 3, 42, 20, 29, 20, 20),
        POLY(MAIN | PAIR, 0, 2, 5, 6, 13, 4, 12, 11, 18, 16, 12, 20, 12, 28, 0, 24),
        OVAL(GEM, 0, 16, 11, 10), OVAL(DARK, 0, 17, 8, 5),
        POLY(WHITE | PAIR, 0, 12, 2, 16, 4, 13, 6, 17, 7, 13),
        POLY(WHITE | PAIR, 1, 22, 3, 18, 5, 22));

DRAWING(mushroom, OVAL(BONE | PAIR, 6, 45, 4, 2), LINE(BONE | PAIR, 3, 3, 7, 31, 13, 36),
        OVAL(BONE, 0, 33, 9, 12), OVAL(DEEP, 0, 22, 17, 3), OVAL(MAIN, 0, 14, 15, 10),
        OVAL(MAIN | JOIN, 0, 18, 20, 5), DISC(BONE | OVER, -8, 11, 3), DISC(BONE | OVER, 5, 8, 2),
        DISC(BONE | OVER, 11, 16, 3), DISC(BONE | OVER | IF_A, -1, 17, 2), EYES(4, 31),
        OVAL(DARK, 0, 37, 2, 2));

DRAWING(eye, CURVE(MAIN | PAIR, 4, 2, 9, 20, 19, 18, 18, 10),
        CURVE(MAIN | PAIR, 4, 2, 4, 16, 8, 11, 7, 6), DISC(GLOW | PAIR, 18, 9, 2),
        DISC(GLOW | PAIR, 7, 5, 2), CURVE(DEEP | PAIR, 4, 1, 6, 36, 12, 41, 9, 46),
        DISC(MAIN, 0, 27, 14), OVAL(DARK, 0, 24, 10, 7), OVAL(WHITE, 0, 24, 9, 6),
        DISC(GEM, 0, 24, 5), OVAL(DARK, 0, 24, 1, 4), FANGS(6, 34));

DRAWING(kraken, CURVE(DEEP | PAIR, 6, 1, 7, 29, 20, 29, 22, 16, 16, 13),
        CURVE(MAIN | PAIR, 6, 1, 7, 31, 12, 42, 22, 43, 20, 35),
        CURVE(MAIN | PAIR, 6, 2, 3, 31, 3, 42, 9, 46), OVAL(MAIN, 0, 15, 12, 13),
        OVAL(MAIN | JOIN, 0, 26, 10, 7), DISC(PALE | OVER | IF_A, 5, 9, 2),
        DISC(PALE | OVER, -3, 13, 2), EYES(5, 24));

DRAWING(mimic, BOX(WOOD, -16, 31, 16, 46), BOX(DARK, -15, 19, 15, 32),
        POLY(WOOD | PAIR, 0, 6, 12, 6, 17, 11, 17, 20, 0, 20), BOX(GOLD | PAIR, 11, 7, 14, 20),
        BOX(GOLD | PAIR, 11, 32, 14, 46),
        POLY(WHITE | PAIR, 0, 20, 2, 25, 5, 20, 7, 25, 10, 20, 13, 26, 15, 20),
        POLY(WHITE | PAIR, 3, 32, 5, 28, 7, 32, 10, 27, 13, 32),
        CURVE(MAIN, 6, 5, 0, 30, 3, 35, -1, 41), EYES(5, 14));

DRAWING(totem, BOX(DEEP, -14, 41, 14, 47), POLY(MAIN | PAIR, 0, 14, 9, 14, 11, 41, 0, 41),
        POLY(MAIN | PAIR, 0, 11, 7, 11, 8, 6, 13, 6, 13, 17, 0, 17),
        POLY(GEM | PAIR, 0, 1, 4, 6, 0, 12), BOX(SEAM, -10, 37, 10, 38), EYES(4, 24), FANGS(5, 30));

const dk_design dk_oddity_designs[] = {
    {ghost, COLORS_PALLID, .words = "ghost apparition poltergeist banshee haunt",
     .hints = "spirit soul", .head = {0, 6}},
    {wraith, COLORS_DUSK, .words = "wraith specter spectre phantom shade reaper",
     .hints = "shadow death", .head = {0, 8}, .fallback = true},
    {flame, COLORS_BRIGHT, .words = "wisp willowisp elemental djinn efreet",
     .hints = "flame fire spark orb globe meteor", .head = {0, 17}},
    {slime, COLORS_BRIGHT, .words = "slime ooze jelly blob pudding sludge", .head = {0, 20},
     .fallback = true},
    {golem, COLORS_STONE, .words = "golem colossus automaton statue robot titan",
     .hints = "guardian construct", .head = {0, 7}},
    {treant, COLORS_GREEN, .words = "treant ent dryad oak willow thornhulk",
     .hints = "tree bramble thorn root", .head = {0, 7}},
    {plant, COLORS_GREEN, .words = "plant vine flower flytrap poppy mandrake bloom weed"},
    {mushroom, COLORS_BRIGHT, .words = "mushroom fungus toadstool shroom sporeling",
     .hints = "spore", .head = {0, 7}},
    {eye, COLORS_DUSK, .words = "gazer eyeball", .hints = "eye watcher", .fallback = true},
    {kraken, COLORS_BRIGHT, .words = "kraken octopus squid tentacle", .hints = "lurker",
     .head = {0, 7}},
    {mimic, COLORS_RED, .words = "mimic chest", .head = {0, 7}},
    {totem, COLORS_STONE,
     .words = "totem idol tower turret trap sentry spire obelisk barricade catapult",
     .hints = "door wall window hut tomb dummy"},
    {0}};
