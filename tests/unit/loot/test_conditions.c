/* Conditions, chances, exclusions and `once` items: what they roll, and what loading says of them.
 */
#include "loot/fixtures.h"

enum { WARNING, ERROR };

/* Its one monster rolls the class "top". The classes are on line 2. */
static dk_folder folder_of(dk_arena *arena, const char *extra, const char *classes) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json,
                  "{%s'context':{'flag':false,'biome':['wood','ice'],'luck':{'max':3},'wide':{'max'"
                  ":1000000}},"
                  "'items':[{'name':'a'},{'name':'b'},{'name':'c'}],'monsters':[{'name':'m','class'"
                  ":'top'}],\n"
                  "'classes':[%s,{'name':'shop','entries':['a','b','c']}]}",
                  extra, classes);
    return loot_json_folder(arena, dk_buf_text(&json));
}

static const char *rolls_of(dk_arena *arena, const char *classes, dk_loot_options options) {
    const dk_loot_pack *pack = loot_load(arena, folder_of(arena, "", classes));
    return loot_kills_text(arena, loot_kills(arena, pack, options, 0, 60), 60);
}

static void an_entry_that_is_not_live_rolls_as_if_it_were_not_written(void **state) {
    static const char *const pairs[][2] = {
        {"'entries':['a',{'drop':'shop','weight':0.25,'when':{'flag':true}},{'drop':'b','weight':2}"
         "]",
         "'entries':['a',{'drop':'b','weight':2}]"},
        {"'picks':3,'no_drop':1,'entries':['a',{'drop':'c','weight':'1/"
         "3'},{'drop':'b','when':{'biome':'ice'}}]",
         "'picks':3,'no_drop':1,'entries':['a','b']"},
        {"'picks':-2,'entries':['c',{'drop':'a','weight':0},'b','shop']",
         "'picks':-2,'entries':['b','shop']"},
        {"'always':[{'drop':'a','chance':{'base':1,'per':{'luck':-1}}},{'drop':'b','chance':{'per':"
         "{'luck':1}}}],'entries':['shop']",
         "'always':['b'],'entries':['shop']"},
        {"'entries':['a',{'drop':'b','weight':{'base':-4,'per':{'wide':1}}}]",
         "'entries':['a',{'drop':'b','weight':5}]"},
        {"'picks':2,'no_drop':9,'otherwise':'shop','entries':['c']",
         "'picks':2,'entries':['shop']"},
    };
    dk_loot_options options = dk_loot_defaults();
    options.context = LOOT_VALUES({"Biome", "ICE"}, {"luck", "2"}, {"wide", "9"});
    options.exclude = LOOT_NAMES("c");
    for (size_t i = 0; i < DK_COUNT(pairs); i++) {
        const char *rolls[2];
        for (size_t k = 0; k < 2; k++) {
            dk_buf class = dk_buf_in(*state);
            dk_buf_printf(&class, "{'name':'top',%s}", pairs[i][k]);
            rolls[k] = rolls_of(*state, dk_buf_text(&class), options);
        }
        assert_string_equal(rolls[0], rolls[1]);
        assert_contains(rolls[0], "\"b\"");
    }
}

static void faulty_conditions_are_named(void **state) {
    static const struct {
        const char *entry;
        bool is_error;
        const char *cause;
    } cases[] = {
        {"'when':{'luck':{'min':4}}", WARNING, "can never hold: luck is from 0 to 3"},
        {"'when':[{'flag':true},{'level':{'min':9,'max':2}}]", WARNING,
         "its min for level is above its max"},
        {"'when':{'biome':[]}", WARNING, "the list for biome is empty"},
        {"'when':[]", WARNING, "can never hold"},
        {"'when':{'luck':{'least':1}}", WARNING, "unknown key \"least\""},
        {"'weight':{'base':-3,'per':{'luck':1}}", WARNING, "never above 0"},
        {"'chance':0.5", WARNING, "it is for the entries of always"},
        {"'when':{'biom':'ice'}", ERROR, "no \"biom\"; did you mean \"biome\"?"},
        {"'when':{'biome':'lava'}", ERROR, "must be wood or ice, got \"lava\""},
        {"'when':{'flag':1}", ERROR, "must be true or false, got a number"},
        {"'when':{'luck':1.5}", ERROR, "must be a whole number"},
        {"'when':'flag'", ERROR, "a condition must be an object"},
        {"'weight':'1/0'", ERROR, "a fraction such as"},
        {"'weight':'5%'", ERROR, "for 5%, write 0.05"},
        {"'weight':'-1/2'", ERROR, "0 or more"},
        {"'weight':{'base':1,'per':{'biome':1}}", ERROR, "biome is a word"},
        {"'weight':{'base':1,'per':{'wide':1e13}}", ERROR, "overflows"},
        {"'weight':{'base':1e-19}", ERROR, "write a fraction"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf class = dk_buf_in(*state);
        dk_buf_printf(&class, "{'name':'top','entries':['a',{'drop':'b',%s}]}", cases[i].entry);
        const dk_report report = loot_check(*state, folder_of(*state, "", dk_buf_text(&class)));
        assert_problem(&report, cases[i].is_error, 2, cases[i].cause);
        assert_int_equal(report.count, 1);
    }
}

static void a_class_that_does_not_end_is_named_with_its_context(void **state) {
    static const char *const cases[][3] = {
        {"",
         "{'name':'top','entries':['top',{'drop':'a','when':[{'biome':'wood'},{'luck':[0,1,3]}]}]}",
         "may never end: on average it leads back to itself once a roll or more, with the context "
         "biome:ice,luck:2"},
        {"",
         "{'name':'top','picks':2,'entries':[{'drop':'a','weight':777777},{'drop':'top','weight':{'"
         "per':{'wide':1}}}]}",
         "with the context wide:7777"},
        {"",
         "{'name':'top','always':['a',{'drop':'top','chance':{'base':0.5,'per':{'level':0.01}}}]}",
         "at level 50"},
        {"'max_items':2,",
         "{'name':'top','always':['x','top']},{'name':'x','entries':[{'drop':'a','when':{'flag':"
         "false}}]}",
         "with the context flag:true"},
        {"'max_items':2,",
         "{'name':'top','picks':[0,2],'entries':['top',{'drop':'a','when':{'flag':false}}]}",
         "with the context flag:true"},
        {"", "{'name':'top','otherwise':'top','entries':[{'drop':'a','when':{'flag':true}}]}",
         "with the context flag:false"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = loot_check(*state, folder_of(*state, cases[i][0], cases[i][1]));
        assert_problem(&report, ERROR, 2, cases[i][2]);
    }
}

static void classes_that_end_in_every_context_are_sound(void **state) {
    static const char *const cases[][2] = {
        /* A cycle on paper, which no context has. */
        {"", "{'name':'top','always':[{'drop':'x','when':{'flag':true}}]},{'name':'x','always':['a'"
             ",{'drop':'top','when':{'flag':false}}]}"},
        /* The way out grows with the way round. */
        {"", "{'name':'top','picks':2,'entries':[{'drop':'a','weight':{'base':1,'per':{'wide':2}}},"
             "{'drop':'top','weight':{'per':{'wide':1}}}]}"},
        /* It goes round only where the class below gives an item, and so the cap ends it. */
        {"'max_items':2,", "{'name':'top','always':['x',{'drop':'top','when':{'flag':true}}]},{'"
                           "name':'x','entries':[{'drop':'a','when':{'flag':true}}]}"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++)
        assert_int_equal(loot_check(*state, folder_of(*state, cases[i][0], cases[i][1])).count, 0);
}

static void an_exclusion_cannot_close_the_way_out_of_a_cycle(void **state) {
    const dk_loot_pack *pack =
        loot_load(*state, folder_of(*state, "", "{'name':'top','entries':['top','a','b']}"));
    dk_loot_options options = dk_loot_defaults();
    options.exclude = LOOT_NAMES("a");
    assert_string_equal(loot_kills(*state, pack, options, 0, 1)->items->base->name, "b");
    options.exclude = LOOT_NAMES("a", "b");
    const dk_rng rng = dk_rng_from_seed("");
    const dk_loot_kill *kills;
    dk_error err;
    assert_int_equal(dk_loot_roll(pack, &options, &rng, 0, 1, *state, &kills, &err),
                     DK_ERR_IMPOSSIBLE);
    assert_contains(err.cause, "with these exclusions the class \"top\" may never end");
    options.class_name = "shop";
    assert_string_equal(loot_kills(*state, pack, options, 0, 1)->items->base->name, "c");

    const dk_report report = loot_check(
        *state, loot_json_folder(
                    *state, "{'items':[{'name':'a','once':true}],'monsters':[{'name':'m','class':'"
                            "top'}],'classes':[{'name':'top','entries':['top','a']}]}"));
    assert_problem(&report, ERROR, 1, "when the once items have all dropped");
}

static void a_once_item_drops_once_however_the_kills_are_split(void **state) {
    enum { KILLS = 80 };
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = dk_loot_defaults();
    options.context = LOOT_VALUES({"biome", "ice"}, {"looting", "1"});
    options.misses = 0;
    const dk_loot_kill *kills = loot_kills(*state, pack, options, 0, KILLS);
    size_t once = 0;
    for (int i = 0; i < KILLS; i++) {
        const dk_loot_kill *alone = loot_kills(*state, pack, options, i, 1);
        assert_string_equal(loot_kills_text(*state, alone, 1),
                            loot_kills_text(*state, &kills[i], 1));
        for (const dk_loot_item *item = alone->items; item < alone->items + alone->item_count;
             item++)
            if (item->base->once || (item->named && item->named->once))
                assert_string_equal(alone->exclude.names[once++],
                                    item->named ? item->named->name : item->base->name);
        assert_int_equal(alone->exclude.count, once);
        assert_int_equal(kills[i].exclude.count, once);
        dk_error err;
        assert_int_equal(dk_loot_carry(&options, alone, *state, &err), DK_OK);
    }
    assert_int_equal(once, 5);
}

static void a_simulation_follows_the_odds_as_once_items_go(void **state) {
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = dk_loot_defaults();
    options.class_name = "decals";
    const dk_loot_filter filter = dk_loot_filter_defaults();
    const dk_rng rng = dk_rng_from_seed("");
    dk_loot_odds odds;
    dk_error err;
    assert_int_equal(dk_loot_simulate(pack, &options, &filter, &rng, 1000, *state, &odds, &err),
                     DK_OK);
    assert_int_equal(loot_row(&odds, "Red Decal")->count, 1);
    assert_near(1000 * loot_row(&odds, "Red Decal")->long_run.expected, 1, 1e-12);
    assert_int_equal(loot_row(&odds, "Slag")->count, 997);
    assert_near(1000 * loot_row(&odds, "Slag")->long_run.expected, 997, 1e-9);
}

static void what_a_shop_or_a_chest_gives_can_drop(void **state) {
    const dk_report report = loot_check(
        *state,
        loot_json_folder(
            *state,
            "{'chest':'box','qualities':[{'name':'relic','one_in':2,'named':true},{'name':'plain'}]"
            ","
            "'items':[{'name':'a'},{'name':'Hat','defense':1},{'name':'Map'},\n{'name':'Lost'}],"
            "'named':[{'name':'Crown','base':'Hat','quality':'relic','level':50}],"
            "'affixes':[{'name':'Old','kind':'prefix','stat':'Age','value':1,'level':60}],"
            "'monsters':[{'name':'m','class':'top'}],'classes':[{'name':'top','entries':['a']},"
            "{'name':'box','entries':['Hat']},{'name':'shop','entries':['Map']}]}"));
    assert_problem(&report, WARNING, 2, "\"Lost\" can never drop");
    assert_int_equal(report.count, 1);
}

static void a_shadowed_pity_rule_is_a_warning(void **state) {
    static const char *const cases[][3] = {
        {"[]", "[]",
         "never applies: a kill follows only the first rule that covers it, and the one on line 1 "
         "shadows it"},
        {"[]", "['shop']", "never applies:"},
        {"['top']", "['m']", "never applies:"},
        {"['m']", "[]", "never applies to a monster"},
        {"['m']", "['shop','m']", "never applies to \"m\""},
        {"['shop']", "[]", NULL},
        {"['m']", "['shop']", NULL},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf rules = dk_buf_in(*state);
        dk_buf_printf(&rules,
                      "'pity':[{'drop':'a','hard':9,'from':%s},\n{'drop':'b','hard':3,'from':%s}],",
                      cases[i][0], cases[i][1]);
        const dk_report report = loot_check(
            *state, folder_of(*state, dk_buf_text(&rules), "{'name':'top','entries':['c']}"));
        assert_int_equal(report.count, cases[i][2] != NULL);
        if (cases[i][2]) assert_problem(&report, WARNING, 2, cases[i][2]);
    }
}

static void endless_contexts_do_not_make_a_pack_grow(void **state) {
    dk_arena *kept = dk_arena_create(0);
    assert_non_null(kept);
    const dk_loot_pack *pack = loot_load(kept, test_read_folder(kept, LOOT_OUTPOST));
    const size_t size = dk_arena_size(kept);
    for (int luck = 0; luck < 5000; luck++) {
        dk_buf digits = dk_buf_in(*state);
        dk_buf_int(&digits, luck);
        dk_loot_options options = dk_loot_defaults();
        options.monster = "Hauler";
        options.context = LOOT_VALUES({"luck", dk_buf_text(&digits)});
        loot_kills(*state, pack, options, 0, 1);
        dk_arena_reset(*state);
    }
    assert_int_equal(dk_arena_size(kept), size);
    dk_arena_destroy(kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(an_entry_that_is_not_live_rolls_as_if_it_were_not_written),
        ARENA_TEST(faulty_conditions_are_named),
        ARENA_TEST(a_class_that_does_not_end_is_named_with_its_context),
        ARENA_TEST(classes_that_end_in_every_context_are_sound),
        ARENA_TEST(an_exclusion_cannot_close_the_way_out_of_a_cycle),
        ARENA_TEST(a_once_item_drops_once_however_the_kills_are_split),
        ARENA_TEST(a_simulation_follows_the_odds_as_once_items_go),
        ARENA_TEST(what_a_shop_or_a_chest_gives_can_drop),
        ARENA_TEST(a_shadowed_pity_rule_is_a_warning),
        ARENA_TEST(endless_contexts_do_not_make_a_pack_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
