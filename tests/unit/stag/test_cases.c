/* The conformance cases and games kept outside the project. */
#include <stdio.h>

#include "stag/play.h"

static const dk_stag_rules *outside_rules(dk_arena *arena, const char *game) {
    char name[128];
    snprintf(name, sizeof name, "stag/games/%s", game);
    return rules_in(arena, test_outside_data(arena, name));
}

static bool has_named(const dk_node *things, const char *name) {
    for (size_t i = 0; i < things->count; i++)
        if (strcmp(dk_node_get(&things->items[i], "name")->text, name) == 0) return true;
    return false;
}

static void check_step(dk_stag_game *game, dk_arena *arena, const char *name, const dk_node *step) {
    const char *command = dk_node_get(step, "command")->text;
    const char *player = dk_node_get(step, "player")->text;
    dk_stag_game *natural = dk_stag_game_clone(game);
    const dk_stag_reply reply = say_strictly(game, arena, player, command);
    if (reply.reason == DK_STAG_DONE) {
        assert_string_equal(say(natural, arena, player, command).text, reply.text);
        assert_string_equal(world_text(natural, arena), world_text(game, arena));
    }
    dk_stag_game_destroy(natural);
    const dk_node *json = reply_json(game, arena, &reply);
    bool passed = strcmp(dk_node_get(json, "ok")->text, dk_node_get(step, "ok")->text) == 0;
    const dk_node *has = dk_node_get(step, "has"), *lacks = dk_node_get(step, "lacks");
    for (size_t i = 0; i < has->count; i++) passed &= !!strcasestr(reply.text, has->items[i].text);
    for (size_t i = 0; i < lacks->count; i++)
        passed &= !strcasestr(reply.text, lacks->items[i].text);
    if (!passed) fail_msg("%s: \"%s\" gave: %s", name, command, reply.text);

    const dk_node *location = dk_node_get(step, "location"), *health = dk_node_get(step, "health");
    const dk_node *inventory = dk_node_get(step, "inventory");
    if (location)
        assert_string_equal(dk_node_get(dk_node_get(json, "location"), "name")->text,
                            location->text);
    if (health) assert_string_equal(dk_node_get(json, "health")->text, health->text);
    if (!inventory) return;
    assert_int_equal(dk_node_get(json, "inventory")->count, inventory->count);
    for (size_t i = 0; i < inventory->count; i++)
        assert_true(has_named(dk_node_get(json, "inventory"), inventory->items[i].text));
}

static void every_case_passes(void **state) {
    const dk_file file = test_read_file(*state, test_outside_data(*state, "stag/cases.json"));
    const dk_node *cases;
    dk_error err;
    assert_int_equal(dk_node_parse(file.data, file.size, *state, &cases, &err), DK_OK);
    assert_true(cases->count > 0);
    for (size_t i = 0; i < cases->count; i++) {
        const dk_node *one = &cases->items[i], *steps = dk_node_get(one, "steps");
        dk_stag_game *game =
            dk_stag_game_create(outside_rules(*state, dk_node_get(one, "game")->text));
        for (size_t k = 0; k < steps->count; k++)
            check_step(game, *state, dk_node_get(one, "name")->text, &steps->items[k]);
        dk_stag_game_destroy(game);
    }
}

static void the_extended_games_are_solved(void **state) {
    static const char *const games[] = {"extended-json", "extended-xml"};
    for (size_t i = 0; i < DK_COUNT(games); i++) {
        dk_stag_game *game = dk_stag_game_create(outside_rules(*state, games[i]));
        dk_stag_solve_options options = dk_stag_solve_defaults();
        options.goal = "gold";
        dk_stag_solution solution;
        dk_error err;
        assert_int_equal(dk_stag_solve(game, &options, *state, &solution, &err), DK_OK);
        assert_solution_works(game, *state, "Ada", &solution);
        assert_true(solution.is_shortest);
        dk_stag_game_destroy(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(every_case_passes),
                                       ARENA_TEST(the_extended_games_are_solved)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
