/* Banners: their counters, their long-run rates, and what loading says of them. */
#include "loot/fixtures.h"

static dk_folder folder_with(dk_arena *arena, const char *tiers) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json, "{'items':[{'name':'a'}],'banners':[{'name':'star','tiers':[%s]}]}",
                  tiers);
    return loot_json_folder(arena, dk_buf_text(&json));
}

static dk_loot_options pulling(const char *banner) {
    dk_loot_options options = dk_loot_defaults();
    options.banner = banner;
    return options;
}

static void the_usual_banner_has_its_known_rates(void **state) {
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = pulling("vega");
    options.counters = LOOT_VALUES({"five", "74"}, {"four", "9"}, {"five.lost", "1"});
    const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
    assert_near(odds.tiers[0].long_run, 0.0160520518, 5e-11);
    assert_near(odds.tiers[1].long_run, 0.1305665668, 5e-11);
    assert_near(odds.tiers[0].featured_long_run, 0.0160520518 / 1.5, 5e-11);
    assert_fraction(&loot_row(&odds, "Vega")->odds, "63/500");
    assert_fraction(&loot_row(&odds, "Carbine")->odds, "437/500");
    assert_fraction(&loot_row(&odds, "Slag")->odds, "0/1");
    assert_true(loot_rolls_fit(pack, options, &odds, 30000));
}

static void every_promise_of_a_banner_is_kept(void **state) {
    enum { PULLS = 10000 };
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    const dk_loot_kill *pulls = loot_kills(*state, pack, pulling("vega"), 0, PULLS);
    int five = 0, four = 0, lost = 0, guaranteed = 0;
    for (const dk_loot_kill *pull = pulls; pull < pulls + PULLS; pull++) {
        const ptrdiff_t tier = pull->tier - pull->banner->tiers;
        assert_true(five < 89 || tier == 0);
        assert_true(four < 9 || tier <= 1);
        assert_true(tier || !lost || pull->featured);
        assert_int_equal(pull->featured, strcmp(pull->items->base->name, "Vega") == 0);
        guaranteed += !tier && lost;
        five = tier == 0 ? 0 : five + 1;
        four = tier == 1 ? 0 : four + 1;
        if (!tier) lost = !pull->featured;
        assert_true(pull->counters[0] == five && pull->counters[1] == four &&
                    pull->counters[2] == lost);
    }
    assert_true(guaranteed > 20);
}

/* With no chance in it the counters go round and round, and never settle on one distribution. */
static void a_rigid_banner_has_a_long_run_too(void **state) {
    const dk_loot_pack *pack =
        loot_load(*state, folder_with(*state, "{'name':'x','hard':4,'drop':'a'},{'name':'y','hard':"
                                              "2,'drop':'a'},{'name':'z','drop':'a'}"));
    dk_loot_options options = pulling("star");
    for (const char *const *start = (const char *const[]){"0", "1", "999", NULL}; *start; start++) {
        options.counters = LOOT_VALUES({"y", *start});
        const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
        assert_near(odds.tiers[0].long_run, 0.25, 1e-15);
        assert_near(odds.tiers[1].long_run, 0.5, 1e-15);
    }
}

/* A tier owes nothing to those below it, so the first two must have the rates of the small banner.
 */
static void a_banner_too_large_to_eliminate_has_the_same_rates(void **state) {
    const char *tiers = "{'name':'w','chance':0.004,'hard':100,'drop':'a'},"
                        "{'name':'x','chance':0.01,'soft':40,'step':0.03,'hard':60,'drop':'a'},";
    dk_buf small = dk_buf_in(*state), large = dk_buf_in(*state);
    dk_buf_printf(&small, "%s{'name':'z','drop':'a'}", tiers);
    dk_buf_printf(
        &large, "%s{'name':'y','chance':0.05,'hard':15,'drop':'a'},{'name':'z','drop':'a'}", tiers);
    const dk_loot_filter filter = dk_loot_filter_defaults();
    const dk_loot_odds few =
        loot_odds(*state, loot_load(*state, folder_with(*state, dk_buf_text(&small))),
                  pulling("star"), filter);
    const dk_loot_odds many =
        loot_odds(*state, loot_load(*state, folder_with(*state, dk_buf_text(&large))),
                  pulling("star"), filter);
    assert_near(many.tiers[0].long_run, few.tiers[0].long_run, 1e-13);
    assert_near(many.tiers[1].long_run, few.tiers[1].long_run, 1e-13);
    assert_near(many.tiers[2].long_run + many.tiers[3].long_run, few.tiers[2].long_run, 1e-12);
}

static void a_banner_passes_on_the_counters_of_its_group(void **state) {
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = pulling("paint");
    options.counters = LOOT_VALUES({"five", "60"}, {"four", "7"}, {"spare", "2"});
    options.exclude = LOOT_NAMES("Frost Cell");
    dk_buf out = dk_buf_in(*state);
    const dk_loot_kill *pull = loot_kills(*state, pack, options, 0, 1);
    dk_loot_write_counters(pull->banner, pull->counters, &out);
    assert_string_equal(dk_buf_text(&out),
                        "\"counters\":{\"five\":0,\"four\":7,\"five.lost\":0,\"spare\":0}");
}

static void faulty_banners_are_named(void **state) {
    static const struct {
        const char *first_tier;
        bool is_error;
        const char *cause;
    } cases[] = {
        {"'name':'x','chance':5", true, "from 0 to 1, where 0.05 is 5%"},
        {"'name':'x'", true, "needs a chance"},
        {"'name':'x','soft':3", true, "step"},
        {"'name':'x','soft':9,'step':0.1,'hard':9", true, "soft must be below hard"},
        {"'name':'z','hard':9", true, "the tier \"z\" twice"},
        {"'name':'a:b','hard':9", true, "callers could not send"},
        {"'name':'z.lost','hard':9", true, "must not end in .lost"},
        {"'name':'x','hard':9,'featured':{'drop':'b','chance':1}", true, "no class or item \"b\""},
        {"'name':'x','hard':9,'featured':{'drop':'a'}", true, "chance"},
        {"'name':'x','chance':'1/4000000007','soft':0,'step':'1/4000000009'", true, "overflow"},
        {"'name':'x','chance':1", false, "the tier \"z\" is never given"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf tiers = dk_buf_in(*state);
        dk_buf_printf(&tiers, "{%s,'drop':'a'},{'name':'z','drop':'a'}", cases[i].first_tier);
        const dk_report report = loot_check(*state, folder_with(*state, dk_buf_text(&tiers)));
        assert_problem(&report, cases[i].is_error, 1, cases[i].cause);
    }
    dk_report report =
        loot_check(*state, folder_with(*state, "{'name':'z','drop':'a','chance':0.9}"));
    assert_problem(&report, false, 1, "chance is ignored: the last tier takes the rest");
    report = loot_check(*state, folder_with(*state, ""));
    assert_problem(&report, true, 1, "from 1 to 8 tiers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_usual_banner_has_its_known_rates),
        ARENA_TEST(every_promise_of_a_banner_is_kept),
        ARENA_TEST(a_rigid_banner_has_a_long_run_too),
        ARENA_TEST(a_banner_too_large_to_eliminate_has_the_same_rates),
        ARENA_TEST(a_banner_passes_on_the_counters_of_its_group),
        ARENA_TEST(faulty_banners_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
