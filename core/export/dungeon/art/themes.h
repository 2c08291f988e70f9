/* Drawings are made in the inks of parchment. Another theme swaps each for one of its own. */
#ifndef DELVEKIT_EXPORT_DUNGEON_ART_THEMES_H
#define DELVEKIT_EXPORT_DUNGEON_ART_THEMES_H

#include "delvekit/theme.h"
#include "export/draw/scene.h"

void dk_dungeon_theme_apply(dk_theme theme, dk_scene *scene);

#endif
