/* Which versions there are, and which one a caller gets who names none. */
#include "loot/fixtures.h"

static void every_call_takes_each_version_and_no_other(void **state) {
    const int unknown[] = {-1, 0, dk_loot_versions.latest + 1};
    for (loot_call call = CALL_ROLL; call < LOOT_CALLS; call++) {
        dk_error err;
        for (int version = 1; version <= dk_loot_versions.latest; version++)
            assert_int_equal(loot_call_at_version(*state, call, version, &err), DK_OK);
        for (size_t i = 0; i < DK_COUNT(unknown); i++) {
            err = (dk_error){0};
            assert_int_equal(loot_call_at_version(*state, call, unknown[i], &err),
                             DK_ERR_BAD_OPTION);
            assert_non_null(strstr(err.cause, "version must be"));
        }
    }
}

static void the_default_is_version_1_with_the_default_pack(void **state) {
    dk_error err;
    assert_int_equal(dk_loot_defaults().version, 1);
    assert_string_equal(dk_version_find(&dk_loot_versions, 1, &err)->loot_pack, "default");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_call_takes_each_version_and_no_other),
        ARENA_TEST(the_default_is_version_1_with_the_default_pack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
