#include "delvekit/json.h"
#include "terrain/maps.h"

static const char plain[] = "2\n3\ngwg\npgf\n";

static dk_status read_with(dk_arena *arena, const char *text, const char *alphabet, dk_map **out,
                           dk_error *err) {
    const dk_file file = test_file("grid.txt", text);
    const dk_grid_options options = {.alphabet = alphabet, .max_side = 4};
    return dk_map_read_grid(&file, &options, arena, out, err);
}

static void files_as_people_save_them_give_the_same_map(void **state) {
    static const char *const variants[] = {"2\r\n3\r\ngwg\r\npgf\r\n",
                                           "2\r3\rgwg\rpgf\r",
                                           "2\n3\ngwg\npgf",
                                           "\357\273\2772\n3\ngwg\npgf\n",
                                           "2 \n3\t\ngwg  \npgf \t\n",
                                           "\n2\n3\n\ngwg\n\npgf\n \n\n",
                                           "2\n3\nGWG\npGf\n",
                                           "gwg\npgf\n",
                                           "\xef\xbb\xbfGWG \r\nPGF\r\n\r\n",
                                           "2 3\ngwg\npgf\n",
                                           "  gwg\n  pgf\n",
                                           "02\n003\ngwg\npgf\n",
                                           "2\r\r\n3\r\r\ngwg\r\r\npgf\r\r\n"};
    const dk_map *expected = test_grid(*state, plain, DK_EDGE_SAME);
    for (size_t i = 0; i < DK_COUNT(variants); i++)
        assert_same_map(test_grid(*state, variants[i], DK_EDGE_SAME), expected);

    static const char wide[] = "\xff\xfeg\0w\0g\0\r\0\n\0p\0g\0f\0";
    const dk_file file = {.data = wide, .size = sizeof wide - 1};
    const dk_grid_options options = dk_grid_defaults();
    dk_map *map;
    dk_error err;
    assert_int_equal(dk_map_read_grid(&file, &options, *state, &map, &err), DK_OK);
    assert_same_map(map, expected);
}

typedef struct grid_fault {
    const char *text;
    dk_status status;
    int line, column;
    const char *cause;
} grid_fault;

static void assert_fault(const grid_fault *expected, dk_status status, const dk_error *err) {
    assert_int_equal(status, expected->status);
    assert_contains(err->cause, expected->cause);
    if (err->line != expected->line || err->column != expected->column)
        fail_msg("\"%s\" is at %d:%d", err->cause, err->line, err->column);
}

static void each_fault_has_its_line_and_column(void **state) {
    static const grid_fault faults[] = {
        {"", DK_ERR_BAD_CONTENT, 1, 1, "empty"},
        {" \n\n", DK_ERR_BAD_CONTENT, 1, 1, "empty"},
        {"2\n", DK_ERR_BAD_CONTENT, 2, 1, "ends before the number of columns"},
        {"2\ngwg\npgf\n", DK_ERR_BAD_CONTENT, 2, 1, "expected the number of columns"},
        {"2x\n3\n", DK_ERR_BAD_CONTENT, 1, 2, "expected the number of rows"},
        {"-2\n3\n", DK_ERR_BAD_CONTENT, 1, 1, "from 1 to 4"},
        {"2\n0\n", DK_ERR_BAD_CONTENT, 2, 1, "columns must be at least 1"},
        {"2  3 1\n", DK_ERR_BAD_CONTENT, 1, 6, "end of the line"},
        {"5\n3\n", DK_ERR_LIMIT, 1, 1, "rows must be at most 4"},
        {"2\n18446744073709551619\n", DK_ERR_LIMIT, 2, 1, "columns must be at most 4"},
        {"ggggg\n", DK_ERR_LIMIT, 1, 5, "columns must be at most 4"},
        {"g\ng\ng\ng\ng\ng\n", DK_ERR_LIMIT, 5, 1, "rows must be at most 4"},
        {"3\n3\ngwg\npgf\n\n", DK_ERR_BAD_CONTENT, 5, 1, "too few rows: expected 3, found 2"},
        {"1\n3\ngwg\npgf\n", DK_ERR_BAD_CONTENT, 4, 1, "too many rows: expected 1"},
        {"2\n3\ngwg\npg\n", DK_ERR_BAD_CONTENT, 4, 3, "row 2 is too short: expected 3 letters"},
        {"gwg\r\n\r\npgff\r\n", DK_ERR_BAD_CONTENT, 3, 4, "row 2 is too long"},
        {"2\n3\ngwg\n  pxf\n", DK_ERR_BAD_CONTENT, 4, 4, "unknown letter \"x\""},
        {"g g\n", DK_ERR_BAD_CONTENT, 1, 2, "unknown letter \" \""},
        {"g\xc3\xa9g\n", DK_ERR_BAD_CONTENT, 1, 2, "unknown letter \"\xc3\xa9\""},
        {"g\x01g\n", DK_ERR_BAD_CONTENT, 1, 2, "unknown letter U+0001"},
    };
    for (size_t i = 0; i < DK_COUNT(faults); i++) {
        dk_map *map = NULL;
        dk_error err;
        assert_fault(&faults[i], read_with(*state, faults[i].text, DK_TERRAIN_LETTERS, &map, &err),
                     &err);
        assert_string_equal(err.file, "grid.txt");
        assert_null(map);
    }
}

static const char *as_text(dk_arena *arena, const char *text, const char *alphabet) {
    dk_map *map = NULL;
    dk_error err;
    assert_int_equal(read_with(arena, text, alphabet, &map, &err), DK_OK);
    dk_buf out = dk_buf_in(arena);
    dk_map_write_grid(map, &out);
    return dk_buf_text(&out);
}

static void an_alphabet_may_have_digits_and_both_cases(void **state) {
    assert_string_equal(as_text(*state, "aAbB\n", "aAB"), "1\n4\naABB\n");
    assert_string_equal(as_text(*state, "2\n2\n01\n12\n", "012"), "2\n2\n01\n12\n");
    assert_string_equal(as_text(*state, "2\n3\n010\n110\n", "01"), "2\n3\n010\n110\n");
    assert_string_equal(as_text(*state, "01\n12\n", "012"), "2\n2\n01\n12\n");
    assert_string_equal(as_text(*state, "1\n2\n0\n", "012"), "3\n1\n1\n2\n0\n");
    assert_string_equal(as_text(*state, "-+\n+-\n", "+-"), "2\n2\n-+\n+-\n");
}

static dk_status read_json(dk_arena *arena, const char *json, const char *alphabet, dk_map **out,
                           dk_error *err) {
    const dk_node *node;
    DK_TRY(dk_node_parse(json, strlen(json), arena, &node, err));
    const dk_grid_options options = {.alphabet = alphabet, .max_side = 4};
    return dk_map_read_grid_json(dk_node_get(node, "grid"), &options, arena, out, err);
}

static void json_faults_count_rows_as_lines(void **state) {
    static const grid_fault faults[] = {
        {"{\"grid\":[]}", DK_ERR_BAD_CONTENT, 1, 1, "empty"},
        {"{\"grid\":[\"\"]}", DK_ERR_BAD_CONTENT, 1, 1, "empty"},
        {"{\"grid\":[\"gg\",\"\"]}", DK_ERR_BAD_CONTENT, 2, 1, "too short"},
        {"{\"grid\":[\"gg\",7]}", DK_ERR_BAD_CONTENT, 2, 1, "got a number"},
        {"{\"grid\":[\"gg\",\"gq\"]}", DK_ERR_BAD_CONTENT, 2, 2, "unknown letter"},
        {"{\"grid\":[\"g\\u0000\"]}", DK_ERR_BAD_CONTENT, 1, 2, "U+0000"},
        {"{\"grid\":[\"g\",\"g\",\"g\",\"g\",\"g\"]}", DK_ERR_LIMIT, 5, 1, "at most 4"},
        {"{\"grid\":\"gg\\ng\"}", DK_ERR_BAD_CONTENT, 2, 2, "too short"},
        {"{\"grid\":true}", DK_ERR_BAD_OPTION, 0, 0, "array of rows"},
    };
    for (size_t i = 0; i < DK_COUNT(faults); i++) {
        dk_map *map;
        dk_error err;
        assert_fault(&faults[i], read_json(*state, faults[i].text, "g", &map, &err), &err);
    }
}

static void quotes_in_an_alphabet_stay_letters_in_json(void **state) {
    dk_map *map = NULL;
    dk_error err;
    assert_int_equal(read_json(*state, "{\"grid\":[\"\\\"\\\\\"]}", "\"\\", &map, &err), DK_OK);
    dk_buf out = dk_buf_in(*state);
    dk_json_object(&out, NULL);
    dk_map_write_json(map, &out);
    dk_json_end_object(&out);
    assert_string_equal(dk_buf_text(&out),
                        "{\"width\":2,\"height\":1,\"grid\":[\"\\\"\\\\\"],\"masks\":[[8,128]]}");
}

static void a_huge_header_takes_no_memory(void **state) {
    const dk_file file = test_file("grid.txt", "16384\n16384\ng\n");
    const dk_grid_options options = dk_grid_defaults();
    dk_map *map;
    dk_error err;
    assert_int_equal(dk_map_read_grid(&file, &options, *state, &map, &err), DK_ERR_BAD_CONTENT);
    assert_true(dk_arena_size(*state) < 1 << 16);

    /* The right number of rows, but far too few letters to fill them. */
    dk_buf text = dk_buf_in(*state);
    dk_buf_put(&text, "16384\n16384\n");
    for (int row = 0; row < 16384; row++) dk_buf_put(&text, "g\n");
    const dk_file thin = test_file("grid.txt", dk_buf_text(&text));
    assert_int_equal(dk_map_read_grid(&thin, &options, *state, &map, &err), DK_ERR_BAD_CONTENT);
    assert_true(dk_arena_size(*state) < 1 << 20);
}

static dk_status read_both_ways(dk_arena *arena, const void *context) {
    dk_map *map;
    dk_error err;
    DK_TRY(read_with(arena, plain, DK_TERRAIN_LETTERS, &map, &err));
    return read_json(arena, "{\"grid\":[\"gg\",\"gg\"]}", "g", &map, &err);
}

static void reading_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(read_both_ways, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(files_as_people_save_them_give_the_same_map),
        ARENA_TEST(each_fault_has_its_line_and_column),
        ARENA_TEST(an_alphabet_may_have_digits_and_both_cases),
        ARENA_TEST(json_faults_count_rows_as_lines),
        ARENA_TEST(quotes_in_an_alphabet_stay_letters_in_json),
        ARENA_TEST(a_huge_header_takes_no_memory),
        cmocka_unit_test(reading_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
