#include "support/support.h"

static void allocations_are_aligned_and_apart(void **state) {
    char *blocks[200];
    for (size_t i = 0; i < DK_COUNT(blocks); i++) {
        blocks[i] = dk_arena_alloc(*state, i * i);
        assert_non_null(blocks[i]);
        assert_int_equal((uintptr_t)blocks[i] % 16, 0);
        memset(blocks[i], (int)i, i * i);
    }
    for (size_t i = 1; i < DK_COUNT(blocks); i++) {
        assert_int_equal((unsigned char)blocks[i][0], i);
        assert_int_equal((unsigned char)blocks[i][i * i - 1], i);
    }
}

static void a_list_keeps_its_items_as_it_grows(void **state) {
    int *items = NULL;
    size_t capacity = 0;
    for (int i = 0; i < 100000; i++) {
        items = dk_arena_extend(*state, items, (size_t)i, &capacity, sizeof *items);
        assert_non_null(items);
        assert_int_equal(items[i], 0);
        items[i] = i;
        if (i % 100 == 0) assert_non_null(dk_arena_alloc(*state, 40));
    }
    for (int i = 0; i < 100000; i++) assert_int_equal(items[i], i);
}

static void impossible_sizes_are_refused(void **state) {
    assert_null(dk_arena_array(*state, SIZE_MAX / 2, 4));
    assert_null(dk_arena_alloc(*state, SIZE_MAX - 4));
}

static void scratch_counts_against_the_limit(void **state) {
    dk_arena *arena = dk_arena_create(1 << 20);
    dk_arena *scratch = dk_arena_scratch(arena);
    assert_non_null(dk_arena_alloc(scratch, 700 << 10));
    assert_false(dk_arena_hit_limit(arena));
    assert_null(dk_arena_alloc(arena, 700 << 10));
    assert_true(dk_arena_hit_limit(arena));
    dk_arena_destroy(scratch);
    assert_non_null(dk_arena_alloc(arena, 700 << 10));
    assert_non_null(dk_arena_alloc(dk_arena_scratch(arena), 100 << 10));
    dk_arena_reset(arena);
    assert_false(dk_arena_hit_limit(arena));
    assert_int_equal(dk_arena_size(arena), 0);
    dk_arena_destroy(arena);
}

static bool count_down(void *left) {
    return --*(int *)left > 0;
}

static void a_watch_stops_every_allocation_until_it_ends(void **state) {
    dk_arena *arena = *state, *scratch = dk_arena_scratch(arena);
    int left = 3;
    dk_arena_watch(arena, count_down, &left);
    assert_true(dk_arena_checkpoint(scratch));
    assert_non_null(dk_arena_alloc(scratch, 1 << 20));
    assert_null(dk_arena_alloc(scratch, 1 << 20));
    assert_false(dk_arena_checkpoint(arena));
    assert_null(dk_arena_alloc(arena, 1));
    assert_int_equal(left, 0);
    assert_false(dk_arena_hit_limit(arena));
    dk_arena_watch(arena, NULL, NULL);
    assert_true(dk_arena_checkpoint(scratch));
    assert_non_null(dk_arena_alloc(scratch, 1 << 20));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(allocations_are_aligned_and_apart),
        ARENA_TEST(a_list_keeps_its_items_as_it_grows),
        ARENA_TEST(impossible_sizes_are_refused),
        ARENA_TEST(a_watch_stops_every_allocation_until_it_ends),
        cmocka_unit_test(scratch_counts_against_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
