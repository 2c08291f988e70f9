/* Traps, furniture and lights for any style to use. */
#ifndef DUNGEON_STYLES_DECOR_H
#define DUNGEON_STYLES_DECOR_H

#include "dungeon/draft/style_rules.h"

extern const dk_decor dk_masonry_decor, dk_natural_decor;

#endif
