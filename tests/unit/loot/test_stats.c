/* Stats with decimals, steps and words, and affixes that have several. */
#include <stdlib.h>

#include "loot/fixtures.h"

static dk_folder folder_with(dk_arena *arena, const char *stat) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(
        &json,
        "{'items':[{'name':'a','stats':[{'stat':'s',%s}]}],'monsters':[{'name':'m','class':'c'}],"
        "'classes':[{'name':'c','entries':['a']}]}",
        stat);
    return loot_json_folder(arena, dk_buf_text(&json));
}

static int compare_stats(const void *left, const void *right) {
    const int a = ((const dk_loot_stat *)left)->value, b = ((const dk_loot_stat *)right)->value;
    return (a > b) - (a < b);
}

static void every_value_is_rolled_and_no_other(void **state) {
    enum { KILLS = 200 };
    static const char *const cases[][2] = {
        {"'value':[1.5,2],'step':0.1", "1.5 1.6 1.7 1.8 1.9 2.0 "},
        {"'value':[-0.02,0.01]", "-0.02 -0.01 0.00 0.01 "},
        {"'value':[10,32],'step':10", "10 20 30 "},
        {"'value':[0,1],'step':0.25", "0.00 0.25 0.50 0.75 1.00 "},
        {"'value':[-1e9,1e9],'step':1e9", "-1000000000 0 1000000000 "},
        {"'value':-999.999999", "-999.999999 "},
        {"'value':[2.0,3e0]", "2 3 "},
        {"'one_of':['fire','ice']", "fire ice "},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_loot_pack *pack = loot_load(*state, folder_with(*state, cases[i][0]));
        const dk_loot_kill *kills = loot_kills(*state, pack, dk_loot_defaults(), 0, KILLS);
        dk_loot_stat stats[KILLS];
        for (size_t k = 0; k < KILLS; k++) stats[k] = *kills[k].items->stats;
        qsort(stats, KILLS, sizeof *stats, compare_stats);
        dk_buf seen = dk_buf_in(*state);
        char room[DK_LOOT_VALUE_TEXT];
        for (size_t k = 0; k < KILLS; k++)
            if (!k || stats[k].value != stats[k - 1].value)
                dk_buf_printf(&seen, "%s ", dk_loot_stat_text(&stats[k], room));
        assert_string_equal(dk_buf_text(&seen), cases[i][1]);
    }
}

static void faulty_stats_are_named(void **state) {
    static const char *const cases[][2] = {
        {"'value':[2.5,1.5]", "its min 2.5 is above its max 1.5"},
        {"'value':0.1234567", "at most 6 decimals"},
        {"'value':[1,2],'step':0", "step must be above 0"},
        {"'value':'high'", "value must be a number"},
        {"'one_of':[]", "at least one word"},
        {"'one_of':['a','A']", "twice"},
        {"'one_of':['a'],'value':1", "not both"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = loot_check(*state, folder_with(*state, cases[i][0]));
        assert_problem(&report, true, 1, cases[i][1]);
    }
    const dk_report report = loot_check(*state, folder_with(*state, "'value':[1,2],'step':0.3"));
    assert_problem(&report, false, 1, "2 is never rolled");
}

static void an_affix_gives_all_its_stats_and_shares_none(void **state) {
    enum { KILLS = 300 };
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    dk_loot_options options = dk_loot_defaults();
    options.monster = "Drone";
    const dk_loot_kill *kills = loot_kills(*state, pack, options, 0, KILLS);
    int hot = 0, calm = 0;
    for (const dk_loot_kill *kill = kills; kill < kills + KILLS; kill++)
        for (const dk_loot_item *item = kill->items; item < kill->items + kill->item_count;
             item++) {
            const char *name = dk_loot_item_name(item, *state);
            int drifts = 0, heats = 0;
            for (size_t i = 0; i < item->stat_count; i++) {
                drifts += strcmp(item->stats[i].modifier->stat, "Drift") == 0;
                heats += strcmp(item->stats[i].modifier->stat, "Heat") == 0;
            }
            assert_int_equal(heats, strstr(name, "Hot") != NULL);
            assert_in_range(drifts, heats, 1);
            hot += heats;
            calm += drifts - heats;
        }
    assert_true(hot > 20 && calm > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_value_is_rolled_and_no_other),
        ARENA_TEST(faulty_stats_are_named),
        ARENA_TEST(an_affix_gives_all_its_stats_and_shares_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
