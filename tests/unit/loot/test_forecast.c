/* Waits that have a closed form, or that are large. Random tables are in loot-oracle.test.js. */
#include <math.h>

#include "loot/fixtures.h"

static const dk_loot_pack *pack_of(dk_arena *arena, const char *extra, const char *class) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json,
                  "{%s'items':[{'name':'a'},{'name':'b'}],'monsters':[{'name':'m','class':'top'}],"
                  "'classes':[{'name':'top',%s}]}",
                  extra, class);
    return loot_load_json(arena, dk_buf_text(&json));
}

static void the_usual_banner_has_its_known_wait(void **state) {
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = dk_loot_defaults();
    options.banner = "vega";
    const dk_loot_forecast one = loot_forecast(*state, pack, options, "Vega", 1);
    assert_near(one.mean, 93.446, 5e-4);
    assert_true(one.median == 80 && one.p90 == 155 && one.p99 == 161 && one.sure == 180);
    assert_near(one.within[0], 0.003, 1e-18);
    assert_true(one.within[179] == 1 && one.within[199] == 1);
    const dk_loot_forecast seven = loot_forecast(*state, pack, options, "Vega", 7);
    assert_near(seven.mean, 7 * one.mean, 1e-10);
    assert_int_equal(seven.sure, 7 * 180);
    options.counters = LOOT_VALUES({"five", "89"}, {"five.lost", "1"});
    assert_int_equal(loot_forecast(*state, pack, options, "Vega", 1).sure, 1);
}

static void a_very_rare_drop_keeps_its_digits(void **state) {
    const dk_loot_pack *pack =
        pack_of(*state, "", "'always':[{'drop':'a','chance':1e-10}],'entries':['b']");
    const dk_loot_forecast one = loot_forecast(*state, pack, dk_loot_defaults(), "a", 1);
    assert_near(one.mean, 1e10, 1e-5);
    assert_near(one.within[1], 2e-10 - 1e-20, 1e-25);
    assert_int_equal(one.median, (int64_t)ceil(log(0.5) / log1p(-1e-10)));
    assert_int_equal(one.p99, (int64_t)ceil(log(0.01) / log1p(-1e-10)));
    assert_int_equal(one.sure, 0);
    /* The median of a gamma distribution of shape 2. */
    assert_near((double)loot_forecast(*state, pack, dk_loot_defaults(), "a", 2).median,
                1.6783469900166608e10, 3);
}

/* The cap makes the counter matter, so the leaps are through all its values. */
static void a_rare_drop_beside_pity_waits_as_its_long_run_rate_says(void **state) {
    const dk_loot_pack *pack = pack_of(*state, "'max_items':1,'pity':[{'drop':'b','hard':50}],",
                                       "'no_drop':9999999,'entries':['a']");
    dk_loot_options options = dk_loot_defaults();
    options.misses = 0;
    const dk_loot_forecast wait = loot_forecast(*state, pack, options, "a", 1);
    assert_near(wait.mean, 1e7 * 50 / 49, 1);
    assert_near((double)wait.p90, log(10) * 1e7 * 50 / 49, 3);
}

static void copies_that_drop_together_count_up_to_the_cap(void **state) {
    const char *class = "'picks':5,'entries':['a']";
    assert_int_equal(
        loot_forecast(*state, pack_of(*state, "", class), dk_loot_defaults(), "a", 100).sure, 20);
    assert_int_equal(loot_forecast(*state, pack_of(*state, "'max_items':3,", class),
                                   dk_loot_defaults(), "a", 100)
                         .sure,
                     34);
}

/* A kill gives k or more with the chance 1 / 2^(k - 1), and under the cap at most 2. */
static void a_cycle_gives_any_number_of_copies(void **state) {
    const char *class = "'always':['a','b',{'drop':'top','chance':0.5}],'picks':0";
    const dk_loot_forecast free =
        loot_forecast(*state, pack_of(*state, "", class), dk_loot_defaults(), "a", 3);
    assert_near(free.within[0], 0.25, 1e-15);
    assert_near(free.mean, 2, 1e-14);
    assert_int_equal(free.sure, 3);
    const dk_loot_forecast capped =
        loot_forecast(*state, pack_of(*state, "'max_items':3,", class), dk_loot_defaults(), "a", 3);
    assert_near(capped.within[0], 0, 0);
    assert_near(capped.mean, 2.25, 1e-14);
}

static const dk_loot_pack *pool_of(dk_arena *arena, int size, int picks, bool equal) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json,
                  "{'monsters':[{'name':'m','class':'top'}],'classes':[{'name':'top','picks':%d,"
                  "'distinct':true,'generate':{}}],'items':[",
                  picks);
    for (int i = 0; i < size; i++)
        dk_buf_printf(&json, "%s{'name':'i%d','once':true,'weight':%d}", i ? "," : "", i,
                      equal ? 1 : i + 1);
    dk_buf_put(&json, "]}");
    return loot_load_json(arena, dk_buf_text(&json));
}

static void duplicate_protection_makes_the_wait_uniform(void **state) {
    const dk_loot_forecast single =
        loot_forecast(*state, pool_of(*state, 100, 1, true), dk_loot_defaults(), "i7", 1);
    assert_near(single.mean, 50.5, 1e-10);
    assert_true(single.median == 50 && single.p90 == 90 && single.p99 == 99 && single.sure == 100);
    const dk_loot_forecast triple =
        loot_forecast(*state, pool_of(*state, 30, 3, true), dk_loot_defaults(), "i7", 1);
    assert_near(triple.mean, 5.5, 1e-10);
    assert_int_equal(triple.sure, 10);
    /* Item j comes before item 0 with the chance w / (w + 1), where w is its weight. */
    const dk_loot_forecast unequal =
        loot_forecast(*state, pool_of(*state, 8, 1, false), dk_loot_defaults(), "i0", 1);
    double mean = 1;
    for (int weight = 2; weight <= 8; weight++) mean += weight / (weight + 1.0);
    assert_near(unequal.mean, mean, 1e-12);
    assert_true(isinf(
        loot_forecast(*state, pool_of(*state, 2, 1, true), dk_loot_defaults(), "i0", 2).mean));
}

static bool give_up_soon(void *looks) {
    return ++*(int *)looks < 300;
}

static void long_work_can_be_stopped(void **state) {
    const dk_loot_pack *pool = pool_of(*state, 40, 1, false);
    const dk_loot_pack *cycle = pack_of(*state, "'max_items':256,",
                                        "'picks':3,'entries':['a','b',{'drop':'top','weight':9}]");
    const dk_loot_pack *empty = pack_of(*state, "", "'picks':1000,'no_drop':1e9,'entries':['a']");
    const dk_loot_options options = dk_loot_defaults();
    const dk_loot_filter first = {.item = "i0"}, all = dk_loot_filter_defaults();
    const dk_rng rng = dk_rng_from_seed("");
    for (int call = 0; call < 3; call++) {
        dk_loot_forecast forecast;
        dk_loot_odds odds;
        const dk_loot_kill *kills;
        dk_error err;
        int looks = 0;
        dk_arena_watch(*state, give_up_soon, &looks);
        const dk_status status =
            call == 0
                ? dk_loot_compute_forecast(pool, &options, &first, 1, 9, *state, &forecast, &err)
            : call == 1 ? dk_loot_compute_odds(cycle, &options, &all, *state, &odds, &err)
                        : dk_loot_roll(empty, &options, &rng, 0, 10000, *state, &kills, &err);
        dk_arena_watch(*state, NULL, NULL);
        assert_int_equal(status, DK_ERR_NO_MEMORY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_usual_banner_has_its_known_wait),
        ARENA_TEST(a_very_rare_drop_keeps_its_digits),
        ARENA_TEST(a_rare_drop_beside_pity_waits_as_its_long_run_rate_says),
        ARENA_TEST(copies_that_drop_together_count_up_to_the_cap),
        ARENA_TEST(a_cycle_gives_any_number_of_copies),
        ARENA_TEST(duplicate_protection_makes_the_wait_uniform),
        ARENA_TEST(long_work_can_be_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
