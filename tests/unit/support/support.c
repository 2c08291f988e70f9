#include "support/support.h"

#include <stdlib.h>
#include <unistd.h>

#include "packs/files.h"

int test_arena_open(void **state) {
    *state = dk_arena_create(0);
    return *state ? 0 : -1;
}

int test_arena_close(void **state) {
    dk_arena_destroy(*state);
    return 0;
}

const char *test_outside_data(dk_arena *arena, const char *name) {
    const char *root = getenv("DELVEKIT_TEST_DATA");
    dk_buf joined = dk_buf_in(arena);
    dk_buf_printf(&joined, "%s/%s", root ? root : "../shared", name);
    const char *path = dk_buf_text(&joined);
    assert_non_null(path);
    if (access(path, R_OK) != 0) {
        print_message("skipped: the outside test data %s is absent\n", path);
        skip();
    }
    return path;
}

dk_file test_read_file(dk_arena *arena, const char *path) {
    dk_file file = {0};
    dk_error err;
    if (dk_read_file(path, arena, &file, &err) != DK_OK) fail_msg("%s", err.cause);
    return file;
}

dk_folder test_read_folder(dk_arena *arena, const char *path) {
    dk_folder folder = {0};
    dk_error err;
    if (dk_read_folder(path, arena, &folder, &err) != DK_OK) fail_msg("%s", err.cause);
    return folder;
}

dk_file test_file(const char *name, const char *text) {
    return (dk_file){.name = name, .path = name, .data = text, .size = strlen(text)};
}

const dk_node *test_parse_json(const dk_buf *json) {
    assert_false(json->failed);
    const dk_node *root = NULL;
    dk_error err;
    if (dk_node_parse(json->data, json->size, json->arena, &root, &err) != DK_OK)
        fail_msg("column %d: %s", err.column, err.cause);
    return root;
}

void assert_contains(const char *text, const char *part) {
    assert_non_null(text);
    if (!strstr(text, part)) fail_msg("\"%s\" is not in \"%s\"", part, text);
}

void assert_problem(const dk_report *report, bool is_error, int line, const char *part) {
    for (size_t i = 0; i < report->count; i++) {
        const dk_problem *p = &report->problems[i];
        if (p->is_error == is_error && p->line == line && strstr(p->cause, part)) return;
    }
    dk_buf all = dk_buf_in(report->arena);
    dk_report_write_text(report, &all);
    fail_msg("no %s \"%s\" at line %d among:\n%s", is_error ? "error" : "warning", part, line,
             dk_buf_text(&all));
}

void assert_survives_failed_allocations(dk_status (*work)(dk_arena *arena, const void *context),
                                        const void *context) {
    for (size_t nth = 1;; nth++) {
        dk_arena *arena = dk_arena_create(0);
        assert_non_null(arena);
        dk_arena_fail_at(arena, nth);
        const dk_status status = work(arena, context);
        const bool met_failure = !dk_arena_fail_at(arena, 0);
        dk_arena_destroy(arena);
        if (status != (met_failure ? DK_ERR_NO_MEMORY : DK_OK))
            fail_msg("with allocation %zu failing, the status is %s", nth, dk_status_code(status));
        if (met_failure) continue;
        assert_true(nth > 1);
        return;
    }
}

static bool count_down(void *calls) {
    return --*(int *)calls > 0;
}

void assert_can_be_stopped(dk_status (*work)(dk_arena *, const void *), const void *context) {
    dk_arena *arena = dk_arena_create(0);
    int stops = 0;
    for (int allowed = 1, calls = 0; calls <= 0; allowed += 1 + allowed / 8, stops++) {
        calls = allowed;
        dk_arena_reset(arena);
        dk_arena_watch(arena, count_down, &calls);
        const dk_status status = work(arena, context);
        assert_int_equal(status, calls > 0 ? DK_OK : DK_ERR_NO_MEMORY);
    }
    assert_true(stops > 30);
    dk_arena_destroy(arena);
}
