/* What a kill holds, and how it is written. */
#include "loot/fixtures.h"

enum { KILLS = 3000 };

static const char *json_of(dk_arena *arena, const dk_loot_pack *pack, const dk_loot_kill *kills,
                           size_t count) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_char(&json, '{');
    dk_loot_write_json(pack, kills, count, &json);
    dk_buf_char(&json, '}');
    test_parse_json(&json);
    return dk_buf_text(&json);
}

static dk_loot_options against(const char *monster) {
    dk_loot_options options = dk_loot_defaults();
    options.monster = monster;
    return options;
}

static void a_classic_round_has_its_exact_text(void **state) {
    static const char *const drops[] = {
        "Felt Hat\nDefense: 4\n",
        "Damp Felt Hat\nDefense: 4\n9 Fire Resist %\n",
        "Felt Hat of the Bog\nDefense: 4\n3 Health\n",
        "Damp Felt Hat of the Bog\nDefense: 4\n9 Fire Resist %\n3 Health\n",
        "Oak Pole\nTwo-handed Damage: 2 - 7\n",
        "Damp Oak Pole\nTwo-handed Damage: 2 - 7\n9 Fire Resist %\n",
        "Oak Pole of the Bog\nTwo-handed Damage: 2 - 7\n3 Health\n",
        "Damp Oak Pole of the Bog\nTwo-handed Damage: 2 - 7\n9 Fire Resist %\n3 Health\n"};
    const dk_loot_pack *pack = loot_load(*state, loot_classic_folder(*state));
    const dk_loot_kill *kills = loot_kills(*state, pack, dk_loot_defaults(), 0, KILLS);
    int by_affixes[4] = {0};
    for (size_t i = 0; i < KILLS; i++) {
        const dk_loot_item *item = kills[i].items;
        int affixes = 0;
        for (size_t k = 0; k < item->stat_count; k++) affixes |= 1 << item->stats[k].modifier->kind;
        by_affixes[affixes]++;
        dk_buf text = dk_buf_in(*state), expected = dk_buf_in(*state);
        dk_loot_write_text(&kills[i], 1, &text);
        dk_buf_printf(
            &expected,
            "Fighting Mud Imp...\nYou have slain Mud Imp!\nMud Imp dropped:\n=====\n%s=====\n",
            drops[affixes + (item->base->hands ? 4 : 0)]);
        assert_string_equal(dk_buf_text(&text), dk_buf_text(&expected));
    }
    for (size_t i = 0; i < 4; i++) assert_in_range(by_affixes[i], KILLS / 4 - 100, KILLS / 4 + 100);
}

static void a_kill_depends_only_on_its_number(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    const dk_loot_kill *run = loot_kills(*state, pack, dk_loot_defaults(), 0, 200);
    for (int i = 0; i < 200; i++)
        assert_string_equal(
            json_of(*state, pack, &run[i], 1),
            json_of(*state, pack, loot_kills(*state, pack, dk_loot_defaults(), i, 1), 1));
}

static void check_affixes(const dk_loot_item *item, int level) {
    for (size_t i = 0; i < item->stat_count; i++) {
        const dk_loot_modifier *modifier = item->stats[i].modifier;
        assert_true(item->stats[i].value >= modifier->min && item->stats[i].value <= modifier->max);
        for (size_t k = 0; k < i; k++)
            assert_string_not_equal(item->stats[k].modifier->stat, modifier->stat);
        if (!modifier->name) continue;
        if (strcmp(modifier->name, "Hard") == 0) assert_string_equal(item->base->name, "Hood");
        if (strcmp(modifier->name, "Keen") == 0) assert_string_equal(item->base->name, "Pike");
        if (strcmp(modifier->name, "Warm") == 0) assert_true(level <= 5);
        if (strcmp(modifier->name, "of Fire") == 0) assert_true(level >= 6);
    }
    if (item->quality && item->quality->rank == 1) assert_int_equal(item->stat_count, 3);
    if (item->quality && item->quality->rank == 2) assert_in_range(item->stat_count, 1, 2);
    if (item->quality && item->quality->rank == 3) assert_int_equal(item->stat_count, 0);
}

static void items_keep_to_their_rules(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    const dk_loot_kill *kills = loot_kills(*state, pack, dk_loot_defaults(), 0, KILLS);
    unsigned defenses = 0;
    for (const dk_loot_kill *kill = kills; kill < kills + KILLS; kill++) {
        assert_true(kill->item_count <= 4);
        for (const dk_loot_item *item = kill->items; item < kill->items + kill->item_count;
             item++) {
            check_affixes(item, kill->level);
            if (item->base->has_defense) defenses |= 1U << item->defense;
            if (strcmp(item->base->name, "Band") == 0)
                assert_string_equal(item->quality->name, "fine");
            if (item->named && strcmp(item->named->name, "Tusk") == 0)
                assert_string_equal(kill->name, "Boar");
        }
        /* The Boar's class is upgraded to ordered picks: 2 to 3 coins a level, doubled, come first.
         */
        if (strcmp(kill->name, "Boar") != 0) continue;
        assert_int_equal(kill->item_count, 3);
        assert_in_range(kill->items[0].quantity, 36, 54);
    }
    assert_int_equal(defenses, 1 << 3 | 1 << 4 | 1 << 5);
}

static void pity_is_paid_on_time_and_resumes(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    dk_loot_options options = against("Rat");
    options.misses = 0;
    const dk_loot_kill *run = loot_kills(*state, pack, options, 0, KILLS);
    int longest = 0;
    for (int i = 0; i < KILLS; i++) {
        bool hit = false;
        for (size_t k = 0; k < run[i].item_count; k++) hit |= run[i].items[k].named != NULL;
        assert_int_equal(run[i].misses, hit ? 0 : options.misses + 1);
        assert_true(!run[i].pitied || (hit && options.misses >= 2));
        assert_int_equal(loot_kills(*state, pack, options, i, 1)->misses, run[i].misses);
        options.misses = run[i].misses;
        if (options.misses > longest) longest = options.misses;
    }
    assert_int_equal(longest, 4);

    options = against("Boar");
    options.misses = 99;
    assert_int_equal(loot_kills(*state, pack, options, 0, 1)->misses, 99);
}

static void a_long_cycle_needs_no_stack(void **state) {
    const dk_loot_pack *pack = loot_load_json(
        *state,
        "{'items':[{'name':'a'}],'monsters':[{'name':'m','class':'c'}],'classes':[{'name':'c',"
        "'always':['a'],'no_drop':1,'entries':[{'drop':'c','weight':9999}]}]}");
    const dk_loot_kill *kills = loot_kills(*state, pack, dk_loot_defaults(), 0, 10);
    size_t most = 0;
    for (size_t i = 0; i < 10; i++) most = kills[i].item_count > most ? kills[i].item_count : most;
    assert_true(most > 5000);
}

static void names_stay_text(void **state) {
    const dk_loot_pack *pack = loot_load_json(
        *state,
        "{'items':[{'name':'a\\'\\\\\\u001b','code':'x','quantity':2}],"
        "'classes':[{'name':'c','entries':['x']}],'monsters':[{'name':'m\\n\\'','class':'c'}]}");
    const dk_loot_kill *kill = loot_kills(*state, pack, dk_loot_defaults(), 0, 1);
    assert_string_equal(
        json_of(*state, pack, kill, 1),
        "{\"pack\":\"test\",\"kills\":[{\"index\":0,\"monster\":\"m\\n\\\"\",\"items\":[{\"name\":"
        "\"a\\\"\\\\\\u001B\",\"base\":\"a\\\"\\\\\\u001B\",\"code\":\"x\",\"kind\":\"misc\","
        "\"quantity\":2,\"affixes\":[]}]}]}");
    dk_buf text = dk_buf_in(*state);
    dk_loot_write_text(kill, 1, &text);
    assert_null(strchr(dk_buf_text(&text), '\x1b'));
}

static void dungeons_get_monsters_by_level_and_full_chests(void **state) {
    const dk_loot_pack *packs[] = {loot_load_json(*state, loot_showcase),
                                   loot_load(*state, loot_classic_folder(*state)),
                                   loot_load(*state, loot_full_folder(*state))};
    assert_string_equal(dk_loot_monster_at(packs[0], 0)->name, "Rat");
    assert_true(dk_loot_monster_at(packs[0], 2)->boss);
    const dk_rng seed = dk_rng_from_seed("chests");
    dk_loot_kill kill;
    dk_error err;
    assert_int_equal(dk_loot_roll_monster(packs[0], 1, &seed, *state, &kill, &err), DK_OK);
    assert_string_equal(kill.name, "Boar");
    assert_int_equal(dk_loot_roll_monster(packs[0], 3, &seed, *state, &kill, &err),
                     DK_ERR_BAD_OPTION);
    for (int i = 0; i < 300; i++) {
        const dk_rng rng = dk_rng_at(&seed, (uint64_t)i);
        assert_int_equal(dk_loot_roll_chest(packs[i % 3], i / 20, &rng, *state, &kill, &err),
                         DK_OK);
        assert_true(kill.item_count > 0);
        if (i % 3 == 0) assert_string_equal(kill.name, i / 20 < 8 ? "box 1" : "box 2");
    }
}

static void the_full_tables_choose_class_and_level(void **state) {
    static const struct {
        const char *monster, *area;
        dk_loot_difficulty difficulty;
        dk_loot_rank rank;
        const char *class;
        int level;
    } cases[] = {
        {"ram", "Peak", DK_LOOT_NORMAL, DK_LOOT_OWN_RANK, "Low", 2},
        {"ram", NULL, DK_LOOT_NORMAL, DK_LOOT_CHAMPION, "Leader", 4},
        {"ram", NULL, DK_LOOT_NIGHTMARE, DK_LOOT_OWN_RANK, "Low", 35},
        {"RAM", "peak", DK_LOOT_NIGHTMARE, DK_LOOT_MINION, "High", 44},
        {"king", "Peak", DK_LOOT_NIGHTMARE, DK_LOOT_OWN_RANK, "Low", 45},
        {"Old Horn", NULL, DK_LOOT_NORMAL, DK_LOOT_OWN_RANK, "Leader", 5},
    };
    const dk_loot_pack *pack = loot_load(*state, loot_full_folder(*state));
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_loot_options options = against(cases[i].monster);
        options.area = cases[i].area;
        options.difficulty = cases[i].difficulty;
        options.rank = cases[i].rank;
        const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
        assert_string_equal(odds.options.class_name, cases[i].class);
        assert_int_equal(odds.options.level, cases[i].level);
    }
    /* Low gives its auto class one time in four, where a Bonnet weighs 2 and a Smock 3. */
    const dk_loot_odds odds = loot_odds(*state, pack, against("ram"), dk_loot_filter_defaults());
    assert_fraction(&loot_row(&odds, "Bonnet")->odds, "1/10");
}

static void pictures_come_from_the_pack(void **state) {
    dk_folder folder =
        loot_with_file(*state, loot_classic_folder(*state), "art/imp.gif", "GIF89a...");
    folder = loot_with_file(*state, folder, "Images.TXT", "mud imp\t.\\art\\imp.gif\r\n");
    const dk_loot_picture picture = dk_loot_monster_at(loot_load(*state, folder), 0)->picture;
    assert_string_equal(picture.media_type, "image/gif");
    assert_memory_equal(picture.data, "GIF89a...", picture.size);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_classic_round_has_its_exact_text),
        ARENA_TEST(a_kill_depends_only_on_its_number),
        ARENA_TEST(items_keep_to_their_rules),
        ARENA_TEST(pity_is_paid_on_time_and_resumes),
        ARENA_TEST(a_long_cycle_needs_no_stack),
        ARENA_TEST(names_stay_text),
        ARENA_TEST(dungeons_get_monsters_by_level_and_full_chests),
        ARENA_TEST(the_full_tables_choose_class_and_level),
        ARENA_TEST(pictures_come_from_the_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
