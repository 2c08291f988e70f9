/* Points, sides and boxes on the tile grid. */
#ifndef DUNGEON_COMMON_GEOMETRY_H
#define DUNGEON_COMMON_GEOMETRY_H

#include <stdlib.h>

#include "delvekit/dungeon.h"

enum { DK_SIDES = 4 };

static inline int dk_min(int a, int b) {
    return a < b ? a : b;
}

static inline int dk_max(int a, int b) {
    return a > b ? a : b;
}

static inline int dk_clamp(int value, int least, int most) {
    return dk_max(least, dk_min(value, most));
}

static inline dk_side dk_turn(dk_side side, int quarter_turns) {
    return (dk_side)(((int)side + quarter_turns) % DK_SIDES);
}

static inline dk_side dk_opposite(dk_side side) {
    return dk_turn(side, 2);
}

static inline bool dk_is_vertical(dk_side side) {
    return side == DK_NORTH || side == DK_SOUTH;
}

/* The direction in which a wall on that side runs. */
static inline dk_side dk_along(dk_side side) {
    return dk_is_vertical(side) ? DK_EAST : DK_SOUTH;
}

static inline dk_point dk_step(dk_point from, dk_side side, int steps) {
    from.x += steps * ((side == DK_EAST) - (side == DK_WEST));
    from.y += steps * ((side == DK_SOUTH) - (side == DK_NORTH));
    return from;
}

static inline dk_point dk_plus(dk_point a, dk_point b) {
    return (dk_point){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline dk_point dk_minus(dk_point a, dk_point b) {
    return (dk_point){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bool dk_same_point(dk_point a, dk_point b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

/* Steps on an open floor. */
static inline int dk_distance(dk_point a, dk_point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The smallest box that holds both. */
static inline dk_box dk_box_between(dk_point a, dk_point b) {
    return (dk_box){dk_min(a.x, b.x), dk_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

static inline dk_box dk_box_union(dk_box a, dk_box b) {
    const int x = dk_min(a.x, b.x), y = dk_min(a.y, b.y);
    return (dk_box){x, y, dk_max(a.x + a.width, b.x + b.width) - x,
                    dk_max(a.y + a.height, b.y + b.height) - y};
}

/* Shrinks for a negative margin. */
static inline dk_box dk_box_grow(dk_box box, int margin) {
    return (dk_box){box.x - margin, box.y - margin, box.width + 2 * margin,
                    box.height + 2 * margin};
}

/* Its width or height is not above 0 if they do not overlap. */
static inline dk_box dk_box_intersection(dk_box a, dk_box b) {
    const int x = dk_max(a.x, b.x), y = dk_max(a.y, b.y);
    return (dk_box){x, y, dk_min(a.x + a.width, b.x + b.width) - x,
                    dk_min(a.y + a.height, b.y + b.height) - y};
}

static inline bool dk_boxes_overlap(dk_box a, dk_box b) {
    const dk_box shared = dk_box_intersection(a, b);
    return shared.width > 0 && shared.height > 0;
}

/* The fewest steps from a tile of one to a tile of the other. */
static inline int dk_box_gap(dk_box a, dk_box b) {
    const dk_box shared = dk_box_intersection(a, b);
    return dk_max(0, 1 - shared.width) + dk_max(0, 1 - shared.height);
}

static inline bool dk_box_holds(dk_box box, dk_point at) {
    return at.x >= box.x && at.y >= box.y && at.x < box.x + box.width && at.y < box.y + box.height;
}

static inline dk_point dk_box_middle(dk_box box, int z) {
    return (dk_point){box.x + box.width / 2, box.y + box.height / 2, z};
}

static inline dk_point dk_box_random_point(dk_box box, int z, dk_rng *rng) {
    const int x = dk_rng_range(rng, box.x, box.x + box.width - 1);
    const int y = dk_rng_range(rng, box.y, box.y + box.height - 1);
    return (dk_point){x, y, z};
}

#endif
