/* Any allocation may fail. */
#include "loot/fixtures.h"

/* To prove that it ends, the contexts have to be halved. */
static const char cycle[] =
    "{'context':{'x':{'max':99999}},'items':[{'name':'a'},{'name':'b'}],'monsters':[{'name':'m','"
    "class':'c'}],"
    "'classes':[{'name':'c','entries':[{'drop':'c','weight':{'base':1,'per':{'x':0.00001}}},"
    "{'drop':'a','when':{'x':{'max':50}}},{'drop':'a','when':{'x':{'min':51}}},{'drop':'b','when':{"
    "'x':7}}]}]}";

static dk_status load(dk_arena *arena, const void *folder) {
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack;
    return dk_loot_load(folder, arena, &report, &pack);
}

static void loaders_survive(void **state) {
    dk_folder classic = loot_with_file(*state, loot_classic_folder(*state), "a.gif", "GIF89a...");
    classic = loot_with_file(*state, classic, "images.txt", "Mud Imp\ta.gif");
    const dk_folder folders[] = {classic, loot_json_folder(*state, loot_showcase),
                                 loot_full_folder(*state), test_read_folder(*state, LOOT_OUTPOST),
                                 loot_json_folder(*state, cycle)};
    for (size_t i = 0; i < DK_COUNT(folders); i++)
        assert_survives_failed_allocations(load, &folders[i]);
}

static dk_status roll_and_write(dk_arena *arena, const void *pack) {
    dk_loot_options options = dk_loot_defaults();
    options.level = 7;
    options.cap = false;
    const dk_rng rng = dk_rng_from_seed("memory");
    const dk_loot_kill *kills;
    dk_loot_kill chest;
    dk_error err;
    DK_TRY(dk_loot_roll(pack, &options, &rng, 0, 20, arena, &kills, &err));
    DK_TRY(dk_loot_roll_chest(pack, 3, &rng, arena, &chest, &err));
    if (!dk_loot_item_name(chest.items, arena)) return DK_ERR_NO_MEMORY;
    dk_buf out = dk_buf_in(arena);
    dk_loot_write_json(pack, kills, 20, &out);
    dk_loot_write_text(kills, 20, &out);
    dk_loot_write_summary(pack, &out);
    return dk_buf_status(&out, &err);
}

static dk_status ask_and_write(dk_arena *arena, const void *pack) {
    dk_loot_options options = dk_loot_defaults();
    options.misses = 2;
    const dk_loot_filter filter = {.item = "Hood"};
    const dk_rng rng = dk_rng_from_seed("memory");
    dk_loot_odds odds;
    dk_loot_sources sources;
    dk_error err;
    DK_TRY(dk_loot_simulate(pack, &options, &filter, &rng, 10, arena, &odds, &err));
    options.misses = DK_LOOT_UNSET;
    DK_TRY(dk_loot_find_sources(pack, &options, &filter, arena, &sources, &err));
    dk_buf out = dk_buf_in(arena);
    dk_loot_write_odds(&odds, &out);
    dk_loot_write_simulation(&odds, &out);
    dk_loot_write_odds_text(&odds, &out);
    dk_loot_write_sources(&sources, &out);
    dk_loot_write_sources_text(&sources, &out);
    return dk_buf_status(&out, &err);
}

static void rolls_and_odds_survive(void **state) {
    const dk_loot_pack *pack = loot_load_json(*state, loot_showcase);
    assert_survives_failed_allocations(roll_and_write, pack);
    assert_survives_failed_allocations(ask_and_write, pack);
    assert_survives_failed_allocations(
        roll_and_write,
        loot_load_json(*state, "{'items':[{'name':'a'}],'monsters':[{'name':'m','class':'c'}],"
                               "'classes':[{'name':'c','picks':90,'entries':['a']}]}"));
}

static dk_status use_features(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                              const char *item) {
    const dk_loot_filter filter = {.item = item};
    const dk_rng rng = dk_rng_from_seed("memory");
    const dk_loot_kill *kills;
    dk_loot_odds odds;
    dk_loot_forecast forecast;
    dk_loot_sources sources;
    dk_error err;
    DK_TRY(dk_loot_find_sources(pack, &options, &filter, arena, &sources, &err));
    DK_TRY(dk_loot_simulate(pack, &options, &filter, &rng, 3, arena, &odds, &err));
    DK_TRY(dk_loot_compute_forecast(pack, &options, &filter, 2, 3, arena, &forecast, &err));
    DK_TRY(dk_loot_roll(pack, &options, &rng, 0, 12, arena, &kills, &err));
    DK_TRY(dk_loot_carry(&options, &kills[11], arena, &err));
    dk_buf out = dk_buf_in(arena);
    dk_loot_write_detailed_json(pack, kills, 12, &out);
    dk_loot_write_text(kills, 12, &out);
    dk_loot_write_simulation(&odds, &out);
    dk_loot_write_odds_text(&odds, &out);
    dk_loot_write_forecast(&forecast, &out);
    dk_loot_write_forecast_text(&forecast, &out);
    dk_loot_write_sources(&sources, &out);
    dk_loot_write_sources_text(&sources, &out);
    return dk_buf_status(&out, &err);
}

static dk_status use_context(dk_arena *arena, const void *pack) {
    dk_loot_options options = dk_loot_defaults();
    options.context = LOOT_VALUES({"looting", "2"}, {"luck", "7"});
    options.exclude = LOOT_NAMES("Carbine", "Red Decal", "Blue Decal", "Frost Cell");
    options.misses = 5;
    return use_features(arena, pack, options, "Pass");
}

static dk_status use_banner(dk_arena *arena, const void *pack) {
    dk_loot_options options = dk_loot_defaults();
    options.banner = "paint";
    options.counters = LOOT_VALUES({"five", "11"});
    options.exclude = LOOT_NAMES("Red Decal", "Blue Decal");
    options.level = 2;
    return use_features(arena, pack, options, "Pass");
}

static dk_status use_cycle(dk_arena *arena, const void *pack) {
    dk_loot_options options = dk_loot_defaults();
    options.exclude = LOOT_NAMES("b");
    return use_features(arena, pack, options, "a");
}

static void conditions_banners_and_forecasts_survive(void **state) {
    const dk_loot_pack *pack = loot_load(*state, test_read_folder(*state, LOOT_OUTPOST));
    assert_survives_failed_allocations(use_context, pack);
    assert_survives_failed_allocations(use_banner, pack);
    assert_survives_failed_allocations(use_cycle, loot_load_json(*state, cycle));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(loaders_survive),
        ARENA_TEST(rolls_and_odds_survive),
        ARENA_TEST(conditions_banners_and_forecasts_survive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
