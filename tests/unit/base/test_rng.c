#include "delvekit/rng.h"
#include "support/support.h"

/* The published outputs of SplitMix64 for the state 1234567, and of XXH3 for no bytes. */
static void draws_are_splitmix64_and_keys_are_xxh3(void **state) {
    dk_rng rng = {.state = 1234567};
    assert_int_equal(dk_rng_next(&rng), UINT64_C(6457827717110365317));
    assert_int_equal(dk_rng_next(&rng), UINT64_C(3203168211198807973));
    assert_int_equal(dk_rng_from_seed("").key, UINT64_C(0x2d06800538d394c2));
}

static void streams_ignore_the_parents_draws(void **state) {
    dk_rng parent = dk_rng_from_seed("42");
    const dk_rng named = dk_rng_stream(&parent, "doors"), numbered = dk_rng_at(&parent, 7);
    dk_rng_next(&parent);
    assert_int_equal(dk_rng_stream(&parent, "doors").state, named.state);
    assert_int_equal(dk_rng_at(&parent, 7).state, numbered.state);
    assert_int_not_equal(dk_rng_stream(&parent, "rooms").state, named.state);
    assert_int_not_equal(dk_rng_at(&parent, 8).state, numbered.state);
}

/* At this bound, taking a remainder would give the lowest third half of all draws, and multiplying
 * without rejection would give multiples of three half of them. */
static void a_huge_range_has_no_bias(void **state) {
    const uint64_t third = UINT64_C(1) << 62;
    dk_rng rng = dk_rng_from_seed("bias");
    int low = 0, multiples = 0;
    for (int i = 0; i < 30000; i++) {
        const uint64_t drawn = dk_rng_below(&rng, 3 * third);
        low += drawn < third;
        multiples += drawn % 3 == 0;
    }
    assert_in_range(low, 9650, 10350);
    assert_in_range(multiples, 9650, 10350);
}

static void a_range_includes_both_ends(void **state) {
    dk_rng rng = dk_rng_from_seed("ends");
    unsigned seen = 0;
    for (int i = 0; i < 200; i++) seen |= 1U << (dk_rng_range(&rng, -2, 2) + 8);
    assert_int_equal(seen, 0x1f << 6);
    assert_int_equal(dk_rng_range(&rng, INT32_MAX, INT32_MAX), INT32_MAX);
}

static void every_order_of_a_shuffle_is_as_likely(void **state) {
    const dk_rng root = dk_rng_from_seed("shuffle");
    int counts[3][3] = {{0}};
    for (uint64_t i = 0; i < 60000; i++) {
        dk_rng rng = dk_rng_at(&root, i);
        int items[] = {0, 1, 2};
        dk_rng_shuffle(&rng, items, 3, sizeof *items);
        counts[items[0]][items[1]]++;
    }
    for (int a = 0; a < 3; a++)
        for (int b = 0; b < 3; b++)
            if (a != b) assert_in_range(counts[a][b], 9620, 10380);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_are_splitmix64_and_keys_are_xxh3),
        cmocka_unit_test(streams_ignore_the_parents_draws),
        cmocka_unit_test(a_huge_range_has_no_bias),
        cmocka_unit_test(a_range_includes_both_ends),
        cmocka_unit_test(every_order_of_a_shuffle_is_as_likely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
