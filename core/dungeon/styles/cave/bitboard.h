/* A floor with one bit for each tile, so that a cave's rules run on 64 tiles at a time. */
#ifndef DUNGEON_STYLES_CAVE_BITBOARD_H
#define DUNGEON_STYLES_CAVE_BITBOARD_H

#include "dungeon/common/grid.h"

/* Every row has an empty word after it, and there is an empty row above and below, so that no
 * neighbour needs a bounds check. All planes of one operation have the same size. */
typedef struct dk_bits {
    int width, height, stride;
    uint64_t *words; /* Row 0. */
} dk_bits;

/* All clear. False when out of memory. */
bool dk_bits_create(dk_bits *bits, int width, int height, dk_arena *arena);
void dk_bits_clear(const dk_bits *bits);

static inline bool dk_bits_get(const dk_bits *bits, int x, int y) {
    return bits->words[y * bits->stride + x / 64] >> (x % 64) & 1;
}

static inline void dk_bits_set(const dk_bits *bits, int x, int y) {
    bits->words[y * bits->stride + x / 64] |= UINT64_C(1) << (x % 64);
}

static inline void dk_bits_unset(const dk_bits *bits, int x, int y) {
    bits->words[y * bits->stride + x / 64] &= ~(UINT64_C(1) << (x % 64));
}

/* Sets the part of `box` that lies inside `within`. */
void dk_bits_fill(const dk_bits *bits, dk_box box, dk_box within);

/* Sets what `sure` has, and `times` in 16 of the rest of `allowed`. */
void dk_bits_sow(const dk_bits *bits, const dk_bits *allowed, const dk_bits *sure, int times,
                 dk_rng *rng);

/* One step of the automaton: a tile of `allowed` is set if five of the nine round it were, and a
 * tile of `sure` in any case. */
void dk_bits_smooth(const dk_bits *to, const dk_bits *from, const dk_bits *allowed,
                    const dk_bits *sure);

/* Spreads `reached` four ways through `floor`, as far as it goes. */
void dk_bits_flood(const dk_bits *reached, const dk_bits *floor);

/* Writes the floor's tiles, with wall beside them, onto rock. */
void dk_bits_draw(const dk_bits *floor, char *tiles);

#endif
