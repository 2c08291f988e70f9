/* Things to wear. */
#include "export/loot/sprites/designs/designs.h"

DRAWING(helm, CURVE(CLOTH | IF_A, 7, 3, 0, 12, 1, 4, 12, 3, 18, 14), OVAL(MAIN, 0, 23, 14, 14),
        POLY(MAIN | PAIR | JOIN, 0, 23, 14, 23, 14, 39, 5, 45, 0, 45),
        POLY(DARK | PAIR | IF_B, 0, 24, 11, 23, 10, 28, 4, 30, 4, 45, 0, 45),
        BOX(DARK | PAIR | NO_B, 2, 24, 12, 28), BOX(DARK | PAIR | NO_B, 5, 33, 6, 38),
        BOX(DARK | PAIR | NO_B, 8, 32, 9, 37), BOX(GOLD | IF_C, -14, 20, 14, 23),
        POLY(GOLD | PAIR, 0, 9, 2, 9, 2, 32, 0, 35));
DRAWING(horned_helm, CURVE(BONE | PAIR, 8, 1, 10, 24, 21, 20, 18, 4), OVAL(MAIN, 0, 26, 13, 14),
        POLY(MAIN | PAIR | JOIN, 0, 26, 13, 26, 13, 39, 7, 44, 0, 40), BOX(DARK, -8, 29, 8, 41),
        BOX(GOLD, -14, 25, 14, 29), POLY(GOLD | PAIR, 0, 11, 2, 11, 2, 35, 0, 38),
        DISC(GEM | IF_A, 0, 26, 3));
DRAWING(cap, CURVE(CLOTH | IF_A, 3, 5, 9, 26, 13, 14, 19, 9), OVAL(MAIN, 0, 27, 15, 15),
        BOX(CLEAR, -16, 33, 16, 44), LINE(SEAM | PAIR, 1, 1, 1, 13, 6, 20, 7, 29),
        LINE(MAIN | PAIR | IF_B, 7, 5, 11, 33, 12, 39), LINE(DEEP, 6, 6, -14, 31, 14, 31),
        BOX(GOLD | PAIR, 3, 30, 5, 32), BOX(GOLD | PAIR, 10, 30, 12, 32));
DRAWING(hat, OVAL(MAIN, 0, 36, 21, 6),
        POLY(MAIN, -11, 35, -4, 9, 4, 3, 16, 10, 6, 11, 11, 35, 0, 37), BOX(CLOTH, -10, 29, 10, 34),
        BOX(GOLD, -3, 28, 3, 35), BOX(DARK, -1, 30, 1, 33));
DRAWING(hood, POLY(MAIN | PAIR, 0, 28, 11, 28, 19, 40, 0, 46), OVAL(MAIN, 0, 22, 14, 14),
        POLY(MAIN | JOIN, -10, 13, 3, 3, 11, 14), OVAL(DEEP, 0, 24, 10, 10),
        OVAL(DARK, 0, 25, 8, 9), DISC(GOLD, 0, 38, 3));
DRAWING(crown, OVAL(CLOTH | IF_A, 0, 25, 13, 11),
        POLY(MAIN | PAIR, 0, 10, 7, 25, 18, 14, 15, 37, 0, 38), DISC(MAIN | PAIR, 18, 13, 3),
        DISC(MAIN, 0, 9, 3), LINE(MAIN, 5, 5, -14, 37, 14, 37), DISC(GEM, 0, 28, 4),
        DISC(GEM | PAIR, 10, 30, 2));
DRAWING(circlet, OVAL(MAIN, 0, 28, 19, 9), OVAL(CLEAR, 0, 26, 16, 5),
        POLY(MAIN | PAIR, 0, 16, 4, 26, 10, 24, 9, 35, 0, 39), OVAL(GEM, 0, 30, 3, 4),
        DISC(GEM | PAIR | IF_A, 13, 32, 2));
DRAWING(mask, POLY(CLOTH | PAIR | IF_A, 0, 1, 4, 9, 12, 2, 12, 11, 21, 9, 13, 22, 0, 20),
        CURVE(BONE | PAIR | NO_A, 5, 1, 8, 14, 17, 11, 15, 2), OVAL(MAIN, 0, 23, 13, 14),
        POLY(MAIN | PAIR | JOIN, 0, 26, 12, 28, 6, 42, 0, 45),
        POLY(DARK | PAIR, 2, 25, 10, 19, 10, 26, 4, 27),
        LINE(GEM | OVER | PAIR, 2, 2, 8, 29, 7, 35), DISC(GEM | IF_B, 0, 16, 2), FANGS(5, 36));

#define SLEEVES(ink) LINE((ink) | PAIR, 9, 7, 11, 13, 17, 25)
#define TRUNK POLY(MAIN | PAIR, 0, 7, 12, 8, 12, 20, 10, 31, 13, 43, 0, 44), OVAL(DARK, 0, 7, 5, 4)

DRAWING(plate, POLY(DEEP | PAIR, 0, 31, 10, 31, 14, 43, 0, 45), BOX(SEAM, -13, 39, 13, 40),
        LINE(DEEP | PAIR, 7, 6, 15, 15, 17, 25),
        POLY(MAIN | PAIR, 0, 7, 12, 8, 13, 21, 9, 33, 0, 35), OVAL(MAIN | PAIR, 6, 18, 6, 6),
        OVAL(GOLD, 0, 8, 7, 4), OVAL(DARK, 0, 7, 5, 3),
        POLY(BONE | PAIR | IF_B, 13, 9, 21, 2, 19, 12), OVAL(MAIN | PAIR, 15, 13, 7, 6),
        BOX(GOLD | OVER | PAIR | IF_C, 10, 16, 22, 19), DISC(GEM | IF_A, 0, 21, 3), BELT(10, 32));
DRAWING(mail, SLEEVES(MAIN), TRUNK,
        LINE(SEAM | PAIR, 1, 1, 0, 13, 3, 16, 6, 13, 9, 16, 12, 13, 15, 16),
        LINE(SEAM | PAIR, 1, 1, 0, 18, 3, 21, 6, 18, 9, 21, 12, 18, 17, 22),
        LINE(SEAM | PAIR, 1, 1, 0, 23, 3, 26, 6, 23, 9, 26),
        LINE(SEAM | PAIR, 1, 1, 0, 36, 3, 39, 6, 36, 9, 39, 12, 36),
        BOX(GOLD | OVER | IF_A, -13, 41, 13, 45),
        POLY(CLOTH | PAIR | IF_B, 0, 12, 5, 11, 5, 44, 0, 46), BELT(11, 30));
DRAWING(jerkin, SLEEVES(CLOTH), TRUNK, POLY(DARK, -3, 9, 3, 9, 0, 25), BOX(BONE, -3, 14, 3, 15),
        BOX(BONE, -2, 18, 2, 19), BOX(SEAM, -1, 33, 1, 44), OVAL(DEEP | PAIR | IF_A, 13, 11, 6, 4),
        BOX(STEEL | PAIR | IF_B, 6, 18, 8, 20), BOX(STEEL | PAIR | IF_B, 6, 24, 8, 26),
        BOX(STEEL | PAIR | IF_B, 6, 37, 8, 39), BELT(11, 30));
DRAWING(robe, POLY(MAIN | PAIR, 7, 7, 14, 10, 21, 27, 14, 32, 8, 19),
        BOX(GOLD | OVER | PAIR, 13, 27, 22, 32),
        POLY(MAIN | PAIR, 0, 5, 9, 7, 8, 24, 14, 46, 0, 46),
        POLY(CLOTH | PAIR | IF_A, 0, 24, 2, 24, 5, 46, 0, 46), BOX(GOLD | OVER, -14, 43, 14, 45),
        POLY(GOLD, -7, 5, 7, 5, 0, 19), POLY(DARK, -4, 5, 4, 5, 0, 13), BOX(CLOTH, -8, 23, 8, 26));
DRAWING(cloak, POLY(MAIN | PAIR, 0, 8, 10, 11, 20, 42, 11, 45, 0, 43),
        POLY(CLOTH | PAIR, 0, 15, 9, 44, 0, 42), LINE(SEAM | PAIR, 1, 1, 8, 20, 14, 42),
        OVAL(PALE, 0, 10, 11, 6), OVAL(DARK, 0, 8, 6, 3), DISC(GOLD, 0, 16, 3),
        DISC(GEM, 0, 16, 1));

DRAWING(shield, POLY(MAIN | PAIR, 0, 3, 8, 6, 17, 5, 17, 24, 11, 38, 0, 46),
        POLY(CLOTH | PAIR, 0, 7, 8, 9, 14, 9, 14, 24, 9, 36, 0, 42), BOX(GOLD | IF_A, -2, 8, 2, 40),
        BOX(GOLD | JOIN | IF_A, -14, 18, 14, 22),
        POLY(BONE | PAIR | NO_A, 0, 15, 12, 26, 10, 32, 0, 22), DISC(GOLD | IF_B, 0, 20, 5),
        DISC(GEM | IF_B, 0, 20, 3));
DRAWING(buckler, DISC(MAIN, 0, 24, 18), DISC(WOOD | IF_A, 0, 24, 15), DISC(CLOTH | NO_A, 0, 24, 15),
        BOX(SEAM | PAIR | IF_A, 5, 10, 6, 38),
        POLY(BONE | OVER | PAIR | IF_B, 0, 24, 13, 17, 15, 24, 13, 31), DISC(MAIN, 0, 24, 6),
        DISC(GOLD | PAIR, 8, 15, 1), DISC(GOLD | PAIR, 8, 33, 1), DISC(GEM | IF_C, 0, 24, 3));
DRAWING(tower_shield, POLY(MAIN | PAIR, 0, 2, 15, 6, 15, 42, 0, 46),
        POLY(CLOTH | PAIR, 0, 6, 12, 9, 12, 39, 0, 42),
        POLY(GOLD | PAIR, 0, 10, 3, 20, 10, 24, 3, 28, 0, 38), DISC(GEM, 0, 24, 3),
        BOX(GOLD | PAIR | IF_A, 8, 11, 10, 13), BOX(GOLD | PAIR | IF_A, 8, 35, 10, 37));

DRAWING(gloves, LINE(MAIN, 5, 4, -8, 22, -9, 10), LINE(MAIN, 5, 4, -3, 22, -3, 6),
        LINE(MAIN, 5, 4, 2, 22, 3, 7), LINE(MAIN, 5, 4, 7, 23, 9, 12),
        POLY(MAIN, -11, 19, 10, 19, 8, 34, -8, 34),
        LINE(MAIN | JOIN, 6, 4, -7, 30, -14, 26, -16, 20),
        POLY(DEEP | PAIR, 0, 33, 8, 33, 12, 45, 0, 45), BOX(GOLD, -9, 32, 9, 35),
        DISC(GEM | IF_A, 0, 26, 3), BOX(STEEL | IF_B, -10, 18, 10, 21));
DRAWING(boots, POLY(DEEP, 0, 6, 12, 6, 11, 26, 21, 31, 22, 37, 1, 37), BOX(CLOTH, -1, 5, 13, 10),
        POLY(MAIN, -17, 12, -3, 12, -4, 31, 8, 36, 10, 43, -16, 43), BOX(DARK, -16, 42, 10, 45),
        BOX(CLEAR, -9, 44, -4, 45), BOX(CLOTH, -18, 10, -2, 16), BOX(DEEP, -16, 27, -4, 30),
        BOX(GOLD, -10, 26, -6, 31), OVAL(STEEL | OVER | IF_A, 7, 38, 5, 4),
        BOX(DEEP | IF_B, -16, 20, -4, 23));
DRAWING(belt, OVAL(DEEP, 0, 21, 21, 9), OVAL(CLEAR, 0, 22, 17, 4),
        CURVE(MAIN, 7, 7, -18, 22, -12, 29, 12, 29, 18, 22), LINE(MAIN | IF_A, 5, 5, 8, 31, 12, 41),
        BOX(GOLD, -6, 23, 6, 35), BOX(DEEP, -3, 26, 3, 32), DISC(GEM | IF_B, 0, 29, 3),
        BOX(GOLD | PAIR, 11, 26, 13, 28));

const dk_design dk_armor_designs[] = {
    {helm, COLORS_METAL, .words = "helm helmet visor sallet casque basinet armet barbute morion"},
    {horned_helm, COLORS_METAL, .words = "antlers hornedhelm hornedhelmet"},
    {cap, COLORS_LEATHER, .words = "cap coif shako"},
    {hat, COLORS_DUSK, .words = "hat"},
    {hood, COLORS_DUSK, .words = "hood cowl"},
    {crown, COLORS_PRECIOUS, .words = "crown corona"},
    {circlet, COLORS_PRECIOUS, .words = "circlet diadem tiara coronet"},
    {mask, COLORS_BONE, .words = "mask visage guise headdress", .hints = "pelt spirit feathers"},
    {plate, COLORS_METAL, .words = "plate cuirass breastplate",
     .hints = "armor armour torso body chest shell husk", .fallback = true},
    {mail, COLORS_METAL, .words = "mail hauberk"},
    {jerkin, COLORS_LEATHER,
     .words = "jerkin tunic coat vest gambeson doublet shirt brigandine leather quilted padded "
              "hide skin fleece"},
    {robe, COLORS_DUSK, .words = "robe gown vestment shroud"},
    {cloak, COLORS_DUSK, .words = "cloak cape mantle"},
    {shield, COLORS_METAL, .words = "shield aegis heater", .hints = "ward barrier defender"},
    {buckler, COLORS_METAL, .words = "buckler targe rondache roundshield"},
    {tower_shield, COLORS_METAL, .words = "pavise scutum bulwark towershield"},
    {gloves, COLORS_LEATHER, .words = "gloves mitts mittens"},
    {gloves, COLORS_METAL, .words = "gauntlets bracers vambraces"},
    {boots, COLORS_LEATHER, .words = "boots shoes slippers sandals"},
    {boots, COLORS_METAL, .words = "greaves sabatons"},
    {belt, COLORS_LEATHER, .words = "belt sash girdle", .hints = "coil"},
    {0}};
