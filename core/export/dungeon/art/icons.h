/* The icons on a map. Each fits one tile, and is drawn round the point 0, 0. */
#ifndef DELVEKIT_EXPORT_DUNGEON_ART_ICONS_H
#define DELVEKIT_EXPORT_DUNGEON_ART_ICONS_H

#include "delvekit/dungeon.h"
#include "export/draw/scene.h"

/* The order is that of the legend and of the tile sheet, where users rely on it: only append. */
typedef enum dk_icon {
    DK_ICON_START,
    DK_ICON_EXIT,
    DK_ICON_STAIRS_UP,
    DK_ICON_STAIRS_DOWN,
    DK_ICON_DOOR,
    DK_ICON_VERTICAL_DOOR, /* In a wall that runs north and south. */
    DK_ICON_LOCKED_DOOR,
    DK_ICON_VERTICAL_LOCKED_DOOR,
    DK_ICON_SECRET_DOOR,
    DK_ICON_KEY,
    DK_ICON_MONSTER,
    DK_ICON_NPC,
    DK_ICON_CHEST,
    DK_ICON_TRAP,
    DK_ICON_TORCH,
    DK_ICON_BRAZIER,
    DK_ICON_PILLAR,
    DK_ICON_FURNITURE, /* Of a kind with no icon of its own. */
    DK_ICON_TABLE,
    DK_ICON_BENCH,
    DK_ICON_BED,
    DK_ICON_BOOKSHELF,
    DK_ICON_WEAPON_RACK,
    DK_ICON_BARREL,
    DK_ICON_CRATE,
    DK_ICON_URN,
    DK_ICON_CAULDRON,
    DK_ICON_ANVIL,
    DK_ICON_CAGE,
    DK_ICON_ALTAR,
    DK_ICON_THRONE,
    DK_ICON_STATUE,
    DK_ICON_COFFIN,
    DK_ICON_FOUNTAIN,
    DK_ICON_WELL,
    DK_ICON_MUSHROOMS,
    DK_ICON_RUBBLE,
    DK_ICON_COUNT, /* Of those in the tile sheet. The rest are only on annotated maps. */
    DK_ICON_BOSS = DK_ICON_COUNT,
    DK_ICON_LETTER_TOKEN, /* Blank, for a monster's letter. */
    DK_ALL_ICON_COUNT
} dk_icon;

/* Start with `{.scene = scene}`. */
typedef struct dk_icons {
    dk_scene *scene;
    int symbols[DK_ALL_ICON_COUNT]; /* Each plus 1, once it has been used. */
} dk_icons;

/* In lower case, such as "stairs down". A vertical door has the name of the icon before it. */
const char *dk_icon_name(dk_icon icon);

bool dk_icon_stands_for(dk_icon icon, const char *furniture);
dk_icon dk_icon_of_entity(const dk_dungeon *dungeon, const dk_entity *entity);
dk_icon dk_icon_of_door(const dk_door *door);

/* Adds `instance` with the icon as its symbol. Locked doors, keys and lights take its tint. */
void dk_icon_draw(dk_icons *icons, dk_icon icon, dk_symbol_instance instance);

#endif
