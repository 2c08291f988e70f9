/* Fractal gradient noise in 32-bit integers, so that every processor gives the same bits. */
#ifndef TERRAIN_LAND_NOISE_H
#define TERRAIN_LAND_NOISE_H

#include "base/vector.h"
#include "delvekit/rng.h"

typedef struct dk_coords {
    int x, y;
} dk_coords;

enum { DK_MAX_POINTS = 512 };

/* Cells to sample together. Kernels work in whole vectors: see dk_points_finish(). */
typedef struct dk_points {
    int32_t x[DK_MAX_POINTS], y[DK_MAX_POINTS];
    int count;
} dk_points;

static inline void dk_points_set(dk_points *points, int index, int x, int y) {
    points->x[index] = x;
    points->y[index] = y;
}

/* Sets the count, and fills what is left of the last vector. */
static inline void dk_points_finish(dk_points *points, int count) {
    points->count = count;
    for (int i = count; i < DK_WHOLE_LANES(count); i++) dk_points_set(points, i, 0, 0);
}

/* A cell lies in the noise at u = u0 + x along + y across, v = v0 + y along - x across, with 16
 * bits of fraction. The sums wrap and so does the noise, which makes far cells as exact as near. */
typedef struct dk_noise {
    uint32_t seed;
    uint32_t u0, v0;
    int32_t along, across;
    int octaves;
} dk_noise;

/* `wavelength` is that of the first octave, in cells. */
dk_noise dk_noise_create(dk_rng *rng, int wavelength, int octaves);

/* Moves what is at `from` to `to`, and magnifies the noise about it by `permille` / 1000. */
void dk_noise_move(dk_noise *noise, dk_coords from, dk_coords to, int permille);

/* Shifts the noise so that every octave is 0 at that cell. */
void dk_noise_zero_at(dk_noise *noise, dk_coords cell);

/* Values are spread about 0, with a standard deviation near 1,600, and lie within 16,384 of it. */
void dk_noise_sample(const dk_noise *noise, dk_isa isa, const dk_points *points, int32_t *out);

#endif
