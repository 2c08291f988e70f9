/* Tables as modders, later editions of the game, and spreadsheets leave them. */
#include "loot/fixtures.h"

#define CLASS_TITLES "Treasure Class,Picks,Unique,NoDrop,Item1,Prob1,Item2,Prob2,Item3,Prob3\n"

static dk_folder with_file(dk_arena *arena, const char *name, const char *text) {
    return loot_with_file(arena, loot_full_folder(arena), name, text);
}

static dk_loot_odds odds_of_low(dk_arena *arena, const dk_loot_pack *pack, dk_loot_grouping by) {
    dk_loot_options options = dk_loot_defaults();
    options.class_name = "Low";
    options.level = 50;
    return loot_odds(arena, pack, options, (dk_loot_filter){.by = by, .fallbacks = true});
}

static void entries_that_the_game_skips_are_left_out(void **state) {
    static const char *const cases[][2] = {
        {CLASS_TITLES "Low,1,,,bon,2,crk,0,pny,1", "Prob2 is 0, so the entry \"crk\" is left out"},
        {CLASS_TITLES "Low,1,,,bon,2,crk,,pny,1", "Prob2 is empty"},
        {CLASS_TITLES "Low,1,,,bon,2,crk,-4,pny,1", "Prob2 is -4, which is read as 0"},
        {CLASS_TITLES "Low,1,,,bon,2,crook2,5,pny,1",
         "no class or item \"crook2\", so the entry is left out; did you mean \"Crook\"?"},
        {CLASS_TITLES "Low,1,,-1,bon,2,pny,1", "NoDrop is -1, which is read as 0"},
        {CLASS_TITLES "Low,1,,,bon,2,,,pny,1", "the game stops at the empty Item2"},
        {CLASS_TITLES "Low,1,,,\"bon,cu=512\",2,pny,1", "\"cu=512\" is ignored"},
        {CLASS_TITLES "Low,1,,,bon,2,\"pny ,mul=0\",1", "\"mul=0\" is ignored"},
        {CLASS_TITLES "Low,1,,,bon,2,\"Cash,mul=512\",1\nCash,1,,,pny,1", "this is a class"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_folder folder = with_file(*state, "treasureclassex.txt", cases[i][0]);
        const dk_report report = loot_check(*state, folder);
        assert_problem(&report, false, 2, cases[i][1]);
        const dk_loot_odds odds = odds_of_low(*state, loot_load(*state, folder), DK_LOOT_BY_BASE);
        assert_int_equal(odds.row_count, 2);
        assert_fraction(&loot_row(&odds, "Bonnet")->odds, "2/3");
    }
}

static void a_bonus_above_the_most_is_certain(void **state) {
    const dk_folder folder =
        with_file(*state, "treasureclassex.txt", CLASS_TITLES "Low,1,4000,,bon,1");
    const dk_loot_odds odds = odds_of_low(*state, loot_load(*state, folder), DK_LOOT_BY_NAME);
    assert_string_equal(odds.rows[0].named->name, "Sunday Best");
    assert_fraction(&odds.rows[0].odds, "1/1");
}

static void a_disabled_unique_drops_only_by_name(void **state) {
    static const char *const uniques[] = {
        "index,code,lvl,rarity,enabled\nSunday Best,bon,5,1,1\nCut,bon,1,1,\n",
        "index,code,lvl,rarity,disabled,spawnable\nSunday Best,bon,5,1,,1\nCut,bon,1,1,,\n",
        "index,code,lvl,rarity,disabled,spawnable\nSunday Best,bon,5,1,,1\nCut,bon,1,1,1,1\n",
    };
    for (size_t i = 0; i < DK_COUNT(uniques); i++) {
        const dk_folder folder =
            loot_with_file(*state, with_file(*state, "uniqueitems.txt", uniques[i]),
                           "treasureclassex.txt", CLASS_TITLES "Low,1,1024,,bon,3,Cut,1");
        const dk_loot_pack *pack = loot_load(*state, folder);
        const dk_loot_odds odds = odds_of_low(*state, pack, DK_LOOT_BY_NAME);
        assert_int_equal(odds.row_count, 2);
        assert_string_equal(odds.rows[1].named->name, "Cut");
        assert_fraction(&odds.rows[1].odds, "1/4");
        assert_true(loot_rolls_fit(pack, odds.options, &odds, 10000));
    }
}

static void rows_that_refer_to_nothing_only_warn(void **state) {
    static const char *const cases[][3] = {
        {"uniqueitems.txt", "index,code,lvl,rarity,enabled\nLost,zzz,1,1,1", "no item \"zzz\""},
        {"superuniques.txt", "Superunique,Class,TC,TC(N),TC(H)\nOld Horn,ewe,Low",
         "no monster \"ewe\""},
        {"weapons.txt", "name,code,type,level,spawnable\nCrook,crk,pole,1,1",
         "no item type \"pole\""},
        {"armor.txt", "name,code,type,level,spawnable,minac,maxac\nBonnet,bon,hat,2,1,5,3",
         "inverted"},
        {"weapons.txt", "name,code,type,type2,level,spawnable\nCrook,crk,rod,hat,1,1",
         "\"type2\" is ignored"},
        {"setitems.txt", "index,item,lvl,rarity,set\nBell,crk,1,2,Cow King's Leathers\nx,y",
         "no item \"y\""},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_folder folder = with_file(*state, cases[i][0], cases[i][1]);
        const dk_report report = loot_check(*state, folder);
        assert_problem(&report, false, i + 1 < DK_COUNT(cases) ? 2 : 3, cases[i][2]);
        dk_loot_options options = dk_loot_defaults();
        options.monster = "king";
        const dk_loot_pack *pack = loot_load(*state, folder);
        const dk_loot_odds odds = loot_odds(
            *state, pack, options, (dk_loot_filter){.by = DK_LOOT_BY_QUALITY, .fallbacks = true});
        assert_true(loot_rolls_fit(pack, options, &odds, 10000));
    }
}

static void later_titles_mean_the_same_and_unread_ones_are_named(void **state) {
    dk_folder folder = with_file(
        *state, "monstats.txt",
        "Id,Level,Level(N),Level(H),boss,noRatio,TreasureClass,TreasureClassChamp(H),"
        "TreasureClassDesecrated(H),TreasureClassHerald\nram,2,30,60,,,Low,Leader,High,\n");
    folder = loot_with_file(*state, folder, "levels.txt",
                            "Name,MonLvlEx,MonLvlEx(N),MonLvlEx(H),nmon25\nPasture,1,35,65,ram\n");
    dk_loot_options options = dk_loot_defaults();
    options.monster = "ram";
    options.rank = DK_LOOT_CHAMPION;
    options.difficulty = DK_LOOT_HELL;
    const dk_loot_odds odds =
        loot_odds(*state, loot_load(*state, folder), options, dk_loot_filter_defaults());
    assert_string_equal(odds.options.class_name, "Leader");
    assert_int_equal(odds.options.level, 67);

    dk_report report = loot_check(*state, folder);
    assert_problem(&report, false, 2, "\"TreasureClassDesecrated(H)\" is ignored");
    for (size_t i = 0; i < report.count; i++)
        assert_null(strstr(report.problems[i].cause, "Herald"));
    report = loot_check(*state, with_file(*state, "treasureclassex.txt",
                                          "Treasure "
                                          "Class,Picks,NoDrop,Item1,Prob1,ConditionCalc\nLow,1,,"
                                          "bon,1,\nA,1,,bon,1,x\nB,1,,bon,1,y"));
    assert_problem(&report, false, 3,
                   "\"ConditionCalc\" is ignored, though it changes drops in the game; 2 rows");
    report = loot_check(*state,
                        loot_with_file(*state, loot_classic_folder(*state), "MagicPrefix.txt",
                                       "name,mod1code,mod1min,mod1max,frequency\nDamp,Wet,1,2,9"));
    assert_problem(&report, false, 2, "\"frequency\" is ignored");
}

static void a_column_or_row_that_is_lost_by_a_slip_is_named(void **state) {
    static const char *const cases[][3] = {
        {"treasureclassex.txt", "Treasure Class,Picks,NoDrop,Item1,Prob1,Uniqe\nLow,1,,bon,1,9",
         "the column \"Uniqe\" is ignored; did you mean \"Unique\"?"},
        {"treasureclassex.txt", "Treasure Class,Picks,NoDrop,Item1,Prob1,Itme 2\nLow,1,,bon,1,pny",
         "\"Itme 2\" is ignored; did you mean \"Item2\"?"},
        {"treasureclassex.txt", "Treasure Class,Picks,No Drops,Item1,Prob1\nLow,1,,bon,1",
         "\"No Drops\" is ignored; did you mean \"NoDrop\"?"},
        {"treasureclassex.txt", "Treasure Class,Picks,NoDrop,Item1,Prob1,picks\nLow,1,,bon,1,2",
         "\"picks\" is repeated; only the first is read"},
        {"monstats.txt",
         "Id,Level,Level(N),Level(H),boss,noRatio,TreasureClass,TresureClassChamp(H)\nram,2",
         "did you mean \"TreasureClassChamp(H)\"?"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_report report = loot_check(*state, with_file(*state, cases[i][0], cases[i][1]));
        assert_problem(&report, false, 1, cases[i][2]);
    }
    const dk_report report =
        loot_check(*state, with_file(*state, "treasureclassex.txt",
                                     "Treasure Class,Picks,NoDrop,Item1,Prob1,*Unique,Notes,Pick\n"
                                     "Low,1,,bon,1,9,x,1\n,1,,pny,1"));
    assert_problem(&report, false, 3, "Treasure Class is empty, so this row is left out");
    for (size_t i = 0; i < report.count; i++)
        assert_null(strstr(report.problems[i].cause, "column"));
}

static void part_of_a_mod_is_told_what_to_copy(void **state) {
    const dk_folder whole = loot_full_folder(*state);
    static const char *const alone[] = {"monstats.txt", "treasureclassex.txt"};
    for (size_t i = 0; i < DK_COUNT(alone); i++) {
        const dk_folder part = {"mod", "mod", dk_folder_find(&whole, alone[i]), 1};
        const dk_report report = loot_check(*state, part);
        assert_problem(&report, true, 0, "itemtypes.txt is missing: these are the full game's");
        assert_int_equal(report.errors, 6);
    }
}

static void unseen_characters_do_not_break_a_name(void **state) {
    const dk_folder tables = loot_with_file(*state, loot_classic_folder(*state), "armor.txt",
                                            "name\xe2\x80\x8b\tmin\xc2\xa0"
                                            "ac\tmaxac\n"
                                            "\"\xef\xbb\xbf"
                                            "Felt\xe2\x80\xafH\xc2\xad"
                                            "at\xe3\x80\x80\n\"\t\xe2\x80\x8e"
                                            "4\t4\n");
    assert_int_equal(loot_check(*state, tables).count, 0);
    dk_loot_odds odds =
        loot_odds(*state, loot_load(*state, tables), dk_loot_defaults(), dk_loot_filter_defaults());
    assert_fraction(&loot_row(&odds, "Felt Hat")->odds, "5/7");

    const dk_loot_pack *pack = loot_load_json(
        *state, "{'items':[{'name':'Ram\\u0027s "
                "Half-Horn'}],'monsters':[{'name':'Ram','class':'c\\u200b'}],"
                "'classes':[{'name':'c','entries':['Ram\\u2019s\\u00a0Half\\u2011Horn']}]}");
    odds = loot_odds(*state, pack, dk_loot_defaults(), dk_loot_filter_defaults());
    assert_fraction(&loot_row(&odds, "Ram's Half-Horn")->odds, "1/1");
}

static dk_status load_folder(dk_arena *arena, const void *folder) {
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack;
    return dk_loot_load(folder, arena, &report, &pack);
}

static void a_mod_survives_failed_allocations(void **state) {
    const dk_folder folder = with_file(*state, "treasureclassex.txt",
                                       "Treasure "
                                       "Class,Picks,NoDrop,Item1,Prob1,Item2,Prob2,Item3,Prob3,"
                                       "ladder\nLow,1,,Cut,1,zzz,1,bon,0,1");
    assert_survives_failed_allocations(load_folder, &folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(entries_that_the_game_skips_are_left_out),
        ARENA_TEST(a_bonus_above_the_most_is_certain),
        ARENA_TEST(a_disabled_unique_drops_only_by_name),
        ARENA_TEST(rows_that_refer_to_nothing_only_warn),
        ARENA_TEST(later_titles_mean_the_same_and_unread_ones_are_named),
        ARENA_TEST(a_column_or_row_that_is_lost_by_a_slip_is_named),
        ARENA_TEST(part_of_a_mod_is_told_what_to_copy),
        ARENA_TEST(unseen_characters_do_not_break_a_name),
        ARENA_TEST(a_mod_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
