/* The table of styles. Each is defined in its own folder. */
#ifndef DUNGEON_STYLES_STYLE_H
#define DUNGEON_STYLES_STYLE_H

#include "dungeon/draft/style_rules.h"

/* A row for each value of dk_dungeon_style: the value, its name, and its definition. */
#define DK_DUNGEON_STYLES(X)                                                                       \
    X(DK_STYLE_ROGUE, "rogue", dk_rogue_style)                                                     \
    X(DK_STYLE_PREFAB, "prefab", dk_prefab_style)                                                  \
    X(DK_STYLE_CAVE, "cave", dk_cave_style)

typedef struct dk_style_definition {
    dk_dungeon_traits traits;
    dk_style_rules rules; /* Unless a version replaces them: see versions.h. */
} dk_style_definition;

#define DK_DECLARE_STYLE(value, name, definition) extern const dk_style_definition definition;
DK_DUNGEON_STYLES(DK_DECLARE_STYLE)

#define DK_NUMBER_STYLE(value, name, definition) DK_ROW_OF_##value,
enum { DK_DUNGEON_STYLES(DK_NUMBER_STYLE) DK_DUNGEON_STYLE_COUNT };

extern const dk_style_definition *const dk_style_definitions[DK_DUNGEON_STYLE_COUNT];

/* What version 2 puts in place of their rules. */
extern const dk_style_rules dk_rogue_rules_2, dk_prefab_rules_2, dk_cave_rules_2;

#endif
