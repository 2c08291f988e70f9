/* The cave's automaton on 64 tiles at a time, against the same rule tile by tile. */
#include "dungeon/fixtures.h"
#include "dungeon/styles/cave/bitboard.h"

static int count_around(const dk_bitboard *board, int x, int y) {
    int count = 0;
    for (int row = dk_max(y - 1, 0); row <= dk_min(y + 1, board->height - 1); row++)
        for (int column = dk_max(x - 1, 0); column <= dk_min(x + 1, board->width - 1); column++)
            count += dk_bitboard_get(board, column, row);
    return count;
}

static void the_bit_parallel_rule_is_the_plain_one(void **state) {
    dk_rng rng = rng_of(1);
    for (int width = 1; width <= 200; width++) {
        const dk_box all = {0, 0, width, 6};
        dk_bitboard before, after, allowed, forced;
        dk_bitboard *boards[] = {&before, &after, &allowed, &forced};
        for (size_t i = 0; i < DK_COUNT(boards); i++)
            assert_true(dk_bitboard_create(boards[i], all.width, all.height, *state));
        dk_bitboard_fill(&allowed, all, all);
        dk_bitboard_randomize(&before, &allowed, &forced, 8, &rng);
        dk_bitboard_smooth(&after, &before, &allowed, &forced);
        for (int y = 0; y < all.height; y++)
            for (int x = 0; x < width; x++)
                assert_int_equal(dk_bitboard_get(&after, x, y), count_around(&before, x, y) >= 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_bit_parallel_rule_is_the_plain_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
