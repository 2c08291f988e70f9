/* The checker over many seeds and random options. `make soak` runs the same for far longer. */
#include "dungeon/fixtures.h"

static void run_trials(dk_arena *arena, dk_dungeon_style style, int version, int count) {
    dk_dungeon_options base = bundled_options(arena);
    base.style = style;
    base.version = version;
    if (version > 1) use_bundled_kit(&base, "keep", arena);
    dk_arena *scratch = dk_arena_scratch(arena);
    int refused = 0;
    for (uint64_t number = 0; (int)number - refused < count; number++) {
        dk_dungeon_options options = trial_options(base, number);
        /* The largest have a test of their own, and would take most of this one's time. */
        if (options.width * options.height * options.floors > 50000)
            options.width = options.height = 48;
        const trial_result result = run_trial(&options, number, scratch);
        if (result.broken) fail_msg("%s: %s", trial_query(&options, number, arena), result.broken);
        refused += result.refused;
        assert_true(refused < count / 3);
        dk_arena_reset(scratch);
    }
}

static void every_style_keeps_its_promises(void **state) {
    /* Caves take the longest to check. */
    for (dk_dungeon_style style = 0; dk_dungeon_style_names[style]; style++) {
        run_trials(*state, style, 1, style == DK_STYLE_CAVE ? 2000 : 5000);
        run_trials(*state, style, 2, 2000);
    }
}

static void random_kits_keep_the_promises(void **state) {
    dk_dungeon_options base = bundled_options(*state);
    base.style = DK_STYLE_PREFAB;
    dk_arena *scratch = dk_arena_scratch(*state);
    enum { COUNT = 800 };
    int refused = 0;
    for (uint64_t number = 0; number < COUNT; number++) {
        base.version = 1 + (int)(number % 2);
        const dk_dungeon_options options = trial_options(base, number);
        const trial_result result = run_random_kit_trial(options, number, scratch);
        if (result.broken) fail_msg("%s: %s", trial_query(&options, number, *state), result.broken);
        refused += result.refused;
        dk_arena_reset(scratch);
    }
    assert_true(refused < COUNT / 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(every_style_keeps_its_promises),
        ARENA_TEST(random_kits_keep_the_promises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
