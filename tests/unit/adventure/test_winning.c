/* Every adventure can be won, from its beginning and from wherever a player has got to. */
#include "adventure/generated.h"
#include "dungeon/trial.h"

static void the_walkthrough_wins_2000_seeds(void **state) {
    dk_adventure_options options = bundled_adventure_options(*state);
    for (uint64_t seed = 0; seed < 2000; seed++) {
        options.preset = (dk_world_preset)(seed % (DK_WORLD_TROPICS + 1));
        assert_walkthrough_wins(&options, seed, *state);
    }
}

static void the_walkthrough_wins_at_every_size(void **state) {
    dk_adventure_options options = bundled_adventure_options(*state);
    for (int rooms = DK_MIN_ADVENTURE_ROOMS; rooms <= DK_MAX_ADVENTURE_ROOMS; rooms++) {
        const int most = rooms - 1 < DK_MAX_ADVENTURE_LOCKS ? rooms - 1 : DK_MAX_ADVENTURE_LOCKS;
        const int locks[] = {0, most, DK_AUTO};
        options.rooms = rooms;
        options.locks = locks[rooms % 3];
        assert_walkthrough_wins(&options, (uint64_t)rooms, *state);
    }
}

typedef struct play_counts {
    int deaths, drops;
} play_counts;

static void play_at_random(const generated_game *g, int moves, dk_rng *rng, dk_arena *arena,
                           play_counts *seen) {
    dk_arena *scratch = dk_arena_scratch(arena);
    for (int i = 0; i < moves; i++) {
        const dk_stag_reply look = say(g->game, scratch, LONE_PLAYER, "look");
        const dk_node *commands = dk_node_get(reply_json(g->game, scratch, &look), "commands");
        const char *command = commands->items[dk_rng_below(rng, commands->count)].text;
        const dk_stag_reply reply = say(g->game, scratch, LONE_PLAYER, command);
        assert_int_equal(reply.reason, DK_STAG_DONE);
        seen->deaths += reply.died;
        seen->drops += strncmp(command, "drop ", strlen("drop ")) == 0;
        dk_arena_reset(scratch);
    }
    dk_arena_destroy(scratch);
}

static void assert_hints_win(const generated_game *g, uint64_t seed, dk_arena *arena) {
    dk_stag_solve_options options = dk_stag_solve_defaults();
    options.player = LONE_PLAYER;
    dk_stag_solution solution;
    dk_error err;
    assert_int_equal(dk_stag_solve(g->game, &options, arena, &solution, &err), DK_OK);
    if (solution.verdict != DK_STAG_SOLVABLE)
        fail_msg("seed %d: %s", (int)seed,
                 solution.verdict == DK_STAG_UNSOLVABLE ? "unwinnable" : "undecided");
    assert_solution_works(g->game, arena, LONE_PLAYER, &solution);
}

/* Random moves alone seldom get far, so each game is first played well for a while. */
static void assert_no_play_spoils(const dk_adventure_options *options, uint64_t seeds, int deaths,
                                  dk_arena *parent) {
    play_counts seen = {0};
    for (uint64_t seed = 0; seed < seeds; seed++) {
        dk_arena *arena = dk_arena_scratch(parent);
        const generated_game g = generate_game(options, seed, arena);
        dk_rng rng = rng_of(seed);
        follow_walkthrough(&g, dk_rng_below(&rng, g.adventure.walkthrough_count), arena);
        play_at_random(&g, seed % 4 ? 100 : 1500, &rng, arena, &seen);
        assert_hints_win(&g, seed, arena);
        dk_stag_game_destroy(g.game);
        dk_arena_destroy(arena);
    }
    assert_true(seen.deaths > deaths);
    assert_true(seen.drops > 5 * (int)seeds);
}

static void no_play_makes_it_unwinnable(void **state) {
    const dk_adventure_options options = bundled_adventure_options(*state);
    assert_no_play_spoils(&options, 40, 20, *state);
}

static void nor_in_version_2(void **state) {
    const dk_adventure_options options = bundled_options_of(2, *state);
    assert_no_play_spoils(&options, 24, 4, *state);
}

static void version_2_can_be_won_at_every_size_and_by_any_party(void **state) {
    dk_adventure_options options = bundled_options_of(2, *state);
    for (int seed = 0; seed < 400; seed++) {
        options.preset = (dk_world_preset)(seed % (DK_WORLD_TROPICS + 1));
        options.rooms = seed % 10 ? 2 + seed % 13 : 100 - seed / 5;
        options.locks = seed % 40 ? DK_AUTO : DK_MAX_ADVENTURE_LOCKS;
        options.players = seed % 3 ? 1 : DK_MAX_ADVENTURE_PLAYERS - seed / 3 % 5;
        assert_walkthrough_wins(&options, (uint64_t)seed, *state);
    }
}

/* A player who first blunders about, and then only ever does what `hint` says. */
static void assert_hint_after_hint_wins(const dk_adventure_options *options, uint64_t seed,
                                        dk_arena *parent) {
    dk_arena *arena = dk_arena_scratch(parent);
    const generated_game g = generate_game(options, seed, arena);
    dk_rng rng = rng_of(seed);
    follow_walkthrough(&g, dk_rng_below(&rng, g.adventure.walkthrough_count), arena);
    play_at_random(&g, 200, &rng, arena, &(play_counts){0});
    for (size_t moves = 0; !has_reached(g.game, arena, LONE_PLAYER, g.adventure.goal); moves++) {
        const char *hint = play(g.game, arena, LONE_PLAYER, "hint").text;
        if (strncmp(hint, "Try \"", 5) != 0 || moves > 3 * g.adventure.walkthrough_count)
            fail_msg("seed %d, move %zu: %s", (int)seed, moves, hint);
        play(g.game, arena, LONE_PLAYER, dk_arena_copy(arena, hint + 5, strcspn(hint + 5, "\"")));
    }
    dk_stag_game_destroy(g.game);
    dk_arena_destroy(arena);
}

static void hints_answer_at_every_size_in_both_versions(void **state) {
    for (int version = 1; version <= 2; version++) {
        dk_adventure_options options = bundled_options_of(version, *state);
        for (options.rooms = 5; options.rooms <= 45; options.rooms += 5)
            assert_hint_after_hint_wins(&options, (uint64_t)options.rooms, *state);
        options.rooms = DK_MAX_ADVENTURE_ROOMS;
        options.locks = DK_MAX_ADVENTURE_LOCKS;
        options.players = version == 1 ? 1 : DK_MAX_ADVENTURE_PLAYERS;
        const generated_game g = generate_game(&options, 1, *state);
        assert_hints_win(&g, 1, *state);
        dk_stag_game_destroy(g.game);
    }
}

static dk_status take_hint(dk_arena *arena, const void *game) {
    const char *hint;
    dk_error err;
    return dk_stag_hint(game, LONE_PLAYER, arena, &hint, &err);
}

static dk_status generate(dk_arena *arena, const void *options) {
    const dk_rng rng = rng_of(1);
    dk_adventure adventure;
    dk_error err;
    return dk_adventure_generate(options, &rng, arena, &adventure, &err);
}

static void version_2_and_its_hints_survive_failed_allocations(void **state) {
    dk_adventure_options options = bundled_options_of(2, *state);
    options.rooms = 5;
    options.players = 2;
    assert_survives_failed_allocations(generate, &options);
    const generated_game g = generate_game(&options, 1, *state);
    assert_survives_failed_allocations(take_hint, g.game);
    dk_stag_game_destroy(g.game);
}

static void hints_work_from_the_beginning(void **state) {
    const dk_adventure_options options = bundled_adventure_options(*state);
    for (uint64_t seed = 100; seed < 140; seed++) {
        dk_arena *arena = dk_arena_scratch(*state);
        const generated_game g = generate_game(&options, seed, arena);
        assert_hints_win(&g, seed, arena);
        dk_stag_game_destroy(g.game);
        dk_arena_destroy(arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_walkthrough_wins_2000_seeds),
        ARENA_TEST(the_walkthrough_wins_at_every_size),
        ARENA_TEST(no_play_makes_it_unwinnable),
        ARENA_TEST(hints_work_from_the_beginning),
        ARENA_TEST(nor_in_version_2),
        ARENA_TEST(version_2_can_be_won_at_every_size_and_by_any_party),
        ARENA_TEST(hints_answer_at_every_size_in_both_versions),
        ARENA_TEST(version_2_and_its_hints_survive_failed_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
