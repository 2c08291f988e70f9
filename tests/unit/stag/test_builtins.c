/* The table of built-in commands, and what a row that is added to it may and may not change. */
#include "stag/load/loader.h"
#include "stag/play.h"
#include "stag/play/interpreter.h"

enum { MAX_ROWS = STAG_NO_VERB };

#define HALL(things)                                                                               \
    WORLD("subgraph { hall subgraph artefacts { " things " } } subgraph { yard }", "hall -> yard")
#define ACTION(trigger)                                                                            \
    "<actions><action><triggers><keyphrase>" trigger                                               \
    "</keyphrase></triggers><narration>Own.</narration></action></actions>"

/* A command that no release has: `banish THING` takes what the player holds out of play. */

static dk_stag_reason check_banish(const stag_view *view, int target) {
    return stag_holds(view, target) ? DK_STAG_DONE : DK_STAG_UNAVAILABLE;
}

static void explain_banish(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out) {
    stag_put_sentence("First hold the ", stag_name_of(view, target), out);
}

static void narrate_banish(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    stag_put_sentence("You banish the ", stag_name_of(view, operands->targets[0]), out);
}

static void witness_banish(const stag_view *view, const stag_operands *operands, dk_buf *out) {
    dk_stag_put_targets(view, " banishes ", operands, out);
}

static bool apply_banish(dk_stag_game *game, int player, const stag_operands *operands) {
    game->places[operands->targets[0]] = STAG_STORE;
    return true;
}

static const stag_builtin banish = {
    .words = STAG_WORDS("banish", "spirit away"),
    .usage = "THING",
    .purpose = "be rid of it",
    .takes_target = true,
    .question = "Banish what: ",
    .no_targets = "You have nothing to banish.",
    .check = check_banish,
    .explain = explain_banish,
    .narrate = narrate_banish,
    .apply = apply_banish,
    .witness = witness_banish,
};

typedef struct builtin_table {
    const stag_builtin *rows[MAX_ROWS + 1];
    stag_builtin get;
} builtin_table;

/* The real table, with `banish` added and with "purloin" as another word for `get`. */
static void extend_table(builtin_table *table) {
    *table = (builtin_table){.get = *dk_stag_builtins[STAG_GET]};
    size_t count = 0;
    for (; dk_stag_builtins[count]; count++) table->rows[count] = dk_stag_builtins[count];
    table->rows[count] = &banish;
    static const char *const words[] = {"get", "purloin", NULL};
    table->get.words = words;
    table->rows[STAG_GET] = &table->get;
}

/* The game must load with no warning. */
static dk_stag_game *extended_game(dk_arena *arena, const char *entities, const char *actions) {
    builtin_table *table = DK_NEW(arena, builtin_table, 1);
    assert_non_null(table);
    extend_table(table);
    const dk_file first = test_file("entities", entities), second = test_file("actions", actions);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    assert_int_equal(dk_stag_load_with(table->rows, &first, &second, arena, &report, &rules),
                     DK_OK);
    assert_int_equal(report.count, 0);
    return dk_stag_game_create(rules);
}

static void assert_reply(dk_stag_game *game, dk_arena *arena, const char *command,
                         const char *text) {
    assert_string_equal(say(game, arena, "Ada", command).text, text);
}

static void the_reserved_words_are_frozen(void **state) {
    dk_buf all = dk_buf_in(*state);
    for (const char *const *word = dk_stag_reserved_words; *word; word++)
        dk_buf_printf(&all, "%s ", *word);
    assert_string_equal(dk_buf_text(&all), "look inventory inv health get drop goto ");
}

static void only_reserved_words_are_kept_from_authors(void **state) {
    int refused = 0;
    for (const stag_builtin *const *row = dk_stag_builtins; *row; row++) {
        for (const char *const *word = (*row)->words; *word; word++) {
            if (strchr(*word, ' ')) continue;
            dk_buf entities = dk_buf_in(*state);
            dk_buf_printf(&entities, WORLD("subgraph { `%s` }", ""), *word);
            dk_report report = {.arena = *state};
            const bool is_refused = !try_rules(dk_buf_text(&entities), NO_ACTIONS, &report);
            assert_int_equal(is_refused, dk_choice_find(dk_stag_reserved_words, *word) >= 0);
            refused += is_refused;
        }
    }
    assert_int_equal(refused, 7);
}

/* This fails for a word that two rows share. */
static void every_word_of_every_row_is_understood(void **state) {
    dk_stag_game *game = dk_stag_game_create(rules_of(*state, HALL("lamp"), NO_ACTIONS));
    for (stag_verb verb = 0; dk_stag_builtins[verb]; verb++) {
        const stag_builtin *row = dk_stag_builtins[verb];
        assert_true(row->words[0] && row->narrate && !row->check == !row->explain &&
                    !row->apply == !row->witness);
        assert_true(!row->takes_target || (row->question && row->no_targets));
        for (const char *const *word = row->words; *word; word++) {
            stag_scan scan;
            dk_stag_scan(game->rules, *word, strlen(*word), &scan);
            size_t last = 0;
            const stag_phrase *phrase = stag_longest_phrase(game->rules, &scan, &last);
            assert_int_equal(phrase->sense.builtin, verb);
            assert_string_equal(phrase->text, *word);
        }
    }
    dk_stag_game_destroy(game);
}

static void a_row_is_all_that_a_command_needs(void **state) {
    dk_stag_game *game = extended_game(*state, HALL("lamp rope"), NO_ACTIONS);
    assert_reply(game, *state, "banish", "You have nothing to banish.");
    assert_reply(game, *state, "banish lamp", "First hold the lamp.");
    assert_reply(game, *state, "purloin the lamp", "You pick up the lamp.");
    assert_reply(game, *state, "banish", "Banish what: lamp?");
    assert_reply(game, *state, "banish lamp and rope", "Name just one thing after \"banish\".");
    assert_reply(game, *state, "banish lamp and purloin it", "One thing at a time, please.");
    assert_contains(say(game, *state, "Ada", "bannish lamp").text, "Did you mean \"banish\"?");
    assert_contains(play(game, *state, "Ada", "help").text, "banish THING: be rid of it");
    const dk_stag_reply reply = play(game, *state, "Ada", "Spirit away the lamp!");
    assert_string_equal(reply.text, "You banish the lamp.");
    assert_string_equal(reply.sight.seen, "Ada banishes the lamp");
    assert_true(reply.took_turn);
    assert_reply(game, *state, "inventory", "You are carrying nothing.");
    dk_stag_game_destroy(game);
}

static void a_name_outranks_an_added_word(void **state) {
    dk_stag_game *game = extended_game(*state, HALL("Banish lamp"), NO_ACTIONS);
    assert_reply(game, *state, "get banish", "You pick up the Banish.");
    assert_int_equal(say(game, *state, "Ada", "banish").reason, DK_STAG_NO_VERB);
    assert_contains(play(game, *state, "Ada", "help").text, "spirit away THING");
    dk_stag_game_destroy(game);

    game = extended_game(*state, HALL("banish away"), NO_ACTIONS);
    play(game, *state, "Ada", "get away");
    assert_int_equal(say(game, *state, "Ada", "spirit away").reason, DK_STAG_NO_VERB);
    dk_stag_game_destroy(game);
}

static void a_trigger_outranks_an_added_word(void **state) {
    dk_stag_game *game = extended_game(*state, HALL("lamp"), ACTION("banish"));
    assert_reply(game, *state, "banish", "Own.");
    dk_stag_game_destroy(game);

    /* The added words are longer, and the longest verb otherwise wins. */
    game = extended_game(*state, HALL("lamp"), ACTION("spirit"));
    assert_reply(game, *state, "spirit away", "Own.");
    dk_stag_game_destroy(game);

    game = extended_game(*state, HALL("lamp"), ACTION("banish lamp"));
    play(game, *state, "Ada", "get lamp");
    assert_reply(game, *state, "banish lamp", "Own.");
    assert_reply(game, *state, "banish the lamp", "You banish the lamp.");
    dk_stag_game_destroy(game);

    /* "saw" is a name and a trigger, so no wording banishes it. */
    game = extended_game(*state, HALL("saw"), ACTION("saw"));
    play(game, *state, "Ada", "get saw");
    assert_reply(game, *state, "banish saw", "Own.");
    dk_stag_game_destroy(game);
}

static void a_command_that_works_without_the_row_is_unchanged(void **state) {
    static const char *const commands[] = {"banish the dark and look",
                                           "sing to spirit away the gloom", "purloin or get lamp",
                                           "goto yard to banish care"};
    dk_stag_game *games[] = {dk_stag_game_create(rules_of(*state, HALL("lamp"), ACTION("sing"))),
                             extended_game(*state, HALL("lamp"), ACTION("sing"))};
    for (size_t i = 0; i < DK_COUNT(commands); i++) {
        assert_reply(games[1], *state, commands[i],
                     play(games[0], *state, "Ada", commands[i]).text);
        assert_string_equal(state_text(games[1], *state), state_text(games[0], *state));
    }
    for (size_t i = 0; i < DK_COUNT(games); i++) dk_stag_game_destroy(games[i]);
}

static dk_status load_extended(dk_arena *arena, const void *rows) {
    const dk_file entities = test_file("entities", HALL("lamp")),
                  actions = test_file("actions", NO_ACTIONS);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    return dk_stag_load_with(rows, &entities, &actions, arena, &report, &rules);
}

static void added_words_survive_failed_allocations(void **state) {
    builtin_table table;
    extend_table(&table);
    assert_survives_failed_allocations(load_extended, table.rows);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(the_reserved_words_are_frozen),
        ARENA_TEST(only_reserved_words_are_kept_from_authors),
        ARENA_TEST(every_word_of_every_row_is_understood),
        ARENA_TEST(a_row_is_all_that_a_command_needs),
        ARENA_TEST(a_name_outranks_an_added_word),
        ARENA_TEST(a_trigger_outranks_an_added_word),
        ARENA_TEST(a_command_that_works_without_the_row_is_unchanged),
        cmocka_unit_test(added_words_survive_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
