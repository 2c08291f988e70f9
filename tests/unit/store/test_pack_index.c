/* The limits of the list of published packs, and what a ledger's roll keeps in it. */
#include <stdio.h>

#include "published/edit.h"
#include "support/support.h"

typedef struct bench {
    dk_arena *arena;
    dk_index index;
    dk_error err;
} bench;

static bench open_bench(dk_arena *arena) {
    return (bench){.arena = arena,
                   .index.entries = DK_NEW(arena, dk_index_entry, DK_MAX_REVISIONS + 1)};
}

/* Edits the revision of that number, whose one file has that many bytes. */
static dk_status edit(bench *b, dk_edit_type type, int revision, size_t bytes, bool is_forced) {
    char hash[16];
    snprintf(hash, sizeof hash, "%012d", revision);
    const dk_file file = {.size = bytes};
    const dk_pack pack = {.kind = &dk_loot_kind,
                          .name = "mine",
                          .hash = dk_arena_text(b->arena, hash),
                          .folder = {.files = &file, .count = 1}};
    int64_t removed[DK_MAX_REVISIONS];
    dk_edit_result result = {.removed = removed};
    return dk_index_edit(&b->index, &(dk_edit){.type = type, .pack = &pack, .is_forced = is_forced},
                         &result, &b->err);
}

static void revisions_are_limited_in_number_until_one_is_erased(void **state) {
    bench b = open_bench(*state);
    for (int i = 0; i < DK_MAX_REVISIONS; i++)
        assert_int_equal(edit(&b, DK_EDIT_PUBLISH, i, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, 5, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_KEEP, -1, 1, false), DK_ERR_LIMIT);
    assert_non_null(strstr(b.err.cause, "DELETE /packs/loot/mine@000000000000"));
    assert_int_equal(edit(&b, DK_EDIT_ERASE, 6, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, -1, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, -2, 1, false), DK_ERR_LIMIT);
}

static void revisions_are_limited_in_bytes(void **state) {
    bench b = open_bench(*state);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, 1, DK_MAX_REVISION_BYTES - 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, 2, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_PUBLISH, 3, 1, false), DK_ERR_LIMIT);
}

static void a_kept_revision_goes_only_by_force(void **state) {
    bench b = open_bench(*state);
    for (int i = 1; i <= 3; i++) assert_int_equal(edit(&b, DK_EDIT_PUBLISH, i, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_KEEP, 2, 1, false), DK_OK);
    assert_int_equal(edit(&b, DK_EDIT_WITHDRAW, 3, 1, false), DK_OK);
    assert_int_equal(b.index.count, 1);
    assert_string_equal(b.index.entries[0].hash, "000000000002");
    assert_int_equal(edit(&b, DK_EDIT_ERASE, 2, 1, false), DK_ERR_CONFLICT);
    assert_int_equal(edit(&b, DK_EDIT_ERASE, 2, 1, true), DK_OK);
    assert_int_equal(b.index.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(revisions_are_limited_in_number_until_one_is_erased),
        ARENA_TEST(revisions_are_limited_in_bytes),
        ARENA_TEST(a_kept_revision_goes_only_by_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
