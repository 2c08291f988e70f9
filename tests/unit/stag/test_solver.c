#include "delvekit/rng.h"
#include "stag/maze.h"
#include "stag/play.h"

static dk_stag_solution solve(const dk_stag_game *game, dk_arena *arena, const char *goal,
                              int budget) {
    const dk_stag_solve_options options = {"Ada", goal, budget ? budget : DK_STAG_DEFAULT_BUDGET};
    dk_stag_solution solution;
    dk_error err;
    assert_int_equal(dk_stag_solve(game, &options, arena, &solution, &err), DK_OK);
    if (solution.verdict == DK_STAG_SOLVABLE) assert_solution_works(game, arena, "Ada", &solution);
    return solution;
}

static void assert_solved_by(dk_arena *arena, const dk_stag_rules *rules, const char *expected) {
    dk_stag_game *game = dk_stag_game_create(rules);
    const dk_stag_solution solution = solve(game, arena, NULL, 0);
    dk_stag_game_destroy(game);
    dk_buf all = dk_buf_in(arena);
    for (size_t i = 0; i < solution.count; i++) dk_buf_printf(&all, "%s;", solution.commands[i]);
    assert_string_equal(dk_buf_text(&all), expected);
    assert_true(solution.is_shortest);
}

/* While the gate stands, "open" is ambiguous; the lever that removes it is fatal. */
static const dk_stag_rules *pit_rules(dk_arena *arena) {
    return rules_of(arena,
                    WORLD("subgraph { hall subgraph artefacts { key } }"
                          "subgraph { ledge subgraph furniture { gate } }"
                          "subgraph { pit subgraph furniture { lever } } subgraph { vault }",
                          "hall -> ledge -> pit"),
                    "{`goal`: `vault`, `actions`: ["
                    "{`triggers`: [`pull`], `subjects`: [`lever`],"
                    " `consumed`: [`health`, `health`, `health`, `gate`]},"
                    "{`triggers`: [`open`], `subjects`: [`ledge`, `key`], `produced`: [`vault`]},"
                    "{`triggers`: [`open`], `subjects`: [`ledge`, `key`, `gate`]}]}");
}

static void dying_can_be_the_only_way(void **state) {
    assert_solved_by(*state, pit_rules(*state),
                     "goto ledge;goto pit;pull lever;get key;goto ledge;open key at ledge;"
                     "goto vault;");
}

static void a_thing_is_left_behind_to_break_a_tie(void **state) {
    assert_solved_by(*state,
                     rules_of(*state,
                              WORLD("subgraph { hall subgraph artefacts { axe } } subgraph { cave }"
                                    "subgraph { wood }",
                                    "hall -> wood -> hall"),
                              "{`goal`: `cave`, `actions`: ["
                              "{`triggers`: [`hit`], `subjects`: [`hall`], `produced`: [`cave`]},"
                              "{`triggers`: [`hit`], `subjects`: [`hall`, `axe`]}]}"),
                     "get axe;goto wood;drop axe;goto hall;hit hall;goto cave;");
}

static void a_small_budget_never_says_no(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_in(*state, "data/stag/default"));
    assert_int_equal(solve(game, *state, NULL, 1).verdict, DK_STAG_UNDECIDED);
    const size_t shortest = solve(game, *state, NULL, 0).count;
    for (int budget = 10; budget < 10000000; budget *= 3) {
        const dk_stag_solution solution = solve(game, *state, NULL, budget);
        assert_int_not_equal(solution.verdict, DK_STAG_UNSOLVABLE);
        if (solution.is_shortest) assert_int_equal(solution.count, shortest);
    }
    dk_stag_game_destroy(game);
}

static void large_mazes_are_solved(void **state) {
    for (int i = 0; i < 5; i++) {
        dk_stag_game *game = dk_stag_game_create(maze_rules(*state, i, 50, 4));
        assert_true(solve(game, *state, NULL, 0).is_shortest);
        dk_stag_game_destroy(game);
    }
}

static void bad_questions_are_errors(void **state) {
    static const struct {
        dk_stag_solve_options options;
        dk_status status;
        const char *cause;
    } cases[] = {{{"Ada", "valt", 1}, DK_ERR_NOT_FOUND, "did you mean \"vault\""},
                 {{"Ada", "gate", 1}, DK_ERR_IMPOSSIBLE, "furniture"},
                 {{"a:b", "key", 1}, DK_ERR_BAD_OPTION, "player"},
                 {{"Ada", "key", 0}, DK_ERR_BAD_OPTION, "budget"}};
    dk_stag_game *game = dk_stag_game_create(pit_rules(*state));
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_stag_solution solution;
        dk_error err;
        assert_int_equal(dk_stag_solve(game, &cases[i].options, *state, &solution, &err),
                         cases[i].status);
        assert_contains(err.cause, cases[i].cause);
    }
    dk_stag_game_destroy(game);
}

static dk_status solve_for_the_goal(dk_arena *arena, const void *game) {
    const dk_stag_solve_options options = dk_stag_solve_defaults();
    dk_stag_solution solution;
    dk_error err;
    return dk_stag_solve(game, &options, arena, &solution, &err);
}

static void solving_survives_failed_allocations(void **state) {
    dk_stag_game *game = dk_stag_game_create(pit_rules(*state));
    assert_survives_failed_allocations(solve_for_the_goal, game);
    dk_stag_game_destroy(game);
}

static void a_thorough_load_names_what_is_out_of_reach(void **state) {
    dk_report report = {.arena = *state, .thorough = true};
    try_rules(
        WORLD("subgraph { hall subgraph artefacts { egg } }\n"
              "subgraph { attic subgraph characters { owl } }\n"
              "subgraph { unplaced subgraph artefacts { hen\nfeast } }",
              ""),
        "{`goal`: `feast`, `actions`: [\n"
        "{`triggers`: [`hatch`], `subjects`: [`egg`], `consumed`: [`egg`], `produced`: [`hen`]},\n"
        "{`triggers`: [`cook`], `subjects`: [`egg`, `hen`], `produced`: [`feast`]}]}",
        &report);
    assert_problem(&report, false, 2, "\"attic\" can never be reached");
    assert_problem(&report, false, 2, "\"owl\" can never be seen");
    assert_problem(&report, false, 4, "the goal \"feast\" can never be had");
    assert_problem(&report, false, 3, "\"cook egg with hen\" can never fire");
    assert_int_equal(report.warnings, 4);
}

static void the_default_game_has_no_waste(void **state) {
    const dk_folder folder = test_read_folder(*state, "data/stag/default");
    dk_report report = {.arena = *state, .thorough = true};
    const dk_stag_rules *rules;
    assert_int_equal(dk_stag_load_folder(&folder, *state, &report, &rules), DK_OK);
    assert_int_equal(report.count, 0);
    assert_true(dk_stag_describe(rules)->location_count >= 12);
}

static void the_default_game_can_be_won_after_dying_with_everything(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_in(*state, "data/stag/default"));
    const dk_stag_solution solution = solve(game, *state, NULL, 0);
    assert_true(solution.is_shortest);
    for (size_t i = 0; !has_reached(game, *state, "Ada", "belfry"); i++)
        play(game, *state, "Ada", solution.commands[i]);
    assert_true(play(game, *state, "Ada", "jump off the parapet").died);
    assert_int_equal(solve(game, *state, NULL, 0).verdict, DK_STAG_SOLVABLE);
    dk_stag_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(dying_can_be_the_only_way),
        ARENA_TEST(a_thing_is_left_behind_to_break_a_tie),
        ARENA_TEST(a_small_budget_never_says_no),
        ARENA_TEST(large_mazes_are_solved),
        ARENA_TEST(bad_questions_are_errors),
        ARENA_TEST(solving_survives_failed_allocations),
        ARENA_TEST(a_thorough_load_names_what_is_out_of_reach),
        ARENA_TEST(the_default_game_has_no_waste),
        ARENA_TEST(the_default_game_can_be_won_after_dying_with_everything)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
