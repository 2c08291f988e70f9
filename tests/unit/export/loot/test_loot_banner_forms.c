/* Banners, classes and context on cards and on the drop-rate page. */
#include "delvekit/loot_export.h"
#include "support/support.h"

static const char pack_text[] =
    "{\"context\":{\"biome\":[\"<plains>\",\"ice\"]},"
    "\"items\":[{\"name\":\"Nova\"},{\"name\":\"Orin\"},{\"name\":\"Pax\"},"
    "{\"name\":\"Scrap\",\"stats\":[{\"stat\":\"Rate\",\"value\":[2.5,2.5],\"step\":0.1},"
    "{\"stat\":\"Element\",\"one_of\":[\"ice\"]}]}],"
    "\"classes\":[{\"name\":\"shop\",\"entries\":[\"Orin\"]},"
    "{\"name\":\"bin\",\"entries\":[\"Scrap\"]}],"
    "\"banners\":[{\"name\":\"nova\",\"group\":\"crew\",\"tiers\":["
    "{\"name\":\"five\",\"chance\":0.006,\"soft\":73,\"step\":0.06,\"hard\":90,\"drop\":\"shop\","
    "\"featured\":{\"drop\":\"Nova\",\"chance\":0.5,\"guarantee\":1}},"
    "{\"name\":\"four\",\"chance\":0.051,\"soft\":8,\"step\":0.51,\"hard\":10,\"drop\":\"Pax\"},"
    "{\"name\":\"three\",\"drop\":\"Scrap\"}]}]}";

static const dk_loot_pack *load(dk_arena *arena, const char *text) {
    const dk_file file = test_file("loot.json", text);
    dk_report report = {.arena = arena};
    const dk_loot_pack *pack = NULL;
    assert_int_equal(dk_loot_load(&(dk_folder){"p", "p", &file, 1}, arena, &report, &pack), DK_OK);
    return pack;
}

static dk_loot_options asking(const char *banner, const char *class_name) {
    dk_loot_options options = dk_loot_defaults();
    options.banner = banner;
    options.class_name = class_name;
    return options;
}

static dk_status write_page(const dk_loot_pack *pack, dk_loot_options options, dk_buf *out) {
    const dk_loot_filter filter = dk_loot_filter_defaults();
    dk_loot_odds odds;
    dk_error err;
    DK_TRY(dk_loot_compute_odds(pack, &options, &filter, out->arena, &odds, &err));
    return dk_loot_write_odds_page(pack, &odds, out, &err);
}

static dk_status write_card(const dk_loot_pack *pack, dk_loot_options options, int count,
                            dk_buf *out) {
    const dk_rng rng = dk_rng_from_seed("card");
    const dk_loot_kill *kills;
    dk_error err;
    DK_TRY(dk_loot_roll(pack, &options, &rng, 0, count, out->arena, &kills, &err));
    return dk_loot_write_svg(kills, (size_t)count, out, &err);
}

static void assert_no_slaying(const char *text) {
    assert_null(strcasestr(text, "slain"));
    assert_null(strcasestr(text, "kill"));
}

static void a_banners_page_is_a_disclosure(void **state) {
    dk_buf out = dk_buf_in(*state);
    assert_int_equal(write_page(load(*state, pack_text), asking("nova", NULL), &out), DK_OK);
    const char *page = strstr(dk_buf_text(&out), "<body>");
    static const char *const parts[] = {
        "<dt>biome</dt><dd>&lt;plains&gt;</dd>",
        "five</th><td>0.6%</td><td>0.6%</td><td><b>1.605%</b>",
        "of which Nova</th><td>0.3%</td><td>0.3%</td><td><b>1.07%</b>",
        "<b>13.06%</b>",
        "On pull <b>74</b> since",
        "rises by <b>6</b> percentage",
        "Pull <b>90</b> since",
        "does not restart",
        "of the group <b>crew</b>",
        "<dt>On average</dt><dd>93.45 pulls",
        "<dt>Half of players</dt><dd>80 pulls",
        "<dt>At most</dt><dd>180 pulls",
        "Nova<small>five · featured</small>",
        "Orin<small>five</small>"};
    for (size_t i = 0; i < DK_COUNT(parts); i++) assert_contains(page, parts[i]);
    assert_true(strstr(page, "Orin<small>") < strstr(page, "Scrap<small>"));
    assert_no_slaying(page);
}

static void a_banner_without_pity_has_no_limit(void **state) {
    const dk_loot_pack *pack = load(*state, "{\"items\":[{\"name\":\"Gem\"},{\"name\":\"Mud\"}],"
                                            "\"banners\":[{\"name\":\"b\",\"tiers\":["
                                            "{\"name\":\"top\",\"chance\":0.25,\"drop\":\"Gem\"},{"
                                            "\"name\":\"low\",\"drop\":\"Mud\"}]}]}");
    dk_buf out = dk_buf_in(*state);
    assert_int_equal(write_page(pack, asking("b", NULL), &out), DK_OK);
    assert_contains(dk_buf_text(&out), "<h3>Gem<small>Pulls until");
    assert_contains(dk_buf_text(&out), "<dt>On average</dt><dd>4 pulls");
    assert_contains(dk_buf_text(&out), "<dt>At most</dt><dd>No limit");
}

static void rolls_and_pulls_are_not_slayings(void **state) {
    const dk_loot_pack *pack = load(*state, pack_text);
    static const int counts[] = {1, 10, 60};
    for (size_t i = 0; i < DK_COUNT(counts); i++) {
        dk_buf out = dk_buf_in(*state);
        assert_int_equal(write_card(pack, asking("nova", NULL), counts[i], &out), DK_OK);
        assert_contains(dk_buf_text(&out), "Counters: five ");
        assert_int_equal(write_card(pack, asking(NULL, "shop"), counts[i], &out), DK_OK);
        assert_no_slaying(dk_buf_text(&out));
    }
    dk_buf out = dk_buf_in(*state);
    assert_int_equal(write_page(pack, asking(NULL, "shop"), &out), DK_OK);
    assert_contains(dk_buf_text(&out), "Rolls for 90%");
    assert_no_slaying(strstr(dk_buf_text(&out), "<body>"));
}

static void a_card_shows_decimals_and_words(void **state) {
    dk_buf out = dk_buf_in(*state);
    assert_int_equal(write_card(load(*state, pack_text), asking(NULL, "bin"), 1, &out), DK_OK);
    assert_contains(dk_buf_text(&out), ">Rate: 2.5<");
    assert_contains(dk_buf_text(&out), ">Element: ice<");
}

static dk_status write_both(dk_arena *arena, const void *pack) {
    dk_buf out = dk_buf_in(arena);
    DK_TRY(write_card(pack, asking("b", NULL), 2, &out));
    return write_page(pack, asking("b", NULL), &out);
}

static void both_survive_failed_allocations(void **state) {
    assert_survives_failed_allocations(
        write_both, load(*state, "{\"items\":[{\"name\":\"Gem\"},{\"name\":\"Mud\"}],\"classes\":[{"
                                 "\"name\":\"c\",\"entries\":[\"Mud\"]}],"
                                 "\"banners\":[{\"name\":\"b\",\"tiers\":[{\"name\":\"top\","
                                 "\"chance\":0.1,\"hard\":8,\"drop\":\"c\","
                                 "\"featured\":{\"drop\":\"Gem\",\"chance\":0.5,\"guarantee\":1}},{"
                                 "\"name\":\"low\",\"drop\":\"Mud\"}]}]}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(a_banners_page_is_a_disclosure), ARENA_TEST(a_banner_without_pity_has_no_limit),
        ARENA_TEST(rolls_and_pulls_are_not_slayings), ARENA_TEST(a_card_shows_decimals_and_words),
        ARENA_TEST(both_survive_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
