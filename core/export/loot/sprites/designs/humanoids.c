/* Monsters that walk upright and dress themselves, and what they carry. */
#include "export/loot/sprites/designs/designs.h"

DRAWING(goblin, LINE(MAIN | PAIR, 4, 3, 3, 37, 6, 41, 5, 44), OVAL(MAIN | PAIR, 7, 45, 4, 2),
        LINE(MAIN | PAIR, 4, 3, 6, 29, 11, 34, 14, 33), DISC(MAIN | PAIR, 15, 33, 2),
        POLY(CLOTH | PAIR, 0, 26, 6, 27, 8, 40, 4, 38, 0, 41), BOX(WOOD, -7, 34, 7, 36),
        POLY(MAIN | PAIR | IF_A, 7, 15, 20, 10, 15, 19, 8, 23),
        POLY(MAIN | PAIR | NO_A, 7, 15, 15, 16, 20, 22, 8, 23),
        POLY(DARK | IF_B, -4, 13, -3, 6, -1, 9, 1, 4, 2, 9, 5, 7, 4, 13), OVAL(MAIN, 0, 19, 10, 9),
        EYES(4, 18), OVAL(PALE, 0, 21, 2, 2), FANGS(5, 24), DISC(GOLD | IF_C, 12, 22, 2));

DRAWING(orc, LEGS(WOOD, WOOD), LINE(MAIN | PAIR, 8, 6, 10, 22, 14, 27, 15, 31),
        DISC(MAIN | PAIR, 16, 33, 4), POLY(MAIN | PAIR, 0, 17, 11, 19, 8, 35, 0, 35),
        LINE(WOOD, 3, 3, -8, 21, 6, 33), POLY(CLOTH | PAIR, 0, 34, 5, 34, 3, 42, 0, 43),
        BELT(8, 32), POLY(BONE | PAIR | IF_A, 10, 18, 17, 11, 15, 20),
        OVAL(STEEL | PAIR, 11, 20, 5, 4), POLY(MAIN | PAIR, 6, 10, 12, 7, 7, 16),
        OVAL(DARK | NO_B, 0, 5, 2, 3), OVAL(MAIN, 0, 13, 7, 8), OVAL(MAIN | JOIN, 0, 18, 8, 4),
        BOX(STEEL | OVER | IF_B, -7, 4, 7, 10), EYES(3, 13), BOX(DARK, -4, 18, 4, 19),
        BOX(WHITE | PAIR, 3, 16, 5, 19));

DRAWING(ogre, LINE(MAIN | PAIR, 8, 7, 6, 36, 7, 43), OVAL(MAIN | PAIR | JOIN, 8, 45, 5, 2),
        LINE(MAIN | PAIR, 9, 7, 12, 18, 17, 25, 17, 32), DISC(MAIN | PAIR, 17, 34, 4),
        OVAL(MAIN, 0, 25, 13, 13), OVAL(PALE, 0, 29, 9, 7), BOX(SEAM, -1, 30, 1, 32),
        POLY(WOOD | PAIR, 0, 35, 11, 33, 11, 39, 6, 38, 4, 42, 0, 41),
        LINE(CLOTH | IF_B, 3, 3, 9, 16, -9, 33), POLY(BONE | PAIR | IF_A, 3, 7, 8, 1, 7, 9),
        OVAL(MAIN, 0, 11, 7, 7), OVAL(MAIN | JOIN, 0, 16, 8, 5), EYES(3, 11),
        BOX(DARK, -5, 16, 5, 18), BOX(WHITE | PAIR, 3, 15, 5, 18));

DRAWING(rogue, POLY(DEEP | PAIR, 0, 18, 9, 20, 14, 43, 8, 41, 0, 43), LEGS(WOOD, WOOD),
        ARMS(MAIN, WOOD), POLY(MAIN | PAIR, 0, 19, 7, 20, 6, 31, 8, 37, 0, 36),
        LINE(WOOD | IF_A, 2, 2, -6, 22, 5, 31), BELT(7, 30), OVAL(MAIN, 0, 14, 8, 8),
        POLY(MAIN | JOIN, -6, 9, 2, 2, 6, 9), OVAL(DARK, 0, 15, 6, 5),
        BOX(GLOW | PAIR, 1, 13, 4, 15), POLY(CLOTH | PAIR | IF_B, 0, 17, 7, 16, 6, 21, 0, 25));

DRAWING(mage, POLY(MAIN | PAIR, 0, 19, 7, 20, 12, 47, 0, 47),
        POLY(CLOTH | PAIR, 0, 22, 2, 22, 4, 47, 0, 47), BOX(GOLD | OVER, -12, 44, 12, 46),
        DISC(BONE | PAIR, 15, 32, 2), POLY(MAIN | PAIR, 6, 20, 15, 29, 12, 38, 6, 29),
        BOX(GOLD, -6, 31, 6, 33), OVAL(DEEP, 0, 17, 7, 7), OVAL(DARK, 0, 18, 5, 5),
        POLY(BONE | PAIR | IF_B, 0, 20, 5, 19, 3, 26, 0, 31), BOX(GLOW | PAIR, 1, 17, 4, 19),
        POLY(MAIN, -7, 13, -2, 3, 4, 1, 10, 5, 4, 5, 7, 13), BOX(GOLD | OVER | IF_A, -7, 9, 7, 11),
        OVAL(MAIN, 0, 14, 13, 2));

DRAWING(priest, POLY(MAIN | PAIR, 0, 17, 8, 19, 12, 47, 0, 47), DISC(BONE | PAIR, 15, 32, 2),
        POLY(MAIN | PAIR, 6, 19, 15, 29, 12, 39, 6, 29), BOX(CLOTH | PAIR, 2, 20, 5, 43),
        BOX(GOLD | PAIR, 2, 41, 5, 44), POLY(DEEP | PAIR, 0, 18, 10, 18, 11, 23, 0, 27),
        OVAL(MAIN, 0, 13, 8, 8), POLY(MAIN | JOIN | PAIR, 0, 1, 7, 9, 0, 9),
        OVAL(DARK, 0, 15, 5, 5), OVAL(BONE | IF_A, 0, 15, 4, 5), BOX(DARK | PAIR, 1, 13, 4, 16),
        BOX(GLOW | PAIR, 1, 14, 3, 16), DISC(GOLD, 0, 27, 3), DISC(GLOW, 0, 27, 1));

DRAWING(hag, POLY(CLOTH | PAIR, 0, 20, 9, 22, 13, 47, 9, 44, 6, 47, 3, 44, 0, 47),
        ARMS(CLOTH, MAIN), BOX(WOOD, -8, 33, 8, 35), DISC(BONE | IF_A, 4, 37, 2),
        POLY(BONE | PAIR, 0, 12, 8, 13, 11, 29, 7, 26, 5, 30, 0, 22), OVAL(MAIN, 0, 19, 6, 7),
        EYES(3, 18), BOX(DARK, -3, 23, 3, 24), POLY(PALE, -1, 18, 1, 18, 2, 23, -2, 24),
        POLY(CLOTH, -7, 13, -4, 5, -10, 5, -3, 1, 2, 3, 7, 13), BOX(GEM | OVER, -7, 9, 7, 11),
        OVAL(CLOTH, 0, 13, 14, 2));

DRAWING(knight, POLY(CLOTH | PAIR, 0, 19, 10, 20, 14, 44, 0, 42), LEGS(MAIN, MAIN),
        ARMS(MAIN, MAIN), POLY(MAIN | PAIR, 0, 19, 9, 20, 6, 33, 0, 33),
        POLY(CLOTH | PAIR, 0, 23, 3, 23, 4, 39, 0, 42), BELT(7, 31),
        OVAL(MAIN | PAIR, 10, 22, 5, 4), CURVE(CLOTH | NO_A, 4, 2, 0, 7, 1, 2, 7, 2, 10, 8),
        CURVE(BONE | PAIR | IF_A, 4, 1, 6, 11, 12, 9, 11, 2), OVAL(MAIN, 0, 12, 7, 7),
        POLY(MAIN | JOIN | PAIR, 0, 12, 7, 12, 6, 20, 0, 22), BOX(DARK, -5, 12, 5, 15),
        BOX(DARK, -1, 14, 1, 19), BOX(GLOW | PAIR, 2, 13, 4, 14),
        POLY(GOLD | IF_B, 9, 27, 21, 27, 21, 36, 15, 43, 9, 36),
        POLY(CLOTH | IF_B, 11, 29, 19, 29, 19, 35, 15, 40, 11, 35));

DRAWING(person, LEGS(WOOD, WOOD), ARMS(CLOTH, MAIN),
        POLY(CLOTH | PAIR, 0, 20, 8, 21, 6, 31, 8, 38, 0, 38), BELT(7, 31),
        OVAL(STEEL | PAIR | IF_C, 9, 22, 4, 3), OVAL(WOOD, 0, 12, 8, 8), OVAL(MAIN, 0, 15, 6, 6),
        POLY(WOOD | PAIR | IF_A, 0, 18, 6, 16, 5, 22, 0, 26), BOX(GEM | IF_B, -7, 9, 7, 11),
        BOX(DARK | PAIR, 2, 14, 4, 16), BOX(SEAM, -2, 19, 2, 20));

DRAWING(skeleton, POLY(CLOTH | PAIR | IF_A, 0, 19, 9, 21, 12, 40, 8, 37, 5, 41, 0, 37),
        LINE(MAIN | PAIR, 3, 2, 3, 35, 6, 39, 5, 44), OVAL(MAIN | PAIR, 7, 45, 3, 2),
        LINE(MAIN | PAIR, 3, 2, 7, 22, 10, 29, 14, 31), DISC(MAIN | PAIR, 15, 32, 2),
        BOX(MAIN, -1, 19, 1, 35), OVAL(MAIN, 0, 35, 5, 2), OVAL(MAIN, 0, 25, 7, 6),
        BOX(DARK | PAIR, 1, 23, 6, 24), BOX(DARK | PAIR, 1, 26, 6, 27),
        BOX(DARK | PAIR, 1, 29, 4, 30), OVAL(MAIN, 0, 11, 8, 7), BOX(MAIN | JOIN, -5, 15, 5, 21),
        BOX(STEEL | OVER | IF_B, -8, 3, 8, 8), OVAL(DARK | PAIR, 4, 12, 3, 3),
        BOX(GLOW | PAIR, 3, 11, 5, 13), BOX(DARK, -1, 15, 1, 16), BOX(DARK, -4, 18, 4, 19),
        BOX(SEAM | PAIR, 1, 17, 2, 21), DISC(WOOD | IF_C, 15, 32, 6),
        DISC(STEEL | IF_C, 15, 32, 2));

DRAWING(zombie, LINE(WOOD, 6, 5, -4, 33, -6, 43), LINE(WOOD, 6, 5, 4, 33, 5, 38, 8, 43),
        OVAL(MAIN | PAIR, 8, 45, 4, 2), LINE(MAIN, 5, 3, 8, 23, 13, 29, 13, 38),
        LINE(MAIN, 5, 3, -8, 22, -12, 29, -15, 31), DISC(MAIN, 13, 39, 3), DISC(MAIN, -15, 31, 3),
        POLY(CLOTH, -10, 19, 11, 21, 11, 27, 7, 26, 8, 37, 3, 33, -1, 37, -7, 34, -7, 26, -11, 25),
        OVAL(MAIN | IF_A, 2, 28, 3, 3), BOX(BONE | IF_A, 0, 27, 4, 28), OVAL(MAIN, 2, 13, 8, 8),
        BOX(MAIN | JOIN, -2, 18, 6, 23), OVAL(GEM | OVER | IF_B, 6, 6, 5, 3), DISC(DARK, -2, 13, 3),
        DISC(GLOW, -2, 13, 2), BOX(DARK, 4, 13, 8, 15), BOX(DARK, -1, 18, 5, 21),
        BOX(WHITE, 0, 18, 2, 19), LINE(SEAM, 1, 1, -3, 8, 2, 9));

DRAWING(mummy, CURVE(MAIN, 2, 2, 14, 32, 20, 36, 17, 40, 21, 44), LEGS(MAIN, MAIN),
        ARMS(MAIN, MAIN), POLY(MAIN | PAIR, 0, 19, 8, 20, 7, 36, 0, 36),
        LINE(SEAM, 1, 1, -12, 27, 9, 22, -8, 23, 7, 30, -7, 32, 8, 35),
        LINE(SEAM | PAIR, 1, 1, 2, 38, 8, 39, 2, 42),
        POLY(GOLD | PAIR | IF_A, 0, 3, 7, 4, 12, 17, 8, 25, 0, 20),
        BOX(CLOTH | OVER | PAIR | IF_A, 6, 10, 11, 12),
        BOX(CLOTH | OVER | PAIR | IF_A, 6, 15, 12, 17), OVAL(MAIN, 0, 13, 7, 8),
        LINE(SEAM, 1, 1, -5, 7, 6, 9), LINE(SEAM, 1, 1, -6, 18, 6, 16),
        POLY(DARK, -6, 11, 6, 12, 6, 14, -6, 15), BOX(GLOW | PAIR, 2, 12, 4, 14));

DRAWING(vampire, POLY(DEEP | PAIR, 0, 19, 9, 20, 21, 30, 20, 45, 15, 40, 10, 46, 0, 43),
        POLY(CLOTH | PAIR, 0, 22, 12, 7, 10, 22), POLY(CLOTH | PAIR, 0, 22, 7, 22, 15, 39, 0, 42),
        LINE(DARK | PAIR, 5, 4, 3, 33, 4, 44), ARMS(DEEP, BONE),
        POLY(DEEP | PAIR, 0, 20, 7, 21, 6, 36, 0, 34), POLY(WHITE, -3, 21, 3, 21, 0, 30),
        DISC(GEM, 0, 24, 2), OVAL(BONE, 0, 13, 7, 8),
        POLY(DARK | PAIR, 0, 4, 5, 5, 8, 11, 4, 8, 0, 11), EYES(3, 14), FANGS(3, 18));

DRAWING(lich, POLY(MAIN | PAIR, 0, 18, 9, 20, 13, 46, 9, 42, 6, 47, 3, 42, 0, 47),
        POLY(DEEP | PAIR, 0, 22, 13, 8, 10, 23), DISC(BONE | PAIR, 15, 32, 2),
        POLY(MAIN | PAIR, 6, 20, 15, 29, 12, 39, 6, 29), POLY(DARK, -4, 22, 4, 22, 0, 37),
        BOX(BONE, -3, 24, 3, 25), BOX(BONE, -2, 27, 2, 28), OVAL(GOLD | PAIR, 9, 22, 4, 2),
        OVAL(BONE, 0, 13, 7, 6), BOX(BONE | JOIN, -4, 16, 4, 22), OVAL(DARK | PAIR, 3, 14, 2, 3),
        BOX(GLOW | PAIR, 2, 13, 4, 15), BOX(SEAM | PAIR, 1, 19, 2, 22),
        POLY(GOLD | PAIR, 0, 1, 3, 6, 7, 3, 7, 10, 0, 10), DISC(GEM, 0, 7, 2));

const dk_design dk_humanoid_designs[] = {
    {goblin, COLORS_GREEN,
     .words = "goblin kobold gremlin gnome fallen fetish doll ratman bogle redcap",
     .hints = "minion runt", .head = {0, 12}, .hand = {-15, 33}, .fallback = true},
    {orc, COLORS_GREEN, .words = "orc orcish hobgoblin bugbear",
     .hints = "raider marauder berserker reaver slayer", .head = {0, 8}, .hand = {-16, 33}},
    {ogre, COLORS_SKIN, .words = "ogre troll giant cyclops ettin blunderbore overseer",
     .hints = "mauler butcher smith hulk pinhead bighead", .head = {0, 7}, .hand = {-17, 34},
     .fallback = true},
    {rogue, COLORS_DUSK,
     .words = "rogue bandit thief assassin cutpurse brigand poacher smuggler highwayman",
     .hints = "hunter archer ranger stalker scout lancer", .head = {0, 9}, .hand = {-15, 32},
     .occupation = true},
    {mage, COLORS_DUSK, .words = "wizard sorcerer sorceress warlock necromancer summoner",
     .hints = "mage magus caster shaman vizier elder", .hand = {-15, 32}, .occupation = true},
    {priest, COLORS_DUSK,
     .words = "priest cultist acolyte monk zealot cantor sexton abbot council hierophant",
     .hints = "faithful prophet oracle", .head = {0, 8}, .hand = {-15, 32}, .occupation = true},
    {hag, COLORS_GREEN, .words = "hag crone witch", .hand = {-15, 32}, .occupation = true},
    {knight, COLORS_METAL, .words = "knight paladin revenant templar valkyrie",
     .hints = "guard warrior soldier sentinel warden captain champion king lord", .head = {0, 8},
     .hand = {-15, 32}, .occupation = true},
    {person, COLORS_SKIN,
     .words = "human barbarian pirate peasant merchant dwarf elf mercenary hireling",
     .hints = "man woman thug wanderer", .head = {0, 8}, .hand = {-15, 32}, .occupation = true},
    {skeleton, COLORS_BONE, .words = "skeleton skeletal", .hints = "bone skull", .head = {0, 7},
     .hand = {-15, 32}},
    {zombie, COLORS_PALLID, .words = "zombie ghoul wight draugr ghast",
     .hints = "corpse dead undead drowned reanimated walker", .head = {2, 8}, .hand = {-15, 31}},
    {mummy, COLORS_BONE, .words = "mummy pharaoh embalmed unraveler", .head = {0, 8},
     .hand = {-15, 32}},
    {vampire, COLORS_DUSK, .words = "vampire nosferatu", .hints = "count countess baron",
     .head = {0, 7}, .hand = {-15, 32}},
    {lich, COLORS_DUSK, .words = "lich", .hand = {-15, 32}},
    {0}};

DRAWING(held_sword, POLY(STEEL, -2, -3, -2, -19, 0, -23, 2, -19, 2, -3), BOX(GOLD, -4, -5, 4, -3),
        BOX(GOLD, -1, 2, 1, 5));
DRAWING(held_dagger, POLY(STEEL, -2, -3, -2, -10, 0, -15, 2, -10, 2, -3), BOX(WOOD, -3, -4, 3, -2));
DRAWING(held_axe, BOX(WOOD, -1, -21, 1, 7),
        POLY(STEEL, 3, -18, -2, -18, -5, -22, -7, -16, -5, -10, -2, -14, 3, -14));
DRAWING(held_club, LINE(WOOD, 2, 7, 0, 4, -1, -16), BOX(STEEL, -6, -15, -3, -13),
        BOX(STEEL, 1, -18, 4, -16));
DRAWING(held_spear, BOX(WOOD, -1, -20, 1, 14), POLY(STEEL | PAIR, 0, -30, 3, -22, 0, -18),
        BOX(CLOTH, -2, -19, 2, -17));
DRAWING(held_staff, BOX(WOOD, -1, -19, 1, 14), DISC(GEM, 0, -22, 4), DISC(WHITE, -1, -23, 1),
        BOX(GOLD, -2, -19, 2, -17));
DRAWING(held_bow, BOX(WHITE, 2, -13, 3, 11), CURVE(WOOD, 2, 2, 2, -14, -4, -8, -4, 6, 2, 12));

/* The fallbacks may be given to any monster that has a hand. */
const dk_design dk_held_designs[] = {
    {held_sword, .words = "swordsman knight warrior soldier captain king lord warlord champion",
     .fallback = true},
    {held_dagger, .words = "thief assassin cutpurse bandit rogue flayer carver", .fallback = true},
    {held_axe, .words = "axe raider marauder berserker reaver butcher minotaur barbarian",
     .fallback = true},
    {held_club, .words = "club ogre troll brute giant mauler thug smith"},
    {held_spear, .words = "spear spearman spearwoman lancer pikeman guard sentinel",
     .fallback = true},
    {held_staff, .words =
                     "mage magus wizard sorcerer sorceress warlock necromancer summoner shaman "
                     "witch hag lich priest caster cantor druid hexer abbot"},
    {held_bow, .words = "archer ranger hunter huntress bowman poacher scout"},
    {0}};

DRAWING(worn_crown, POLY(GOLD | PAIR, 0, -7, 3, -3, 6, -6, 5, 1, 0, 1), BOX(GEM, -1, -3, 1, -1));

const dk_design dk_worn_designs[] = {
    {worn_crown, .words = "king queen prince princess lord overlord warlord emperor empress tyrant "
                          "chief chieftain matriarch monarch regent boss"},
    {0}};
