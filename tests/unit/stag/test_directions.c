/* Directions on paths. */
#include "stag/play.h"

#define ROOMS "subgraph { hall subgraph furniture { hatch } } subgraph { yard } subgraph { loft }"
#define OPEN_LOFT                                                                                  \
    "{`actions`: [{`triggers`: [`open`], `subjects`: [`hatch`], `produced`: [`loft`]}]}"

/* The last line of the reply to the last of the commands. */
static const char *exits_after(dk_arena *arena, const char *entities, const char *commands) {
    dk_stag_game *game = dk_stag_game_create(rules_of(arena, entities, OPEN_LOFT));
    const char *text = play(game, arena, "Ada", commands).text;
    dk_stag_game_destroy(game);
    return strstr(text, "You can go to: ") + strlen("You can go to: ");
}

static void look_shows_directions(void **state) {
    static const char *const cases[][3] = {
        {WORLD(ROOMS, "hall -> yard [direction=north] hall -> loft"), "look", "yard (north), loft"},
        {WORLD(ROOMS, "hall -> yard [Direction=` North-East `]"), "look", "yard (northeast)"},
        {WORLD(ROOMS, "edge [direction=w] hall -> yard"), "look", "yard (west)"},
        {WORLD(ROOMS, "hall -> yard -> hall [direction=n]"), "look", "yard (north)"},
        {WORLD(ROOMS, "hall -> yard -> hall [direction=n]"), "goto yard", "hall (south)"},
        {WORLD(ROOMS, "hall -> yard [direction=e] yard -> hall"), "goto yard", "hall (west)"},
        {WORLD(ROOMS, "hall -> yard [direction=e] yard -> hall [direction=e]"), "goto yard",
         "hall (east)"},
        {WORLD(ROOMS, "loft -> hall [direction=down]"), "open hatch;look", "loft (up)"},
        {WORLD(ROOMS, "loft -> hall [direction=s] hall -> yard [direction=n]"), "open hatch;look",
         "yard (north), loft"},
        {WORLD(ROOMS, "graph [a=b][direction=up] direction=up hall -> yard"), "look", "yard"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++)
        assert_string_equal(exits_after(*state, cases[i][0], cases[i][1]), cases[i][2]);
}

static void a_reply_has_directions_only_where_there_are_some(void **state) {
    dk_stag_game *game = dk_stag_game_create(
        rules_of(*state, WORLD(ROOMS, "hall -> yard [direction=n] yard -> loft"), NO_ACTIONS));
    dk_stag_reply reply = play(game, *state, "Ada", "look");
    const dk_node *location = dk_node_get(reply_json(game, *state, &reply), "location");
    assert_string_equal(dk_node_get(dk_node_get(location, "directions"), "yard")->text, "north");
    reply = play(game, *state, "Ada", "goto yard");
    location = dk_node_get(reply_json(game, *state, &reply), "location");
    assert_null(dk_node_get(location, "directions"));
    dk_stag_game_destroy(game);
}

static void a_doubtful_direction_is_a_warning(void **state) {
    static const char *const cases[][2] = {
        {WORLD(ROOMS, "hall -> yard [direction=left]"), "\"left\" is ignored"},
        {WORLD(ROOMS, "hall -> {yard loft} [direction=n]"), "two paths lead north from \"hall\""},
        {WORLD(ROOMS, "hall -> yard [direction=n] hall -> yard [direction=e]"),
         "keeps its first direction, north"}};
    for (size_t i = 0; i < DK_COUNT(cases); i++) {
        dk_report report = {.arena = *state};
        assert_non_null(try_rules(cases[i][0], NO_ACTIONS, &report));
        assert_int_equal(report.count, 1);
        assert_contains(report.problems[0].cause, cases[i][1]);
    }
}

static dk_status load_directions(dk_arena *arena, const void *context) {
    const dk_file entities = test_file("entities", WORLD(ROOMS, "hall -> yard [direction=n]")),
                  actions = test_file("actions", NO_ACTIONS);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    return dk_stag_load(&entities, &actions, arena, &report, &rules);
}

static void directions_survive_failed_allocations(void **state) {
    assert_survives_failed_allocations(load_directions, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(look_shows_directions),
                                       ARENA_TEST(a_reply_has_directions_only_where_there_are_some),
                                       ARENA_TEST(a_doubtful_direction_is_a_warning),
                                       cmocka_unit_test(directions_survive_failed_allocations)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
