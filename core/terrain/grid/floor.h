/* Division that rounds down on both sides of zero, and its remainder. `by` is positive. */
#ifndef TERRAIN_GRID_FLOOR_H
#define TERRAIN_GRID_FLOOR_H

static inline int dk_floor_div(int value, int by) {
    return value / by - (value % by < 0);
}

static inline int dk_floor_mod(int value, int by) {
    return value - dk_floor_div(value, by) * by;
}

#endif
