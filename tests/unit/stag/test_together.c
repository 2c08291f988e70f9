/* Several players: giving, seeing each other, winning, claiming names, and being in the way. */
#include "stag/play.h"

static const char entities[] = WORLD(
    "subgraph { hall subgraph artefacts { key coin oil } subgraph furniture { gate }"
    "  subgraph characters { elf } }"
    "subgraph { yard subgraph furniture { well } } subgraph { vault subgraph artefacts { gem } }",
    "hall -> yard -> hall vault -> hall");

static const char actions[] =
    "{`goal`: `gem`, `actions`: ["
    "{`triggers`: [`pry`], `subjects`: [`gate`, `key`, `oil`], `produced`: [`vault`]},"
    "{`triggers`: [`give`], `subjects`: [`coin`, `elf`], `consumed`: [`coin`], `narration`: `Ta.`},"
    "{`triggers`: [`dive into`], `subjects`: [`well`], `consumed`: [`health`, `health`, "
    "`health`]}]}";

static dk_stag_game *new_game(dk_arena *arena) {
    dk_stag_game *game = dk_stag_game_create(rules_of(arena, entities, actions));
    play(game, arena, "Mr. Bo", "look");
    play(game, arena, "Cy", "goto yard");
    return game;
}

static void things_are_given_to_players_who_are_here(void **state) {
    static const char *const cases[][3] = {
        {"", "give key to Mr. Bo", "You give the key to Mr. Bo."},
        {"", "hand mr bo the key, please", "You give the key to Mr. Bo."},
        {"", "give all to Mr Bo", "You give the key and the coin to Mr. Bo."},
        {"", "give it to Mr. Bo", "You give the coin to Mr. Bo."},
        {"give key", "Mr. Bo", "You give the key to Mr. Bo."},
        {"hand to Mr. Bo", "key", "You give the key to Mr. Bo."},
        {"", "give coin", "Ta."},
        {"", "give coin to elf", "Ta."},
        {"", "give coin to Cy", "Cy is not here."},
        {"", "give key to Di", "You see no di here."},
        {"", "give key to Ada", "You cannot give anything to yourself."},
        {"", "give oil to Mr. Bo", "You are not carrying the oil."},
        {"", "give key to elf", "You see no way to do that with the key and the elf."},
        {"give key", "elf", "You see no way to do that with the key and the elf."},
        {"", "tell Mr. Bo to drop the key", "You say, \"Mr. Bo, drop the key\""},
        {"", "ask Mr. Bo to drop the key", "You say, \"Mr. Bo, drop the key\""},
        {"", "Mr. Bo, drop the key", "You say, \"Mr. Bo, drop the key\""},
        {"", "@Cy get oil", "You say, \"Cy, get oil\""},
        {"", "whisper to Cy drop the key", "You say, \"Cy, drop the key\""},
        {"", "right, drop the key", "You drop the key."},
        {"", "tell Di to drop the key", "Nobody here takes that order."},
        {"get oil", "pry Mr. Bo", "Mr. Bo is a player. You can only speak, or give things."},
        {"get oil", "pry with Mr. Bo", "Done."},
        {"", "look at Mr. Bo", "Mr. Bo is carrying nothing."},
        {"", "who", "Also playing:\n  Mr. Bo, here\n  Cy, at the yard"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_stag_game *game = new_game(*state);
        play(game, *state, "Ada", "get key;get coin");
        say(game, *state, "Ada", cases[i][0]);
        assert_string_equal(say(game, *state, "Ada", cases[i][1]).text, cases[i][2]);
        assert_int_equal(has_reached(game, *state, "Mr. Bo", "key"),
                         strncmp(cases[i][2], "You give the key", 16) == 0);
        dk_stag_game_destroy(game);
    }
}

static void a_refusal_says_who_here_has_the_thing(void **state) {
    dk_stag_game *game = new_game(*state);
    play(game, *state, "Mr. Bo", "get key");
    assert_string_equal(say(game, *state, "Ada", "take key").text, "Mr. Bo has the key.");
    assert_string_equal(say(game, *state, "Cy", "take key").text, "You see no key here.");
    dk_stag_game_destroy(game);
}

static const char *sight_text(dk_arena *arena, dk_stag_sight sight) {
    dk_buf text = dk_buf_in(arena);
    if (sight.seen) dk_buf_printf(&text, "%s: %s", sight.location, sight.seen);
    return dk_buf_text(&text);
}

static void each_turn_says_what_others_see(void **state) {
    static const char *const turns[][3] = {
        {"get key and oil", "hall: Ada picks up the key and the oil.", ""},
        {"pry gate", "hall: Ada pries the gate with the key and the oil.", ""},
        {"give key to Mr. Bo", "hall: Ada gives the key to Mr. Bo.", ""},
        {"say Wait here", "hall: Ada says, \"Wait here\"", ""},
        {"yard", "yard: Ada arrives from the hall.", "hall: Ada leaves for the yard."},
        {"drop oil", "yard: Ada drops the oil.", ""},
        {"dive into well", "yard: Ada dives into the well. Ada dies.",
         "hall: Ada wakes here, back from the dead."}};
    dk_stag_game *game = new_game(*state);
    for (size_t i = 0; i < DK_COUNT(turns); i++) {
        const dk_stag_reply reply = play(game, *state, "Ada", turns[i][0]);
        assert_true(reply.took_turn);
        assert_string_equal(sight_text(*state, reply.sight), turns[i][1]);
        assert_string_equal(sight_text(*state, reply.elsewhere), turns[i][2]);
    }
    dk_stag_game_destroy(game);
}

/* Destroys the game, and gives one made from its snapshot. */
static dk_stag_game *through_snapshot(dk_stag_game *game, dk_arena *arena) {
    dk_buf json = dk_buf_in(arena);
    dk_buf_char(&json, '{');
    dk_stag_write_snapshot(game, &json);
    dk_buf_char(&json, '}');
    const dk_node *snapshot = test_parse_json(&json);
    dk_stag_game *copy;
    dk_error err;
    assert_int_equal(dk_stag_read_snapshot(dk_stag_game_rules(game), snapshot, &copy, &err), DK_OK);
    dk_stag_game_destroy(game);
    return copy;
}

static void a_win_is_the_players_own_and_lasts(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, entities, actions));
    assert_false(play(game, *state, "Ada", "pry gate;goto vault").won);
    assert_true(play(game, *state, "Ada", "get gem").won);
    assert_false(play(game, *state, "Bo", "goto vault").won);
    assert_true(play(game, *state, "Ada", "give gem to Bo").won);
    assert_true(play(game, *state, "Bo", "drop gem").won);
    game = through_snapshot(game, *state);
    assert_true(say(game, *state, "Ada", "dance").won);
    assert_false(say(game, *state, "Cy", "look").won);
    dk_stag_game_destroy(game);
}

static dk_status look_with(dk_stag_game *game, dk_arena *arena, const char *name,
                           const char *token) {
    const dk_stag_input input = {name, "look", strlen(name), 4};
    const dk_stag_play_options options = {.token = token};
    dk_stag_reply reply;
    dk_error err;
    return dk_stag_play(game, &input, &options, arena, &reply, &err);
}

static void a_claimed_name_needs_its_token(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, entities, actions));
    dk_stag_player_info player;
    dk_error err;
    assert_int_equal(dk_stag_claim(game, " Åsa ", "sesame", &player, &err), DK_OK);
    assert_string_equal(player.name, "Åsa");
    assert_int_equal(dk_stag_claim(game, "åsa", "other", &player, &err), DK_ERR_CONFLICT);
    assert_int_equal(dk_stag_claim(game, "a:b", "other", &player, &err), DK_ERR_BAD_OPTION);
    assert_null(strstr(state_text(game, *state), "sesame"));
    game = through_snapshot(game, *state);
    assert_int_equal(look_with(game, *state, "åSA", NULL), DK_ERR_FORBIDDEN);
    assert_int_equal(look_with(game, *state, "Åsa", "other"), DK_ERR_FORBIDDEN);
    assert_int_equal(look_with(game, *state, "Åsa", "sesame"), DK_OK);
    assert_int_equal(look_with(game, *state, "Bo", NULL), DK_OK);
    assert_int_equal(dk_stag_identify(game, "Åsa", NULL, &player, &err), DK_ERR_FORBIDDEN);
    assert_int_equal(dk_stag_identify(game, "Cy", NULL, &player, &err), DK_ERR_NOT_FOUND);
    dk_stag_game_destroy(game);
}

static dk_status find_blockers(dk_arena *arena, const void *game) {
    const dk_stag_solve_options options = dk_stag_solve_defaults();
    dk_stag_solution solution;
    dk_error err;
    DK_TRY(dk_stag_solve(game, &options, arena, &solution, &err));
    assert_int_equal(solution.verdict, DK_STAG_UNSOLVABLE);
    assert_int_equal(solution.blocker_count, 2);
    assert_string_equal(solution.blockers[1].player, "Cy");
    assert_string_equal(solution.blockers[1].thing, "oil");
    return DK_OK;
}

static void the_solver_says_who_holds_what_is_needed(void **state) {
    dk_stag_game *game = new_game(*state);
    play(game, *state, "Mr. Bo", "get key and coin");
    play(game, *state, "Cy", "back;get oil");
    assert_survives_failed_allocations(find_blockers, game);
    assert_string_equal(
        play(game, *state, "Ada", "hint").text,
        "You cannot finish with what you can get: Mr. Bo has the key and Cy has the oil.");
    dk_stag_game_destroy(game);
}

static void a_hint_says_where_a_walk_ends(void **state) {
    dk_stag_game *game = new_game(*state);
    assert_string_equal(play(game, *state, "Ada", "pry gate;hint").text, "Try \"goto vault\".");
    assert_string_equal(play(game, *state, "Cy", "hint").text,
                        "Try \"goto hall\", on the way to the vault.");
    dk_stag_game_destroy(game);
}

static void hints_lead_to_the_goal(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_in(*state, "data/stag/default"));
    dk_stag_reply reply = {0};
    while (!reply.won) {
        const char *hint = play(game, *state, "Ada", "hint").text;
        assert_true(strncmp(hint, "Try \"", 5) == 0 && dk_stag_game_turn(game) < 100);
        reply = play(game, *state, "Ada", dk_arena_copy(*state, hint + 5, strcspn(hint + 5, "\"")));
    }
    assert_string_equal(play(game, *state, "Ada", "hint").text, "You have reached the goal.");
    dk_stag_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(things_are_given_to_players_who_are_here),
                                       ARENA_TEST(a_refusal_says_who_here_has_the_thing),
                                       ARENA_TEST(each_turn_says_what_others_see),
                                       ARENA_TEST(a_win_is_the_players_own_and_lasts),
                                       ARENA_TEST(a_claimed_name_needs_its_token),
                                       ARENA_TEST(the_solver_says_who_holds_what_is_needed),
                                       ARENA_TEST(a_hint_says_where_a_walk_ends),
                                       ARENA_TEST(hints_lead_to_the_goal)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
