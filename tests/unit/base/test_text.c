#include "delvekit/rng.h"
#include "delvekit/text.h"
#include "support/support.h"

#define BYTES(literal) literal, sizeof(literal) - 1

static void every_way_of_saving_decodes_alike(void **state) {
    static const struct {
        const char *bytes;
        size_t size;
    } files[] = {
        {BYTES("aé\n€\n")},
        {BYTES("\xef\xbb\xbf"
               "aé\r\n€\r\n")},
        {BYTES("a\xe9\r\x80\r")},
        {BYTES("\xff\xfe"
               "a\0\xe9\0\r\0\n\0\xac\x20\n\0")},
        {BYTES("\xfe\xff\0a\0\xe9\0\n\x20\xac\0\n")},
        {BYTES("a\0\xe9\0\n\0\xac\x20\n\0")},
    };
    for (size_t i = 0; i < DK_COUNT(files); i++) {
        size_t size;
        assert_string_equal(dk_text_decode(*state, files[i].bytes, files[i].size, &size),
                            "aé\n€\n");
        assert_int_equal(size, 8);
    }
    size_t size;
    assert_string_equal(dk_text_decode(*state, BYTES("\xff\xfe\x3d\xd8\x09\xdc\x3d\xd8"), &size),
                        "🐉\xef\xbf\xbd");
    assert_string_equal(dk_text_decode(*state, "", 0, &size), "");
}

static const char *text_of(dk_report *report, const char *bytes, size_t size) {
    const dk_file file = {.path = "items.txt", .data = bytes, .size = size};
    *report = (dk_report){.arena = report->arena};
    return dk_file_text(&file, report->arena, report, &size);
}

/* In Windows-1252, the two bytes of "É’" happen to be the UTF-8 of "ɒ". */
static void one_encoding_holds_for_the_whole_file(void **state) {
    dk_report report = {.arena = *state};
    assert_string_equal(text_of(&report, BYTES("CAF\xc9\x92s Bane\r\rB\xe9ret")),
                        "CAFÉ’s Bane\n\nBéret");
    assert_problem(&report, false, 3, "the whole file is read as Windows-1252");
    assert_int_equal(report.count, 1);
    assert_string_equal(text_of(&report, BYTES("Béret \xef\xbf\xbd")), "Béret \xef\xbf\xbd");
    assert_int_equal(report.count, 0);
}

static void bytes_that_are_no_character_are_replaced_and_reported(void **state) {
    static const struct {
        const char *bytes;
        size_t size;
        const char *cause;
    } files[] = {
        {BYTES("\xe9\r\n\x81"), "not Windows-1252"},
        {BYTES("\xef\xbb\xbf\xe9\n\x9d"), "not Windows-1252"},
        {BYTES("\xff\xfe\xe9\0\n\0\x3d\xd8"), "not UTF-16LE"},
        {BYTES("\xfe\xff\0\xe9\0\n\0"), "not UTF-16BE"},
    };
    dk_report report = {.arena = *state};
    for (size_t i = 0; i < DK_COUNT(files); i++) {
        assert_string_equal(text_of(&report, files[i].bytes, files[i].size), "é\n\xef\xbf\xbd");
        assert_problem(&report, false, 2, files[i].cause);
    }
}

static void any_bytes_decode_to_utf8(void **state) {
    static const char *const starts[] = {"", "\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"};
    dk_rng rng = dk_rng_from_seed("bytes");
    for (size_t i = 0; i < 20000; i++) {
        char bytes[16];
        size_t size = (size_t)(stpcpy(bytes, starts[i % DK_COUNT(starts)]) - bytes);
        for (int n = dk_rng_range(&rng, 0, 12); n; n--)
            bytes[size++] = (char)dk_rng_range(&rng, 0x7c, 0xff);
        const char *text = dk_text_decode(*state, bytes, size, &size);
        assert_true(dk_utf8_valid(text, size));
    }
}

static void only_whole_decimal_numbers_parse(void **state) {
    int64_t value;
    assert_true(dk_parse_int("-9223372036854775808", &value) && value == INT64_MIN);
    assert_true(dk_parse_int("+12.0", &value) && value == 12);
    assert_true(dk_parse_int("1e3", &value) && value == 1000);
    static const char *const bad[] = {
        "", "-", "1.5", "9223372036854775808", " 1", "1 ", "0x10", "nan", "1,0", "1e99"};
    for (size_t i = 0; i < DK_COUNT(bad); i++) assert_false(dk_parse_int(bad[i], &value));
    double real;
    assert_true(dk_parse_double(".25", &real) && real == 0.25);
    assert_false(dk_parse_double("1e999", &real));
}

static void a_colour_is_a_hash_and_six_digits(void **state) {
    uint32_t rgb;
    assert_true(dk_parse_color("#E8912d", &rgb) && rgb == 0xe8912d);
    static const char *const bad[] = {"",         "#",         "#fff",   "e8912d",
                                      "#e8912d0", "#e8912d\"", "#0x912d"};
    for (size_t i = 0; i < DK_COUNT(bad); i++) assert_false(dk_parse_color(bad[i], &rgb));
}

static void names_match_in_any_case(void **state) {
    static const char *const same[][2] = {
        {"Bog_Hag", "bog hag"}, {"ÉPÉE", "épée"}, {"Straße", "STRASSE"}, {"é", "e\xcc\x81"}};
    for (size_t i = 0; i < DK_COUNT(same); i++) {
        assert_true(dk_name_equal(same[i][0], same[i][1]));
        assert_int_equal(dk_name_hash(same[i][0]), dk_name_hash(same[i][1]));
    }
    assert_false(dk_name_equal("cap", "caps"));
    assert_false(dk_name_equal("épée", "epee"));
    assert_false(dk_name_equal("\xc3", "\xc4"));
}

static const char *nearest_to(const char *wanted) {
    static const char *const names[] = {"count", "seed", "speed", "magic_find"};
    dk_nearest nearest = {.wanted = wanted};
    for (size_t i = 0; i < DK_COUNT(names); i++) dk_nearest_offer(&nearest, names[i]);
    return nearest.best;
}

static void the_nearest_name_is_suggested(void **state) {
    assert_string_equal(nearest_to("sede"), "seed");
    assert_string_equal(nearest_to("MagicFind"), "magic_find");
    assert_null(nearest_to("xylophone"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_way_of_saving_decodes_alike),
        ARENA_TEST(one_encoding_holds_for_the_whole_file),
        ARENA_TEST(bytes_that_are_no_character_are_replaced_and_reported),
        ARENA_TEST(any_bytes_decode_to_utf8),
        cmocka_unit_test(only_whole_decimal_numbers_parse),
        cmocka_unit_test(a_colour_is_a_hash_and_six_digits),
        cmocka_unit_test(names_match_in_any_case),
        cmocka_unit_test(the_nearest_name_is_suggested),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
