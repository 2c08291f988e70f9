/* The roller gives what the odds say. */
#include <stdio.h>

#include "loot/fixtures.h"
#include "loot/model/model.h"

static void assert_fair(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                        int kills) {
    dk_loot_filter filter = dk_loot_filter_defaults();
    for (filter.by = DK_LOOT_BY_BASE; filter.by <= DK_LOOT_BY_NAME; filter.by++) {
        const dk_loot_odds odds = loot_odds(arena, pack, options, filter);
        if (filter.by == DK_LOOT_BY_BASE) assert_true(odds.row_count > 0);
        if (odds.row_count) assert_true(loot_rolls_fit(pack, options, &odds, kills));
    }
}

static void bundled_packs_are_fair(void **state) {
    dk_loot_options options = dk_loot_defaults();
    assert_fair(*state, loot_load(*state, test_read_folder(*state, "data/loot/classic")), options,
                100000);
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, "data/loot/default"));
    assert_fair(*state, pack, options, 100000);
    options.monster = dk_loot_monster_at(pack, dk_loot_monster_count(pack) - 1)->name;
    options.magic_find = 300;
    options.misses = 0;
    assert_fair(*state, pack, options, 30000);
}

static void every_feature_is_fair(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    dk_loot_options options = dk_loot_defaults();
    assert_fair(*state, pack, options, 50000);
    options.misses = 0;
    options.magic_find = 120;
    options.players = 5;
    assert_fair(*state, pack, options, 50000);
    options.cap = false;
    assert_fair(*state, pack, options, 50000);
    options.misses = DK_LOOT_UNSET;
    options.cap = true;
    assert_fair(*state, loot_load(*state, loot_full_folder(*state)), options, 50000);
}

static void outside_packs_are_fair(void **state) {
    static const char *const sets[] = {"upenn-small",    "upenn-weapons",  "upenn-large",
                                       "grinnell-small", "grinnell-large", "d2-1.12a"};
    const dk_loot_pack *pack = NULL;
    dk_loot_options options = dk_loot_defaults();
    for (size_t i = 0; i < DK_COUNT(sets); i++) {
        char name[64];
        snprintf(name, sizeof name, "loot/data/%s", sets[i]);
        pack = loot_load(*state, test_read_folder(*state, test_outside_data(*state, name)));
        const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
        assert_true(loot_rolls_fit(pack, options, &odds, 100000));
    }
    options.rank = DK_LOOT_BOSS;
    options.difficulty = DK_LOOT_HELL;
    options.magic_find = 400;
    options.monster = "mephisto";
    assert_fair(*state, pack, options, 50000);
}

static void write_random_class(dk_buf *json, dk_rng *rng, int index, int classes) {
    const int picks = dk_rng_range(rng, -2, 3), no_drop = dk_rng_range(rng, -4, 6);
    const bool distinct = dk_rng_chance(rng, 1, 3), always = dk_rng_chance(rng, 1, 4);
    const int luck = dk_rng_range(rng, 0, 900);
    dk_buf_printf(json, "%s{'name':'c%d','picks':%d,'no_drop':%d,'distinct':%s,'always':[%s],",
                  index ? "," : "", index, picks ? picks : 1, no_drop > 0 ? no_drop : 0,
                  distinct ? "true" : "false", always ? "'i0'" : "");
    dk_buf_printf(json, "'bonus':{'good':%d},'entries':['i%d'", luck, index % 4);
    for (int left = dk_rng_range(rng, 1, 4); left; left--) {
        const bool to_class = dk_rng_chance(rng, 2, 5);
        const int drop = dk_rng_range(rng, 0, to_class ? classes - 1 : 3);
        const int weight = dk_rng_range(rng, 1, 30);
        dk_buf_printf(json, ",{'drop':'%c%d','weight':%de%d}", to_class ? 'c' : 'i', drop,
                      picks < 0 ? 1 + weight % 2 : weight, picks < 0 ? 0 : -1);
    }
    dk_buf_put(json, "]}");
}

static dk_folder random_tables(dk_arena *arena, dk_rng *rng) {
    dk_buf json = dk_buf_in(arena);
    const int classes = dk_rng_range(rng, 1, 5), cap = dk_rng_range(rng, 1, 5);
    dk_buf_printf(&json,
                  "{'max_items':%d,'qualities':[{'name':'good','one_in':7},{'name':'poor'}],"
                  "'items':[{'name':'i0'},{'name':'i1','defense':1},{'name':'i2','defense':1},"
                  "{'name':'i3'}],'monsters':[{'name':'m','class':'c0'}],'classes':[",
                  cap);
    for (int i = 0; i < classes; i++) write_random_class(&json, rng, i, classes);
    dk_buf_put(&json, "]}");
    return loot_json_folder(arena, dk_buf_text(&json));
}

static void random_tables_are_fair(void **state) {
    dk_rng rng = dk_rng_from_seed("tables");
    dk_loot_filter filter = dk_loot_filter_defaults();
    filter.by = DK_LOOT_BY_QUALITY;
    for (int tested = 0; tested < 60;) {
        const dk_folder folder = random_tables(*state, &rng);
        if (loot_check(*state, folder).errors) continue;
        const dk_loot_pack *pack = loot_load(*state, folder);
        dk_loot_options options = dk_loot_defaults();
        options.cap =
            tested++ % 3 || !pack->most_players[false] || pack->classes->mean_picks[false] > 20;
        const dk_loot_odds odds = loot_odds(*state, pack, options, filter);
        if (!loot_rolls_fit(pack, options, &odds, 15000)) fail_msg("%s", folder.files[0].data);
    }
}

/* ---- Random tables with conditions, chances, exclusions, banners and the rest. They may have
 * cycles. */

#define ANY_OF(rng, ...)                                                                           \
    ((const char *const[]){__VA_ARGS__})[dk_rng_below(                                             \
        rng, sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))]

static const char *any_drop(dk_rng *rng) {
    return ANY_OF(rng, "c0", "c1", "c2", "a", "a", "b", "b", "g", "g", "x");
}

static void write_rich_entry(dk_buf *json, dk_rng *rng, const char *number) {
    dk_buf_printf(json, "{'drop':'%s',%s", any_drop(rng), number);
    dk_buf_put(json,
               ANY_OF(rng, "}", "}", "}", ",'when':{'flag':true}}", ",'when':{'luck':{'min':2}}}",
                      ",'when':[{'level':{'max':2}},{'biome':['ice']}]}"));
}

static void write_rich_class(dk_buf *json, dk_rng *rng, int index) {
    const char *picks = ANY_OF(rng, "1", "1", "2", "[0,2]", "[1,4]", "-2");
    dk_buf_printf(json, "%s{'name':'c%d','picks':%s,", index ? "," : "", index, picks);
    dk_buf_put(json, ANY_OF(rng, "", "'no_drop':'3/2',"));
    dk_buf_put(json, ANY_OF(rng, "", "", "'distinct':true,"));
    if (dk_rng_chance(rng, 1, 2)) dk_buf_printf(json, "'otherwise':'%s',", any_drop(rng));
    dk_buf_put(json, "'always':[");
    write_rich_entry(
        json, rng,
        ANY_OF(rng, "'chance':0", "'chance':'1/7'", "'chance':{'base':-0.1,'per':{'luck':0.2}}"));
    dk_buf_put(json, "],'entries':[");
    for (int left = dk_rng_range(rng, 1, 4); left--; dk_buf_put(json, left ? "," : "]}"))
        write_rich_entry(json, rng,
                         *picks == '-'
                             ? "'weight':1"
                             : ANY_OF(rng, "'weight':3", "'weight':'2/3'", "'weight':0",
                                      "'weight':{'base':1,'per':{'luck':'1/2','level':-0.25}}"));
}

static dk_folder rich_tables(dk_arena *arena, dk_rng *rng) {
    dk_buf json = dk_buf_in(arena);
    const char *once = ANY_OF(rng, "false", "false", "true");
    dk_buf_printf(
        &json,
        "{'max_items':%d,'context':{'flag':false,'biome':['wood','ice'],'luck':{'max':3}},"
        "'qualities':[{'name':'good','one_in':3,'named':true},{'name':'poor'}],"
        "'items':[{'name':'a'},{'name':'b','once':%s},{'name':'g','defense':1}],"
        "'named':[{'name':'x','base':'g','quality':'good','once':%s},"
        "{'name':'y','base':'g','quality':'good','weight':'1/2'}],"
        "'monsters':[{'name':'m','class':'c0','weight':{'base':'1/3','per':{'luck':1}}},"
        "{'name':'n','class':'c1','level':3}],'classes':[",
        dk_rng_range(rng, 1, 5), once, once);
    for (int i = 0; i < 3; i++) write_rich_class(&json, rng, i);
    dk_buf_printf(&json, "],'pity':[{'drop':'%s','soft':1,'step':'1/5'}],", any_drop(rng));
    dk_buf_printf(&json,
                  "'banners':[{'name':'star','tiers':[{'name':'top','chance':0.05,'soft':4,"
                  "'step':0.1,'hard':9,'drop':'%s',",
                  any_drop(rng));
    dk_buf_printf(&json, "'featured':{'drop':'%s','chance':'1/3','guarantee':2}},", any_drop(rng));
    dk_buf_printf(&json,
                  "{'name':'mid','chance':0.2,'hard':3,'drop':'c1','reset_by_better':%s},"
                  "{'name':'low','drop':'c2'}]}]}",
                  ANY_OF(rng, "true", "false"));
    return loot_json_folder(arena, dk_buf_text(&json));
}

static void random_tables_with_every_feature_are_fair(void **state) {
    dk_rng rng = dk_rng_from_seed("rich tables");
    dk_loot_filter filter = dk_loot_filter_defaults();
    int cycles = 0;
    for (int tested = 0; tested < 72;) {
        const dk_folder folder = rich_tables(*state, &rng);
        if (loot_check(*state, folder).errors) continue;
        const dk_loot_pack *pack = loot_load(*state, folder);
        dk_named_value context[] = {{"flag", NULL}, {"biome", NULL}, {"luck", NULL}};
        context[0].value = ANY_OF(&rng, "true", "false");
        context[1].value = ANY_OF(&rng, "wood", "ice");
        context[2].value = ANY_OF(&rng, "0", "1", "2", "3");
        const char *excluded = ANY_OF(&rng, "a", "b", "g", "x", "y");
        dk_loot_options options = dk_loot_defaults();
        options.context = (dk_value_list){context, DK_COUNT(context)};
        options.exclude = (dk_name_list){&excluded, dk_rng_below(&rng, 2)};
        options.banner = tested % 3 == 0 ? "star" : NULL;
        options.misses = tested % 3 == 1 ? 0 : DK_LOOT_UNSET;
        options.cap =
            tested % 4 || !pack->most_players[false] || pack->classes->mean_picks[false] > 20;
        filter.by = tested % 2 ? DK_LOOT_BY_QUALITY : DK_LOOT_BY_BASE;
        dk_loot_odds odds;
        dk_error err;
        const dk_status status = dk_loot_compute_odds(pack, &options, &filter, *state, &odds, &err);
        if (status == DK_ERR_IMPOSSIBLE && options.exclude.count) continue;
        if (status != DK_OK || !loot_rolls_fit(pack, options, &odds, 6000))
            fail_msg("%d: %s", tested, folder.files[0].data);
        cycles += pack->has_cycle;
        tested++;
    }
    assert_true(cycles > 24);
}

static const dk_loot_pack *pack_with_weight(dk_arena *arena, int picks, const char *weight) {
    char json[600];
    snprintf(json, sizeof json,
             "{'items':[{'name':'a'},{'name':'b'},{'name':'c'}],"
             "'classes':[{'name':'top','picks':%d,'no_drop':2,'entries':['a','inner']},"
             "{'name':'inner','entries':[{'drop':'b','weight':%s},{'drop':'c','weight':2}]}],"
             "'monsters':[{'name':'m','class':'top'}]}",
             picks, weight);
    return loot_load_json(arena, json);
}

/* The test has power: it accepts the true odds, and on the same kills rejects those of a table in
 * which one nested weight is 3% higher. */
static void a_weight_off_by_three_percent_is_caught(void **state) {
    const dk_loot_options options = dk_loot_defaults();
    for (int picks = 1; picks <= 3; picks += 2) {
        const dk_loot_pack *pack = pack_with_weight(*state, picks, "1");
        const int kills = 3000000 / picks;
        const dk_loot_odds odds = loot_odds(*state, pack, options, dk_loot_filter_defaults());
        const dk_loot_odds off = loot_odds(*state, pack_with_weight(*state, picks, "1.03"), options,
                                           dk_loot_filter_defaults());
        assert_true(loot_rolls_fit(pack, options, &odds, kills));
        for (size_t i = 0; i < odds.row_count; i++)
            odds.rows[i].long_run = loot_row(&off, odds.rows[i].base->name)->long_run;
        assert_false(loot_rolls_fit(pack, options, &odds, kills));
    }
}

static void alias_tables_hold_each_weight_exactly(void **state) {
    enum { MOST = 40 };
    dk_rng rng = dk_rng_from_seed("alias");
    for (int round = 0; round < 500; round++) {
        uint64_t weights[MOST] = {0};
        const size_t count = 2 + dk_rng_below(&rng, MOST - 1);
        for (size_t i = 0; i < count; i++) {
            const int bits = dk_rng_range(&rng, 1, 57);
            weights[i] = 1 + dk_rng_below(&rng, UINT64_C(1) << bits);
        }
        weights[0] = weights[1] + 1;
        alias_table table;
        assert_true(dk_alias_build(weights, count, *state, &table));
        __extension__ unsigned __int128 shares[MOST] = {0};
        for (size_t i = 0; i < count; i++) {
            shares[i] += table.columns[i].own;
            shares[table.columns[i].other] += table.total - table.columns[i].own;
        }
        for (size_t i = 0; i < count; i++)
            assert_true(shares[i] % count == 0 && shares[i] / count == weights[i]);
    }
}

static void a_simulation_counts_the_kills_that_loot_gives(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    dk_loot_options options = dk_loot_defaults();
    options.misses = 1;
    const dk_loot_filter filter = dk_loot_filter_defaults();
    const dk_rng rng = dk_rng_from_seed("test");
    const dk_loot_kill *kills = loot_kills(*state, pack, options, 0, 2000);
    dk_loot_odds odds;
    dk_error err;
    assert_int_equal(dk_loot_simulate(pack, &options, &filter, &rng, 2000, *state, &odds, &err),
                     DK_OK);
    assert_int_equal(odds.row_count, 5);
    for (size_t row = 0; row < odds.row_count; row++) {
        int64_t count = 0;
        for (size_t i = 0; i < 2000; i++)
            for (size_t k = 0; k < kills[i].item_count; k++)
                count += kills[i].items[k].base == odds.rows[row].base;
        assert_int_equal(odds.rows[row].count, count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(bundled_packs_are_fair),
        ARENA_TEST(every_feature_is_fair),
        ARENA_TEST(outside_packs_are_fair),
        ARENA_TEST(random_tables_are_fair),
        ARENA_TEST(random_tables_with_every_feature_are_fair),
        ARENA_TEST(a_weight_off_by_three_percent_is_caught),
        ARENA_TEST(alias_tables_hold_each_weight_exactly),
        ARENA_TEST(a_simulation_counts_the_kills_that_loot_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
