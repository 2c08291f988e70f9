/* Digs one floor of a cave. Each chamber and tunnel is marked on two bitboards: `forced`, the tiles
 * that must be floor, and `allowed`, a wider area that may be. Noise and a cellular automaton then
 * decide the tiles that are only allowed. */
#ifndef DUNGEON_STYLES_CAVE_CHAMBERS_H
#define DUNGEON_STYLES_CAVE_CHAMBERS_H

#include "dungeon/styles/cave/bitboard.h"
#include "dungeon/styles/regions/partition.h"

typedef struct dk_cave_floor {
    dk_dungeon_draft *draft;
    dk_bitboard forced, allowed, floor, spare;

    /* Set for each floor. */
    dk_rng *rng;
    int z;
    const dk_box *regions;
    dk_room *rooms; /* One for each region. */
    int count;
} dk_cave_floor;

/* False when out of memory. */
bool dk_cave_create(dk_cave_floor *c, dk_dungeon_draft *draft);

/* Clears the marks of the floor above. */
void dk_cave_begin(dk_cave_floor *c, const dk_partition *partition, int first_room, int z,
                   dk_rng *rng);

static inline dk_box dk_cave_inside(const dk_cave_floor *c, int region) {
    return dk_box_grow(c->regions[region], -1);
}

void dk_cave_fill_ellipse(const dk_bitboard *board, dk_point middle, int rx, int ry, dk_box within);

/* Marks a tunnel by a random walk that is biased towards `to`, and stays in `within`. Tiles within
 * `slack` of it are allowed to be floor. */
void dk_cave_mark_walk(const dk_cave_floor *c, dk_point at, dk_point to, dk_box within, int slack);

/* Marks the way through a crossing, from one chamber's center to the other's. */
void dk_cave_mark_tunnel(const dk_cave_floor *c, const dk_crossing *crossing);

/* Writes the floor's tiles, and gives each room its box. `noise` is how many tiles in 16 start as
 * floor. */
dk_status dk_cave_finish(dk_cave_floor *c, int noise);

#endif
