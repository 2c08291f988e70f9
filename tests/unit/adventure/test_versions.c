/* The generator's versions, and the words that the first of them froze. */
#include "adventure/generated.h"
#include "adventure/versions.h"

static void the_default_version_is_1(void **state) {
    assert_int_equal(dk_adventure_defaults().version, 1);
    const dk_adventure_options options = bundled_adventure_options(*state);
    const generated_game g = generate_game(&options, 1, *state);
    assert_int_equal(g.adventure.version, 1);
    dk_stag_game_destroy(g.game);
}

static void unknown_versions_are_refused(void **state) {
    const int unknown[] = {-1, 0, dk_adventure_versions.latest + 1};
    const dk_rng rng = dk_rng_from_seed("versions");
    dk_adventure_options options = bundled_adventure_options(*state);
    for (size_t i = 0; i < DK_COUNT(unknown); i++) {
        dk_adventure adventure;
        dk_error err;
        options.version = unknown[i];
        assert_int_equal(dk_adventure_generate(&options, &rng, *state, &adventure, &err),
                         DK_ERR_BAD_OPTION);
        assert_contains(err.cause, "version must be");
    }
}

static void every_version_can_be_won(void **state) {
    for (int version = 1; version <= dk_adventure_versions.latest; version++) {
        const dk_adventure_options options = bundled_options_of(version, *state);
        assert_walkthrough_wins(&options, 1, *state);
    }
}

static void the_words_that_cannot_be_names_are_frozen(void **state) {
    dk_buf all = dk_buf_in(*state);
    for (const char *const *word = dk_prose_reserved_words; *word; word++)
        dk_buf_printf(&all, "%s ", *word);
    assert_string_equal(
        dk_buf_text(&all),
        "look inventory inv get drop goto health storeroom unplaced a an and at in my of on over "
        "the to up with door key trap it for monster talk speak ask greet give return offer show "
        "search examine inspect open push pull read loot clear move shift lever break use light "
        "raise unlock attack fight kill slay hit strike punch kick wrestle cross jump brave pass "
        "disarm jam poke eat drink quaff ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_default_version_is_1),
        ARENA_TEST(unknown_versions_are_refused),
        ARENA_TEST(every_version_can_be_won),
        ARENA_TEST(the_words_that_cannot_be_names_are_frozen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
