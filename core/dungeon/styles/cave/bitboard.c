#include "dungeon/styles/cave/bitboard.h"

static int word_count(const dk_bitboard *board) {
    return board->stride * board->height;
}

bool dk_bitboard_create(dk_bitboard *board, int width, int height, dk_arena *arena) {
    *board = (dk_bitboard){.width = width, .height = height, .stride = (width + 63) / 64 + 1};
    const int margin = board->stride + 1;
    uint64_t *all = DK_NEW(arena, uint64_t, (size_t)word_count(board) + 2 * (size_t)margin);
    if (all) board->words = all + margin;
    return all != NULL;
}

void dk_bitboard_clear(const dk_bitboard *board) {
    memset(board->words, 0, (size_t)word_count(board) * sizeof *board->words);
}

void dk_bitboard_fill(const dk_bitboard *board, dk_box box, dk_box within) {
    const int left = dk_max(box.x, within.x), top = dk_max(box.y, within.y);
    const int right = dk_min(box.x + box.width, within.x + within.width);
    const int bottom = dk_min(box.y + box.height, within.y + within.height);
    for (int x = left, run; x < right; x += run) {
        run = dk_min(right - x, 64 - x % 64);
        const uint64_t mask = UINT64_MAX >> (64 - run) << (x % 64);
        for (int y = top; y < bottom; y++) board->words[y * board->stride + x / 64] |= mask;
    }
}

void dk_bitboard_randomize(const dk_bitboard *board, const dk_bitboard *allowed,
                           const dk_bitboard *forced, int sixteenths, dk_rng *rng) {
    for (int i = 0; i < word_count(board); i++) {
        /* Each binary digit halves the chance so far, and adds a half if it is set. */
        uint64_t noise = 0;
        for (int digit = 0; digit < 4 && allowed->words[i]; digit++) {
            const uint64_t coins = dk_rng_next(rng);
            noise = sixteenths >> digit & 1 ? noise | coins : noise & coins;
        }
        board->words[i] = (noise & allowed->words[i]) | forced->words[i];
    }
}

/* Each tile's neighbour to the west, and to the east. */
static uint64_t west_of(const uint64_t *word) {
    return word[0] << 1 | word[-1] >> 63;
}

static uint64_t east_of(const uint64_t *word) {
    return word[0] >> 1 | word[1] << 63;
}

/* 64 sums of three bits each. */
typedef struct bit_sums {
    uint64_t ones, twos;
} bit_sums;

static bit_sums add(uint64_t a, uint64_t b, uint64_t c) {
    return (bit_sums){a ^ b ^ c, (a & b) | (c & (a ^ b))};
}

static bit_sums add_across(const uint64_t *word) {
    return add(west_of(word), *word, east_of(word));
}

void dk_bitboard_smooth(const dk_bitboard *to, const dk_bitboard *from, const dk_bitboard *allowed,
                        const dk_bitboard *forced) {
    for (int i = 0; i < word_count(from); i++) {
        const uint64_t *word = from->words + i;
        const bit_sums above = add_across(word - from->stride), level = add_across(word);
        const bit_sums below = add_across(word + from->stride);
        /* The count is low.ones + 2 * (low.twos + high.ones) + 4 * high.twos. */
        const bit_sums low = add(above.ones, level.ones, below.ones);
        const bit_sums high = add(above.twos, level.twos, below.twos);
        const uint64_t five =
            (high.twos & (low.ones | low.twos | high.ones)) | (low.ones & low.twos & high.ones);
        to->words[i] = (five & allowed->words[i]) | forced->words[i];
    }
}

/* Returns the bits that it added. */
static uint64_t spread(const dk_bitboard *reached, const dk_bitboard *floor, int i) {
    uint64_t *word = reached->words + i;
    const uint64_t near =
        west_of(word) | east_of(word) | word[-reached->stride] | word[reached->stride];
    const uint64_t added = near & floor->words[i] & ~*word;
    *word |= added;
    return added;
}

bool dk_bitboard_spread(const dk_bitboard *reached, const dk_bitboard *floor) {
    uint64_t added = 0;
    for (int i = 0; i < word_count(floor); i++) added |= spread(reached, floor, i);
    for (int i = word_count(floor) - 1; i >= 0 && added; i--) spread(reached, floor, i);
    return added != 0;
}

static uint64_t widen(const uint64_t *word) {
    return west_of(word) | *word | east_of(word);
}

void dk_bitboard_to_tiles(const dk_bitboard *floor, char *tiles) {
    for (int y = 0; y < floor->height; y++, tiles += floor->width)
        for (int x = 0; x < floor->width; x += 64) {
            const uint64_t *word = floor->words + y * floor->stride + x / 64;
            uint64_t left = widen(word - floor->stride) | widen(word) | widen(word + floor->stride);
            for (; left; left &= left - 1) {
                const int bit = __builtin_ctzll(left);
                tiles[x + bit] = *word >> bit & 1 ? DK_TILE_FLOOR : DK_TILE_WALL;
            }
        }
}
