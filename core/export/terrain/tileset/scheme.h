/* A scheme sorts the 256 masks into shapes, and a letter has a tile for each shape. Shape 0 is a
 * cell with the same terrain all round it. */
#ifndef EXPORT_TERRAIN_TILESET_SCHEME_H
#define EXPORT_TERRAIN_TILESET_SCHEME_H

#include <stdint.h>

/* A fixed letter has the 16 shapes of the sides scheme, and one tile for them all. */
typedef enum dk_scheme { DK_SCHEME_FIXED, DK_SCHEME_SIDES, DK_SCHEME_BLOB } dk_scheme;

extern const char *const dk_scheme_names[]; /* Ends with NULL. */

enum { DK_SIDES_SHAPES = 16, DK_BLOB_SHAPES = 47 };

int dk_scheme_shape_count(dk_scheme scheme);

/* How many tiles a letter needs in the sheet. */
int dk_scheme_tile_count(dk_scheme scheme);

int dk_scheme_shape(dk_scheme scheme, uint8_t mask);

/* The mask that stands for a shape: no corners are set in a sides shape, and in a blob shape every
 * corner that lies beside a set side. */
uint8_t dk_scheme_mask(dk_scheme scheme, int shape);

#endif
