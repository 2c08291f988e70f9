/* Letter case, accents and punctuation beyond ASCII, in both readings. */
#include "stag/play.h"

#define HALL(things) WORLD("subgraph { hall subgraph artefacts { " things " } }", "")
#define ACTION(trigger, subject)                                                                   \
    "{`actions`: [{`triggers`: [`" trigger "`], `subjects`: [`" subject "`], `narration`: "        \
    "`So.`}]}"

static void assert_both_read(dk_arena *arena, const char *entities, const char *actions,
                             const char *command, const char *text) {
    const dk_stag_rules *rules = rules_of(arena, entities, actions);
    dk_stag_game *strict = dk_stag_game_create(rules), *natural = dk_stag_game_create(rules);
    assert_string_equal(say_strictly(strict, arena, "Ada", command).text, text);
    assert_string_equal(say(natural, arena, "Ada", command).text, text);
    dk_stag_game_destroy(strict);
    dk_stag_game_destroy(natural);
}

static void names_are_folded(void **state) {
    static const char *const cases[][2] = {{"get CRÈME", "crème"},
                                           {"get cre\u0300me", "crème"},
                                           {"get Меч", "меч"},
                                           {"get øl", "Øl"},
                                           {"get STRASSE", "straße"},
                                           {"get “hat”…", "hat"},
                                           {"get\u00a0hat", "hat"},
                                           {"get—hat。", "hat"},
                                           {"get hat👍", "hat"},
                                           {"get\u200bh\u00adat", "hat"},
                                           {"get red\u2011pot", "red-pot"},
                                           {"get King's-ring", "king’s-ring"},
                                           {"get KING’S-RING!", "king’s-ring"},
                                           {"get ★", "★"},
                                           {"get §", "§"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_buf text = dk_buf_in(*state);
        dk_buf_printf(&text, "You pick up the %s.", cases[i][1]);
        assert_both_read(*state, HALL("crème меч Øl straße hat red-pot king’s-ring ★ §"),
                         NO_ACTIONS, cases[i][0], dk_buf_text(&text));
    }
}

static void triggers_and_subjects_are_folded(void **state) {
    assert_both_read(*state, HALL("tür"), ACTION("ÖFFNE", "TÜR"), "Öffne tür", "So.");
    assert_both_read(*state, HALL("hat"), ACTION("don't wear", "hat"), "Don’t wear hat", "So.");
    assert_both_read(*state, HALL("hat"), ACTION("ne’er doff", "hat"), "ne'er doff hat", "So.");
    assert_both_read(*state, HALL("hat"), ACTION("…", "hat"), "… hat", "So.");
    dk_stag_game *game =
        dk_stag_game_create(rules_of(*state, HALL("tür"), ACTION("schließe", "tür")));
    const dk_stag_reply reply = play(game, *state, "Ada", "take tur");
    const dk_node *commands = dk_node_get(reply_json(game, *state, &reply), "commands");
    assert_string_equal(commands->items[commands->count - 1].text, "schließe tür");
    dk_stag_game_destroy(game);
}

static void names_that_fold_alike_stay_two_things(void **state) {
    static const char *const worlds[] = {HALL("Île île “look”"), HALL("île Île “look”")};
    for (size_t i = 0; i < DK_COUNT(worlds); i++) {
        assert_both_read(*state, worlds[i], NO_ACTIONS, "get Île", "You pick up the Île.");
        assert_both_read(*state, worlds[i], NO_ACTIONS, "get île", "You pick up the île.");
        assert_both_read(*state, worlds[i], NO_ACTIONS, "get “look”", "You pick up the “look”.");
    }
}

static void players_are_folded(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, HALL("hat"), NO_ACTIONS));
    static const char *const cases[][2] = {
        {"Åsa", "Åsa"}, {"åsa", "Åsa"},     {"A\u030aSA\u00a0", "Åsa"},
        {"Asa", "Asa"}, {"O'Dea", "O'Dea"}, {"o’dea", "O'Dea"},
        {"a b", "a b"}, {"a_b", "a_b"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++)
        assert_string_equal(say_strictly(game, *state, cases[i][0], "inv").player, cases[i][1]);
    dk_stag_game_destroy(game);
}

static void stored_players_who_fold_alike_stay_two(void **state) {
    static const char saved[] = "stag 1 1\np 0 3 Åsa\np 0 3 åsa\nt 1 32769\nend";
    const dk_stag_rules *rules = rules_of(*state, HALL("hat"), NO_ACTIONS);
    dk_stag_game *stored, *game;
    dk_error err;
    assert_int_equal(dk_stag_read_state(rules, saved, strlen(saved), &stored, &err), DK_OK);
    dk_buf json = dk_buf_in(*state);
    dk_buf_char(&json, '{');
    dk_stag_write_snapshot(stored, &json);
    dk_buf_char(&json, '}');
    assert_int_equal(dk_stag_read_snapshot(rules, test_parse_json(&json), &game, &err), DK_OK);
    assert_true(has_reached(game, *state, "åSA", "hat") &&
                !has_reached(game, *state, "Åsa", "hat"));
    assert_string_equal(play(game, *state, "åsa", "give hat to Åsa").text,
                        "You give the hat to Åsa.");
    assert_int_equal(dk_stag_player_count(game), 2);
    dk_stag_game_destroy(stored);
    dk_stag_game_destroy(game);
}

/* The path was dropped when the game was saved, and an action had opened it since. */
static void a_stored_game_opens_though_its_paths_now_fold(void **state) {
    static const char saved[] = "stag 1 1\n+ 0 1\nend";
    const dk_stag_rules *rules =
        rules_of(*state, WORLD("subgraph { hall } subgraph { île }", "hall -> Île"), NO_ACTIONS);
    dk_stag_game *game;
    dk_error err;
    assert_int_equal(dk_stag_read_state(rules, saved, strlen(saved), &game, &err), DK_OK);
    play(game, *state, "Ada", "goto île");
    dk_stag_game_destroy(game);
}

static void the_longest_folding_fits(void **state) {
    static const char *const pieces[] = {"\U0001d160", "\u0390",  "a©",
                                         "\u0958",     "\u1f82 ", "\u0344"};
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, HALL("hat"), NO_ACTIONS));
    for (size_t i = 0; i < DK_COUNT(pieces); i++) {
        dk_buf command = dk_buf_in(*state);
        while (command.size + strlen(pieces[i]) <= DK_MAX_COMMAND_BYTES)
            dk_buf_put(&command, pieces[i]);
        assert_int_equal(say(game, *state, "Ada", dk_buf_text(&command)).reason, DK_STAG_NO_VERB);
    }
    dk_stag_game_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(names_are_folded),
                                       ARENA_TEST(triggers_and_subjects_are_folded),
                                       ARENA_TEST(names_that_fold_alike_stay_two_things),
                                       ARENA_TEST(players_are_folded),
                                       ARENA_TEST(stored_players_who_fold_alike_stay_two),
                                       ARENA_TEST(a_stored_game_opens_though_its_paths_now_fold),
                                       ARENA_TEST(the_longest_folding_fits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
