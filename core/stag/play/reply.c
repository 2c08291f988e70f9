/* A reply as JSON. */
#include "delvekit/json.h"
#include "stag/play/interpreter.h"

/* Ample for any game that people play. One built to be slow gets a shorter list of commands. */
enum { MAX_LISTING_WORK = 2000000 };

static void write_things(const dk_stag_game *game, int place, stag_kind kind, dk_buf *out) {
    const size_t count = game->rules->entity_count;
    for (size_t i = 0; (i = stag_next_thing(game, place, i)) < count; i++) {
        const stag_entity *entity = &game->rules->entities[i];
        if (entity->kind != kind) continue;
        dk_json_object(out, NULL);
        dk_buf_bytes(out, entity->json, entity->json_size);
        dk_json_end_object(out);
    }
}

/* An object from names of locations to directions, left out if no path has one. */
static void write_directions(const dk_stag_rules *rules, stag_exits exits, dk_buf *out) {
    bool any = false;
    for (size_t i = 0; i < exits.count && rules->directed_count; i++) {
        const int direction = dk_stag_direction_of(rules, exits.paths[i]);
        if (direction == STAG_NONE) continue;
        if (!any) dk_json_object(out, "directions");
        any = true;
        dk_json_string(out, rules->entities[stag_path_to(exits.paths[i])].name,
                       dk_stag_directions[direction].words[0]);
    }
    if (any) dk_json_end_object(out);
}

static void write_location(const stag_view *view, dk_buf *out) {
    static const char *const keys[] = {[STAG_ARTEFACT] = "artefacts",
                                       [STAG_FURNITURE] = "furniture",
                                       [STAG_CHARACTER] = "characters"};
    const dk_stag_game *game = view->game;
    const stag_entity *entities = game->rules->entities;
    dk_json_object(out, "location");
    dk_buf_bytes(out, entities[view->location].json, entities[view->location].json_size);
    for (stag_kind kind = STAG_ARTEFACT; kind < STAG_KINDS; kind++) {
        dk_json_array(out, keys[kind]);
        write_things(game, view->location, kind, out);
        dk_json_end_array(out);
    }
    dk_json_array(out, "players");
    for (size_t i = 0; i < game->player_count; i++)
        if (game->players[i].location == view->location && (int)i != view->player)
            dk_json_string(out, NULL, game->players[i].name);
    dk_json_end_array(out);
    dk_json_array(out, "paths");
    const stag_exits exits = dk_stag_exits(game, view->location);
    for (size_t i = 0; i < exits.count; i++)
        dk_json_string(out, NULL, entities[stag_path_to(exits.paths[i])].name);
    dk_json_end_array(out);
    write_directions(game->rules, exits, out);
    dk_json_end_object(out);
}

void dk_stag_write_reply(const dk_stag_game *game, const dk_stag_reply *reply, dk_buf *out) {
    dk_json_string(out, "player", reply->player);
    dk_json_bool(out, "ok", reply->reason == DK_STAG_DONE);
    if (reply->reason != DK_STAG_DONE)
        dk_json_string(out, "reason", dk_stag_reason_code(reply->reason));
    if (reply->died) dk_json_bool(out, "died", true);
    if (reply->won) dk_json_bool(out, "won", true);
    dk_json_string(out, "text", reply->text);
    dk_json_int(out, "turn", reply->turn);
    if (reply->player_index < 0) return;
    const stag_view view = dk_stag_view(game, reply->player_index);
    dk_json_int(out, "health", view.health);
    dk_json_array(out, "inventory");
    write_things(game, STAG_HELD + view.player, STAG_ARTEFACT, out);
    dk_json_end_array(out);
    write_location(&view, out);
}

static void write_move(const dk_stag_rules *rules, stag_move move, int trigger, dk_buf *out) {
    char command[DK_MAX_COMMAND_BYTES + 1];
    dk_stag_format_move(rules, move, trigger, command);
    dk_json_string(out, NULL, command);
}

static void write_targets(const stag_view *view, stag_verb verb, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    const stag_builtin *builtin = stag_builtin_of(rules, verb);
    for (int i = 0, count = (int)rules->entity_count; i < count; i++)
        if (!builtin->check || builtin->check(view, i) == DK_STAG_DONE)
            write_move(rules, (stag_move){verb, i}, STAG_NONE, out);
}

static void write_builtins(const stag_view *view, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    for (stag_verb verb = 0; verb <= STAG_DROP; verb++) {
        const stag_builtin *builtin = rules->builtins[verb];
        if (builtin->takes_target)
            write_targets(view, verb, out);
        else if (stag_check_builtin(view, (stag_move){verb, STAG_NONE}) == DK_STAG_DONE)
            dk_json_string(out, NULL, rules->builtin_words[verb]);
    }
}

/* False if it had to stop before the last one. */
static bool write_actions(const stag_view *view, dk_buf *out) {
    const dk_stag_rules *rules = view->game->rules;
    for (size_t i = 0, work = 0; i < rules->action_count; i++) {
        const stag_action *action = &rules->actions[i];
        if (!dk_stag_can_perform(view, action) || !dk_stag_paths_fit(view, action)) continue;
        if (work >= MAX_LISTING_WORK) return false;
        const int trigger = dk_stag_unambiguous_trigger(view, (int)i, &work);
        if (trigger != STAG_NONE) write_move(rules, (stag_move){STAG_ACT, (int)i}, trigger, out);
    }
    return true;
}

void dk_stag_write_commands(const dk_stag_game *game, const dk_stag_reply *reply, dk_buf *out) {
    bool is_whole = true;
    dk_json_array(out, "commands");
    if (reply->player_index >= 0) {
        const stag_view view = dk_stag_view(game, reply->player_index);
        write_builtins(&view, out);
        is_whole = write_actions(&view, out);
    }
    dk_json_end_array(out);
    if (!is_whole) dk_json_bool(out, "commands_incomplete", true);
}
