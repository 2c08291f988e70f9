/* Small pictures, written as text: a character for each pixel. */
#ifndef TOOLS_TILES_SPRITES_H
#define TOOLS_TILES_SPRITES_H

#include "paint.h"

typedef const char *const sprite[]; /* Rows of one length, and then NULL. */

extern sprite tuft, daisies, poppies, pebbles, boulder, lily, dry_tuft, shrub, cactus, bones, reeds,
    dead_tree, ice_shards, snowy_pine, palm, wave, ripple, house, cottage, tower, barrow;

void stamp(const tile *t, sprite rows, int left, int top);

/* Stamps it at a random spot that is at least `depth` inside the outline, if it finds one. */
void scatter(tile *t, sprite rows, const terrain_outline *edge, double depth);

#endif
