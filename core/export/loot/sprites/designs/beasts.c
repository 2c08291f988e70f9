/* Animals. Those seen from the side face right, towards their drop on a card. */
#include "export/loot/sprites/designs/designs.h"

DRAWING(wolf, CURVE(MAIN, 6, 2, -14, 27, -21, 24, -20, 14),
        LINE(DEEP, 5, 3, -8, 32, -7, 39, -8, 45), LINE(DEEP, 5, 3, 8, 32, 11, 45),
        OVAL(MAIN, -4, 29, 12, 7), LINE(MAIN | JOIN, 8, 3, -12, 31, -16, 39, -14, 45),
        LINE(MAIN | JOIN, 7, 3, 3, 32, 4, 45),
        POLY(DEEP, -8, 23, -4, 17, -2, 20, 1, 13, 4, 16, 12, 22, 10, 33, 6, 36, 0, 30),
        POLY(MAIN, 5, 16, 6, 7, 11, 14), POLY(DEEP, 11, 14, 14, 8, 15, 17),
        OVAL(MAIN, 11, 20, 7, 7), POLY(MAIN | JOIN, 14, 17, 23, 21, 22, 24, 12, 25),
        POLY(PALE, 10, 24, 21, 27, 19, 29, 9, 28), LINE(DARK, 2, 2, 14, 24, 20, 25),
        BOX(WHITE, 16, 24, 17, 26), BOX(WHITE, 19, 24, 20, 27), BOX(DARK, 21, 20, 23, 22),
        EYE(13, 19));

DRAWING(boar, CURVE(MAIN, 2, 1, -17, 28, -22, 26, -20, 21), LINE(DEEP, 5, 4, -7, 36, -6, 45),
        LINE(DEEP, 5, 4, 8, 36, 10, 45),
        POLY(DEEP, -15, 24, -12, 17, -9, 19, -5, 13, -2, 16, 2, 11, 4, 15, 8, 14, 8, 24),
        OVAL(MAIN, -3, 29, 16, 11), LINE(MAIN | JOIN, 7, 4, -13, 35, -14, 45),
        LINE(MAIN | JOIN, 7, 4, 2, 36, 2, 45), OVAL(MAIN, 11, 29, 8, 9),
        POLY(MAIN | JOIN, 14, 24, 22, 30, 21, 37, 12, 37), POLY(DEEP, 5, 24, 5, 16, 11, 21),
        OVAL(PALE, 21, 33, 2, 4), CURVE(BONE, 3, 1, 14, 36, 18, 35, 18, 27), EYE(13, 27));

DRAWING(bear, OVAL(MAIN | PAIR, 8, 42, 6, 5), OVAL(MAIN, 0, 30, 13, 14), OVAL(PALE, 0, 33, 7, 8),
        LINE(MAIN | PAIR, 8, 7, 11, 24, 17, 26, 18, 19), BOX(WHITE | PAIR, 16, 13, 17, 17),
        BOX(WHITE | PAIR, 19, 13, 20, 17), DISC(MAIN | PAIR, 7, 6, 3), DISC(SEAM | PAIR, 7, 6, 1),
        OVAL(MAIN, 0, 14, 10, 9), OVAL(PALE, 0, 18, 5, 4), EYES(4, 13), BOX(DARK, -2, 15, 2, 17),
        FANGS(3, 19));

DRAWING(rat, CURVE(PALE, 3, 1, -14, 40, -23, 37, -21, 24, -13, 22, -15, 16),
        OVAL(MAIN, -4, 35, 13, 10), OVAL(MAIN, -9, 40, 6, 5), OVAL(PALE, -6, 45, 5, 2),
        LINE(PALE, 3, 2, 6, 40, 7, 45, 10, 45), DISC(DEEP, 12, 22, 4), OVAL(MAIN, 10, 31, 8, 7),
        POLY(MAIN | JOIN, 13, 26, 23, 34, 12, 38), DISC(MAIN, 5, 23, 5), DISC(PALE, 5, 23, 3),
        DISC(DARK, 22, 34, 1), BOX(WHITE, 17, 36, 19, 40), EYE(13, 30));

DRAWING(porcupine,
        POLY(BONE, -14, 40, -23, 33, -16, 32, -22, 22, -13, 25, -15, 13, -7, 21, -4, 9, 0, 30),
        POLY(BONE | JOIN, -4, 30, -1, 20, 5, 11, 5, 22, 12, 17, 9, 30), OVAL(MAIN, -3, 35, 14, 10),
        LINE(BONE, 3, 1, -8, 34, -14, 28), LINE(BONE, 3, 1, -2, 31, -5, 24),
        OVAL(DEEP | PAIR, 8, 45, 4, 2), OVAL(PALE, 11, 36, 7, 7),
        POLY(PALE | JOIN, 14, 31, 23, 38, 13, 42), DISC(DARK, 22, 38, 1),
        BOX(WHITE, 16, 40, 18, 43), EYE(13, 35));

DRAWING(bat, BAT_WINGS(DEEP, 9), LINE(DEEP | PAIR, 2, 2, 2, 34, 4, 39), OVAL(MAIN, 0, 28, 6, 8),
        POLY(MAIN | PAIR, 1, 16, 8, 6, 7, 20), POLY(SEAM | PAIR, 4, 15, 7, 10, 6, 16),
        OVAL(MAIN, 0, 20, 7, 6), EYES(3, 20), FANGS(3, 24));

DRAWING(bird,
        POLY(MAIN | PAIR, 4, 20, 12, 9, 23, 5, 20, 12, 23, 14, 19, 19, 21, 22, 15, 26, 15, 30, 5,
             31),
        LINE(SEAM | PAIR, 1, 1, 19, 13, 9, 21, 18, 20),
        POLY(DEEP | PAIR, 0, 32, 4, 32, 9, 43, 3, 41, 0, 45),
        LINE(GOLD | PAIR, 2, 2, 3, 34, 4, 40, 6, 42), OVAL(MAIN, 0, 27, 7, 9),
        OVAL(PALE, 0, 28, 4, 6), OVAL(BONE | IF_A, 0, 21, 7, 3),
        POLY(CLOTH | IF_B, -3, 11, -2, 5, 0, 8, 3, 4, 3, 11), OVAL(MAIN, 0, 15, 6, 6), EYES(3, 14),
        POLY(GOLD | PAIR, 0, 15, 3, 17, 0, 24));

DRAWING(serpent, CURVE(MAIN, 6, 1, -10, 42, -21, 41, -20, 29), OVAL(MAIN, 0, 42, 15, 5),
        OVAL(MAIN, 1, 36, 11, 4), OVAL(DEEP | IF_A, 0, 16, 12, 11),
        CURVE(MAIN, 8, 8, 3, 35, -5, 28, 0, 18), CURVE(PALE | OVER, 3, 4, 2, 35, -4, 28, 0, 20),
        LINE(SEAM | PAIR, 2, 2, 7, 41, 9, 46), OVAL(MAIN, 0, 11, 8, 6),
        OVAL(MAIN | JOIN, 0, 15, 5, 5), EYES(4, 11), FANGS(4, 16), LINE(GEM, 2, 2, 0, 19, 0, 23));

DRAWING(lizard, CURVE(MAIN, 8, 1, -8, 36, -22, 35, -21, 20, -12, 19),
        POLY(CLOTH, -12, 32, -9, 24, -6, 28, -2, 21, 1, 27, 5, 20, 8, 28, 0, 34),
        LINE(DEEP, 4, 3, 9, 37, 13, 41, 13, 45, 16, 45), OVAL(MAIN, -1, 35, 13, 7),
        OVAL(PALE | OVER, 0, 41, 10, 3), LINE(MAIN, 6, 3, -8, 37, -12, 41, -10, 45, -6, 45),
        LINE(MAIN, 5, 3, 4, 37, 2, 41, 4, 45, 7, 45), OVAL(MAIN, 13, 28, 7, 6),
        OVAL(MAIN | JOIN, 17, 30, 6, 4), LINE(DARK, 1, 1, 13, 31, 22, 31),
        BOX(WHITE, 19, 31, 20, 33), EYE(14, 27));

DRAWING(toad, OVAL(MAIN | PAIR, 15, 38, 6, 8), OVAL(DEEP | PAIR, 17, 45, 6, 2),
        OVAL(MAIN, 0, 32, 15, 13), DISC(MAIN | PAIR | JOIN, 8, 20, 5), OVAL(PALE, 0, 38, 9, 7),
        LINE(MAIN | PAIR, 5, 3, 10, 36, 8, 45, 5, 45), DISC(GLOW | PAIR, 8, 20, 3),
        BOX(DARK | PAIR, 6, 19, 10, 21), CURVE(DARK, 2, 2, -11, 30, -6, 27, 6, 27, 11, 30),
        DISC(CLOTH | OVER | PAIR | IF_A, 17, 35, 2), CURVE(GEM | IF_B, 3, 3, 2, 29, 4, 33, 3, 36));

DRAWING(fish, POLY(DEEP, -10, 26, -23, 14, -19, 26, -23, 38), POLY(DEEP, -8, 19, -5, 7, 8, 17),
        OVAL(MAIN, 3, 27, 18, 11), OVAL(PALE | OVER, 4, 36, 15, 5),
        POLY(DEEP, 3, 30, -6, 40, -3, 29), POLY(DARK, 9, 30, 21, 26, 19, 33),
        POLY(WHITE, 13, 29, 15, 32, 17, 28, 19, 31, 20, 26), CURVE(SEAM, 1, 1, 6, 20, 3, 25, 6, 30),
        EYE(12, 23));

DRAWING(steed, CURVE(CLOTH, 3, 5, -15, 24, -21, 26, -20, 38), LINE(DEEP, 4, 3, -8, 30, -6, 45),
        LINE(DEEP, 4, 3, 8, 30, 14, 34, 12, 40), CURVE(CLOTH, 5, 5, 9, 7, 3, 12, 0, 21),
        OVAL(MAIN, -4, 27, 13, 7), LINE(MAIN | JOIN, 7, 3, -12, 29, -15, 38, -13, 45),
        LINE(MAIN | JOIN, 6, 3, 4, 30, 4, 45), LINE(MAIN | JOIN, 10, 7, 4, 25, 10, 12),
        LINE(BONE | IF_A, 3, 1, 12, 9, 17, 2), POLY(MAIN, 8, 10, 8, 3, 12, 9),
        LINE(MAIN, 9, 5, 12, 12, 19, 18), EYE(13, 12));

const dk_design dk_beast_designs[] = {
    {wolf, COLORS_FUR, .words = "wolf wolves hound dog jackal fox warg hyena coyote",
     .hints = "beast", .head = {10, 14}, .fallback = true},
    {boar, COLORS_FUR, .words = "boar pig hog rhino behemoth mammoth siegebeast", .head = {11, 21}},
    {bear, COLORS_FUR, .words = "bear badger wolverine", .head = {0, 7}},
    {rat, COLORS_FUR, .words = "rat mouse mole weasel rabbit bunny hare", .head = {11, 24}},
    {porcupine, COLORS_FUR, .words = "porcupine hedgehog urchin quillrat",
     .hints = "quill spike spine", .head = {11, 30}},
    {bat, COLORS_DUSK, .words = "bat gloombat batdemon", .hints = "wing", .head = {0, 15}},
    {bird, COLORS_DUSK,
     .words =
         "bird crow raven hawk eagle vulture buzzard owl roc phoenix griffin raptor parrot chicken",
     .head = {0, 11}},
    {serpent, COLORS_GREEN, .words = "serpent snake viper cobra adder asp python eel",
     .head = {0, 7}},
    {lizard, COLORS_GREEN, .words = "lizard salamander basilisk crocodile newt gecko leaper",
     .head = {13, 23}, .fallback = true},
    {toad, COLORS_GREEN, .words = "toad frog frogdemon regurgitator", .head = {0, 19}},
    {fish, COLORS_BRIGHT, .words = "fish shark piranha leviathan angler", .head = {9, 18}},
    {steed, COLORS_FUR, .words = "horse steed unicorn stag deer elk kelpie mare camel",
     .head = {10, 8}},
    {0}};
