/* The colour that cards and pages give a quality. */
#ifndef EXPORT_LOOT_QUALITY_COLOR_H
#define EXPORT_LOOT_QUALITY_COLOR_H

#include "delvekit/loot.h"

/* The quality's colour as "#rrggbb", or one that suits its name. NULL for a plain quality. */
const char *dk_quality_color(const dk_loot_quality *quality);

#endif
