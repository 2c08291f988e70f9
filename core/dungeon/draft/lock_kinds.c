#include "dungeon/draft/lock_kinds.h"

const dk_lock dk_lock_kinds[DK_MAX_DUNGEON_LOCKS] = {
    {"iron", 0x5f6b76},      {"brass", 0xc9a227},    {"jade", 0x2e9e6b},
    {"ruby", 0xc81e3c},      {"sapphire", 0x2456c8}, {"amethyst", 0x8e44c8},
    {"copper", 0xc8692d},    {"silver", 0x9fb0bf},   {"coral", 0xf0786e},
    {"turquoise", 0x1eb4b4}, {"obsidian", 0x2a2238}, {"gold", 0xe8b400},
    {"bone", 0xc8b98f},      {"emerald", 0x0f7a3c},  {"garnet", 0x7d1428},
    {"cobalt", 0x1c3a8c},    {"amber", 0xf09614},    {"bronze", 0x8c6428},
    {"quartz", 0xdc96be},    {"crystal", 0x7cc8f0},  {"oak", 0x6e4a28},
    {"peridot", 0x96b428},   {"steel", 0x47789b},    {"jasper", 0xa5412d},
    {"opal", 0x9b96dc},      {"granite", 0x8a7d78},  {"topaz", 0xdcaa64},
    {"malachite", 0x146455}, {"lead", 0x464650},     {"pearl", 0xc3aab4},
    {"beryl", 0x78c8a0},     {"spinel", 0xc8288c}};
