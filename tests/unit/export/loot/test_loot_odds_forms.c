#include "delvekit/loot_export.h"
#include "export/loot/odds/numbers.h"
#include "support/support.h"

#define HOSTILE "=\"x\",</style><script>&"

static const dk_loot_base cap = {.name = "Cap", .code = "cp", .kind = "armor"};
static const dk_loot_base hostile = {.name = HOSTILE, .kind = HOSTILE};
static const dk_loot_quality quality = {.name = HOSTILE, .color = "red\"><script>"};
static const dk_loot_named named = {.name = "Épée"};

static dk_loot_odds sample_odds(dk_loot_row rows[2]) {
    rows[0] =
        (dk_loot_row){.base = &cap, .odds = {0.25, 0.5, 1, 4}, .long_run = {0.375, 0.75, 0, 0}};
    rows[1] = (dk_loot_row){.base = &hostile, .quality = &quality, .named = &named};
    return (dk_loot_odds){.pack = HOSTILE,
                          .options = {.monster = HOSTILE, .class_name = HOSTILE, .area = HOSTILE},
                          .filter = {.item = HOSTILE, .quality = HOSTILE, .name = HOSTILE},
                          .rows = rows,
                          .row_count = 2};
}

static const char *page_of(const dk_loot_odds *odds, dk_arena *arena) {
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    assert_int_equal(dk_loot_write_odds_html(odds, &out, &err), DK_OK);
    return dk_buf_text(&out);
}

static void percentages_are_honest(void **state) {
    static const struct {
        double chance;
        const char *text;
    } cases[] = {{0, "0%"},
                 {1, "100%"},
                 {0.5, "50%"},
                 {19.0 / 81, "23.46%"},
                 {0.099999, "10%"},
                 {0.999999, "&gt;99.99%"},
                 {0.0105, "1.05%"},
                 {1.23456e-7, "0.00001235%"},
                 {1e-300, "&lt;0.000000001%"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf out = dk_buf_in(*state);
        dk_write_percent(cases[i].chance, &out);
        assert_string_equal(dk_buf_text(&out), cases[i].text);
    }
}

static void large_figures_are_grouped(void **state) {
    dk_buf out = dk_buf_in(*state);
    dk_write_rounded(1002003.5, &out);
    dk_buf_char(&out, ' ');
    dk_write_rounded(999.97, &out);
    dk_buf_char(&out, ' ');
    dk_write_rounded(1e300, &out);
    assert_string_equal(dk_buf_text(&out), "1,002,004 1,000 &gt;10<sup>15</sup>");
}

static void csv_holds_no_formula_or_date(void **state) {
    dk_loot_row rows[2];
    const dk_loot_odds odds = sample_odds(rows);
    dk_buf out = dk_buf_in(*state);
    dk_error err;
    assert_int_equal(dk_loot_write_odds_csv(&odds, &out, &err), DK_OK);
#define CELL "\"'=\"\"x\"\",</style><script>&\""
    assert_string_equal(dk_buf_text(&out),
                        "\xef\xbb\xbf"
                        "base,code,kind,quality,name,chance,one_in,expected,long_run_chance,"
                        "long_run_expected,numerator,denominator\r\n"
                        "\"Cap\",\"cp\",\"armor\",,,0.25,4,0.5,0.375,0.75,1,4\r\n" CELL ",," CELL
                        "," CELL ",\"Épée\",0,,0,0,0,,\r\n");
}

static void the_page_shows_each_figure(void **state) {
    dk_loot_row rows[2];
    dk_loot_odds odds = sample_odds(rows);
    const char *page = page_of(&odds, *state);
    assert_contains(page, "<b>25%</b>");
    /* 0.75 to the 8th is just over a tenth. */
    assert_contains(page, "<td>4</td><td class=\"wide\">9</td><td class=\"wide\">0.5</td>");
    assert_contains(page, "1/<wbr>4");
    assert_null(strstr(page, "<script"));

    odds.has_pity = true;
    odds.pity_chance = 0.02;
    page = page_of(&odds, *state);
    assert_contains(page, "has a <b>2%</b> chance");
    assert_contains(page, "<td class=\"wide\">37.5%</td>");

    odds.row_count = 0;
    assert_contains(page_of(&odds, *state), "Nothing of the kind can drop");
}

static dk_status write_both(dk_arena *arena, const void *odds) {
    dk_buf page = dk_buf_in(arena), sheet = dk_buf_in(arena);
    dk_error err;
    DK_TRY(dk_loot_write_odds_html(odds, &page, &err));
    return dk_loot_write_odds_csv(odds, &sheet, &err);
}

static void both_survive_failed_allocations(void **state) {
    dk_loot_row rows[2];
    const dk_loot_odds odds = sample_odds(rows);
    assert_survives_failed_allocations(write_both, &odds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(percentages_are_honest), ARENA_TEST(large_figures_are_grouped),
        ARENA_TEST(csv_holds_no_formula_or_date), ARENA_TEST(the_page_shows_each_figure),
        ARENA_TEST(both_survive_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
