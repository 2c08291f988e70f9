#include "dungeon/styles/style.h"

#define AS_NAME(value, name, definition) [value] = (name),
const char *const dk_dungeon_style_names[] = {DK_DUNGEON_STYLES(AS_NAME) NULL};

#define AS_DEFINITION(value, name, definition) [value] = &(definition),
const dk_style_definition *const dk_style_definitions[] = {DK_DUNGEON_STYLES(AS_DEFINITION)};

const dk_dungeon_traits *dk_dungeon_style_traits(dk_dungeon_style style) {
    return (unsigned)style < DK_DUNGEON_STYLE_COUNT ? &dk_style_definitions[style]->traits : NULL;
}
