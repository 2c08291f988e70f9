/* Demons, dragons and creatures that are half beast. */
#include "export/loot/sprites/designs/designs.h"

#define HOOVES LINE(DEEP | PAIR, 7, 3, 4, 33, 8, 38, 6, 43), BOX(DARK | PAIR, 4, 44, 9, 47)
#define BARE_CHEST                                                                                 \
    POLY(MAIN | PAIR, 0, 18, 11, 20, 6, 35, 0, 35), OVAL(PALE | PAIR, 4, 25, 4, 3),                \
        POLY(CLOTH | PAIR, 0, 33, 6, 33, 3, 41, 0, 42), BELT(7, 32)
#define BIG_ARMS LINE(MAIN | PAIR, 7, 5, 10, 22, 14, 27, 15, 31), DISC(MAIN | PAIR, 16, 32, 3)

DRAWING(demon, BAT_WINGS(DEEP, 3), CURVE(MAIN, 3, 1, 4, 38, 16, 46, 21, 38), HOOVES, BIG_ARMS,
        BARE_CHEST, CURVE(BONE | PAIR | IF_A, 4, 1, 4, 10, 11, 8, 8, 1),
        CURVE(BONE | PAIR | NO_A, 4, 1, 4, 9, 6, 4, 12, 2), OVAL(MAIN, 0, 14, 7, 7),
        POLY(MAIN | JOIN, -5, 18, 5, 18, 0, 24), EYES(3, 14), FANGS(4, 18));

DRAWING(imp, BAT_WINGS(DEEP, 11), CURVE(MAIN, 3, 1, 2, 37, 11, 46, 17, 40),
        POLY(MAIN, 14, 39, 20, 36, 19, 42), LINE(MAIN | PAIR, 4, 2, 3, 35, 6, 39, 4, 44),
        LINE(MAIN | PAIR, 3, 3, 5, 27, 9, 33), OVAL(MAIN, 0, 31, 6, 7), OVAL(PALE, 0, 32, 3, 4),
        CURVE(BONE | PAIR, 4, 1, 4, 13, 8, 10, 6, 5),
        POLY(MAIN | PAIR | IF_A, 7, 17, 14, 15, 7, 23), OVAL(MAIN, 0, 19, 8, 8), EYES(3, 19),
        FANGS(4, 23));

DRAWING(harpy, BAT_WINGS(CLOTH, 4), LINE(MAIN | PAIR, 5, 2, 3, 33, 4, 39, 3, 45),
        POLY(DEEP | PAIR, 0, 5, 6, 7, 10, 25, 0, 22),
        LINE(MAIN | PAIR, 3, 2, 6, 22, 10, 28, 14, 31),
        POLY(MAIN | PAIR, 0, 19, 6, 21, 4, 29, 6, 34, 0, 34),
        POLY(GOLD | PAIR, 0, 23, 6, 22, 4, 29, 0, 30),
        POLY(CLOTH | PAIR, 0, 30, 5, 30, 8, 38, 0, 41),
        CURVE(BONE | PAIR | IF_A, 3, 1, 4, 8, 8, 6, 7, 1), OVAL(MAIN, 0, 14, 6, 6),
        POLY(DEEP | PAIR, 0, 6, 6, 8, 7, 13, 0, 9), EYES(3, 14), BOX(DARK, -2, 18, 2, 19));

DRAWING(minotaur, HOOVES, BIG_ARMS, BARE_CHEST, CURVE(BONE | PAIR, 5, 1, 5, 10, 16, 10, 14, 1),
        OVAL(MAIN | PAIR, 9, 14, 3, 2), OVAL(MAIN, 0, 13, 7, 8),
        OVAL(BONE | OVER | IF_A, 3, 8, 4, 4), OVAL(PALE, 0, 19, 6, 4), EYES(3, 13),
        BOX(DARK | PAIR, 1, 18, 3, 20), CURVE(GOLD | IF_B, 2, 2, -2, 21, -3, 25, 3, 25, 2, 21));

DRAWING(goatman, HOOVES, ARMS(MAIN, MAIN), BARE_CHEST,
        CURVE(BONE | PAIR, 5, 2, 3, 8, 7, 2, 14, 5, 14, 14, 9, 13), OVAL(MAIN, 0, 12, 7, 6),
        OVAL(MAIN | JOIN, 0, 17, 4, 5), POLY(BONE, -3, 21, 3, 21, 0, 28), EYES(3, 12),
        BOX(DARK, -1, 17, 1, 19));

DRAWING(catfolk, CURVE(MAIN, 3, 3, 4, 36, 16, 45, 21, 38, 19, 33), LEGS(MAIN, PALE),
        ARMS(MAIN, PALE), POLY(MAIN | PAIR, 0, 19, 8, 21, 5, 35, 0, 35), OVAL(PALE, 0, 27, 3, 5),
        POLY(CLOTH | PAIR, 0, 33, 6, 33, 3, 41, 0, 42), BELT(6, 32),
        POLY(MAIN | PAIR, 2, 9, 9, 2, 9, 13), POLY(DARK | PAIR, 5, 8, 8, 5, 8, 10),
        OVAL(MAIN, 0, 14, 9, 7), BOX(SEAM | PAIR | IF_A, 1, 7, 2, 11), OVAL(PALE, 0, 18, 4, 3),
        EYES(4, 14), BOX(DARK, -1, 16, 1, 18), BOX(WHITE | PAIR, 2, 19, 3, 23));

DRAWING(lizardfolk, CURVE(MAIN, 9, 2, 0, 32, -7, 43, 8, 45, 20, 42, 19, 35), ARMS(MAIN, MAIN),
        POLY(MAIN | PAIR, 0, 19, 8, 21, 5, 37, 0, 38), OVAL(PALE, 0, 29, 4, 9),
        BOX(SEAM, -3, 27, 3, 28), BOX(SEAM, -3, 31, 3, 32),
        POLY(CLOTH | PAIR, 0, 2, 3, 7, 9, 4, 8, 10, 13, 12, 7, 18, 0, 18), OVAL(MAIN, 0, 13, 7, 6),
        OVAL(MAIN | JOIN, 0, 17, 5, 5), EYES(3, 13), FANGS(4, 18));

DRAWING(ape, LINE(MAIN | PAIR, 8, 7, 6, 35, 7, 42), OVAL(DEEP | PAIR, 7, 45, 5, 2),
        OVAL(MAIN, 0, 25, 13, 13), POLY(MAIN | PAIR | JOIN, 6, 13, 16, 10, 14, 14, 20, 15, 14, 22),
        OVAL(PALE, 0, 29, 7, 7), LINE(MAIN | PAIR, 9, 7, 13, 19, 18, 28, 17, 38),
        OVAL(DEEP | PAIR, 17, 42, 5, 4), CURVE(BONE | PAIR | IF_A, 4, 1, 6, 10, 12, 8, 11, 2),
        OVAL(MAIN, 0, 14, 9, 9), OVAL(DEEP, 0, 16, 7, 6), EYES(3, 14), FANGS(4, 18));

DRAWING(dragon, BAT_WINGS(DEEP, 2), CURVE(MAIN, 7, 1, 5, 41, 20, 46, 22, 36, 18, 31),
        OVAL(MAIN | PAIR, 9, 39, 6, 7), OVAL(MAIN, 0, 33, 9, 11),
        LINE(MAIN | JOIN, 9, 10, 0, 16, 0, 28), OVAL(GOLD, 0, 34, 5, 10), BOX(SEAM, -4, 30, 4, 31),
        BOX(SEAM, -5, 34, 5, 35), BOX(SEAM, -4, 38, 4, 39), LINE(MAIN | PAIR, 5, 4, 7, 31, 6, 43),
        OVAL(MAIN | PAIR, 8, 45, 5, 2), BOX(WHITE | PAIR, 6, 45, 7, 47),
        BOX(WHITE | PAIR, 9, 45, 10, 47), CURVE(BONE | PAIR, 4, 1, 4, 10, 8, 6, 7, 1),
        POLY(MAIN | PAIR | IF_A, 5, 11, 13, 11, 6, 18), OVAL(MAIN, 0, 13, 7, 6),
        OVAL(MAIN | JOIN, 0, 19, 5, 6), EYES(3, 13), BOX(DARK | PAIR, 1, 18, 2, 19), FANGS(4, 21));

DRAWING(hydra, CURVE(MAIN | PAIR, 7, 5, 5, 38, 16, 32, 15, 20),
        LINE(MAIN | JOIN, 8, 5, 0, 36, 0, 12), OVAL(MAIN | JOIN, 0, 39, 13, 8),
        OVAL(PALE, 0, 40, 6, 6), BOX(PALE | OVER, -1, 16, 1, 35), OVAL(DEEP | PAIR, 11, 45, 5, 2),
        POLY(CLOTH | PAIR, 0, 1, 2, 5, 6, 3, 6, 7, 9, 9, 4, 13, 0, 13),
        POLY(CLOTH | PAIR, 10, 18, 10, 13, 13, 15, 15, 10, 17, 15, 21, 13, 20, 19),
        OVAL(MAIN, 0, 10, 6, 5), OVAL(MAIN | JOIN, 0, 14, 4, 4), OVAL(MAIN | PAIR, 15, 19, 6, 5),
        OVAL(MAIN | PAIR | JOIN, 15, 23, 4, 4), BOX(GLOW | PAIR, 2, 9, 4, 11),
        BOX(GLOW | PAIR, 11, 18, 13, 20), BOX(GLOW | PAIR, 17, 18, 19, 20), FANGS(3, 14),
        BOX(DARK | PAIR, 12, 23, 18, 25), BOX(WHITE | PAIR, 13, 23, 14, 26),
        BOX(WHITE | PAIR, 16, 23, 17, 26));

const dk_design dk_fiend_designs[] = {
    {demon, COLORS_RED, .words = "demon devil archfiend gargoyle megademon",
     .hints = "fiend boss horror tormentor defiler vile", .head = {0, 9}, .hand = {-16, 32},
     .fallback = true},
    {imp, COLORS_RED, .words = "imp pixie sprite fairy familiar homunculus", .hints = "spawn",
     .head = {0, 13}, .fallback = true},
    {harpy, COLORS_PALLID, .words = "harpy succubus temptress siren fury", .head = {0, 8},
     .hand = {-15, 32}},
    {minotaur, COLORS_FUR, .words = "minotaur bovine cow bull ox", .head = {0, 8},
     .hand = {-16, 32}},
    {goatman, COLORS_FUR, .words = "goatman goatmen goat satyr faun ram", .hints = "clan",
     .head = {0, 8}, .hand = {-15, 32}},
    {catfolk, COLORS_FUR, .words = "cat panther tiger lion lynx werewolf gnoll", .head = {0, 9},
     .hand = {-15, 32}},
    {lizardfolk, COLORS_GREEN, .words = "naga lizardfolk lizardman gorgon lamia medusa merfolk",
     .head = {0, 9}, .hand = {-15, 32}},
    {ape, COLORS_FUR, .words = "ape yeti baboon gorilla monkey sasquatch wendigo brute",
     .head = {0, 8}},
    {dragon, COLORS_BRIGHT, .words = "dragon drake wyvern wyrm whelp", .head = {0, 9}},
    {hydra, COLORS_GREEN, .words = "hydra chimera", .head = {0, 7}},
    {0}};
