/* The colours of dungeon pictures. */
#ifndef DELVEKIT_EXPORT_DUNGEON_ART_INKS_H
#define DELVEKIT_EXPORT_DUNGEON_ART_INKS_H

#define DK_INK_BLACK 0x2a221dffU
#define DK_INK_SEPIA 0x5b4c3effU
#define DK_INK_PAPER 0xefe6d0ffU
#define DK_INK_FLOOR 0xfffcf3ffU
#define DK_INK_WHITE 0xffffffffU
#define DK_INK_STONE 0xcbc6baffU
#define DK_INK_SLATE 0x7d7a76ffU
#define DK_INK_WOOD 0xd8b583ffU
#define DK_INK_OAK 0xa06c3bffU
#define DK_INK_GOLD 0xf2bf3cffU
#define DK_INK_FLAME 0xe8702affU
#define DK_INK_RED 0xb5322cffU
#define DK_INK_GREEN 0x2f7d4fffU
#define DK_INK_BLUE 0x2f629cffU
#define DK_INK_WATER 0x9ccbe0ffU
#define DK_INK_VIOLET 0x76449cffU

/* An opaque ink from 0xRRGGBB. */
#define DK_INK_OF(rgb) ((uint32_t)(rgb) << 8 | 0xffU)

#endif
