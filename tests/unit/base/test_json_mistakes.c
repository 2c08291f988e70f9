/* The mistakes that people make in JSON are named, at their line. */
#include <stdlib.h>
#include <string.h>

#include "support/support.h"

static const struct {
    const char *text;
    int line;
    const char *cause;
} mistakes[] = {
    {"// mine\n{}", 1, "JSON has no comments"},
    {"{\"a\": 1,\n /* old */ \"b\": 2}", 2, "JSON has no comments"},
    {"{\"url\": \"http://x\"\n# note\n}", 2, "JSON has no comments"},
    {"{\"a\": 1// note\n}", 1, "JSON has no comments"},
    {"{}\n// the end", 2, "JSON has no comments"},
    {"{\"a\": 1,\n\n}", 1, "a comma after the last member"},
    {"{\"a\":\n[\"\xc3\xa9,]\", 2, ]}", 2, "a comma after the last item"},
    {"{'a': 1}", 1, "double quotes, not single"},
    {"{\"a\": \xe2\x80\x9cRat\xe2\x80\x9d}", 1, "curly"},
    {"{\n\xc2\xa0\"a\": 1}", 2, "invisible character"},
    {"{\"a\":\xe2\x80\x8b 1}", 1, "invisible character"},
    {"{max_items: 1}", 1, "a key needs double quotes"},
    {"{\"a\": True}", 1, "unless it is true, false or null"},
    {"{\"a\": 1\n \"b\": 2}", 2, "a comma is missing"},
    {"{\"a\": [{}\n{}]}", 2, "a comma is missing"},
    {"{\"a\" 1}", 1, "a colon is missing"},
    {"{\"a\": \"art\\hat.png\"}", 1, "backslash"},
    {"{\"a\": \"one\n\"}", 1, "close before its line ends"},
    {"{\"a\": [1,\n", 2, "the text ends before"},
    {"{\"a\": 1}}", 1, "more text after"},
    {"{\"a\": 1,\n\"a\": 2}", 2, "bad JSON: duplicate object key"},
    {"{\"a\": 1/2}", 1, "bad JSON: '}' expected"},
    {" \n", 1, "the file is empty"},
};

static void each_mistake_is_named(void **state) {
    for (size_t i = 0; i < DK_COUNT(mistakes); i++) {
        dk_report report = {.arena = *state};
        const dk_doc doc = {"pack.json", &report};
        const dk_file file = test_file("pack.json", mistakes[i].text);
        assert_null(dk_doc_read(&doc, &file, *state));
        assert_int_equal(report.count, 1);
        assert_contains(report.problems->cause, mistakes[i].cause);
        assert_int_equal(report.problems->line ? report.problems->line : 1, mistakes[i].line);
    }
}

/* Each copy is its exact size, so that a sanitizer sees a read past the end. */
static void text_cut_short_anywhere_is_refused(void **state) {
    for (size_t i = 0; i < DK_COUNT(mistakes); i++) {
        for (size_t size = 1; mistakes[i].text[1] != '}' && size < 8 && mistakes[i].text[size];
             size++) {
            char *cut = malloc(size);
            assert_non_null(cut);
            memcpy(cut, mistakes[i].text, size);
            const dk_node *root;
            dk_error err;
            assert_int_equal(dk_node_parse(cut, size, *state, &root, &err), DK_ERR_MALFORMED);
            free(cut);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(each_mistake_is_named),
        ARENA_TEST(text_cut_short_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
