/* The table of versions, and that each member of a row selects what it says. */
#include "dungeon/fixtures.h"
#include "dungeon/generate.h"

static dk_dungeon_version version_1(void) {
    dk_error err;
    const void *row = dk_version_find(&dk_dungeon_versions, 1, &err);
    assert_non_null(row);
    return *(const dk_dungeon_version *)row;
}

static dk_dungeon *generate_with(dk_arena *arena, const dk_dungeon_version *version,
                                 const dk_dungeon_options *options) {
    const dk_rng rng = rng_of(1);
    dk_dungeon *dungeon;
    dk_error err;
    assert_int_equal(dk_dungeon_generate_with(version, options, &rng, arena, &dungeon, &err),
                     DK_OK);
    return dungeon;
}

static void the_default_is_version_1(void **state) {
    assert_int_equal(dk_dungeon_defaults().version, 1);
}

static void unknown_versions_are_refused(void **state) {
    const int unknown[] = {-1, 0, dk_dungeon_versions.latest + 1};
    dk_dungeon_options options = bundled_options(*state);
    for (size_t i = 0; i < DK_COUNT(unknown); i++) {
        options.version = unknown[i];
        assert_refused(*state, &options, DK_ERR_BAD_OPTION, "version must be");
    }
}

static void a_version_runs_its_own_passes(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    options.monsters = 4;
    dk_dungeon_version version = version_1();
    assert_int_equal(count_entities(generate_with(*state, &version, &options), DK_ENTITY_MONSTER),
                     4);
    while (strcmp(version.passes[--version.pass_count].stream, "monsters") != 0) continue;
    assert_int_equal(count_entities(generate_with(*state, &version, &options), DK_ENTITY_MONSTER),
                     0);
}

static void a_version_can_replace_one_style(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    dk_dungeon_version version = version_1();
    version.replaced_rules[DK_STYLE_CAVE] = &dk_rogue_style.rules;
    options.locks = 1;
    options.style = DK_STYLE_CAVE;
    const dk_dungeon *cave = generate_with(*state, &version, &options);
    assert_int_equal(count_entities(cave, DK_ENTITY_KEY), 1);
    options.style = DK_STYLE_ROGUE;
    assert_memory_equal(cave->tiles, sound_dungeon(*state, &options, 1)->tiles,
                        (size_t)tile_count(cave));
    options.style = DK_STYLE_PREFAB;
    assert_string_equal(json_of(*state, generate_with(*state, &version, &options)),
                        json_of(*state, sound_dungeon(*state, &options, 1)));
}

/* The loot generator refuses a version that it lacks, which shows that it was passed. */
static void a_version_names_the_version_of_its_loot(void **state) {
    dk_dungeon_options options = bundled_options(*state);
    dk_dungeon_version version = version_1();
    assert_int_equal(version.loot, 1);
    version.loot = dk_loot_versions.latest + 1;
    const dk_rng rng = rng_of(1);
    /* First chests with no monster; then a monster in a lone start room, which has no chest. */
    dk_style_rules bare = dk_rogue_style.rules;
    bare.decor = NULL;
    version.replaced_rules[DK_STYLE_ROGUE] = &bare;
    for (options.monsters = 0; options.monsters <= 1; options.monsters++) {
        if (options.monsters) options.width = options.height = DK_MIN_DUNGEON_WIDTH;
        dk_dungeon *dungeon;
        dk_error err;
        assert_int_equal(dk_dungeon_generate_with(&version, &options, &rng, *state, &dungeon, &err),
                         DK_ERR_BAD_OPTION);
        assert_contains(err.cause, "version must be");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_default_is_version_1),
        ARENA_TEST(unknown_versions_are_refused),
        ARENA_TEST(a_version_runs_its_own_passes),
        ARENA_TEST(a_version_can_replace_one_style),
        ARENA_TEST(a_version_names_the_version_of_its_loot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
