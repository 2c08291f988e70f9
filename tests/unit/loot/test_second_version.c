/* A version's row decides what runs. This program defines the table of versions itself, so the
 * linker leaves out the library's. Its second row counts the calls that it gets. */
#include "loot/fixtures.h"
#include "loot/versions.h"

typedef struct row_calls {
    int drops, stats, odds;
} row_calls;

static row_calls calls;

static dk_status count_drops(roller *r, dk_rng stream, dk_error *err) {
    calls.drops++;
    return dk_roll_drops(r, stream, err);
}

static dk_status count_stats(const roller *r, dk_rng stream, dk_loot_kill *out, dk_error *err) {
    calls.stats++;
    return dk_roll_stats(r, stream, out, err);
}

static dk_status count_odds(const kill_context *ctx, target_list targets,
                            void (*record)(const target_odds *, void *), void *state,
                            dk_arena *arena, dk_error *err) {
    calls.odds++;
    return dk_solve_odds(ctx, targets, record, state, arena, err);
}

static const loot_version rows[] = {
    {.roll_drops = dk_roll_drops, .roll_stats = dk_roll_stats, .solve_odds = dk_solve_odds},
    {.roll_drops = count_drops, .roll_stats = count_stats, .solve_odds = count_odds},
};

const dk_versions dk_loot_versions = DK_VERSIONS(rows);

static void assert_calls(row_calls expected) {
    assert_int_equal(calls.drops, expected.drops);
    assert_int_equal(calls.stats, expected.stats);
    assert_int_equal(calls.odds, expected.odds);
    calls = (row_calls){0};
}

static void every_call_runs_the_row_of_its_version(void **state) {
    /* A table of odds is solved twice: for the hits of the pity rules, and for its rows. */
    static const row_calls expected[LOOT_CALLS] = {
        [CALL_ROLL] = {.drops = 1, .stats = 1},
        [CALL_MONSTER_DROPS] = {.drops = 1, .stats = 1},
        [CALL_CHEST_DROPS] = {.drops = 1, .stats = 1},
        [CALL_ODDS] = {.odds = 2},
        [CALL_SIMULATE] = {.drops = 1, .odds = 2},
        [CALL_SOURCES] = {.odds = 1},
    };
    for (loot_call call = CALL_ROLL; call < LOOT_CALLS; call++) {
        dk_error err;
        assert_int_equal(loot_call_at_version(*state, call, 1, &err), DK_OK);
        assert_calls((row_calls){0});
        assert_int_equal(loot_call_at_version(*state, call, 2, &err), DK_OK);
        assert_calls(expected[call]);
    }
}

static void callers_who_name_no_version_stay_with_the_first(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    const dk_rng rng = dk_rng_from_seed("test");
    dk_loot_kill kill;
    dk_error err;
    loot_kills(*state, pack, dk_loot_defaults(), 0, 1);
    loot_odds(*state, pack, dk_loot_defaults(), dk_loot_filter_defaults());
    assert_int_equal(dk_loot_roll_monster(pack, 0, &rng, *state, &kill, &err), DK_OK);
    assert_int_equal(dk_loot_roll_chest(pack, 1, &rng, *state, &kill, &err), DK_OK);
    assert_calls((row_calls){0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_call_runs_the_row_of_its_version),
        ARENA_TEST(callers_who_name_no_version_stay_with_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
