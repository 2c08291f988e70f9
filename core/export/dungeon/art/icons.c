#include "export/dungeon/art/icons.h"

#include "delvekit/text.h"
#include "export/dungeon/art/inks.h"
#include "export/dungeon/floor/floor_plan.h"

enum { MAX_LAYERS = 5, MAX_NAMES = 4, PEN = 5 };

typedef struct icon_layer {
    const char *path_data;
    dk_paint paint;
} icon_layer;

typedef struct icon_art {
    const char *names[MAX_NAMES]; /* Its own, then other furniture that it stands for. */
    icon_layer layers[MAX_LAYERS];
} icon_art;

/* clang-format off */
#define FILLED(ink) {.fill = (ink)}
#define INKED(ink) {.fill = (ink), .line = DK_INK_BLACK, .width = PEN}
#define LINED(ink, thickness) {.line = (ink), .width = (thickness)}

#define TOKEN "O0 0 42"
#define STAIRWELL "M-45 -45 45 -45 45 45 -45 45 Z"
#define JAMBS "M-50 0 50 0"
#define VERTICAL_JAMBS "M0 -50 0 50"
#define LEAF(ink) {.fill = (ink), .line = DK_INK_BLACK, .width = 7}
#define KEYHOLE \
    {"O0 0 24", INKED(DK_INK_WHITE)}, {"O0 -6 8 M-3 -2 3 -2 7 15 -7 15 Z", FILLED(DK_INK_BLACK)}
#define KEY "O-20 -18 14 M-9 -7 30 32 M29 31 38 21 M17 19 25 10"
#define GLOW 0xffc24038U

static const icon_art art[DK_ALL_ICON_COUNT] = {
    [DK_ICON_START] = {{"start"}, {
        {TOKEN, INKED(DK_INK_GREEN)},
        {"M-14 26 -14 -24 22 -11 -14 2 Z",
         {.fill = DK_INK_WHITE, .line = DK_INK_WHITE, .width = 7}}}},
    [DK_ICON_EXIT] = {{"exit"}, {
        {TOKEN, INKED(DK_INK_BLACK)},
        {"M0 -33 8 -11 32 -10 13 4 20 27 0 14 -20 27 -13 4 -32 -10 -8 -11 Z",
         {.fill = DK_INK_GOLD, .line = DK_INK_GOLD, .width = 3}}}},
    [DK_ICON_STAIRS_UP] = {{"stairs up"}, {
        {STAIRWELL, INKED(DK_INK_WHITE)},
        {"M-34 34 -34 14 -12 14 -12 -8 11 -8 11 -30 34 -30 34 34 Z", INKED(DK_INK_STONE)},
        {"M-20 -36 -5 -14 -35 -14 Z", FILLED(DK_INK_BLUE)}}},
    [DK_ICON_STAIRS_DOWN] = {{"stairs down"}, {
        {STAIRWELL, INKED(0x463d36ffU)},
        {"M36 36 36 14 12 14 12 -8 -12 -8 -12 -30 -36 -30 -36 36 Z", FILLED(DK_INK_STONE)},
        {"M20 -12 5 -34 35 -34 Z", FILLED(DK_INK_WATER)}}},
    [DK_ICON_DOOR] = {{"door"}, {
        {JAMBS, LINED(DK_INK_BLACK, 14)},
        {"M-37 -15 37 -15 37 15 -37 15 Z", LEAF(DK_INK_WOOD)}}},
    [DK_ICON_VERTICAL_DOOR] = {{"door"}, {
        {VERTICAL_JAMBS, LINED(DK_INK_BLACK, 14)},
        {"M-15 -37 15 -37 15 37 -15 37 Z", LEAF(DK_INK_WOOD)}}},
    [DK_ICON_LOCKED_DOOR] = {{"locked door"}, {
        {JAMBS, LINED(DK_INK_BLACK, 14)},
        {"M-40 -20 40 -20 40 20 -40 20 Z", LEAF(DK_TINT)},
        KEYHOLE}},
    [DK_ICON_VERTICAL_LOCKED_DOOR] = {{"locked door"}, {
        {VERTICAL_JAMBS, LINED(DK_INK_BLACK, 14)},
        {"M-20 -40 20 -40 20 40 -20 40 Z", LEAF(DK_TINT)},
        KEYHOLE}},
    [DK_ICON_SECRET_DOOR] = {{"secret door"}, {
        {"M-38 -38 38 -38 38 38 -38 38 Z", INKED(DK_INK_VIOLET)},
        {"M14 -19 Q9 -24 0 -24 -14 -24 -14 -12 -14 -4 0 0 15 4 15 12 15 24 0 24 -10 24 -15 18",
         LINED(DK_INK_WHITE, 9)}}},
    [DK_ICON_KEY] = {{"key"}, {
        {KEY, LINED(DK_INK_BLACK, 18)},
        {KEY, LINED(DK_TINT, 9)}}},
    [DK_ICON_MONSTER] = {{"monster"}, {
        {TOKEN, INKED(DK_INK_RED)},
        {"M-25 -4 Q-25 -28 0 -28 25 -28 25 -4 25 8 14 13 L14 27 -14 27 -14 13 Q-25 8 -25 -4 Z",
         FILLED(DK_INK_WHITE)},
        {"O-10 -3 7 O10 -3 7 M0 6 4 13 -4 13 Z", FILLED(DK_INK_BLACK)},
        {"M-5 20 -5 27 M5 20 5 27", LINED(DK_INK_RED, 3)}}},
    [DK_ICON_NPC] = {{"character"}, {
        {TOKEN, INKED(DK_INK_BLUE)},
        {"O0 -14 13 M-23 24 Q-21 3 0 3 21 3 23 24 Z", FILLED(DK_INK_WHITE)}}},
    [DK_ICON_CHEST] = {{"chest"}, {
        {"M-35 26 -35 -8 Q-35 -26 -18 -26 L18 -26 Q35 -26 35 -8 L35 26 Z", INKED(DK_INK_GOLD)},
        {"M-20 -22 -20 22 M20 -22 20 22", LINED(DK_INK_OAK, 7)},
        {"M-35 -3 35 -3", LINED(DK_INK_BLACK, PEN)},
        {"M-6 -9 6 -9 6 9 -6 9 Z", INKED(DK_INK_WHITE)}}},
    [DK_ICON_TRAP] = {{"trap"}, {
        {"M0 -36 38 30 -38 30 Z", {.fill = DK_INK_WHITE, .line = DK_INK_RED, .width = 9}},
        {"M0 -11 0 6 M0 18 0 19", LINED(DK_INK_BLACK, 8)}}},
    [DK_ICON_TORCH] = {{"torch"}, {
        {"O0 0 34", FILLED(GLOW)},
        {"M1 -22 Q14 -6 13 4 12 15 0 15 -12 15 -13 4 -13 -3 -7 -8 L-4 -3 Q-5 -14 1 -22 Z",
         {.fill = DK_TINT, .line = DK_INK_SEPIA, .width = 4}},
        {"O0 6 5", FILLED(DK_INK_FLAME)}}},
    [DK_ICON_BRAZIER] = {{"brazier"}, {
        {"O0 0 48", FILLED(GLOW)},
        {"M2 -36 Q20 -16 18 4 L-18 4 Q-20 -8 -11 -19 L-6 -11 Q-7 -25 2 -36 Z",
         {.fill = DK_TINT, .line = DK_INK_SEPIA, .width = 4}},
        {"O0 -2 8", FILLED(DK_INK_FLAME)},
        {"M-26 4 26 4 Q22 22 0 22 -22 22 -26 4 Z", INKED(DK_INK_SLATE)},
        {"M-10 22 -16 33 M10 22 16 33", LINED(DK_INK_BLACK, PEN)}}},
    [DK_ICON_PILLAR] = {{"pillar"}, {
        {"O8 8 39", FILLED(0x2a221d28U)},
        {"O0 0 35", {.fill = DK_INK_STONE, .line = DK_INK_BLACK, .width = 11}},
        {"O0 0 18", LINED(DK_INK_SLATE, 4)}}},

    [DK_ICON_FURNITURE] = {{"furniture"}, {
        {"M-30 -24 30 -24 30 24 -30 24 Z", INKED(DK_INK_WOOD)},
        {"M-30 0 30 0 M-5 -12 5 -12 M-5 12 5 12", LINED(DK_INK_SEPIA, 4)}}},
    [DK_ICON_TABLE] = {{"table", "desk", "workbench"}, {
        {"O-20 -30 10 O20 -30 10 O-20 30 10 O20 30 10", INKED(DK_INK_OAK)},
        {"M-45 -24 45 -24 45 24 -45 24 Z", INKED(DK_INK_WOOD)},
        {"M-36 -8 30 -8 M-28 8 36 8", LINED(DK_INK_OAK, 3)}}},
    [DK_ICON_BENCH] = {{"bench", "pew"}, {
        {"M-34 -22 34 -22 34 -8 -34 -8 Z", INKED(DK_INK_OAK)},
        {"M-28 -8 -28 26 M28 -8 28 26", LINED(DK_INK_BLACK, 7)},
        {"M-42 2 42 2 42 13 -42 13 Z", INKED(DK_INK_WOOD)}}},
    [DK_ICON_BED] = {{"bed", "cot", "bunk", "bedroll"}, {
        {"M-25 -42 25 -42 25 42 -25 42 Z", INKED(DK_INK_WHITE)},
        {"M-25 -12 25 -12 25 42 -25 42 Z", INKED(0xa9b8a0ffU)},
        {"M-14 -33 14 -33 14 -21 -14 -21 Z", LINED(DK_INK_SLATE, 3)}}},
    [DK_ICON_BOOKSHELF] = {{"bookshelf", "shelf", "bookcase"}, {
        {"M-45 -26 45 -26 45 26 -45 26 Z", INKED(DK_INK_WOOD)},
        {"M-32 -13 -32 16 M8 -15 8 16", LINED(0x9c4a40ffU, 10)},
        {"M-19 -8 -19 16 M21 -10 32 16", LINED(0x4c6c84ffU, 10)},
        {"M-6 -13 -6 16", LINED(0x5c7a52ffU, 10)}}},
    [DK_ICON_WEAPON_RACK] = {{"weapon rack", "rack"}, {
        {"M-38 4 38 4 38 18 -38 18 Z", INKED(DK_INK_WOOD)},
        {"M-22 -16 -22 36 M0 -16 0 36 M22 -16 22 36", LINED(DK_INK_BLACK, PEN)},
        {"M-22 -36 -15 -14 -29 -14 Z M0 -36 7 -14 -7 -14 Z M22 -36 29 -14 15 -14 Z",
         {.fill = DK_INK_STONE, .line = DK_INK_BLACK, .width = 4}}}},
    [DK_ICON_BARREL] = {{"barrel", "keg", "cask"}, {
        {"O0 0 31", INKED(DK_INK_OAK)},
        {"O0 0 21", {.fill = DK_INK_WOOD, .line = DK_INK_SEPIA, .width = 3}},
        {"M-7 -19 -7 19 M7 -19 7 19", LINED(DK_INK_OAK, 3)}}},
    [DK_ICON_CRATE] = {{"crate", "box"}, {
        {"M-29 -29 29 -29 29 29 -29 29 Z", INKED(DK_INK_WOOD)},
        {"M-19 -19 19 -19 19 19 -19 19 Z M-19 -19 19 19 M19 -19 -19 19", LINED(DK_INK_SEPIA, 4)}}},
    [DK_ICON_URN] = {{"urn", "vase", "pot", "jar"}, {
        {"M-14 -30 14 -30 9 -20 Q36 -6 12 30 L-12 30 Q-36 -6 -9 -20 Z", INKED(0xd49a72ffU)},
        {"M-18 -2 18 -2", LINED(DK_INK_SEPIA, 4)}}},
    [DK_ICON_CAULDRON] = {{"cauldron"}, {
        {"O-32 0 8 O32 0 8", LINED(DK_INK_BLACK, 4)},
        {"O0 0 29", INKED(DK_INK_SLATE)},
        {"O0 0 19", FILLED(0xa5cc6cffU)},
        {"O-6 -5 4 O7 6 3", FILLED(DK_INK_WHITE)}}},
    [DK_ICON_ANVIL] = {{"anvil", "forge"}, {
        {"M-40 -20 34 -20 34 -4 Q14 -2 14 10 L26 24 -20 24 -8 10 Q-8 0 -18 -3 -34 -6 -40 -20 Z",
         INKED(DK_INK_SLATE)}}},
    [DK_ICON_CAGE] = {{"cage"}, {
        {"M-32 34 -32 -8 Q-32 -36 0 -36 32 -36 32 -8 L32 34 Z", INKED(0xe8e2d2ffU)},
        {"M-16 -32 -16 34 M0 -36 0 34 M16 -32 16 34 M-32 -4 32 -4", LINED(DK_INK_BLACK, 4)}}},
    [DK_ICON_ALTAR] = {{"altar", "shrine"}, {
        {"M-44 -26 44 -26 44 26 -44 26 Z", INKED(DK_INK_STONE)},
        {"M-15 -26 15 -26 15 34 0 40 -15 34 Z", INKED(0xb07a9cffU)},
        {"O-30 0 6 O30 0 6 M0 -12 8 2 0 16 -8 2 Z", FILLED(DK_INK_GOLD)}}},
    [DK_ICON_THRONE] = {{"throne", "chair"}, {
        {"M-34 36 -34 0 -24 0 -24 -38 -12 -28 0 -42 12 -28 24 -38 24 0 34 0 34 36 Z",
         INKED(DK_INK_GOLD)},
        {"M-13 -16 13 -16 13 10 22 10 22 24 -22 24 -22 10 -13 10 Z", FILLED(DK_INK_RED)}}},
    [DK_ICON_STATUE] = {{"statue", "idol"}, {
        {"M-26 24 26 24 26 38 -26 38 Z", INKED(DK_INK_SLATE)},
        {"M-16 24 -10 2 -20 -8 Q0 -22 20 -8 L10 2 16 24 Z", INKED(DK_INK_STONE)},
        {"O0 -26 11", INKED(DK_INK_STONE)}}},
    [DK_ICON_COFFIN] = {{"coffin", "sarcophagus", "tomb"}, {
        {"M-13 -41 13 -41 25 -18 15 41 -15 41 -25 -18 Z", INKED(DK_INK_STONE)},
        {"O0 -18 7 M0 -5 0 24", LINED(DK_INK_SLATE, 4)}}},
    [DK_ICON_FOUNTAIN] = {{"fountain", "pool", "basin"}, {
        {"O0 0 44", INKED(DK_INK_STONE)},
        {"O0 0 33", {.fill = DK_INK_WATER, .line = DK_INK_SEPIA, .width = 3}},
        {"O0 0 20", LINED(DK_INK_WHITE, 3)},
        {"O0 0 8", INKED(DK_INK_STONE)}}},
    [DK_ICON_WELL] = {{"well"}, {
        {"O0 0 38", INKED(DK_INK_STONE)},
        {"M-27 -27 27 27 M27 -27 -27 27 M0 -38 0 38", LINED(DK_INK_SEPIA, 3)},
        {"O0 0 23", INKED(0x41667cffU)},
        {"M-44 -5 44 -5 44 5 -44 5 Z", {.fill = DK_INK_WOOD, .line = DK_INK_BLACK, .width = 4}}}},
    [DK_ICON_MUSHROOMS] = {{"mushrooms", "fungus"}, {
        {"M-16 -6 -4 -6 -3 28 -18 28 Z M18 14 26 14 27 32 17 32 Z",
         {.fill = DK_INK_WHITE, .line = DK_INK_BLACK, .width = 4}},
        {"M-36 -4 Q-32 -32 -10 -32 12 -32 16 -4 Z M7 16 Q9 0 22 0 35 0 37 16 Z",
         INKED(0xb894c4ffU)},
        {"O-18 -15 4 O-3 -19 4", FILLED(DK_INK_WHITE)}}},
    [DK_ICON_RUBBLE] = {{"rubble", "bones", "rocks", "boulder"}, {
        {"M-30 -8 -20 -30 4 -32 14 -12 2 4 -22 6 Z M12 8 28 0 38 16 28 32 10 26 Z "
         "M-26 20 -12 16 -6 28 -20 34 Z", INKED(DK_INK_STONE)},
        {"O28 -22 4 O-36 12 3", FILLED(DK_INK_SEPIA)}}},

    [DK_ICON_BOSS] = {{"boss"}, {
        {"M0 -66 16 -50 39 -53 42 -30 63 -20 52 0 63 20 42 30 39 53 16 50 0 66 -16 50 -39 53 "
         "-42 30 -63 20 -52 0 -63 -20 -42 -30 -39 -53 -16 -50 Z", INKED(DK_INK_GOLD)},
        {TOKEN, INKED(0x7a1712ffU)},
        {"M-22 19 -27 -17 -12 -3 0 -25 12 -3 27 -17 22 19 Z",
         {.fill = DK_INK_GOLD, .line = DK_INK_GOLD, .width = 4}}}},
    [DK_ICON_LETTER_TOKEN] = {{"monster"}, {{"O0 0 46", INKED(DK_INK_RED)}}},
};
/* clang-format on */

const char *dk_icon_name(dk_icon icon) {
    return art[icon].names[0];
}

bool dk_icon_stands_for(dk_icon icon, const char *furniture) {
    for (int i = 0; i < MAX_NAMES && art[icon].names[i]; i++)
        if (dk_name_equal(art[icon].names[i], furniture)) return true;
    return false;
}

static dk_icon furniture_icon(const char *name) {
    for (dk_icon icon = DK_ICON_FURNITURE; icon < DK_ICON_COUNT; icon++)
        if (dk_icon_stands_for(icon, name)) return icon;
    return DK_ICON_FURNITURE;
}

dk_icon dk_icon_of_entity(const dk_dungeon *dungeon, const dk_entity *entity) {
    const dk_point at = entity->at;
    switch (entity->kind) {
    case DK_ENTITY_MONSTER: return DK_ICON_MONSTER;
    case DK_ENTITY_NPC: return DK_ICON_NPC;
    case DK_ENTITY_CHEST: return DK_ICON_CHEST;
    case DK_ENTITY_FURNITURE: return furniture_icon(entity->name);
    case DK_ENTITY_TRAP: return DK_ICON_TRAP;
    case DK_ENTITY_LIGHT:
        return dk_tile_walkable(dk_dungeon_tile(dungeon, at.x, at.y, at.z)) ? DK_ICON_BRAZIER
                                                                            : DK_ICON_TORCH;
    case DK_ENTITY_KEY: return DK_ICON_KEY;
    case DK_ENTITY_MARKER: /* Never drawn. */
    case DK_ENTITY_EXIT: break;
    }
    return DK_ICON_EXIT;
}

dk_icon dk_icon_of_door(const dk_door *door) {
    if (door->secret) return DK_ICON_SECRET_DOOR;
    if (dk_door_is_vertical(door))
        return door->lock ? DK_ICON_VERTICAL_LOCKED_DOOR : DK_ICON_VERTICAL_DOOR;
    return door->lock ? DK_ICON_LOCKED_DOOR : DK_ICON_DOOR;
}

static int make_symbol(dk_scene *scene, const icon_art *icon) {
    const int symbol = dk_scene_symbol(scene);
    for (int i = 0; i < MAX_LAYERS && icon->layers[i].path_data; i++) {
        const int path = dk_scene_path(scene);
        dk_scene_parse_path(scene, icon->layers[i].path_data);
        dk_scene_layer(scene, path, icon->layers[i].paint);
    }
    return symbol;
}

void dk_icon_draw(dk_icons *icons, dk_icon icon, dk_symbol_instance instance) {
    if (!icons->symbols[icon]) icons->symbols[icon] = 1 + make_symbol(icons->scene, &art[icon]);
    instance.symbol = icons->symbols[icon] - 1;
    dk_scene_place(icons->scene, instance);
}
