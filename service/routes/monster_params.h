/* The parameters that /dungeon and /adventure share. */
#ifndef SERVICE_ROUTES_MONSTER_PARAMS_H
#define SERVICE_ROUTES_MONSTER_PARAMS_H

#include "call/route.h"
#include "delvekit/dungeon.h"

/* Rows for the dk_monster_options at offset `at` of a route's arguments. */
/* clang-format off */
#define DK_MONSTER_PARAMS(at)                                                                      \
    {"min_level", "The lowest level of monsters and chests. They rise from it with depth.",        \
     DK_PARAM_INT, (at) + offsetof(dk_monster_options, min_level),                                 \
     .max = DK_MAX_LOOT_LEVEL, .no_default = true},                                                \
    {"max_level", "The highest level of monsters and chests.",                                     \
     DK_PARAM_INT, (at) + offsetof(dk_monster_options, max_level),                                 \
     .max = DK_MAX_LOOT_LEVEL, .no_default = true},                                                \
    {"monster_types", "Only monsters of these types in the loot pack, such as `undead,spirit`.",   \
     DK_PARAM_NAMES, (at) + offsetof(dk_monster_options, types), .no_default = true},              \
    {"boss", "`none`; or exactly one boss, in the exit's room: a monster's name, or `auto` for "   \
     "the strongest boss within the levels, or else the strongest monster.",                       \
     DK_PARAM_TEXT, (at) + offsetof(dk_monster_options, boss), .no_default = true}
/* clang-format on */

#endif
