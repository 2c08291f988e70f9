#include <stdio.h>

#include "stag/play.h"

static const char entities[] =
    WORLD("subgraph { hall subgraph artefacts { red-potion blue-potion saw plank }"
          "  subgraph furniture { rug } subgraph characters { imp } }"
          "subgraph { yard subgraph artefacts { spade } } subgraph { loft }"
          "subgraph { unplaced subgraph artefacts { coin } }",
          "hall -> yard -> hall");

static const char actions[] =
    "{`actions`: ["
    "{`triggers`: [`drink`], `subjects`: [`red-potion`], `consumed`: [`red-potion`],"
    " `produced`: [`health`], `narration`: `Warm.`},"
    "{`triggers`: [`drink`], `subjects`: [`blue-potion`],"
    " `consumed`: [`health`, `health`, `health`, `health`], `narration`: `Cold.`},"
    "{`triggers`: [`look under`], `subjects`: [`rug`], `produced`: [`coin`], `narration`: `Ah.`},"
    "{`triggers`: [`saw`], `subjects`: [`plank`, `saw`], `produced`: [`loft`]},"
    "{`triggers`: [`dig`], `subjects`: [`spade`, `hall`]},"
    "{`triggers`: [`get saw`, `greet`], `subjects`: [`imp`], `narration`: `Hello.`}]}";

static dk_stag_game *new_game(dk_arena *arena) {
    return dk_stag_game_create(rules_of(arena, entities, actions));
}

static void refusals_say_why_and_change_nothing(void **state) {
    static const char *const cases[][3] = {
        {" ?! ", "empty_command", "Try \"look\""},
        {"look \xff", "bad_command", "UTF-8"},
        {"dance", "unknown_command", "inventory"},
        {"drnk red-potion", "unknown_command", "Did you mean \"drink\"?"},
        {"digg", "unknown_command", "Try look"},
        {"help", "unknown_command", "Try look"},
        {"hint", "unknown_command", "Try look"},
        {"take rug", "unknown_command", "Did you mean \"get\"?"},
        {"look look", "several_commands", "One thing"},
        {"drink and greet", "several_commands", "One thing"},
        {"drink greet red-potion", "several_commands", "One thing"},
        {"get all except saw", "extra_subject", "rather than"},
        {"get the potion", "missing_subject", "Which potion: red-potion or blue-potion?"},
        {"get red", "missing_subject", "Do you mean red-potion?"},
        {"get", "missing_subject", "Get what: red-potion, blue-potion or saw?"},
        {"goto", "missing_subject", "Go where: yard?"},
        {"drink", "ambiguous", "\"drink red-potion\" or \"drink blue-potion\"?"},
        {"look at rug", "extra_subject", "by itself"},
        {"drop plank and rug", "extra_subject", "just one"},
        {"drink rug", "extra_subject", "\"drink\" with the rug"},
        {"get spade", "not_here", "no spade here"},
        {"get imp", "not_portable", "imp"},
        {"get plank", "already_held", "plank"},
        {"drop saw", "not_held", "saw"},
        {"goto loft", "no_path", "loft"},
        {"goto hall", "no_path", "already"},
        {"dig with spade", "unavailable", "no spade here"},
        {"dig", "unavailable", "not at hand"}};
    dk_stag_game *game = new_game(*state);
    play(game, *state, "Ada", "get plank");
    const char *before = state_text(game, *state);
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        const dk_stag_reply reply = say_strictly(game, *state, "Ada", cases[i][0]);
        assert_contains(reply.text, cases[i][2]);
        assert_string_equal(dk_stag_reason_code(reply.reason), cases[i][1]);
        assert_false(reply.changed);
        assert_string_equal(state_text(game, *state), before);
    }
    dk_stag_game_destroy(game);
}

static void only_changes_to_the_world_are_turns(void **state) {
    dk_stag_game *game = new_game(*state);
    dk_stag_reply reply = say(game, *state, " Ada ", "nonsense");
    assert_true(reply.changed && !reply.took_turn);
    reply = play(game, *state, "ADA", "look;inv;health;greet imp");
    assert_string_equal(reply.player, "Ada");
    assert_true(!reply.took_turn && reply.turn == 0);
    assert_false(say(game, *state, "Ada", "look").changed);
    assert_false(say_strictly(game, *state, "Ada", "greet imp").changed);
    reply = play(game, *state, "Ada", "look under rug");
    assert_true(reply.changed && reply.took_turn && reply.turn == 1);
    assert_false(play(game, *state, "Ada", "look under rug").changed);
    dk_stag_game_destroy(game);
}

static void a_death_is_a_turn_only_if_it_changes_something(void **state) {
    dk_stag_game *game = new_game(*state);
    const dk_stag_reply reply = play(game, *state, "Ada", "drink blue-potion");
    assert_true(reply.died && !reply.took_turn);
    assert_true(play(game, *state, "Ada", "get plank;drink blue-potion").took_turn);
    assert_true(play(game, *state, "Ada", "drink red-potion;drink blue-potion").took_turn);
    dk_stag_game_destroy(game);
}

static void death_drops_everything_where_the_player_stood(void **state) {
    dk_stag_game *game = new_game(*state);
    const dk_stag_reply reply =
        play(game, *state, "Ada", "get blue-potion;goto yard;get spade;drink blue-potion");
    assert_true(reply.died);
    assert_contains(reply.text, "Cold.\nYou died.");
    assert_true(has_reached(game, *state, "Ada", "hall"));
    assert_contains(play(game, *state, "Ada", "health").text, "3");
    play(game, *state, "Bo", "goto yard;get spade;get blue-potion");
    assert_contains(play(game, *state, "Ada", "drink red-potion;health").text, "4");
    dk_stag_game_destroy(game);
}

static void nothing_is_taken_from_another_player(void **state) {
    dk_stag_game *game = new_game(*state);
    play(game, *state, "Ada", "look under rug;get coin");
    assert_contains(say(game, *state, "Bo", "look under rug").text, "Another player");
    assert_contains(play(game, *state, "Bo", "look").text, "With you: Ada\n");
    dk_stag_game_destroy(game);
}

static void names_and_commands_have_limits(void **state) {
    dk_stag_game *game = new_game(*state);
    char text[DK_MAX_COMMAND_BYTES + 2] = "";
    memset(text, 'a', DK_MAX_PLAYER_NAME_BYTES + 1);
    const char *const bad_names[] = {"", " ", "a:b", "a\nb", "\xff", text};
    for (size_t i = 0; i < DK_COUNT(bad_names); i++) {
        const dk_stag_reply reply = say(game, *state, bad_names[i], "look");
        assert_true(reply.reason == DK_STAG_BAD_PLAYER && !reply.changed);
        assert_null(dk_node_get(reply_json(game, *state, &reply), "location"));
    }
    play(game, *state, text + 1, "look");
    for (size_t i = 0; i <= DK_MAX_COMMAND_BYTES; i++) text[i] = i % 2 ? ' ' : 'a';
    assert_int_equal(say(game, *state, "Zo\xc3\xab O'Neil", text).reason, DK_STAG_BAD_COMMAND);
    assert_int_equal(say(game, *state, "Zo\xc3\xab O'Neil", text + 1).reason, DK_STAG_NO_VERB);
    for (int i = 2; i < DK_MAX_GAME_PLAYERS; i++) {
        snprintf(text, sizeof text, "p%d", i);
        play(game, *state, text, "health");
    }
    assert_int_equal(say(game, *state, "late", "look").reason, DK_STAG_GAME_FULL);
    play(game, *state, "p999", "look");
    dk_stag_game_destroy(game);
}

static void a_line_splits_at_its_first_colon(void **state) {
    const dk_stag_input input = dk_stag_split_line("Ada: say: hi\r\n", 14);
    assert_int_equal(input.player_size, 3);
    assert_int_equal(input.command_size, 7);
    assert_memory_equal(input.command, "say: hi", 7);
    assert_int_equal(dk_stag_split_line("look", 4).player_size, 0);
}

static void every_listed_command_works(void **state) {
    dk_stag_game *game = new_game(*state);
    const dk_stag_reply reply = play(game, *state, "Ada", "get plank");
    const dk_node *commands = dk_node_get(reply_json(game, *state, &reply), "commands");
    dk_buf all = dk_buf_in(*state);
    for (size_t i = 0; i < commands->count; i++) {
        dk_stag_game *copy = dk_stag_game_clone(game);
        play(copy, *state, "Ada", commands->items[i].text);
        dk_stag_game_destroy(copy);
        dk_buf_printf(&all, "%s;", commands->items[i].text);
    }
    /* "get saw" would greet the imp. */
    assert_string_equal(dk_buf_text(&all),
                        "look;inventory;health;goto yard;get red-potion;get blue-potion;"
                        "get the saw;drop plank;drink red-potion;drink blue-potion;look under rug;"
                        "saw plank with saw;get saw imp;");
    dk_stag_game_destroy(game);
}

/* The reply to `look` among this many things, each with a `poke` of its own. */
static const dk_node *look_among_things(dk_arena *arena, int count) {
    dk_buf world = dk_buf_in(arena), pokes = dk_buf_in(arena);
    dk_buf_put(&world, "digraph { subgraph locations { subgraph { hall subgraph furniture {");
    dk_buf_put(&pokes, "{`actions`: [");
    for (int i = 0; i < count; i++) {
        dk_buf_printf(&world, " t%d", i);
        dk_buf_printf(&pokes, "%s{`triggers`: [`poke`], `subjects`: [`t%d`]}", i ? "," : "", i);
    }
    dk_buf_put(&world, "}}}}");
    dk_buf_put(&pokes, "]}");
    dk_stag_game *game =
        dk_stag_game_create(rules_of(arena, dk_buf_text(&world), dk_buf_text(&pokes)));
    const dk_stag_reply reply = play(game, arena, "Ada", "look");
    const dk_node *json = reply_json(game, arena, &reply);
    dk_stag_game_destroy(game);
    return json;
}

static void a_list_of_commands_that_is_cut_short_says_so(void **state) {
    const dk_node *whole = look_among_things(*state, 1000);
    assert_int_equal(dk_node_get(whole, "commands")->count, 3 + 1000);
    assert_null(dk_node_get(whole, "commands_incomplete"));
    const dk_node *cut = look_among_things(*state, 1100);
    assert_in_range(dk_node_get(cut, "commands")->count, 4, 1100);
    assert_string_equal(dk_node_get(cut, "commands_incomplete")->text, "true");
}

static dk_status join_and_open_a_path(dk_arena *arena, const void *rules) {
    dk_stag_game *game = dk_stag_game_create(rules);
    const dk_stag_input input = dk_stag_split_line("Ada: saw plank", 14);
    dk_stag_reply reply;
    dk_error err;
    const dk_status status = dk_stag_command(game, &input, arena, &reply, &err);
    dk_arena *other = dk_arena_create(0);
    assert_int_equal(strcmp(state_text(game, other), "stag 2 0\nend") != 0, status == DK_OK);
    dk_arena_destroy(other);
    dk_stag_game_destroy(game);
    return status;
}

static void a_command_without_memory_changes_nothing(void **state) {
    assert_survives_failed_allocations(join_and_open_a_path, rules_of(*state, entities, actions));
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(refusals_say_why_and_change_nothing),
                                       ARENA_TEST(only_changes_to_the_world_are_turns),
                                       ARENA_TEST(a_death_is_a_turn_only_if_it_changes_something),
                                       ARENA_TEST(death_drops_everything_where_the_player_stood),
                                       ARENA_TEST(nothing_is_taken_from_another_player),
                                       ARENA_TEST(names_and_commands_have_limits),
                                       cmocka_unit_test(a_line_splits_at_its_first_colon),
                                       ARENA_TEST(every_listed_command_works),
                                       ARENA_TEST(a_list_of_commands_that_is_cut_short_says_so),
                                       ARENA_TEST(a_command_without_memory_changes_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
