/* Brushes for one tile of a sheet.
 *
 * The art uses only arithmetic that IEEE 754 fixes exactly (no sines or powers), so that every
 * machine draws the same pixels. Light comes from the north-west. */
#ifndef TOOLS_TILES_PAINT_H
#define TOOLS_TILES_PAINT_H

#include <math.h>

#include "delvekit/image.h"
#include "delvekit/rng.h"
#include "delvekit/terrain.h"

typedef uint32_t rgb; /* 0xRRGGBB */

typedef struct tile {
    dk_image *sheet;
    int left, top, size;
    uint8_t mask;
    bool knows_corners; /* In the blob scheme. Otherwise the mask's corner bits mean nothing. */
    bool is_fixed;      /* Its letter's only picture, which must look right alone and repeated. */
    int variant;
    dk_rng rng; /* For what may differ from tile to tile, which is nothing that meets a border. */
} tile;

/* Pixels outside the tile are ignored. */
void put(const tile *t, int x, int y, rgb color);

/* Moves a pixel `percent` of the way to `color`. */
void tint(const tile *t, int x, int y, rgb color, int percent);

/* Five shades of one material, darkest first. */
typedef struct ramp {
    rgb shades[5];
} ramp;

/* The shade nearest to `level`, from 0 to 4. */
rgb shade(const ramp *colors, double level);

/* From -1 to 1, and always the same for the same arguments. */
double speckle(int x, int y, int salt);

/* From -0.5 to 0.5, in a pattern that mixes two shades evenly. */
double dither(int x, int y);

/* From -1 to 1 and smooth. It repeats with the tile, in which it has `across` x `down` bumps. */
double noise(const tile *t, int x, int y, int across, int down, int salt);

/* From -1 to 1 and smooth, turning once for each whole step of `at`. */
double wobble(double at, int salt);

static inline double length(double x, double y) {
    return sqrt(x * x + y * y);
}

/* The outline of a terrain on the sides where its neighbour differs. All in pixels. */
typedef struct terrain_outline {
    double margin; /* From the tile's side, where the outline passes into the next tile. */
    double bulge;  /* How much further in it may swing on the way. */
    double radius; /* Of an outer corner. */
    double rough;
} terrain_outline;

/* How far inside the outline a pixel is: negative outside, and never more than the radius. Two
 * tiles that can be neighbours agree along their border. */
double depth_at(const tile *t, const terrain_outline *edge, int x, int y);

#endif
