#include "adventure/generated.h"

#include "dungeon/trial.h"

dk_adventure_options bundled_options_of(int version, dk_arena *arena) {
    const dk_dungeon_options bundled = bundled_options(arena);
    dk_adventure_options options = dk_adventure_defaults();
    options.version = version;
    options.kit = bundled.kit;
    options.loot = bundled.loot;
    if (version > 1) {
        const dk_folder rooms = test_read_folder(arena, "data/rooms/keep");
        assert_int_equal(dk_kit_load(&rooms, arena, &(dk_report){.arena = arena}, &options.kit),
                         DK_OK);
    }
    const dk_folder folder =
        test_read_folder(arena, version == 1 ? "data/prose/default" : "data/prose/tales");
    dk_report report = {.arena = arena};
    assert_int_equal(dk_prose_load(&folder, arena, &report, &options.prose), DK_OK);
    assert_int_equal(report.count, 0);
    return options;
}

dk_adventure_options bundled_adventure_options(dk_arena *arena) {
    return bundled_options_of(1, arena);
}

generated_game generate_game(const dk_adventure_options *options, uint64_t number,
                             dk_arena *arena) {
    generated_game g;
    dk_error err;
    const dk_rng rng = rng_of(number);
    if (dk_adventure_generate(options, &rng, arena, &g.adventure, &err) != DK_OK)
        fail_msg("seed %d: %s", (int)number, err.cause);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    const dk_status status =
        dk_stag_load(&g.adventure.entities, &g.adventure.actions, arena, &report, &rules);
    if (report.count) fail_msg("seed %d: %s", (int)number, report.problems->cause);
    assert_int_equal(status, DK_OK);
    assert_string_equal(dk_stag_describe(rules)->goal, g.adventure.goal);
    g.game = dk_stag_game_create(rules);
    assert_non_null(g.game);
    return g;
}

void follow_walkthrough(const generated_game *g, size_t count, dk_arena *arena) {
    for (size_t i = 0; i < count; i++) {
        const char *command = g->adventure.walkthrough[i];
        const dk_stag_reply reply = say(g->game, arena, LONE_PLAYER, command);
        if (reply.reason != DK_STAG_DONE || reply.died) fail_msg("%s: %s", command, reply.text);
    }
}

void assert_walkthrough_wins(const dk_adventure_options *options, uint64_t number,
                             dk_arena *arena) {
    dk_arena *scratch = dk_arena_scratch(arena);
    const generated_game g = generate_game(options, number, scratch);
    assert_false(has_reached(g.game, scratch, LONE_PLAYER, g.adventure.goal));
    follow_walkthrough(&g, g.adventure.walkthrough_count, scratch);
    assert_true(has_reached(g.game, scratch, LONE_PLAYER, g.adventure.goal));
    dk_stag_game_destroy(g.game);
    dk_arena_destroy(scratch);
}
