/* Names for seas, ranges, woods and the like. */
#ifndef EXPORT_TERRAIN_ATLAS_REGION_NAMES_H
#define EXPORT_TERRAIN_ATLAS_REGION_NAMES_H

#include <stdint.h>

typedef enum dk_region_kind {
    DK_REGION_SEA,
    DK_REGION_BAY,
    DK_REGION_LAKE,
    DK_REGION_RANGE,
    DK_REGION_WOOD,
    DK_REGION_JUNGLE,
    DK_REGION_DESERT,
    DK_REGION_MARSH,
    DK_REGION_ICE,
    DK_REGION_PLAIN,
    DK_REGION_KINDS
} dk_region_kind;

enum { DK_REGION_NAMES = 96 /* Of each kind. */, DK_MAX_REGION_NAME = 40 };

/* Different numbers below DK_REGION_NAMES give different names. */
void dk_region_name(dk_region_kind kind, unsigned number, char out[DK_MAX_REGION_NAME]);

#endif
