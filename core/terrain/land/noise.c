#include "terrain/land/noise.h"

enum {
    POSITION_BITS = 16, /* Of fraction, in u and v. */
    FRACTION_BITS = 12, /* Of those, the ones used within a square. */
    ONE = 1 << FRACTION_BITS,
    SLOPE_BITS = 6, /* With 12 bits of fraction, the most that cannot overflow a blend. */
    OUTPUT_SHIFT = 4
};

#define SQUARE (UINT32_C(1) << POSITION_BITS)
#define COLUMN_PRIME UINT32_C(0x9e3779b1)
#define ROW_PRIME UINT32_C(0x85ebca77)
#define CORNER_PRIME UINT32_C(0x27d4eb2f)
#define OCTAVE_STEP UINT32_C(0x632be5ab)

dk_noise dk_noise_create(dk_rng *rng, int wavelength, int octaves) {
    /* Cosines and sines in 65ths. Turning each layer keeps their squares from lining up. */
    static const int turns[][2] = {{63, 16}, {60, 25}, {56, 33}, {52, 39},
                                   {39, 52}, {33, 56}, {25, 60}, {16, 63}};
    const uint64_t place = dk_rng_next(rng);
    const uint64_t rest = dk_rng_next(rng);
    const int *turn = turns[rest % 8];
    const int frequency = (int)SQUARE / wavelength;
    return (dk_noise){.seed = (uint32_t)(rest >> 32),
                      .u0 = (uint32_t)place,
                      .v0 = (uint32_t)(place >> 32),
                      .along = frequency * turn[0] / 65,
                      .across = frequency * turn[1] / 65,
                      .octaves = octaves};
}

static uint32_t u_at(const dk_noise *noise, dk_coords cell) {
    return noise->u0 + (uint32_t)cell.x * (uint32_t)noise->along +
           (uint32_t)cell.y * (uint32_t)noise->across;
}

static uint32_t v_at(const dk_noise *noise, dk_coords cell) {
    return noise->v0 + (uint32_t)cell.y * (uint32_t)noise->along -
           (uint32_t)cell.x * (uint32_t)noise->across;
}

void dk_noise_move(dk_noise *noise, dk_coords from, dk_coords to, int permille) {
    const uint32_t u = u_at(noise, from), v = v_at(noise, from);
    noise->along = (noise->along * 1000 + permille / 2) / permille;
    noise->across = (noise->across * 1000 + permille / 2) / permille;
    noise->u0 += u - u_at(noise, to);
    noise->v0 += v - v_at(noise, to);
}

void dk_noise_zero_at(dk_noise *noise, dk_coords cell) {
    noise->u0 -= u_at(noise, cell) % SQUARE;
    noise->v0 -= v_at(noise, cell) % SQUARE;
}

/* ---- One point at a time: the reference that the vector code below must equal. */

/* The height, at an offset from a corner, of the random slope through that corner. */
static int32_t slope(uint32_t column, uint32_t row, int32_t du, int32_t dv) {
    const uint32_t hash = (column ^ row) * CORNER_PRIME;
    const int32_t by_u = (int32_t)hash >> (32 - SLOPE_BITS);
    const int32_t by_v = (int32_t)(hash << SLOPE_BITS) >> (32 - SLOPE_BITS);
    return by_u * du + by_v * dv;
}

static int32_t ease(int32_t t) {
    return ((t * t >> FRACTION_BITS) * (3 * ONE - 2 * t)) >> FRACTION_BITS;
}

static int32_t blend(int32_t from, int32_t to, int32_t t) {
    return from + ((to - from) * t >> FRACTION_BITS);
}

static int32_t octave(uint32_t u, uint32_t v, uint32_t seed) {
    const uint32_t left = (u / SQUARE) * COLUMN_PRIME,
                   right = ((u + SQUARE) / SQUARE) * COLUMN_PRIME;
    const uint32_t top = (v / SQUARE) * ROW_PRIME + seed;
    const uint32_t bottom = ((v + SQUARE) / SQUARE) * ROW_PRIME + seed;
    const int32_t du = (int32_t)(u % SQUARE / (SQUARE / ONE));
    const int32_t dv = (int32_t)(v % SQUARE / (SQUARE / ONE));
    const int32_t upper =
        blend(slope(left, top, du, dv), slope(right, top, du - ONE, dv), ease(du));
    const int32_t lower = blend(slope(left, bottom, du, dv - ONE),
                                slope(right, bottom, du - ONE, dv - ONE), ease(du));
    return blend(upper, lower, ease(dv));
}

/* Each octave has half the weight of the last, is turned by 27 degrees, and is 2.24 times finer. */
static int32_t sample_point(const dk_noise *noise, dk_coords cell) {
    uint32_t u = u_at(noise, cell), v = v_at(noise, cell), seed = noise->seed;
    int32_t sum = 0;
    for (int i = 0; i < noise->octaves; i++, seed += OCTAVE_STEP) {
        sum += octave(u, v, seed) >> (OUTPUT_SHIFT + i);
        const uint32_t next_u = u + u + v;
        v = v + v - u;
        u = next_u;
    }
    return sum;
}

/* ---- The same, a vector at a time. */

typedef struct noise_job {
    const dk_noise *noise;
    const dk_points *points;
    int32_t *out;
} noise_job;

DK_KERNEL dk_ints slopes(dk_uints column, dk_uints row, dk_ints du, dk_ints dv) {
    const dk_uints hash = (column ^ row) * CORNER_PRIME;
    const dk_ints by_u = (dk_ints)hash >> (32 - SLOPE_BITS);
    const dk_ints by_v = (dk_ints)(hash << SLOPE_BITS) >> (32 - SLOPE_BITS);
    return by_u * du + by_v * dv;
}

DK_KERNEL dk_ints eases(dk_ints t) {
    return ((t * t >> FRACTION_BITS) * (3 * ONE - 2 * t)) >> FRACTION_BITS;
}

DK_KERNEL dk_ints blends(dk_ints from, dk_ints to, dk_ints t) {
    return from + ((to - from) * t >> FRACTION_BITS);
}

DK_KERNEL dk_ints octaves(dk_uints u, dk_uints v, uint32_t seed) {
    const dk_uints left = (u / SQUARE) * COLUMN_PRIME,
                   right = ((u + SQUARE) / SQUARE) * COLUMN_PRIME;
    const dk_uints top = (v / SQUARE) * ROW_PRIME + seed;
    const dk_uints bottom = ((v + SQUARE) / SQUARE) * ROW_PRIME + seed;
    const dk_ints du = (dk_ints)(u % SQUARE / (SQUARE / ONE));
    const dk_ints dv = (dk_ints)(v % SQUARE / (SQUARE / ONE));
    const dk_ints upper =
        blends(slopes(left, top, du, dv), slopes(right, top, du - ONE, dv), eases(du));
    const dk_ints lower = blends(slopes(left, bottom, du, dv - ONE),
                                 slopes(right, bottom, du - ONE, dv - ONE), eases(du));
    return blends(upper, lower, eases(dv));
}

DK_KERNEL void sample_vectors(const noise_job *job) {
    const dk_noise noise = *job->noise;
    const int count = job->points->count;
    for (int at = 0; at < count; at += DK_LANES) {
        const dk_uints x = (dk_uints)dk_ints_load(job->points->x + at);
        const dk_uints y = (dk_uints)dk_ints_load(job->points->y + at);
        dk_uints u = noise.u0 + x * (uint32_t)noise.along + y * (uint32_t)noise.across;
        dk_uints v = noise.v0 + y * (uint32_t)noise.along - x * (uint32_t)noise.across;
        uint32_t seed = noise.seed;
        dk_ints sum = {0};
        for (int i = 0; i < noise.octaves; i++, seed += OCTAVE_STEP) {
            sum += octaves(u, v, seed) >> (OUTPUT_SHIFT + i);
            const dk_uints next_u = u + u + v;
            v = v + v - u;
            u = next_u;
        }
        dk_ints_store(job->out + at, sum);
    }
}

DK_DISPATCH(sample_vectors, const noise_job *)

void dk_noise_sample(const dk_noise *noise, dk_isa isa, const dk_points *points, int32_t *out) {
    if (isa != DK_ISA_SCALAR) {
        sample_vectors_on(isa, &(noise_job){.noise = noise, .points = points, .out = out});
        return;
    }
    for (int i = 0; i < DK_WHOLE_LANES(points->count); i++)
        out[i] = sample_point(noise, (dk_coords){points->x[i], points->y[i]});
}
