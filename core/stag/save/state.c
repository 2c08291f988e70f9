/* A game's state as text, holding only what differs from the start. A record is a line:
 *
 *   stag FORMAT TURN           first
 *   p LOCATION HEALTH NAME     a player
 *   t ENTITY PLACE             a thing that has moved
 *   + FROM TO, - FROM TO       a path that has opened or closed
 *   end                        last, so that a text cut short is noticed
 */
#include "stag/model/game.h"

typedef struct stag_state_cursor {
    const char *at, *end;
} stag_state_cursor;

static void put_record(dk_buf *out, const char *tag, int64_t first, int64_t second, char ending) {
    dk_buf_put(out, tag);
    dk_buf_int(out, first);
    dk_buf_char(out, ' ');
    dk_buf_int(out, second);
    dk_buf_char(out, ending);
}

static void write_path_changes(const dk_stag_game *game, dk_buf *out) {
    const dk_stag_rules *rules = game->rules;
    for (size_t i = 0, k = 0; i < rules->path_count || k < game->path_count;) {
        const stag_path first = i < rules->path_count ? rules->paths[i] : UINT32_MAX;
        const stag_path now = k < game->path_count ? game->paths[k] : UINT32_MAX;
        if (first < now) put_record(out, "- ", stag_path_from(first), stag_path_to(first), '\n');
        if (now < first) put_record(out, "+ ", stag_path_from(now), stag_path_to(now), '\n');
        i += first <= now;
        k += now <= first;
    }
}

void dk_stag_write_state(const dk_stag_game *game, dk_buf *out) {
    put_record(out, "stag ", DK_STAG_FORMAT, game->turn, '\n');
    for (size_t i = 0; i < game->player_count; i++) {
        const stag_player *player = &game->players[i];
        put_record(out, "p ", player->location, player->health, ' ');
        dk_buf_put(out, player->name);
        dk_buf_char(out, '\n');
    }
    for (size_t i = 0; i < game->rules->entity_count; i++)
        if (game->places[i] != game->rules->entities[i].initial_place)
            put_record(out, "t ", (int64_t)i, game->places[i], '\n');
    write_path_changes(game, out);
    dk_buf_put(out, "end");
}

static bool take(stag_state_cursor *in, const char *text) {
    const size_t length = strlen(text);
    if ((size_t)(in->end - in->at) < length || memcmp(in->at, text, length) != 0) return false;
    in->at += length;
    return true;
}

/* The number before `ending`, or -1. */
static int64_t take_number(stag_state_cursor *in, const char *ending) {
    const char *start = in->at;
    int64_t value = 0;
    while (in->at < in->end && in->at - start < 18 && *in->at >= '0' && *in->at <= '9')
        value = value * 10 + (*in->at++ - '0');
    return in->at > start && take(in, ending) ? value : -1;
}

static bool is_entity(const dk_stag_rules *rules, int64_t number) {
    return number >= 0 && (size_t)number < rules->entity_count;
}

static bool is_location(const dk_stag_rules *rules, int64_t number) {
    return is_entity(rules, number) && rules->entities[number].kind == STAG_LOCATION;
}

static dk_status read_player(stag_state_cursor *in, dk_stag_game *game) {
    const int64_t location = take_number(in, " ");
    const int64_t health = take_number(in, " ");
    const char *end = memchr(in->at, '\n', (size_t)(in->end - in->at));
    char name[DK_MAX_PLAYER_NAME_BYTES + 1];
    if (!is_location(game->rules, location) || health < 1 || health > game->rules->max_health ||
        !end || !dk_stag_player_name(in->at, (size_t)(end - in->at), name) ||
        game->player_count == DK_MAX_GAME_PLAYERS ||
        (size_t)dk_stag_find_player(game, name) < game->player_count)
        return DK_ERR_BAD_CONTENT;
    if (!dk_stag_reserve(game, 1, 0)) return DK_ERR_NO_MEMORY;
    stag_player *player = dk_stag_join(game, name);
    player->location = (stag_place)location;
    player->health = (uint8_t)health;
    in->at = end + 1;
    return DK_OK;
}

static dk_status read_thing(stag_state_cursor *in, dk_stag_game *game) {
    const dk_stag_rules *rules = game->rules;
    const int64_t thing = take_number(in, " ");
    const int64_t place = take_number(in, "\n");
    if (!is_entity(rules, thing) || is_location(rules, thing)) return DK_ERR_BAD_CONTENT;
    const bool is_carried = rules->entities[thing].kind == STAG_ARTEFACT && place >= STAG_HELD &&
                            (size_t)(place - STAG_HELD) < game->player_count;
    if (!is_carried && place != STAG_STORE && !is_location(rules, place)) return DK_ERR_BAD_CONTENT;
    game->places[thing] = (stag_place)place;
    return DK_OK;
}

static dk_status read_path(stag_state_cursor *in, dk_stag_game *game, bool open) {
    const int64_t from = take_number(in, " ");
    const int64_t to = take_number(in, "\n");
    if (!is_location(game->rules, from) || !is_location(game->rules, to)) return DK_ERR_BAD_CONTENT;
    if (!dk_stag_reserve(game, 0, 1)) return DK_ERR_NO_MEMORY;
    return dk_stag_set_path(game, (int)from, (int)to, open) ? DK_OK : DK_ERR_BAD_CONTENT;
}

static dk_status read_records(stag_state_cursor *in, dk_stag_game *game) {
    while (!take(in, "end")) {
        if (take(in, "p "))
            DK_TRY(read_player(in, game));
        else if (take(in, "t "))
            DK_TRY(read_thing(in, game));
        else if (take(in, "+ ") || take(in, "- "))
            DK_TRY(read_path(in, game, in->at[-2] == '+'));
        else
            return DK_ERR_BAD_CONTENT;
    }
    return in->at == in->end && game->path_count <= DK_MAX_STAG_PATHS ? DK_OK : DK_ERR_BAD_CONTENT;
}

dk_status dk_stag_read_state(const dk_stag_rules *rules, const char *text, size_t size,
                             dk_stag_game **out, dk_error *err) {
    stag_state_cursor in = {text, text + size};
    const int64_t format = take(&in, "stag ") ? take_number(&in, " ") : -1;
    if (format > DK_STAG_FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                       "the game was saved in format %lld, and this release reads up to %d",
                       (long long)format, DK_STAG_FORMAT);
    dk_stag_game *game = dk_stag_game_create(rules);
    if (!game) return DK_FAIL_MEMORY(err);
    game->turn = take_number(&in, "\n");
    const dk_status status =
        format >= 1 && game->turn >= 0 ? read_records(&in, game) : DK_ERR_BAD_CONTENT;
    if (status == DK_OK) {
        *out = game;
        return DK_OK;
    }
    dk_stag_game_destroy(game);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    return DK_FAIL(err, DK_ERR_BAD_CONTENT, "the saved game is damaged near byte %td",
                   in.at - text);
}
