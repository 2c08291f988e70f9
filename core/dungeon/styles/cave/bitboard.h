/* A floor with one bit for each tile, so that a cave's rules run on 64 tiles at a time. */
#ifndef DUNGEON_STYLES_CAVE_BITBOARD_H
#define DUNGEON_STYLES_CAVE_BITBOARD_H

#include "dungeon/common/grid.h"

/* Every row has an empty word after it, and there is an empty row above and below, so that no
 * neighbour needs a bounds check. All boards of one operation have the same size. */
typedef struct dk_bitboard {
    int width, height, stride;
    uint64_t *words; /* Row 0. */
} dk_bitboard;

/* All clear. False when out of memory. */
bool dk_bitboard_create(dk_bitboard *board, int width, int height, dk_arena *arena);
void dk_bitboard_clear(const dk_bitboard *board);

static inline bool dk_bitboard_get(const dk_bitboard *board, int x, int y) {
    return board->words[y * board->stride + x / 64] >> (x % 64) & 1;
}

static inline void dk_bitboard_set(const dk_bitboard *board, int x, int y) {
    board->words[y * board->stride + x / 64] |= UINT64_C(1) << (x % 64);
}

static inline void dk_bitboard_unset(const dk_bitboard *board, int x, int y) {
    board->words[y * board->stride + x / 64] &= ~(UINT64_C(1) << (x % 64));
}

/* Sets the part of `box` that lies inside `within`. */
void dk_bitboard_fill(const dk_bitboard *board, dk_box box, dk_box within);

/* Sets every tile of `forced`, and each other tile of `allowed` with that chance in 16. */
void dk_bitboard_randomize(const dk_bitboard *board, const dk_bitboard *allowed,
                           const dk_bitboard *forced, int sixteenths, dk_rng *rng);

/* One step of the cellular automaton: a tile of `allowed` is set if at least five of the 3 x 3
 * block round it were, and a tile of `forced` in any case. */
void dk_bitboard_smooth(const dk_bitboard *to, const dk_bitboard *from, const dk_bitboard *allowed,
                        const dk_bitboard *forced);

/* Spreads `reached` some way through `floor`, by steps in four directions. False once it has gone
 * as far as it can. */
bool dk_bitboard_spread(const dk_bitboard *reached, const dk_bitboard *floor);

/* Writes the floor's tiles, with wall beside them, onto rock. */
void dk_bitboard_to_tiles(const dk_bitboard *floor, char *tiles);

#endif
