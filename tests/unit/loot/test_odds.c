/* Odds that can be worked out by hand. */
#include <math.h>

#include "loot/fixtures.h"
#include "loot/odds/exact.h"

/* A pack with the items a, b and c, whose one monster rolls the class "top". */
static const dk_loot_pack *pack_of(dk_arena *arena, const char *extra, const char *classes) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json,
                  "{%s'items':[{'name':'a'},{'name':'b'},{'name':'c'}],"
                  "'monsters':[{'name':'m','class':'top'}],'classes':[%s]}",
                  extra, classes);
    return loot_load_json(arena, dk_buf_text(&json));
}

static dk_loot_chance chance_of(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                                const char *item) {
    dk_loot_filter filter = dk_loot_filter_defaults();
    filter.item = item;
    const dk_loot_odds odds = loot_odds(arena, pack, options, filter);
    assert_int_equal(odds.row_count, 1);
    return odds.rows[0].odds;
}

static void check(dk_arena *arena, const char *extra, const char *classes, const char *fraction,
                  double expected) {
    const dk_loot_chance odds =
        chance_of(arena, pack_of(arena, extra, classes), dk_loot_defaults(), "a");
    assert_fraction(&odds, fraction);
    assert_near(odds.expected, expected, 1e-14);
}

static void picks_and_weights(void **state) {
    check(*state, "",
          "{'name':'top','entries':[{'drop':'a','weight':0.1},{'drop':'b','weight':2e-1}]}", "1/3",
          1.0 / 3);
    check(*state, "", "{'name':'top','picks':3,'no_drop':1,'entries':['a','b']}", "19/27", 1);
    check(*state, "", "{'name':'top','always':['a','a'],'entries':['a','b']}", "1/1", 2.5);
    check(*state, "", "{'name':'top','entries':['b']}", "0/1", 0);
    check(*state, "", "{'name':'top','picks':-3,'entries':['b',{'drop':'a','weight':9}]}", "1/1",
          2);
}

static void the_cap_counts_items_and_not_picks(void **state) {
    const char *classes = "{'name':'top','picks':2,'no_drop':1,'entries':['a','b']}";
    check(*state, "'max_items':1,", classes, "4/9", 4.0 / 9);
    check(*state, "'max_items':2,", classes, "5/9", 2.0 / 3);
    check(*state, "'max_items':2,", "{'name':'top','always':['b','c'],'entries':['a']}", "0/1", 0);
    dk_loot_options options = dk_loot_defaults();
    options.cap = false;
    const dk_loot_chance odds =
        chance_of(*state, pack_of(*state, "'max_items':1,", classes), options, "a");
    assert_fraction(&odds, "5/9");
}

static void distinct_picks(void **state) {
    /* 1/6 + 2/6 * 1/4 + 3/6 * 1/3 */
    check(*state, "",
          "{'name':'top','picks':2,'distinct':true,"
          "'entries':['a',{'drop':'b','weight':2},{'drop':'c','weight':3}]}",
          "5/12", 5.0 / 12);
    /* 1/3 + 1/3 * 1/2 + 1/3 * 1/3 */
    check(*state, "", "{'name':'top','picks':2,'distinct':true,'no_drop':1,'entries':['a','b']}",
          "11/18", 11.0 / 18);
    check(*state, "", "{'name':'top','picks':9,'distinct':true,'entries':['a','b']}", "1/1", 1);

    dk_buf many = dk_buf_in(*state);
    dk_buf_put(&many, "{'name':'top','picks':50,'distinct':true,'entries':['a'");
    for (int i = 1; i < 200; i++) dk_buf_put(&many, i % 2 ? ",'b'" : ",'c'");
    dk_buf_put(&many, "]}");
    check(*state, "", dk_buf_text(&many), "1/4", 0.25);
}

static void odds_that_are_too_hard_are_refused(void **state) {
    dk_buf hard = dk_buf_in(*state);
    dk_buf_put(&hard, "{'name':'top','picks':30,'distinct':true,'entries':['a'");
    for (int i = 2; i < 900; i++) dk_buf_printf(&hard, ",{'drop':'b','weight':%d}", i);
    dk_buf_put(&hard, "]}");
    const dk_loot_pack *pack = pack_of(*state, "", dk_buf_text(&hard));
    const dk_loot_options options = dk_loot_defaults();
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    dk_error err;
    assert_int_equal(dk_loot_compute_odds(pack, &options, &filter, *state, &odds, &err),
                     DK_ERR_LIMIT);
    assert_int_equal(loot_kills(*state, pack, options, 0, 1)->item_count, 30);
}

static void cycles(void **state) {
    check(*state, "", "{'name':'top','entries':['a','x']},{'name':'x','entries':['b','top','x']}",
          "2/3", 2.0 / 3);
    /* Each turn drops b and then, one time in three, a: x = 1/3 + x/3. */
    const char *chain = "{'name':'top','always':['b'],'no_drop':1,'entries':['a','top']}";
    check(*state, "", chain, "1/2", 0.5);
    check(*state, "'max_items':3,", chain, "4/9", 4.0 / 9);
    check(*state, "", "{'name':'top','entries':['a','b',{'drop':'top','weight':99998e-1}]}", "1/2",
          0.5);
}

/* A miss is two picks that each miss: m = ((m + 2) / 4)^2, so m = 6 - sqrt(32). */
static void a_branching_cycle_has_an_irrational_chance(void **state) {
    const char *classes = "{'name':'top','picks':2,'entries':['a','b','c','top']}";
    const dk_loot_chance odds =
        chance_of(*state, pack_of(*state, "", classes), dk_loot_defaults(), "a");
    assert_near(odds.chance, sqrt(32) - 5, 1e-14);
    assert_near(odds.expected, 1, 1e-14);
    assert_int_equal(odds.denominator, 0);
    check(*state, "'max_items':2,", classes, "5/9", 2.0 / 3);
}

static void a_cycle_may_rely_on_the_cap(void **state) {
    const char *classes = "{'name':'top','picks':3,'entries':['a','b',{'drop':'top','weight':4}]}";
    check(*state, "'max_items':3,", classes, "7/8", 1.5);
    check(*state, "'max_items':5,", "{'name':'top','always':['b','a','top']}", "1/1", 2);
    const dk_loot_pack *pack = pack_of(*state, "'max_items':3,", classes);
    dk_loot_options options = dk_loot_defaults();
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds = loot_odds(*state, pack, options, filter);
    assert_true(loot_rolls_fit(pack, options, &odds, 10000));
    options.cap = false;
    dk_error err;
    assert_int_equal(dk_loot_compute_odds(pack, &options, &filter, *state, &odds, &err),
                     DK_ERR_IMPOSSIBLE);
    assert_contains(err.cause, "cap=false");
}

static void paths_are_not_walked(void **state) {
    enum { LAYERS = 3000 };
    dk_buf ladder = dk_buf_in(*state);
    dk_buf_put(&ladder, "{'name':'top','entries':['l0','r0']}");
    for (int i = 0; i < 2 * LAYERS; i++)
        dk_buf_printf(&ladder, ",{'name':'%c%d','entries':[{'drop':'l%d','weight':%d},'r%d']}",
                      i % 2 ? 'l' : 'r', i / 2, i / 2 + 1, 2 + i % 97, i / 2 + 1);
    for (int i = 0; i < 2; i++)
        dk_buf_printf(&ladder, ",{'name':'%c%d','entries':['a','b','b']}", "lr"[i], LAYERS);
    /* The denominators on the way have thousands of digits, and all cancel. */
    check(*state, "", dk_buf_text(&ladder), "1/3", 1.0 / 3);

    dk_buf tree = dk_buf_in(*state);
    dk_buf_put(&tree, "{'name':'top','entries':['t0']},{'name':'t60','entries':['a','b']}");
    for (int i = 0; i < 60; i++)
        dk_buf_printf(&tree, ",{'name':'t%d','picks':2,'entries':['t%d']}", i, i + 1);
    check(*state, "'max_items':6,", dk_buf_text(&tree), "63/64", 3);
}

static void every_fraction_that_fits_is_recovered(void **state) {
    dk_rng rng = dk_rng_from_seed("fractions");
    for (int i = 0; i < 5000; i++) {
        const uint64_t bottom = dk_rng_next(&rng) >> (i % 2 ? 0 : i % 60) | 1;
        const uint64_t top = 1 + dk_rng_below(&rng, bottom);
        uint64_t numerator, denominator;
        assert_true(dk_exact_fraction(exact_ratio(top, bottom), &numerator, &denominator));
        assert_true((residue)numerator * bottom == (residue)top * denominator);
        assert_int_equal(bottom % denominator, 0);
    }
    check(*state, "", "{'name':'top','picks':40,'no_drop':2,'entries':['a']}",
          "12157664359545301025/12157665459056928801", 40.0 / 3);
    check(*state, "", "{'name':'top','picks':41,'no_drop':2,'entries':['a']}", "0/0", 41.0 / 3);
}

/* 1/3 + (2^127 - 1) / 2^252 has both the double and the first residue of 1/3. */
static void a_long_fraction_does_not_pass_for_a_short_one(void **state) {
    const exact word = exact_of(UINT64_C(1) << 63), large = exact_multiply(word, word);
    const exact prime = exact_subtract(exact_add(large, large), exact_of(1));
    const exact tiny = exact_multiply(prime, dk_exact_inverse(exact_multiply(large, large)));
    const exact third = exact_ratio(1, 3), nearly = exact_add(third, tiny);
    assert_true(nearly.value == third.value && nearly.residue == third.residue);
    uint64_t numerator, denominator;
    assert_false(dk_exact_fraction(nearly, &numerator, &denominator));
    assert_true(dk_exact_fraction(exact_subtract(nearly, tiny), &numerator, &denominator));
    assert_true(numerator == 1 && denominator == 3);
}

static void players_make_empty_picks_rarer(void **state) {
    const char *classes = "{'name':'top','no_drop':100,'entries':[{'drop':'a','weight':60}]}";
    dk_loot_options options = dk_loot_defaults();
    options.players = 4;
    dk_loot_chance odds = chance_of(*state, pack_of(*state, "", classes), options, "a");
    assert_fraction(&odds, "39/64");
    /* 60 * 100^2 / (160^2 - 100^2) is 38.46. */
    odds = chance_of(*state, pack_of(*state, "'round_no_drop':true,", classes), options, "a");
    assert_fraction(&odds, "30/49");
}

static void qualities_and_their_fallbacks(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    dk_loot_options options = dk_loot_defaults();
    options.class_name = "gear";
    options.level = 4;
    /* A Pike is 1/5 of gear; 1/20 of them fail to be relics, and 19/20 * 8/9 * 1/3 are fine. */
    dk_loot_filter filter = {.item = "pike", .quality = "FINE"};
    assert_fraction(&loot_odds(*state, pack, options, filter).rows[0].odds, "38/675");
    filter.fallbacks = true;
    assert_fraction(&loot_odds(*state, pack, options, filter).rows[0].odds, "179/2700");

    filter = (dk_loot_filter){.name = "dusk"};
    assert_fraction(&loot_odds(*state, pack, options, filter).rows[0].odds, "3/100");
    options.level = 8;
    assert_fraction(&loot_odds(*state, pack, options, filter).rows[0].odds, "1/50");
    /* Magic find 250 counts as 125, so 20 * 128 becomes 1137. */
    options.magic_find = 250;
    assert_fraction(&loot_odds(*state, pack, options, filter).rows[0].odds, "256/5685");
}

static void pity_now_and_in_the_long_run(void **state) {
    const dk_loot_pack *pack =
        pack_of(*state, "'pity':[{'drop':'a','soft':1,'step':0.2,'hard':3}],",
                "{'name':'top','entries':['a',{'drop':'b','weight':3}]}");
    static const char *const by_misses[] = {"1/4", "2/5", "1/1", "1/1"};
    dk_loot_options options = dk_loot_defaults();
    for (options.misses = 0; options.misses < 4; options.misses++) {
        const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
        assert_fraction(&loot_row(&odds, "a")->odds, by_misses[options.misses]);
        assert_near(odds.pity_chance, loot_row(&odds, "a")->odds.chance, 0);
        /* A hit takes 1 + 3/4 + 3/4 * 3/5 kills. */
        assert_near(odds.pity_long_run, 1 / 2.2, 1e-15);
        assert_near(loot_row(&odds, "a")->long_run.chance, 1 / 2.2, 1e-15);
    }
    assert_false(loot_odds(*state, pack, dk_loot_defaults(), dk_loot_filter_defaults()).has_pity);
}

static void sources_agree_with_the_odds_of_each_monster(void **state) {
    const dk_loot_pack *pack = loot_load(*state, loot_full_folder(*state));
    const dk_loot_filter filter = {.name = "Sunday Best"};
    dk_loot_options options = dk_loot_defaults();
    dk_loot_sources found;
    dk_error err;
    assert_int_equal(dk_loot_find_sources(pack, &options, &filter, *state, &found, &err), DK_OK);
    /* The ram in two areas of nightmare, the king twice, and Old Horn. */
    assert_int_equal(found.count, 5);
    assert_string_equal(found.sources[0].area, "Peak");
    for (size_t i = 0; i < found.count; i++) {
        const dk_loot_source *source = &found.sources[i];
        assert_true(!i || source->odds.chance <= source[-1].odds.chance);
        options.monster = source->monster->name;
        options.difficulty = source->difficulty;
        options.area = source->area;
        assert_near(loot_odds(*state, pack, options, filter).rows[0].odds.chance,
                    source->odds.chance, 1e-15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(picks_and_weights),
        ARENA_TEST(the_cap_counts_items_and_not_picks),
        ARENA_TEST(distinct_picks),
        ARENA_TEST(odds_that_are_too_hard_are_refused),
        ARENA_TEST(cycles),
        ARENA_TEST(a_branching_cycle_has_an_irrational_chance),
        ARENA_TEST(a_cycle_may_rely_on_the_cap),
        ARENA_TEST(paths_are_not_walked),
        ARENA_TEST(every_fraction_that_fits_is_recovered),
        ARENA_TEST(a_long_fraction_does_not_pass_for_a_short_one),
        ARENA_TEST(players_make_empty_picks_rarer),
        ARENA_TEST(qualities_and_their_fallbacks),
        ARENA_TEST(pity_now_and_in_the_long_run),
        ARENA_TEST(sources_agree_with_the_odds_of_each_monster),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
