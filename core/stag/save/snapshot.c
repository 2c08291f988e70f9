/* A whole game as JSON: its two files, and by name where everything is now. Reading trusts nothing:
 * every thing must be in exactly one place, and every name must be of the right kind. */
#include "delvekit/json.h"
#include "stag/model/game.h"

#define BAD(err, ...) DK_FAIL(err, DK_ERR_BAD_CONTENT, "snapshot: " __VA_ARGS__)

enum { UNPLACED = STAG_HELD - 1 };

static void write_names_at(const dk_stag_game *game, const char *key, int place, dk_buf *out) {
    dk_json_array(out, key);
    for (size_t i = 0; (i = stag_next_thing(game, place, i)) < game->rules->entity_count; i++)
        dk_json_string(out, NULL, game->rules->entities[i].name);
    dk_json_end_array(out);
}

static void write_location(const dk_stag_game *game, int location, dk_buf *out) {
    const stag_entity *entities = game->rules->entities;
    dk_json_object(out, NULL);
    dk_json_string(out, "name", entities[location].name);
    write_names_at(game, "things", location, out);
    dk_json_array(out, "paths");
    const stag_exits exits = dk_stag_exits(game, location);
    for (size_t i = 0; i < exits.count; i++)
        dk_json_string(out, NULL, entities[stag_path_to(exits.paths[i])].name);
    dk_json_end_array(out);
    dk_json_end_object(out);
}

void dk_stag_write_snapshot(const dk_stag_game *game, dk_buf *out) {
    const dk_stag_rules *rules = game->rules;
    dk_json_int(out, "format", DK_STAG_FORMAT);
    dk_json_int(out, "turn", game->turn);
    if (rules->about.goal) dk_json_string(out, "goal", rules->about.goal);
    dk_json_array(out, "players");
    for (size_t i = 0; i < game->player_count; i++) {
        const stag_player *player = &game->players[i];
        dk_json_object(out, NULL);
        dk_json_string(out, "name", player->name);
        dk_json_string(out, "location", rules->entities[player->location].name);
        dk_json_int(out, "health", player->health);
        write_names_at(game, "inventory", STAG_HELD + (int)i, out);
        if (player->has_won) dk_json_bool(out, "won", true);
        if (*player->token_hash) dk_json_string(out, "token_hash", player->token_hash);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
    dk_json_array(out, "locations");
    for (size_t i = 0; i < rules->entity_count; i++)
        if (rules->entities[i].kind == STAG_LOCATION) write_location(game, (int)i, out);
    dk_json_end_array(out);
    write_names_at(game, "store", STAG_STORE, out);
    dk_json_string(out, "entities", rules->about.entities);
    dk_json_string(out, "actions", rules->about.actions);
}

static dk_status member(const dk_node *object, const char *key, dk_node_type type,
                        const dk_node **out, dk_error *err) {
    *out = dk_node_get(object, key);
    if (!*out) return BAD(err, "\"%s\" is missing", key);
    if ((*out)->type == type) return DK_OK;
    return BAD(err, "\"%s\" must be %s, got %s", key, dk_node_type_name(type),
               dk_node_type_name((*out)->type));
}

static dk_status number(const dk_node *object, const char *key, int64_t min, int64_t max,
                        int64_t *out, dk_error *err) {
    const dk_node *node;
    DK_TRY(member(object, key, DK_NODE_NUMBER, &node, err));
    if (dk_node_int(node, out) && *out >= min && *out <= max) return DK_OK;
    return BAD(err, "\"%s\" must be a whole number from %lld to %lld, got %.40s", key,
               (long long)min, (long long)max, node->text);
}

static dk_status check_format(const dk_node *snapshot, dk_error *err) {
    if (!snapshot || snapshot->type != DK_NODE_OBJECT) return BAD(err, "it must be an object");
    int64_t format;
    DK_TRY(number(snapshot, "format", 1, INT64_MAX, &format, err));
    if (format <= DK_STAG_FORMAT) return DK_OK;
    return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                   "the snapshot is in format %lld, and this release reads up to %d",
                   (long long)format, DK_STAG_FORMAT);
}

static dk_status take_file(const dk_node *snapshot, const char *key, dk_file *out, dk_error *err) {
    const dk_node *text;
    DK_TRY(member(snapshot, key, DK_NODE_STRING, &text, err));
    *out = (dk_file){.name = key, .path = key, .data = text->text, .size = text->length};
    return DK_OK;
}

dk_status dk_stag_snapshot_files(const dk_node *snapshot, dk_file *entities, dk_file *actions,
                                 dk_error *err) {
    DK_TRY(check_format(snapshot, err));
    DK_TRY(take_file(snapshot, "entities", entities, err));
    return take_file(snapshot, "actions", actions, err);
}

static dk_status entity(const dk_stag_rules *rules, const dk_node *name, bool is_location, int *out,
                        dk_error *err) {
    const bool is_text = name->type == DK_NODE_STRING && strlen(name->text) == name->length;
    *out = is_text ? dk_stag_find_entity(rules, name->text) : STAG_NONE;
    if (*out != STAG_NONE && (rules->entities[*out].kind == STAG_LOCATION) == is_location)
        return DK_OK;
    return BAD(err, "\"%.100s\" is no %s in this game", name->text,
               is_location ? "location" : "artefact, furniture or character");
}

static dk_status place_once(dk_stag_game *game, int placed, int place, dk_error *err) {
    const stag_entity *about = &game->rules->entities[placed];
    if (game->places[placed] != UNPLACED) return BAD(err, "\"%s\" is listed twice", about->name);
    if (stag_is_held(place) && about->kind != STAG_ARTEFACT)
        return BAD(err, "\"%s\" is %s, and cannot be carried", about->name,
                   dk_stag_kind_noun(about->kind));
    game->places[placed] = (stag_place)place;
    return DK_OK;
}

static dk_status read_things(dk_stag_game *game, const dk_node *object, const char *key, int place,
                             dk_error *err) {
    const dk_node *names;
    DK_TRY(member(object, key, DK_NODE_ARRAY, &names, err));
    for (size_t i = 0; i < names->count; i++) {
        int thing;
        DK_TRY(entity(game->rules, &names->items[i], false, &thing, err));
        DK_TRY(place_once(game, thing, place, err));
    }
    return DK_OK;
}

static dk_status read_standing(stag_player *player, const dk_node *object, dk_error *err) {
    const dk_node *node;
    if (dk_node_get(object, "won")) {
        DK_TRY(member(object, "won", DK_NODE_BOOL, &node, err));
        player->has_won = strcmp(node->text, "true") == 0;
    }
    if (!dk_node_get(object, "token_hash")) return DK_OK;
    DK_TRY(member(object, "token_hash", DK_NODE_STRING, &node, err));
    if (dk_stag_set_token_hash(player, node->text, node->length)) return DK_OK;
    return BAD(err, "\"token_hash\" must be %d lower-case hexadecimal digits", DK_STAG_HASH_DIGITS);
}

static dk_status read_player(dk_stag_game *game, const dk_node *object, dk_error *err) {
    const dk_node *written, *where;
    int location;
    int64_t health;
    DK_TRY(member(object, "name", DK_NODE_STRING, &written, err));
    DK_TRY(member(object, "location", DK_NODE_STRING, &where, err));
    DK_TRY(entity(game->rules, where, true, &location, err));
    DK_TRY(number(object, "health", 1, game->rules->max_health, &health, err));
    char name[DK_MAX_PLAYER_NAME_BYTES + 1];
    if (!dk_stag_player_name(written->text, written->length, name))
        return BAD(err, "\"%.100s\" is not a legal name for a player", written->text);
    const int index = dk_stag_find_player_as_written(game, name);
    if ((size_t)index < game->player_count) return BAD(err, "player \"%s\" is listed twice", name);
    if (index == DK_MAX_GAME_PLAYERS) return BAD(err, "a game may have at most %d players", index);
    if (!dk_stag_reserve(game, 1, 0)) return DK_FAIL_MEMORY(err);
    stag_player *player = dk_stag_join(game, name);
    player->location = (stag_place)location;
    player->health = (uint8_t)health;
    DK_TRY(read_standing(player, object, err));
    DK_TRY(read_things(game, object, "inventory", STAG_HELD + index, err));
    stag_note_win(game, index);
    return DK_OK;
}

/* Leaves the paths unsorted. */
static dk_status read_location(dk_stag_game *game, const dk_node *object, dk_error *err) {
    const dk_node *name, *paths;
    int from, to;
    DK_TRY(member(object, "name", DK_NODE_STRING, &name, err));
    DK_TRY(entity(game->rules, name, true, &from, err));
    DK_TRY(place_once(game, from, from, err));
    DK_TRY(member(object, "paths", DK_NODE_ARRAY, &paths, err));
    if (game->path_count + paths->count > DK_MAX_STAG_PATHS)
        return BAD(err, "a game may have at most %d paths", DK_MAX_STAG_PATHS);
    if (!dk_stag_reserve(game, 0, paths->count)) return DK_FAIL_MEMORY(err);
    for (size_t i = 0; i < paths->count; i++) {
        DK_TRY(entity(game->rules, &paths->items[i], true, &to, err));
        if (to == from) return BAD(err, "a path leads from \"%s\" to itself", name->text);
        game->paths[game->path_count++] = stag_path_between(from, to);
    }
    return read_things(game, object, "things", from, err);
}

static dk_status read_game(dk_stag_game *game, const dk_node *snapshot, dk_error *err) {
    const dk_stag_rules *rules = game->rules;
    const dk_node *players, *locations;
    DK_TRY(number(snapshot, "turn", 0, DK_MAX_GAME_TURN, &game->turn, err));
    DK_TRY(member(snapshot, "players", DK_NODE_ARRAY, &players, err));
    DK_TRY(member(snapshot, "locations", DK_NODE_ARRAY, &locations, err));
    for (size_t i = 0; i < rules->entity_count; i++) game->places[i] = UNPLACED;
    game->path_count = 0;
    for (size_t i = 0; i < players->count; i++) DK_TRY(read_player(game, &players->items[i], err));
    for (size_t i = 0; i < locations->count; i++)
        DK_TRY(read_location(game, &locations->items[i], err));
    DK_TRY(read_things(game, snapshot, "store", STAG_STORE, err));
    game->path_count = dk_stag_sort_paths(game->paths, game->path_count);
    for (size_t i = 0; i < rules->entity_count; i++)
        if (game->places[i] == UNPLACED)
            return BAD(err, "\"%s\" is not listed", rules->entities[i].name);
    return DK_OK;
}

dk_status dk_stag_read_snapshot(const dk_stag_rules *rules, const dk_node *snapshot,
                                dk_stag_game **out, dk_error *err) {
    DK_TRY(check_format(snapshot, err));
    dk_stag_game *game = dk_stag_game_create(rules);
    if (!game) return DK_FAIL_MEMORY(err);
    const dk_status status = read_game(game, snapshot, err);
    if (status == DK_OK)
        *out = game;
    else
        dk_stag_game_destroy(game);
    return status;
}
