/* Real tables, against odds that were worked out independently. */
#include <stdio.h>

#include "delvekit/text.h"
#include "loot/fixtures.h"

static const dk_loot_pack *load_set(dk_arena *arena, const char *set, const dk_node **expected) {
    char name[80];
    snprintf(name, sizeof name, "loot/expected/%s.json", set);
    const dk_file file = test_read_file(arena, test_outside_data(arena, name));
    dk_error err;
    assert_int_equal(dk_node_parse(file.data, file.size, arena, expected, &err), DK_OK);
    snprintf(name, sizeof name, "loot/data/%s", set);
    return loot_load(arena, test_read_folder(arena, test_outside_data(arena, name)));
}

static const char *text(const dk_node *object, const char *key) {
    const dk_node *member = dk_node_get(object, key);
    return member ? member->text : NULL;
}

static double number(const dk_node *object, const char *key) {
    double value = 0;
    assert_true(dk_parse_double(text(object, key), &value));
    return value;
}

static void classic_sets_give_each_fraction(void **state) {
    static const char *const sets[] = {"upenn-small", "upenn-weapons", "upenn-large",
                                       "grinnell-small", "grinnell-large"};
    for (size_t i = 0; i < DK_COUNT(sets); i++) {
        const dk_node *expected;
        const dk_loot_pack *pack = load_set(*state, sets[i], &expected);
        const dk_loot_odds odds =
            loot_odds(*state, pack, dk_loot_defaults(), dk_loot_filter_defaults());
        const dk_node *rows = dk_node_get(expected, "odds");
        assert_int_equal(odds.row_count, rows->count);
        assert_int_equal(dk_loot_monster_count(pack),
                         number(dk_node_get(expected, "counts"), "monsters"));
        for (const dk_node *row = rows->items; row < rows->items + rows->count; row++) {
            assert_fraction(&loot_row(&odds, row->key)->odds, text(row, "fraction"));
            assert_near(loot_row(&odds, row->key)->odds.chance, number(row, "float"), 0);
        }
    }
}

static void check_row(dk_arena *arena, const dk_loot_pack *pack, const dk_node *row,
                      double tolerance) {
    dk_loot_options by_class = dk_loot_defaults();
    by_class.players = (int)number(row, "players");
    by_class.party = (int)number(row, "party");
    by_class.magic_find = (int)number(row, "magic_find");
    dk_loot_options by_monster = by_class;
    by_monster.monster = text(row, "monster");
    by_monster.area = text(row, "area");
    by_monster.rank = dk_choice_find(dk_loot_ranks, text(row, "kind"));
    by_monster.difficulty = dk_choice_find(dk_loot_difficulties, text(row, "difficulty"));
    by_class.class_name = text(row, "treasure_class");
    by_class.level = (int)number(row, "monster_level");
    by_class.cap = false;
    const dk_loot_filter filter = {
        .item = text(row, "item"), .quality = text(row, "quality"), .name = text(row, "name")};

    const dk_loot_odds odds = loot_odds(arena, pack, by_monster, filter);
    assert_string_equal(odds.options.class_name, by_class.class_name);
    assert_int_equal(odds.options.level, by_class.level);
    assert_near(odds.rows[0].odds.chance, number(row, "with_cap"), tolerance);
    assert_near(loot_odds(arena, pack, by_class, filter).rows[0].odds.chance,
                number(row, "without_cap"), tolerance);
}

static void the_full_tables_give_each_row(void **state) {
    const dk_node *expected;
    const dk_loot_pack *pack = load_set(*state, "d2-1.12a", &expected);
    const dk_node *lists[] = {dk_node_get(expected, "rows"), dk_node_get(expected, "cap_examples")};
    for (size_t i = 0; i < DK_COUNT(lists); i++) {
        assert_true(lists[i]->count > 0);
        for (size_t k = 0; k < lists[i]->count; k++)
            check_row(*state, pack, &lists[i]->items[k], number(expected, "tolerance"));
    }
}

static void the_resurrected_tables_roll_as_their_odds_say(void **state) {
    const dk_loot_pack *pack =
        loot_load(*state, test_read_folder(*state, test_outside_data(*state, "loot/data/d2r-1.0")));
    dk_loot_options boss = dk_loot_defaults(), by_name = boss;
    boss.monster = "mephisto";
    boss.difficulty = DK_LOOT_HELL;
    boss.magic_find = 300;
    const dk_loot_filter filter = {.by = DK_LOOT_BY_QUALITY, .fallbacks = true};
    dk_loot_odds odds = loot_odds(*state, pack, boss, filter);
    assert_true(odds.row_count > 1000);
    assert_true(loot_rolls_fit(pack, boss, &odds, 50000));

    by_name.class_name = "Sunder Charms";
    odds = loot_odds(*state, pack, by_name, (dk_loot_filter){.by = DK_LOOT_BY_NAME});
    assert_int_equal(odds.row_count, 6);
    assert_true(loot_rolls_fit(pack, by_name, &odds, 10000));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(classic_sets_give_each_fraction),
        ARENA_TEST(the_full_tables_give_each_row),
        ARENA_TEST(the_resurrected_tables_roll_as_their_odds_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
