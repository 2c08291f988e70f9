/* Saved states, snapshots and the graph. */
#include <cgraph.h>

#include "delvekit/json.h"
#include "stag/play.h"

/* What each format writes for played_game(). Every later release must read them. */
#define THINGS "t 1 32768\nt 2 65535\nt 5 0\n+ 0 3\n- 0 4\nend"

static const char saved[] =
    "stag 2 3\np 3 2 Ada\nb 0\ni 2\na goto cave\np 0 3 O'Neil\na look\n" THINGS;

/* The same game as format 1 had it; and as it is with nothing for `it`, `again` or `back` to mean.
 */
static const char in_format_1[] = "stag 1 3\np 3 2 Ada\np 0 3 O'Neil\n" THINGS;
static const char without_context[] = "stag 2 3\np 3 2 Ada\np 0 3 O'Neil\n" THINGS;

static dk_stag_game *played_game(dk_arena *arena) {
    dk_stag_game *game = dk_stag_game_create(
        rules_of(arena,
                 WORLD("subgraph z { hall subgraph artefacts { lamp } subgraph furniture { wall } }"
                       "subgraph a { cave } subgraph m { yard }"
                       "subgraph { storeroom subgraph furniture { rubble } }",
                       "hall -> yard -> hall"),
                 "{`actions`: [{`triggers`: [`break`], `subjects`: [`wall`],"
                 " `consumed`: [`wall`, `yard`, `health`], `produced`: [`cave`, `rubble`]}]}"));
    play(game, arena, "Ada", "get lamp;break wall;goto cave");
    play(game, arena, "O'Neil", "look");
    return game;
}

static const char *replaced(dk_arena *arena, const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    dk_buf out = dk_buf_in(arena);
    dk_buf_printf(&out, "%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    return dk_buf_text(&out);
}

static void a_state_is_read_back(void **state) {
    dk_stag_game *game = played_game(*state), *copy;
    dk_error err;
    assert_string_equal(state_text(game, *state), saved);
    assert_int_equal(
        dk_stag_read_state(dk_stag_game_rules(game), saved, strlen(saved), &copy, &err), DK_OK);
    assert_string_equal(state_text(copy, *state), saved);
    assert_true(has_reached(copy, *state, "Ada", "lamp"));
    dk_stag_game_destroy(copy);
    assert_int_equal(
        dk_stag_read_state(dk_stag_game_rules(game), in_format_1, strlen(in_format_1), &copy, &err),
        DK_OK);
    assert_string_equal(state_text(copy, *state), without_context);
    dk_stag_game_destroy(copy);
    dk_stag_game_destroy(game);
}

static void a_damaged_state_is_refused(void **state) {
    static const char *const damage[][2] = {
        {"p 3 2", "p 1 2"}, {"p 3 2", "p 3 0"}, {"O'Neil", "ada"},  {"t 1 32768", "t 1 32770"},
        {"t 5 0", "t 6 0"}, {"t 5 0", "t 5 1"}, {"t 5 0", "t 3 0"}, {"t 5 0", "t 5 32768"},
        {"+ 0 3", "+ 0 0"}, {"- 0 4", "- 3 4"}, {"end", "end?"},    {"stag 2", "stag 0"},
        {"b 0", "b 1"},     {"i 2", "i 6"},     {"a look", "k 00"}, {"a look", "a \xff"},
        {"p 3 2 Ada\n", ""}};
    dk_stag_game *game = played_game(*state), *copy;
    const dk_stag_rules *rules = dk_stag_game_rules(game);
    dk_error err;
    for (size_t size = 0; size < strlen(saved); size++)
        assert_int_equal(dk_stag_read_state(rules, saved, size, &copy, &err), DK_ERR_BAD_CONTENT);
    for (size_t i = 0; i < DK_COUNT(damage); i++) {
        const char *text = replaced(*state, saved, damage[i][0], damage[i][1]);
        assert_int_equal(dk_stag_read_state(rules, text, strlen(text), &copy, &err),
                         DK_ERR_BAD_CONTENT);
    }
    assert_int_equal(dk_stag_read_state(rules, "stag 3 ?", 8, &copy, &err), DK_ERR_NEWER_FORMAT);
    dk_stag_game_destroy(game);
}

static const char *snapshot_text(dk_arena *arena) {
    dk_stag_game *game = played_game(arena);
    dk_buf json = dk_buf_in(arena);
    dk_json_object(&json, NULL);
    dk_stag_write_snapshot(game, &json);
    dk_json_end_object(&json);
    dk_stag_game_destroy(game);
    return dk_buf_text(&json);
}

static dk_status restore(dk_arena *arena, const char *text, dk_stag_game **out, dk_error *err) {
    const dk_node *snapshot;
    dk_file entities, actions;
    const dk_stag_rules *rules;
    dk_report report = {.arena = arena};
    DK_TRY(dk_node_parse(text, strlen(text), arena, &snapshot, err));
    DK_TRY(dk_stag_snapshot_files(snapshot, &entities, &actions, err));
    assert_int_equal(dk_stag_load(&entities, &actions, arena, &report, &rules), DK_OK);
    return dk_stag_read_snapshot(rules, snapshot, out, err);
}

static void a_snapshot_restores_the_whole_game(void **state) {
    dk_stag_game *game = NULL;
    dk_error err;
    assert_int_equal(restore(*state, snapshot_text(*state), &game, &err), DK_OK);
    assert_string_equal(state_text(game, *state), without_context);
    dk_stag_game_destroy(game);
}

static void an_impossible_snapshot_is_refused(void **state) {
    static const char *const damage[][3] = {
        {"\"format\":1,", "", "\"format\" is missing"},
        {"\"turn\":3", "\"turn\":-1", "\"turn\" must be a whole number from 0"},
        {"\"health\":2", "\"health\":101", "from 1 to 100"},
        {"\"health\":2", "\"health\":2,\"won\":1", "\"won\" must be"},
        {"\"health\":2", "\"health\":2,\"token_hash\":\"ab\"", "64 lower-case"},
        {"\"O'Neil\"", "\"ADA\"", "player \"ADA\" is listed twice"},
        {"\"O'Neil\"", "\"a:b\"", "not a legal name"},
        {"\"location\":\"cave\"", "\"location\":\"lamp\"", "\"lamp\" is no location"},
        {"\"inventory\":[]", "\"inventory\":[\"lamp\"]", "\"lamp\" is listed twice"},
        {"\"inventory\":[]", "\"inventory\":[\"wall\"]", "cannot be carried"},
        {"\"inventory\":[]", "\"inventory\":[7]", "\"7\" is no artefact"},
        {"\"inventory\":[]", "\"inventory\":{}", "must be an array"},
        {"[\"wall\"]", "[]", "\"wall\" is not listed"},
        {"[\"cave\"]", "[\"hall\"]", "to itself"},
        {"\"name\":\"yard\"", "\"name\":\"cave\"", "\"cave\" is listed twice"}};
    const char *good = snapshot_text(*state);
    dk_stag_game *game;
    dk_error err;
    for (size_t i = 0; i < DK_COUNT(damage); i++) {
        const char *text = replaced(*state, good, damage[i][0], damage[i][1]);
        assert_int_equal(restore(*state, text, &game, &err), DK_ERR_BAD_CONTENT);
        assert_contains(err.cause, damage[i][2]);
    }
    assert_int_equal(restore(*state, "{\"format\":2}", &game, &err), DK_ERR_NEWER_FORMAT);
}

static void the_graph_is_dot_of_the_present_world(void **state) {
    dk_stag_game *game = played_game(*state);
    dk_buf dot = dk_buf_in(*state);
    dk_stag_write_graph(game, &dot);
    dk_stag_game_destroy(game);
    const char *text = dk_buf_text(&dot);
    assert_contains(text, "\"hall\" -> \"cave\"");
    assert_null(strstr(text, "\"hall\" -> \"yard\""));
    assert_contains(text, "O&#39;Neil");
    Agraph_t *graph = agmemread(text);
    assert_non_null(graph);
    assert_int_equal(agnnodes(graph), 4);
    assert_int_equal(agnedges(graph), 2);
    agclose(graph);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(a_state_is_read_back),
                                       ARENA_TEST(a_damaged_state_is_refused),
                                       ARENA_TEST(a_snapshot_restores_the_whole_game),
                                       ARENA_TEST(an_impossible_snapshot_is_refused),
                                       ARENA_TEST(the_graph_is_dot_of_the_present_world)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
