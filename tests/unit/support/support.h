/* What every unit test includes: cmocka, and helpers for arenas, files and JSON.
 * Tests run from the top of the checkout. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "delvekit/doc.h"

/* cmocka leaves a failed test by longjmp, which the static analyser cannot see. */
#ifdef __clang_analyzer__
#include <stdlib.h>
#undef assert_true
#undef assert_non_null
#undef assert_int_equal
#define assert_true(c) ((c) ? (void)0 : abort())
#define assert_non_null(p) assert_true((p) != NULL)
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
void _fail(const char *file, int line) __attribute__((noreturn)); /* NOLINT */
#endif

/* A test whose `*state` is a fresh arena. */
#define ARENA_TEST(test) cmocka_unit_test_setup_teardown(test, test_arena_open, test_arena_close)
int test_arena_open(void **state);
int test_arena_close(void **state);

/* The path of outside test data, such as "loot/data". Skips the test, saying so, if it is absent.
 */
const char *test_outside_data(dk_arena *arena, const char *name);

/* These fail the test if they cannot read. */
dk_file test_read_file(dk_arena *arena, const char *path);
dk_folder test_read_folder(dk_arena *arena, const char *path);

/* A file made of `text`. */
dk_file test_file(const char *name, const char *text);

/* Parses a writer's output with Jansson, and fails the test if it is not JSON. */
const dk_node *test_parse_json(const dk_buf *json);

void assert_contains(const char *text, const char *part);

/* Fails unless a problem of that severity stands at that line and has `part` in its cause. */
void assert_problem(const dk_report *report, bool is_error, int line, const char *part);

/* Runs `work` with its first allocation failing, then its second, and so on, until a run meets no
 * failure. Each failed run must give DK_ERR_NO_MEMORY, and the last DK_OK. */
void assert_survives_failed_allocations(dk_status (*work)(dk_arena *arena, const void *context),
                                        const void *context);

/* Stops `work` at over 30 of its checkpoints, from the first on. Each such run must give
 * DK_ERR_NO_MEMORY, and the run that is left alone DK_OK. */
void assert_can_be_stopped(dk_status (*work)(dk_arena *arena, const void *context),
                           const void *context);

#endif
