/* What loading says about a faulty pack. */
#include "loot/fixtures.h"

enum { WARNING, ERROR };

static dk_report check_classes(dk_arena *arena, const char *classes) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_printf(&json,
                  "{'items':[{'name':'Ruby'}],'monsters':[{'name':'m','class':'top'}],\n"
                  "'classes':[%s]}",
                  classes);
    return loot_check(arena, loot_json_folder(arena, dk_buf_text(&json)));
}

static void a_classic_level_need_not_be_a_number(void **state) {
    const dk_report report =
        loot_check(*state, loot_with_file(*state, loot_classic_folder(*state), "monstats.txt",
                                          "Imp\tImp\t?\ttc:top"));
    assert_int_equal(report.errors, 0);
    assert_problem(&report, WARNING, 1, "the level \"?\" is read as 0");
}

static void an_empty_affix_file_is_a_warning(void **state) {
    const dk_report report = loot_check(
        *state, loot_with_file(*state, loot_classic_folder(*state), "MagicPrefix.txt", ""));
    assert_int_equal(report.errors, 0);
    assert_problem(&report, WARNING, 1, "the file has no affixes");
}

static dk_report check_pity_rules(dk_arena *arena, int count) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_put(&json, "{'items':[{'name':'Ruby'}],'monsters':[{'name':'Bog Imp','class':'top'}],"
                      "'classes':[{'name':'top','entries':['Ruby']}],'pity':[");
    for (int i = 0; i < count; i++)
        dk_buf_printf(&json, "%s{'drop':'Ruby','hard':5,'from':['bog_imp']}", i ? "," : "");
    dk_buf_put(&json, "]}");
    return loot_check(arena, loot_json_folder(arena, dk_buf_text(&json)));
}

static void pity_names_match_loosely_and_rules_are_limited(void **state) {
    assert_int_equal(check_pity_rules(*state, 256).errors, 0);
    const dk_report report = check_pity_rules(*state, 257);
    assert_problem(&report, ERROR, 1, "at most 256 pity rules");
}

static void a_wide_distinct_class_counts_as_costly(void **state) {
    dk_buf json = dk_buf_in(*state);
    dk_buf_put(&json, "{'items':[{'name':'Ruby'}],'monsters':[{'name':'m','class':'top'}],"
                      "'classes':[{'name':'top','picks':100,'distinct':true,'entries':['Ruby'");
    for (int i = 1; i < 1000; i++) dk_buf_put(&json, ",'Ruby'");
    dk_buf_put(&json, "]}]}");
    assert_true(dk_loot_kill_cost(loot_load_json(*state, dk_buf_text(&json))) > 100000);
}

/* "cap" is one letter from each, whichever order a hash would put them in. */
static void of_names_equally_near_the_first_written_is_suggested(void **state) {
    static const char *const names[] = {"cat", "cab", "can", "car", "map"};
    for (size_t first = 0; first < DK_COUNT(names); first++) {
        dk_buf json = dk_buf_in(*state), text = dk_buf_in(*state), hint = dk_buf_in(*state);
        dk_buf_put(&json, "{'monsters':[{'name':'monster','class':'treasure'}],"
                          "'classes':[{'name':'treasure','entries':['cap']}],'items':[");
        for (size_t i = 0; i < DK_COUNT(names); i++)
            dk_buf_printf(&json, "%s{'name':'%s'}", i ? "," : "",
                          names[(first + i) % DK_COUNT(names)]);
        dk_buf_put(&json, "]}");
        const dk_report report = loot_check(*state, loot_json_folder(*state, dk_buf_text(&json)));
        dk_report_write_text(&report, &text);
        dk_buf_printf(&hint, "did you mean \"%s\"?", names[first]);
        assert_non_null(strstr(dk_buf_text(&text), dk_buf_text(&hint)));
    }
}

static void sound_packs_draw_no_remark(void **state) {
    assert_int_equal(loot_check(*state, loot_json_folder(*state, loot_showcase)).count, 0);
    assert_int_equal(loot_check(*state, loot_classic_folder(*state)).count, 0);
}

static void every_problem_comes_at_once(void **state) {
    const dk_report report = loot_check(
        *state,
        loot_json_folder(
            *state,
            "{'items':[{'name':'Ruby'},{'name':'Ruby'},\n"
            "{'name':'Cap','defense':[5,3],'colour':1}],\n"
            "'classes':[{'name':'top','entries':['Rubby','loop',\n"
            "{'drop':'Ruby','weight':0},\n"
            "{'drop':'Ruby','weight':-2}]},\n"
            "{'name':'loop','entries':['loop']}],\n"
            "'monsters':[{'name':'m','class':'top'},{'name':'n','class':'tpo'}],\n"
            "'affixes':[{'name':'Odd','kind':'prefix','stat':'s','value':1,'kinds':['armour']}],\n"
            "'named':[{'name':'X','base':'Cap','quality':'epic'}],\n"
            "'pity':[{'drop':'Ruby','soft':5,'step':2,'hard':5,'from':['o']}]}"));
    assert_problem(&report, WARNING, 1, "\"Ruby\" is repeated");
    assert_problem(&report, ERROR, 2, "min 5 is above its max 3");
    assert_problem(&report, WARNING, 2, "unknown key \"colour\"");
    assert_problem(&report, WARNING, 2, "\"Cap\" can never drop");
    assert_problem(&report, ERROR, 3, "\"Rubby\"; did you mean \"Ruby\"?");
    assert_problem(&report, ERROR, 5, "weight must be 0 or more, got -2");
    assert_problem(&report, ERROR, 6, "\"loop\" can never end");
    assert_problem(&report, ERROR, 7, "did you mean \"top\"?");
    assert_problem(&report, WARNING, 8, "it fits no item");
    assert_problem(&report, WARNING, 8,
                   "no item has the kind, type or tag \"armour\"; did you mean \"armor\"?");
    assert_problem(&report, ERROR, 9, "there is no quality \"epic\"");
    assert_problem(&report, ERROR, 10, "step must be");
    assert_problem(&report, ERROR, 10, "soft must be below hard");
    assert_problem(&report, ERROR, 10, "no monster or class \"o\"");
    assert_int_equal(report.errors, 9);
}

static void faulty_classes_are_errors(void **state) {
    static const char *const cases[][2] = {
        {"{'name':'top','no_drop':1,'entries':['top']}", "can never end"},
        {"{'name':'top','always':['Ruby','top']}", "may never end"},
        {"{'name':'top','picks':2,'entries':['Ruby','top']}", "may never end"},
        {"{'name':'top','picks':2,'distinct':true,'entries':['Ruby','top']}", "may never end"},
        {"{'name':'top','entries':['Ruby',{'drop':'top','weight':1e7}]}", "too many picks"},
        {"{'name':'top','picks':1000,'entries':['x']},{'name':'x','picks':1000,'entries':['Ruby']}",
         "too many items"},
        {"{'name':'top','entries':[{'drop':'Ruby','weight':1e308},'Ruby']}", "overflow"},
        {"{'name':'top','entries':[{'drop':'Ruby','weight':1e-19},'Ruby']}", "overflow"},
        {"{'name':'top','no_drop':5e18,'entries':[{'drop':'Ruby','weight':5e18}]}", "overflow"},
        {"{'name':'top','entries':[{'drop':'Ruby','weight':1.00000000000000000000001}]}",
         "overflow"},
        {"{'name':'top','no_drop':-1,'entries':['Ruby']}", "0 or more"},
        {"{'name':'top','picks':-1,'entries':[{'drop':'Ruby','weight':0.5}]}", "whole number"},
        {"{'name':'top','picks':101,'distinct':true,'entries':['Ruby']}", "at most 100 picks"},
        {"{'name':'top','entries':[7]}", "must be an object"},
        {"{'name':'top','entries':['Ruby',{'drop':'top','quantity':2}]}", "are for items"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = check_classes(*state, cases[i][0]);
        assert_problem(&report, ERROR, 2, cases[i][1]);
    }
}

static void a_cap_does_not_save_a_cycle_that_spins_before_its_first_item(void **state) {
    const dk_report report = loot_check(
        *state,
        loot_json_folder(
            *state, "{'max_items':2,'items':[{'name':'a'}],'monsters':[{'name':'m','class':'top'}],"
                    "'classes':[{'name':'top','always':['top','a']}]}"));
    assert_problem(&report, ERROR, 1, "may never end");
}

static void an_empty_class_is_a_warning_unless_it_is_meant(void **state) {
    const dk_report report =
        check_classes(*state, "{'name':'top','entries':['Ruby','x']},{'name':'x'}");
    assert_problem(&report, WARNING, 2, "has no entries");
    assert_int_equal(
        check_classes(*state, "{'name':'top','entries':['Ruby','x']},{'name':'x','picks':0}").count,
        0);
}

static void a_key_that_has_no_effect_where_it_stands_is_a_warning(void **state) {
    /* The item's keys, the class's, the pack's, and the warning. */
    static const char *const cases[][4] = {
        {"", "'always':[{'drop':'a','weight':0.25}]", "", "weight is ignored in always"},
        {"", "'otherwise':{'drop':'a','weight':2}", "", "weight is ignored in otherwise"},
        {"", "'entries':[{'drop':'a','multiply':2}]", "", "\"a\" has no quantity to multiply"},
        {",'weight':10", "'entries':['a']", "", "the weight of \"a\" is ignored"},
        {",'hands':2", "'entries':['a']", "", "hands is ignored"},
        {"", "'entries':['a']",
         ",'qualities':[{'name':'x','one_in':2,'fallback':'y'},{'name':'y'}]",
         "fallback is ignored"},
        {",'weight':10", "'generate':{},'always':[{'drop':'a','weight':1.0}]", "", NULL},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf json = dk_buf_in(*state);
        dk_buf_printf(&json,
                      "{'items':[{'name':'a'%s}],'classes':[{'name':'c',%s}],"
                      "'monsters':[{'name':'m','class':'c'}]%s}",
                      cases[i][0], cases[i][1], cases[i][2]);
        const dk_report report = loot_check(*state, loot_json_folder(*state, dk_buf_text(&json)));
        assert_int_equal(report.count, cases[i][3] != NULL);
        if (cases[i][3]) assert_problem(&report, WARNING, 1, cases[i][3]);
    }
}

static void cycles_that_end_are_sound(void **state) {
    assert_int_equal(check_classes(*state, "{'name':'top','picks':2,'distinct':true,"
                                           "'entries':['Ruby','Ruby',{'drop':'top','weight':50}]}")
                         .count,
                     0);
    /* This one ends for one player, but not once empty picks have grown rare. */
    const dk_loot_pack *pack = loot_load_json(
        *state,
        "{'items':[{'name':'a'}],'monsters':[{'name':'m','class':'top'}],'classes':[{'name':'top',"
        "'picks':2,'no_drop':5,'entries':['a',{'drop':'top','weight':2}]}]}");
    dk_loot_options options = dk_loot_defaults();
    options.players = options.party = 8;
    const dk_rng rng = dk_rng_from_seed("");
    const dk_loot_kill *kills;
    dk_error err;
    assert_int_equal(dk_loot_roll(pack, &options, &rng, 0, 1, *state, &kills, &err),
                     DK_ERR_IMPOSSIBLE);
}

static dk_report check_ring(dk_arena *arena, int size) {
    dk_buf ring = dk_buf_in(arena);
    dk_buf_put(&ring, "{'name':'top','entries':['c0']}");
    for (int i = 0; i < size; i++)
        dk_buf_printf(&ring, ",{'name':'c%d','entries':['Ruby','c%d']}", i, (i + 1) % size);
    return check_classes(arena, dk_buf_text(&ring));
}

static void a_cycle_has_a_largest_size(void **state) {
    assert_int_equal(check_ring(*state, 512).count, 0);
    const dk_report report = check_ring(*state, 513);
    assert_problem(&report, ERROR, 2, "too many classes; the limit is 512");
}

static void faults_in_tables_have_their_line(void **state) {
    static const struct {
        const char *file, *text;
        int line;
        const char *cause;
    } cases[] = {
        {"armor.txt", "\rFelt_Hat\t5\t4", 2, "min 5 is above its max 4"},
        {"armor.txt", "Felt_Hat\tfour\t4", 1, "minac must be a whole number"},
        {"armor.txt", "Felt_Hat\t1\t99999999999", 1, "maxac must be a whole number"},
        {"armor.txt", "Felt_Hat\t1", 1, "maxac is missing"},
        {"armor.txt", NULL, 0, "armor.txt is missing"},
        {"weapons.txt", "Oak_Pole\t1\t2\tstaff", 1, "wclass must be 1hs,"},
        {"MagicSuffix.txt", "of_A\tB\t1\t1\nof_C\tD\t2\t1", 2, "inverted"},
        {"monstats.txt", "", 0, "no monsters"},
        {"monstats.txt", "Imp\tImp\t1\ttc:tip", 1, "did you mean \"tc:top\"?"},
        {"TreasureClassEx.txt", "tc:top\tFelt_Cat\ttc:top\ttc:top", 1,
         "did you mean \"Felt_Hat\"?"},
        {"TreasureClassEx.txt", "tc:top\ttc:top\ttc:top\ttc:top", 1, "can never end"},
        {"images.txt", "Mud Imp\t../imp.png", 1, "no file \"../imp.png\" inside"},
        {"images.txt", "Mud Imp\tarmor.txt", 1, "not a GIF, PNG or JPEG"},
        {"images.txt", "Mad Imp\tarmor.txt", 1, "did you mean \"Mud_Imp\"?"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report =
            loot_check(*state, loot_with_file(*state, loot_classic_folder(*state), cases[i].file,
                                              cases[i].text));
        assert_problem(&report, ERROR, cases[i].line, cases[i].cause);
    }
}

static void a_missing_class_of_the_full_tables_fails_only_when_asked_for(void **state) {
    const dk_report report = loot_check(*state, loot_full_folder(*state));
    assert_problem(&report, WARNING, 2, "there is no class \"Lost\"");
    dk_loot_options options = dk_loot_defaults();
    options.monster = "old_horn";
    options.difficulty = DK_LOOT_NIGHTMARE;
    const dk_rng rng = dk_rng_from_seed("");
    const dk_loot_kill *kills;
    dk_error err;
    assert_int_equal(dk_loot_roll(loot_load(*state, loot_full_folder(*state)), &options, &rng, 0, 1,
                                  *state, &kills, &err),
                     DK_ERR_IMPOSSIBLE);
    assert_contains(err.cause, "\"Lost\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_classic_level_need_not_be_a_number),
        ARENA_TEST(an_empty_affix_file_is_a_warning),
        ARENA_TEST(pity_names_match_loosely_and_rules_are_limited),
        ARENA_TEST(a_wide_distinct_class_counts_as_costly),
        ARENA_TEST(of_names_equally_near_the_first_written_is_suggested),
        ARENA_TEST(sound_packs_draw_no_remark),
        ARENA_TEST(every_problem_comes_at_once),
        ARENA_TEST(faulty_classes_are_errors),
        ARENA_TEST(a_cap_does_not_save_a_cycle_that_spins_before_its_first_item),
        ARENA_TEST(an_empty_class_is_a_warning_unless_it_is_meant),
        ARENA_TEST(a_key_that_has_no_effect_where_it_stands_is_a_warning),
        ARENA_TEST(cycles_that_end_are_sound),
        ARENA_TEST(a_cycle_has_a_largest_size),
        ARENA_TEST(faults_in_tables_have_their_line),
        ARENA_TEST(a_missing_class_of_the_full_tables_fails_only_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
