#include "delvekit/rng.h"
#include "stag/play.h"

#define HALL WORLD("subgraph { hall subgraph artefacts { lamp } }", "")

typedef struct expected_problem {
    const char *text;
    int line;
    const char *cause;
} expected_problem;

static const char *first_look(dk_arena *arena, const char *entities) {
    dk_stag_game *game = dk_stag_game_create(rules_of(arena, entities, NO_ACTIONS));
    const char *text = play(game, arena, "Ada", "look").text;
    dk_stag_game_destroy(game);
    return text;
}

/* Nor may anything be left over to spoil the next load. */
static void assert_reported(dk_arena *arena, const char *entities, const char *actions,
                            bool is_error, int line, const char *cause) {
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules = try_rules(entities, actions, &report);
    assert_problem(&report, is_error, line, cause);
    assert_int_equal(rules == NULL, is_error);
    assert_contains(first_look(arena, HALL), "lamp");
}

static void dot_is_read_as_people_write_it(void **state) {
    const char *entities =
        "\xef\xbb\xbf# 99 `elsewhere`\r\nstrict DiGraph `my game` { splines = ortho\r\n"
        "graph [ranksep=.5, pad=-1.25]; node [shape=box] // a comment {\n"
        "subgraph paths { room-2:n -> 2nd -> room-2 [color=red]; ROOM-2 -> { `node` 2nd } }\n"
        "subgraph Locations { /* } */ subgraph z { storeroom subgraph furniture { ghost } }\n"
        "subgraph y { subgraph Artifacts { blue-potion [description = `Say \\`a\\`` + `h\\\n!`]\n"
        "  caf\xc3\xa9 [description=<<b>hot</b>>] } room-2 [description=` Two\x04 `] }\n"
        "subgraph x { 2nd; 2nd -> `node` } subgraph\xc2\xa0w { `node` } } }";
    assert_string_equal(first_look(*state, entities),
                        "room-2: Two\nYou see:\n  blue-potion: Say \"a\"h!\n"
                        "  caf\xc3\xa9: <b>hot</b>\nYou can go to: 2nd, node");
}

static void faults_in_entities_have_lines(void **state) {
    static const expected_problem errors[] = {
        {"", 1, "empty"},
        {"graph { a }", 1, "must start with \"digraph\""},
        {"digraph {\na -> ;\n}", 2, "syntax error at \";\", after \"->\""},
        {"digraph {\nx = y\na [b]\n}", 3, "syntax error"},
        {"digraph {\na -> node\n}", 2, "needs quotes"},
        {"digraph {\na -- b }", 2, "one-way"},
        {"digraph {\n{\na", 2, "{ is never closed"},
        {"digraph {\n`a }", 2, "quote is never closed"},
        {"digraph {\n<a }", 2, "< is never closed"},
        {"digraph {\n/* }", 2, "comment is never closed"},
        {"digraph {\n@ }", 2, "unexpected character @"},
        {"digraph { a }", 1, "no subgraph \"locations\""},
        {WORLD("subgraph { unplaced }", ""), 1, "no location"},
        {WORLD("subgraph { a }\nsubgraph { }", ""), 2, "got none"},
        {WORLD("subgraph { z } subgraph { a\nb }", ""), 2, "got \"a\" and \"b\""},
        {WORLD("subgraph { a }\nsubgraph { A }", ""), 2, "\"A\" is defined twice"},
        {WORLD("subgraph { a }\nsubgraph { b subgraph furniture { a [description=x] } }", ""), 2,
         "already a location"},
        {WORLD("subgraph { a subgraph furniture { x } subgraph artefacts { x } }", ""), 1,
         "already furniture"},
        {WORLD("subgraph { a subgraph furniture { Unplaced } }\nsubgraph { unplaced }", ""), 2,
         "defined twice"},
        {WORLD("subgraph { a }\nsubgraph { `b c` }", ""), 2, "must be one word"},
        {WORLD("subgraph { a }\nsubgraph { Inv }", ""), 2, "built-in"}};
    for (size_t i = 0; i < DK_COUNT(errors); i++)
        assert_reported(*state, errors[i].text, NO_ACTIONS, true, errors[i].line, errors[i].cause);

    static const expected_problem warnings[] = {
        {HALL "\ndigraph { b }", 2, "after the graph"},
        {WORLD("subgraph { hall }", "\nhall -> hal"), 2, "did you mean \"hall\""},
        {WORLD("subgraph { a }", "\na -> A"), 2, "to itself"},
        {WORLD("subgraph { a } subgraph { storeroom }", "\na -> storeroom"), 2, "no location"},
        {WORLD("subgraph { a\nsubgraph pets { cat } }", ""), 2, "\"pets\" is skipped"},
        {WORLD("subgraph { a }\nb", ""), 2, "\"b\" is ignored"}};
    for (size_t i = 0; i < DK_COUNT(warnings); i++)
        assert_reported(*state, warnings[i].text, NO_ACTIONS, false, warnings[i].line,
                        warnings[i].cause);
}

static void a_refused_location_is_one_error(void **state) {
    dk_report report = {.arena = *state};
    assert_null(try_rules(WORLD("subgraph { `great hall` }", ""), NO_ACTIONS, &report));
    assert_int_equal(report.errors, 1);
}

static void faults_in_actions_have_lines(void **state) {
    static const expected_problem errors[] = {
        {"{\n`actions`: [}", 2, ""},
        {"{}", 1, "\"actions\" is missing"},
        {"{`actions`: [\n3]}", 2, "an action must be an object"},
        {"{`actions`: [{\n`triggers`: `rub`}]}", 2, "must be an array"},
        {"{`actions`: [{`triggers`: [\n1]}]}", 2, "must be a string"},
        {"\n\n<?xml version='1.0'?><actions>\n</action>", 4, "bad XML"},
        {"<!DOCTYPE a [<!ENTITY b 'c'>]><actions/>", 1, "DOCTYPE"},
        {"<rules/>", 1, "must be <actions>"}};
    for (size_t i = 0; i < DK_COUNT(errors); i++)
        assert_reported(*state, HALL, errors[i].text, true, errors[i].line, errors[i].cause);

    static const expected_problem warnings[] = {
        {"{`actions`: [{`triggers`: [`rub`], `subjects`: [\n`lamps`]}]}", 2, "mean \"lamp\""},
        {"{`actions`: [{`triggers`: [`rub`], `produced`: [\n`genie`]}]}", 2, "not produced"},
        {"{`actions`: [{`triggers`: [`rub`], `subjects`: [\n`Health`]}]}", 2,
         "cannot be a subject"},
        {"{`actions`: [{`triggers`: [`rub`,\n`Look!`]}]}", 2, "built-in"},
        {"{`actions`: [{`triggers`: [`rub`,\n`?`]}]}", 2, "no words"},
        {"{`actions`: [\n{`trigers`: [`rub`]}]}", 2, "no trigger"},
        {"{`actions`: [],\n`goal`: [`moon`]}", 2, "must be a name in quotes, got an array"},
        {"{`actions`: [],\n`goal`: `moon`}", 2, "goal \"moon\" is ignored"},
        {"<actions><action>\n<subjects>lamp</subjects></action></actions>", 2, "in <entity>"},
        {"<actions>stray\n<act/></actions>", 2, "unknown element <act>"}};
    for (size_t i = 0; i < DK_COUNT(warnings); i++)
        assert_reported(*state, HALL, warnings[i].text, false, warnings[i].line, warnings[i].cause);
}

/* `start`, then `count` times `piece` with any # in it numbered, then `end`. */
static const char *repeated(dk_arena *arena, const char *start, const char *piece, int count,
                            const char *end) {
    dk_buf text = dk_buf_in(arena);
    dk_buf_put(&text, start);
    for (int i = 0; i < count; i++) {
        for (const char *c = piece; *c; c++) {
            if (*c == '#')
                dk_buf_int(&text, i);
            else
                dk_buf_char(&text, *c);
        }
    }
    dk_buf_put(&text, end);
    return dk_buf_text(&text);
}

#define OPEN "digraph { subgraph locations { subgraph { hall } } "

static void huge_files_are_refused(void **state) {
    dk_arena *arena = *state;
    const char *group = repeated(arena, "", "a# ", 2000, "");
    const char *things = "digraph { subgraph locations { subgraph { hall subgraph artefacts { ";
    const char *wordy = repeated(arena, "digraph { node [description=", "a", 9000, "]");
    const expected_problem errors[] = {
        {repeated(arena, OPEN, " ", DK_MAX_GAME_BYTES, "}"), 0, "at most 1048576 bytes"},
        {repeated(arena, OPEN, "{", 5000, ""), 1, "nested at most 32"},
        {repeated(arena, OPEN, "{}", 30000, "}"), 1, "too many"},
        {repeated(arena, OPEN, "a#->", 2001, "z }"), 1, "at most 2000 arrows"},
        {repeated(arena, repeated(arena, OPEN "{", group, 1, "} -> {"), group, 1, "}}"), 1,
         "too many"},
        {repeated(arena, repeated(arena, OPEN, "a#,", 999, "a -> "), "b#,", 999, "b }"), 1,
         "too many"},
        {repeated(arena, OPEN "subgraph s {", group, 1, "} subgraph s {} -> subgraph s {} }"), 1,
         "too many"},
        {repeated(arena, things, "a# ", DK_MAX_STAG_ENTITIES, "}}}}"), 1, "at most 10000 entities"},
        {repeated(arena, things, "a", 129, "}}}}"), 1, "at most 128 bytes"},
        {repeated(arena, repeated(arena, wordy, things + 9, 1, ""), "a# ", 200, "}}}}"), 1,
         "descriptions may total"}};
    for (size_t i = 0; i < DK_COUNT(errors); i++)
        assert_reported(arena, errors[i].text, NO_ACTIONS, true, errors[i].line, errors[i].cause);
    assert_reported(arena, HALL, repeated(arena, "<actions>", "<a>", 32, ""), true, 1, "nested");
    assert_reported(arena, HALL,
                    repeated(arena, "{`actions`:[{`triggers`:[", "`a#`,", 100, "`z`]}]}"), true, 1,
                    "at most 100 entries");
}

static void large_files_within_the_limits_load(void **state) {
    dk_arena *arena = *state;
    rules_of(arena, repeated(arena, OPEN, "a#->", 2000, "z }"), NO_ACTIONS);
    rules_of(arena, repeated(arena, OPEN, "n# [k#=1] g#=2 ", 10000, "}"), NO_ACTIONS);
    rules_of(arena, repeated(arena, OPEN "hall [description=`", "a", 100000, "`] }"), NO_ACTIONS);
    rules_of(arena, repeated(arena, repeated(arena, OPEN, "{", 31, ""), "}", 32, ""), NO_ACTIONS);
}

static void damaged_files_never_spoil_the_next(void **state) {
    static const char damage[] = "{}[];,=:\"<>-/*#\\+ a1\n";
    const dk_file good = test_read_file(*state, "data/stag/default/entities.dot");
    const dk_file actions = test_file("actions", NO_ACTIONS);
    dk_rng rng = dk_rng_from_seed("damage");
    int refused = 0;
    for (int round = 0; round < 600; round++) {
        dk_arena *arena = dk_arena_scratch(*state);
        char *text = dk_arena_copy(arena, good.data, good.size);
        for (int i = 0; i < 3; i++) {
            const size_t at = dk_rng_below(&rng, good.size);
            text[at] = damage[dk_rng_below(&rng, sizeof damage - 1)];
        }
        const dk_file bad = test_file("entities", text);
        dk_report report = {.arena = arena};
        const dk_stag_rules *rules;
        refused += dk_stag_load(&bad, &actions, arena, &report, &rules) == DK_ERR_BAD_CONTENT;
        assert_string_equal(first_look(arena, HALL), "hall\nYou see:\n  lamp\nNo way leads on.");
        dk_arena_destroy(arena);
    }
    assert_in_range(refused, 100, 599);
}

static void the_hash_follows_the_text_but_not_its_line_ends(void **state) {
    const dk_stag_about *unix_file = dk_stag_describe(rules_of(*state, HALL "\n", NO_ACTIONS));
    const dk_stag_about *windows_file = dk_stag_describe(rules_of(*state, HALL "\r\n", NO_ACTIONS));
    assert_string_equal(unix_file->hash, windows_file->hash);
    assert_int_equal(strlen(unix_file->hash), DK_STAG_HASH_DIGITS);
    assert_string_not_equal(unix_file->hash,
                            dk_stag_describe(rules_of(*state, HALL "\n", "<actions/>"))->hash);
}

static void a_folder_needs_one_file_of_each_kind(void **state) {
    const dk_file files[] = {test_file("Cave.DOT", HALL), test_file("moves.xml", "<actions/>"),
                             test_file("notes.json", "?"), test_file("actions.json", NO_ACTIONS)};
    static const dk_status expected[] = {DK_ERR_BAD_CONTENT, DK_OK, DK_ERR_BAD_CONTENT, DK_OK};
    for (size_t i = 0; i < DK_COUNT(files); i++) {
        const dk_folder folder = {"cave", "cave", files, i + 1};
        dk_report report = {.arena = *state};
        const dk_stag_rules *rules;
        assert_int_equal(dk_stag_load_folder(&folder, *state, &report, &rules), expected[i]);
    }
}

static dk_status load_thoroughly(dk_arena *arena, const void *actions_text) {
    const dk_file entities = test_file(
        "entities", WORLD("subgraph { hall subgraph artefacts { lamp } } subgraph { b }", "b->c"));
    const dk_file actions = test_file("actions", actions_text);
    dk_report report = {.arena = arena, .thorough = true};
    const dk_stag_rules *rules;
    return dk_stag_load(&entities, &actions, arena, &report, &rules);
}

static void loading_survives_failed_allocations(void **state) {
    assert_survives_failed_allocations(load_thoroughly,
                                       "{\"goal\":\"b\",\"actions\":[{\"triggers\":[\"rub hard\"],"
                                       "\"subjects\":[\"lamp\"],\"produced\":[\"b\",\"genie\"]}]}");
    assert_survives_failed_allocations(
        load_thoroughly,
        "<actions><goal>b</goal><action><triggers><keyword>rub</keyword></triggers>"
        "<narration>Hm</narration></action></actions>");
}

static dk_status load_entities(dk_arena *arena, const void *text) {
    const dk_file entities = test_file("entities", text);
    const dk_file actions = test_file("actions", NO_ACTIONS);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    const dk_status status = dk_stag_load(&entities, &actions, arena, &report, &rules);
    assert_int_equal(report.errors, 0); /* A text that is cut short has no syntax error. */
    return status;
}

static void loading_can_be_stopped(void **state) {
    assert_can_be_stopped(load_entities, repeated(*state, OPEN, "a#->b# ", 1000, "}"));
    assert_contains(first_look(*state, HALL), "lamp");
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(dot_is_read_as_people_write_it),
                                       ARENA_TEST(faults_in_entities_have_lines),
                                       ARENA_TEST(a_refused_location_is_one_error),
                                       ARENA_TEST(faults_in_actions_have_lines),
                                       ARENA_TEST(huge_files_are_refused),
                                       ARENA_TEST(large_files_within_the_limits_load),
                                       ARENA_TEST(damaged_files_never_spoil_the_next),
                                       ARENA_TEST(loading_can_be_stopped),
                                       ARENA_TEST(the_hash_follows_the_text_but_not_its_line_ends),
                                       ARENA_TEST(a_folder_needs_one_file_of_each_kind),
                                       cmocka_unit_test(loading_survives_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
