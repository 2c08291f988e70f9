#include "delvekit/hash_table.h"
#include "delvekit/rng.h"
#include "support/support.h"

enum { KEYS = 300 };

typedef struct trial {
    dk_hash_table table;
    bool held[KEYS];
    int visits[KEYS];
} trial;

/* Few distinct hashes, 0 among them, and most at the end of the table, so that runs wrap round. */
static uint64_t hash_of(size_t key) {
    return 0 - (uint64_t)(key % 37);
}

static bool find(const dk_hash_table *table, size_t key, dk_hash_probe *probe) {
    *probe = dk_hash_table_probe(table, hash_of(key));
    for (dk_hash_value found; dk_hash_probe_next(probe, &found);)
        if (found.index == key) return true;
    return false;
}

static void toggle(trial *t, size_t key) {
    dk_hash_probe probe;
    assert_int_equal(find(&t->table, key, &probe), t->held[key]);
    if (t->held[key])
        dk_hash_table_remove(&t->table, &probe);
    else
        assert_true(dk_hash_table_add(&t->table, hash_of(key), (dk_hash_value){.index = key}));
    t->held[key] = !t->held[key];
}

static void it_agrees_with_a_list_through_adds_and_removals(void **state) {
    dk_arena *const arenas[] = {*state, NULL};
    for (size_t a = 0; a < DK_COUNT(arenas); a++) {
        trial t = {.table = {.arena = arenas[a]}};
        dk_rng rng = dk_rng_from_seed("hash table");
        for (int step = 0; step < 20000; step++) toggle(&t, dk_rng_below(&rng, KEYS));
        size_t held = 0;
        for (size_t key = 0; key < KEYS; key++) held += t.held[key];
        assert_int_equal(t.table.count, held);
        dk_hash_table_free(&t.table);
        assert_false(find(&t.table, 0, &(dk_hash_probe){0}));
    }
}

static void remove_if_odd(void *context, dk_hash_value value) {
    trial *t = context;
    t->visits[value.index]++;
    if (value.index % 2) toggle(t, value.index);
}

static void each_value_is_visited_once_while_some_are_removed(void **state) {
    trial t = {.table = {.arena = *state}};
    for (size_t key = 0; key < KEYS; key++) toggle(&t, key);
    dk_hash_table_each(&t.table, remove_if_odd, &t);
    for (size_t key = 0; key < KEYS; key++) {
        assert_int_equal(t.visits[key], 1);
        assert_int_equal(find(&t.table, key, &(dk_hash_probe){0}), key % 2 == 0);
    }
}

static void reserved_room_takes_no_more_memory(void **state) {
    trial t = {.table = {.arena = *state}};
    assert_false(dk_hash_table_reserve(&t.table, SIZE_MAX));
    assert_true(dk_hash_table_reserve(&t.table, KEYS));
    dk_arena_fail_at(*state, 1);
    for (size_t key = 0; key < KEYS; key++) toggle(&t, key);
    assert_false(dk_hash_table_reserve(&t.table, 10 * (size_t)KEYS));
    assert_true(find(&t.table, KEYS - 1, &(dk_hash_probe){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(it_agrees_with_a_list_through_adds_and_removals),
        ARENA_TEST(each_value_is_visited_once_while_some_are_removed),
        ARENA_TEST(reserved_room_takes_no_more_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
