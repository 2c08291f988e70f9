#include "delvekit/limits.h"
#include "support/support.h"

static const char sample[] = "{\"a\\\"}\": \"x\\\\\",\n"
                             " \"list\": [true, [], {},\n"
                             "          18446744073709551616, 0.10],\r\n"
                             " \"size\": 99, \"nmae\": \"é\", \"_note\": 1,\n"
                             " \"kind\": \"wepon\", \"flag\": \"yes\"}";

static void values_keep_their_line_and_spelling(void **state) {
    const dk_node *root = NULL;
    dk_error err;
    assert_int_equal(dk_node_parse(sample, strlen(sample), *state, &root, &err), DK_OK);
    assert_string_equal(dk_node_get(root, "a\"}")->text, "x\\");
    const dk_node *list = dk_node_get(root, "list");
    assert_int_equal(list->line, 2);
    assert_int_equal(list->count, 5);
    assert_int_equal(list->items[3].line, 3);
    assert_string_equal(list->items[3].text, "18446744073709551616");
    assert_string_equal(list->items[4].text, "0.10");
    assert_int_equal(dk_node_get(root, "flag")->line, 5);
}

static dk_status read_sample(dk_report *report) {
    const dk_file file = test_file("sample.json", sample);
    const dk_doc doc = {file.path, report};
    const dk_node *root = dk_doc_read(&doc, &file, report->arena);
    if (!root) return dk_report_status(report);
    dk_doc_known_keys(&doc, root,
                      (const char *const[]){"a\"}", "list", "size", "name", "kind", "flag", NULL});
    dk_doc_require(&doc, root, "name");
    assert_int_equal(dk_doc_int(&doc, root, "size", 1, 9, 5), 5);
    dk_doc_choice(&doc, root, "kind", (const char *const[]){"armor", "weapon", NULL}, 0);
    dk_doc_bool(&doc, root, "flag", false);
    return dk_report_status(report);
}

static void every_problem_is_reported_with_its_line(void **state) {
    dk_report report = {.arena = *state};
    assert_int_equal(read_sample(&report), DK_ERR_BAD_CONTENT);
    assert_problem(&report, false, 4, "did you mean \"name\"");
    assert_problem(&report, true, 1, "\"name\" is missing");
    assert_problem(&report, true, 4, "from 1 to 9, got 99");
    assert_problem(&report, true, 5, "armor or weapon");
    assert_problem(&report, true, 5, "true or false, got a string");
    assert_int_equal(report.count, 5);
}

static dk_status parse_nested(dk_arena *arena, int depth) {
    dk_buf text = dk_buf_in(arena);
    for (int i = 0; i < 2 * depth; i++) dk_buf_char(&text, i < depth ? '[' : ']');
    const dk_node *root;
    dk_error err;
    return dk_node_parse(text.data, text.size, arena, &root, &err);
}

static void malformed_json_is_refused(void **state) {
    const dk_node *root;
    dk_error err;
    assert_int_equal(dk_node_parse("{\"a\":1,\n\"a\":2}", 14, *state, &root, &err),
                     DK_ERR_MALFORMED);
    assert_int_equal(err.line, 2);
    assert_int_equal(dk_node_parse("[1\0,2]", 6, *state, &root, &err), DK_ERR_MALFORMED);
    assert_int_equal(parse_nested(*state, DK_MAX_JSON_DEPTH), DK_OK);
    assert_int_equal(parse_nested(*state, DK_MAX_JSON_DEPTH + 1), DK_ERR_MALFORMED);
}

static void a_value_is_written_as_it_was_read(void **state) {
    static const char text[] =
        "{\"a\\\"\":[true,null,0.10,18446744073709551616,{},[]],\"b\":\"\\né\"}";
    const dk_node *root = NULL;
    dk_error err;
    assert_int_equal(dk_node_parse(text, strlen(text), *state, &root, &err), DK_OK);
    dk_buf out = dk_buf_in(*state);
    dk_json_node(&out, NULL, root);
    assert_string_equal(dk_buf_text(&out), text);
}

static dk_status read_in(dk_arena *arena, const void *context) {
    dk_report report = {.arena = arena};
    const dk_status status = read_sample(&report);
    return status == DK_ERR_BAD_CONTENT ? DK_OK : status;
}

static void reading_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(read_in, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(values_keep_their_line_and_spelling),
        ARENA_TEST(every_problem_is_reported_with_its_line),
        ARENA_TEST(malformed_json_is_refused),
        ARENA_TEST(a_value_is_written_as_it_was_read),
        cmocka_unit_test(reading_survives_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
