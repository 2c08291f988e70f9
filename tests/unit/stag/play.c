#include "stag/play.h"

#include "delvekit/json.h"

static dk_file quoted_file(dk_arena *arena, const char *name, const char *text) {
    char *copy = dk_arena_text(arena, text);
    assert_non_null(copy);
    for (char *c = copy; (c = strchr(c, '`')) != NULL;) *c = '"';
    return test_file(name, copy);
}

const dk_stag_rules *try_rules(const char *entities, const char *actions, dk_report *report) {
    const dk_file first = quoted_file(report->arena, "entities", entities);
    const dk_file second = quoted_file(report->arena, "actions", actions);
    const dk_stag_rules *rules = NULL;
    const dk_status status = dk_stag_load(&first, &second, report->arena, report, &rules);
    assert_int_equal(status, rules ? DK_OK : DK_ERR_BAD_CONTENT);
    assert_int_equal(status, dk_report_status(report));
    return rules;
}

static void assert_no_errors(const dk_report *report) {
    dk_error err;
    if (dk_report_first_error(report, &err) != DK_OK) fail_msg("line %d: %s", err.line, err.cause);
}

const dk_stag_rules *rules_of(dk_arena *arena, const char *entities, const char *actions) {
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules = try_rules(entities, actions, &report);
    assert_no_errors(&report);
    return rules;
}

const dk_stag_rules *rules_in(dk_arena *arena, const char *folder) {
    const dk_folder files = test_read_folder(arena, folder);
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules = NULL;
    dk_stag_load_folder(&files, arena, &report, &rules);
    assert_no_errors(&report);
    return rules;
}

static dk_stag_reply send(dk_stag_game *game, dk_arena *arena, const char *player,
                          const char *command, bool strict) {
    const dk_stag_play_options options = {.strict = strict, .with_sights = true};
    const dk_stag_input input = {player, command, strlen(player), strlen(command)};
    dk_stag_reply reply;
    dk_error err;
    assert_int_equal(dk_stag_play(game, &input, &options, arena, &reply, &err), DK_OK);
    assert_true(*reply.text);
    return reply;
}

dk_stag_reply say(dk_stag_game *game, dk_arena *arena, const char *player, const char *command) {
    return send(game, arena, player, command, false);
}

dk_stag_reply say_strictly(dk_stag_game *game, dk_arena *arena, const char *player,
                           const char *command) {
    return send(game, arena, player, command, true);
}

dk_stag_reply play(dk_stag_game *game, dk_arena *arena, const char *player, const char *commands) {
    for (const char *at = commands;; at++) {
        const char *command = dk_arena_copy(arena, at, strcspn(at, ";"));
        const dk_stag_reply reply = say(game, arena, player, command);
        if (reply.reason != DK_STAG_DONE) fail_msg("%s: %s", command, reply.text);
        at += strlen(command);
        if (!*at) return reply;
    }
}

const dk_node *reply_json(const dk_stag_game *game, dk_arena *arena, const dk_stag_reply *reply) {
    dk_buf json = dk_buf_in(arena);
    dk_json_object(&json, NULL);
    dk_stag_write_reply(game, reply, &json);
    dk_stag_write_commands(game, reply, &json);
    dk_json_end_object(&json);
    return test_parse_json(&json);
}

bool has_reached(dk_stag_game *game, dk_arena *arena, const char *player, const char *goal) {
    const char *here = play(game, arena, player, "look").text;
    const size_t length = strlen(goal);
    if (strncmp(here, goal, length) == 0 && strchr(":\n", here[length])) return true;
    const char *held = play(game, arena, player, "inventory").text;
    for (const char *line = held; (line = strstr(line, "\n  ")) != NULL;) {
        line += 3;
        if (strncmp(line, goal, length) == 0 && strchr(":\n", line[length])) return true;
    }
    return false;
}

void assert_solution_works(const dk_stag_game *game, dk_arena *arena, const char *player,
                           const dk_stag_solution *solution) {
    assert_int_equal(solution->verdict, DK_STAG_SOLVABLE);
    dk_stag_game *copy = dk_stag_game_clone(game);
    for (size_t i = 0; i < solution->count; i++) play(copy, arena, player, solution->commands[i]);
    assert_true(has_reached(copy, arena, player, solution->goal));
    dk_stag_game_destroy(copy);
}

const char *state_text(const dk_stag_game *game, dk_arena *arena) {
    dk_buf text = dk_buf_in(arena);
    dk_stag_write_state(game, &text);
    return dk_buf_text(&text);
}

const char *world_text(const dk_stag_game *game, dk_arena *arena) {
    dk_buf json = dk_buf_in(arena);
    dk_stag_write_snapshot(game, &json);
    char *world = strstr(dk_buf_text(&json), "\"players\"");
    *strstr(world, "\"entities\"") = '\0';
    return world;
}
