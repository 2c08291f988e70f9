#include <math.h>

#include "delvekit/json.h"
#include "delvekit/rng.h"
#include "delvekit/text.h"
#include "support/support.h"

#define BAD "\xef\xbf\xbd"

static void write_sample(dk_buf *out) {
    dk_json_object(out, NULL);
    dk_json_array(out, "a");
    dk_json_int(out, NULL, INT64_MIN);
    dk_json_string(out, NULL, "[:");
    dk_json_object(out, NULL);
    dk_json_end_object(out);
    dk_json_double(out, NULL, 19.0 / 81);
    dk_json_double(out, NULL, INFINITY);
    dk_json_end_array(out);
    dk_json_text_key(out, "\"");
    dk_json_bool(out, NULL, true);
    dk_json_int(out, "z", 0);
    dk_json_end_object(out);
}

static void commas_fall_between_values(void **state) {
    dk_buf out = dk_buf_in(*state);
    write_sample(&out);
    assert_string_equal(dk_buf_text(&out), "{\"a\":[-9223372036854775808,\"[:\",{},"
                                           "0.2345679012345679,null],\"\\\"\":true,\"z\":0}");
}

static void integers_are_written_as_printf_writes_them(void **state) {
    dk_buf ours = dk_buf_in(*state), theirs = dk_buf_in(*state);
    for (int value = -1100; value <= 1100; value++) {
        dk_buf_int(&ours, value);
        dk_buf_printf(&theirs, "%d", value);
    }
    assert_string_equal(dk_buf_text(&ours), dk_buf_text(&theirs));
}

static void any_bytes_make_a_string_that_jansson_reads(void **state) {
    dk_rng rng = dk_rng_from_seed("bytes");
    for (int round = 0; round < 5000; round++) {
        char bytes[6];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (char)dk_rng_below(&rng, round % 2 ? 128 : 256);
        dk_buf out = dk_buf_in(*state);
        dk_json_bytes(&out, NULL, bytes, sizeof bytes);
        const dk_node *read = test_parse_json(&out);
        if (dk_utf8_valid(bytes, sizeof bytes))
            assert_memory_equal(read->text, bytes, sizeof bytes);
        else
            assert_non_null(memmem(read->text, read->length, BAD, 3));
    }
}

static void text_stays_text(void **state) {
    static const struct {
        void (*escape)(dk_buf *, const char *);
        const char *text, *written;
    } cases[] = {
        {dk_escape_xml, "<a b=\"c\">&'é", "&lt;a b=&quot;c&quot;&gt;&amp;&#39;é"},
        {dk_escape_xml, "\x01\xff\xef\xbf\xbf", BAD BAD BAD},
        {dk_escape_csv, "a,\"b\"", "\"a,\"\"b\"\"\""},
        {dk_escape_csv, " =1+1", "\"' =1+1\""},
        {dk_escape_csv, "", "\"\""},
        {dk_escape_markdown, "*a_ [b] <c> |`\\\n# d", "\\*a\\_ \\[b\\] &lt;c&gt; \\|\\`\\\\ \\# d"},
        {dk_escape_markdown, "    - a - b", "\\- a - b"},
        {dk_escape_markdown, "12. a", "12\\. a"},
        {dk_escape_markdown, "12 a.", "12 a."},
        {dk_escape_line, "a\n\x1b[m\xc2\x9b", "a" BAD BAD "[m" BAD},
        {dk_escape_percent, "a b\r\n/é~", "a%20b%0D%0A%2F%C3%A9~"},
    };
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf out = dk_buf_in(*state);
        cases[i].escape(&out, cases[i].text);
        assert_string_equal(dk_buf_text(&out), cases[i].written);
    }
}

static void base64_pads(void **state) {
    dk_buf out = dk_buf_in(*state);
    for (size_t size = 0; size <= 4; size++) dk_escape_base64(&out, "\xff\xfe\x00z", size);
    assert_string_equal(dk_buf_text(&out), "/w==//4=//4A//4Aeg==");
}

static dk_status write_much(dk_arena *arena, const void *context) {
    dk_buf out = dk_buf_in(arena);
    for (int i = 0; i < 2000; i++) {
        write_sample(&out);
        dk_buf_printf(&out, "%*d", i % 300, i);
    }
    dk_error err;
    return dk_buf_status(&out, &err);
}

static void a_failed_buffer_stays_failed(void **state) {
    assert_survives_failed_allocations(write_much, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(commas_fall_between_values),
        ARENA_TEST(any_bytes_make_a_string_that_jansson_reads),
        ARENA_TEST(integers_are_written_as_printf_writes_them),
        ARENA_TEST(text_stays_text),
        ARENA_TEST(base64_pads),
        cmocka_unit_test(a_failed_buffer_stays_failed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
