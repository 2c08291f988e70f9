#include "terrain/land/lattice.h"

#include "terrain/grid/floor.h"

enum {
    JITTER = 1, /* Of each node and midpoint, either way. */
    BEND = 6,   /* Of the whole lattice, either way. */
    /* From a node's lattice point to the bank of the last cell that it draws. */
    REACH = DK_LATTICE_SPACING / 2 + JITTER + BEND + 1
};

typedef struct jitter_job {
    uint64_t key;
    dk_points *points;
    int32_t *random;
} jitter_job;

DK_KERNEL dk_uints hash_bits(dk_uints bits) {
    bits = (bits ^ bits >> 16) * UINT32_C(0x7feb352d);
    return (bits ^ bits >> 15) * UINT32_C(0x846ca68b);
}

/* From -most to most, by the top bits. */
DK_KERNEL dk_ints random_offset(dk_uints bits, int most) {
    return ((dk_ints)(bits >> 16) * (2 * most + 1) >> 16) - most;
}

/* From -BEND to BEND and back, once for each turn of `phase`. */
DK_KERNEL dk_ints wave(dk_uints phase) {
    return random_offset((phase ^ (dk_uints)dk_negative((dk_ints)phase)) << 1, BEND);
}

/* Two long waves bend both lattices alike, which hides their rows and columns. */
DK_KERNEL void jitter_points(const jitter_job *job) {
    const uint32_t first = (uint32_t)job->key, second = (uint32_t)(job->key >> 32);
    dk_points *points = job->points;
    for (int at = 0; at < points->count; at += DK_LANES) {
        const dk_uints x = (dk_uints)dk_ints_load(points->x + at),
                       y = (dk_uints)dk_ints_load(points->y + at);
        const dk_uints bits = hash_bits(hash_bits(x + first) + y + second);
        const dk_ints east = wave(first + y * (UINT32_MAX / 101) + x * (UINT32_MAX / 283));
        const dk_ints south = wave(second + x * (UINT32_MAX / 113) - y * (UINT32_MAX / 241));
        dk_ints_store(points->x + at, (dk_ints)x + east + random_offset(bits, JITTER));
        dk_ints_store(points->y + at, (dk_ints)y + south + random_offset(bits << 8, JITTER));
        dk_ints_store(job->random + at, (dk_ints)((bits ^ bits >> 16) & 0xffff));
    }
}

DK_DISPATCH(jitter_points, const jitter_job *)

void dk_lattice_jitter(const dk_land *land, dk_points *points, int32_t *random) {
    jitter_points_on(land->isa,
                     &(jitter_job){.key = land->lattice.key, .points = points, .random = random});
}

dk_coords dk_lattice_home(const dk_land *land) {
    const dk_coords place = dk_lattice_point(DK_ROADS, 1, 1);
    dk_points points;
    int32_t random[DK_LANES];
    dk_points_set(&points, 0, place.x, place.y);
    dk_points_finish(&points, 1);
    dk_lattice_jitter(land, &points, random);
    return (dk_coords){points.x[0], points.y[0]};
}

dk_extent dk_lattice_touching(dk_network_kind kind, dk_extent cells) {
    const dk_coords origin = dk_lattice_point(kind, 0, 0);
    const int x = cells.left - origin.x, y = cells.top - origin.y;
    const int left = dk_floor_div(x - REACH - 1, DK_LATTICE_SPACING) + 1;
    const int top = dk_floor_div(y - REACH - 1, DK_LATTICE_SPACING) + 1;
    const int right = dk_floor_div(x + cells.columns - 1 + REACH, DK_LATTICE_SPACING);
    const int bottom = dk_floor_div(y + cells.rows - 1 + REACH, DK_LATTICE_SPACING);
    return (dk_extent){left, top, right - left + 1, bottom - top + 1};
}
