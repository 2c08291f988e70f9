/* A game's state as text, holding only what differs from the start. A record is a line:
 *
 *   stag FORMAT TURN           first
 *   p LOCATION HEALTH NAME     a player
 *   b LOCATION                 where that player came from       (b to k from format 2)
 *   i ENTITY, h ENTITY         what they mean by "it", and by "him" or "her"
 *   a COMMAND, q COMMAND       their last command; or one that waits for an answer
 *   w                          they have won
 *   k HASH                     their name is claimed by the token with this hash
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

static void put_number(dk_buf *out, const char *tag, int number) {
    dk_buf_put(out, tag);
    dk_buf_int(out, number);
    dk_buf_char(out, '\n');
}

static void put_text(dk_buf *out, const char *tag, const char *text) {
    dk_buf_put(out, tag);
    dk_buf_put(out, text);
    dk_buf_char(out, '\n');
}

static void write_player(const stag_player *player, dk_buf *out) {
    const stag_context *context = &player->context;
    put_record(out, "p ", player->location, player->health, ' ');
    put_text(out, "", player->name);
    if (player->came_from != STAG_STORE) put_number(out, "b ", player->came_from);
    if (context->it != STAG_NONE) put_number(out, "i ", context->it);
    if (context->person != STAG_NONE) put_number(out, "h ", context->person);
    if (*context->command) put_text(out, context->is_question ? "q " : "a ", context->command);
    if (player->has_won) dk_buf_put(out, "w\n");
    if (*player->token_hash) put_text(out, "k ", player->token_hash);
}

void dk_stag_write_state(const dk_stag_game *game, dk_buf *out) {
    put_record(out, "stag ", DK_STAG_STATE_FORMAT, game->turn, '\n');
    for (size_t i = 0; i < game->player_count; i++) write_player(&game->players[i], out);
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
        (size_t)dk_stag_find_player_as_written(game, name) < game->player_count)
        return DK_ERR_BAD_CONTENT;
    if (!dk_stag_reserve(game, 1, 0)) return DK_ERR_NO_MEMORY;
    stag_player *player = dk_stag_join(game, name);
    player->location = (stag_place)location;
    player->health = (uint8_t)health;
    in->at = end + 1;
    return DK_OK;
}

/* The rest of the line, or NULL if it has no end. */
static const char *take_line(stag_state_cursor *in, size_t *size) {
    const char *line = in->at, *end = memchr(line, '\n', (size_t)(in->end - line));
    if (!end) return NULL;
    *size = (size_t)(end - line);
    in->at = end + 1;
    return line;
}

static bool read_entity(stag_state_cursor *in, const dk_stag_rules *rules, int16_t *out) {
    const int64_t entity = take_number(in, "\n");
    *out = (int16_t)entity;
    return is_entity(rules, entity);
}

static bool read_command(stag_state_cursor *in, stag_context *context, bool is_question) {
    size_t size;
    const char *line = take_line(in, &size);
    if (!line || size > STAG_RECALLED_BYTES || !dk_utf8_valid(line, size)) return false;
    memcpy(context->command, line, size);
    context->command[size] = '\0';
    context->is_question = is_question;
    return true;
}

/* A record about the last player read. */
static bool read_detail(stag_state_cursor *in, const dk_stag_rules *rules, stag_player *player) {
    if (take(in, "b ")) {
        const int64_t location = take_number(in, "\n");
        player->came_from = (stag_place)location;
        return is_location(rules, location);
    }
    if (take(in, "i ")) return read_entity(in, rules, &player->context.it);
    if (take(in, "h ")) return read_entity(in, rules, &player->context.person);
    if (take(in, "a ")) return read_command(in, &player->context, false);
    if (take(in, "q ")) return read_command(in, &player->context, true);
    if (take(in, "w\n")) return player->has_won = true;
    size_t size;
    const char *hash = take(in, "k ") ? take_line(in, &size) : NULL;
    return hash && dk_stag_set_token_hash(player, hash, size);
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

static bool is_beyond_ascii(const dk_stag_rules *rules, int64_t entity) {
    const char *name = rules->entities[entity].name;
    while ((signed char)*name > 0) name++;
    return *name != '\0';
}

static dk_status read_path(stag_state_cursor *in, dk_stag_game *game, bool open) {
    const int64_t from = take_number(in, " ");
    const int64_t to = take_number(in, "\n");
    if (!is_location(game->rules, from) || !is_location(game->rules, to)) return DK_ERR_BAD_CONTENT;
    if (!dk_stag_reserve(game, 0, 1)) return DK_ERR_NO_MEMORY;
    if (dk_stag_set_path(game, (int)from, (int)to, open)) return DK_OK;
    /* A path that the rules now begin with was dropped, when the game was saved, if they wrote one
     * of its ends in another case outside ASCII. An action may have opened it. */
    const bool may_have_been_dropped =
        open && from != to &&
        (is_beyond_ascii(game->rules, from) || is_beyond_ascii(game->rules, to));
    return may_have_been_dropped ? DK_OK : DK_ERR_BAD_CONTENT;
}

static dk_status read_records(stag_state_cursor *in, dk_stag_game *game) {
    while (!take(in, "end")) {
        if (take(in, "p "))
            DK_TRY(read_player(in, game));
        else if (take(in, "t "))
            DK_TRY(read_thing(in, game));
        else if (take(in, "+ ") || take(in, "- "))
            DK_TRY(read_path(in, game, in->at[-2] == '+'));
        else if (!game->player_count ||
                 !read_detail(in, game->rules, &game->players[game->player_count - 1]))
            return DK_ERR_BAD_CONTENT;
    }
    for (size_t i = 0; i < game->player_count; i++) stag_note_win(game, (int)i);
    return in->at == in->end && game->path_count <= DK_MAX_STAG_PATHS ? DK_OK : DK_ERR_BAD_CONTENT;
}

dk_status dk_stag_read_state(const dk_stag_rules *rules, const char *text, size_t size,
                             dk_stag_game **out, dk_error *err) {
    stag_state_cursor in = {text, text + size};
    const int64_t format = take(&in, "stag ") ? take_number(&in, " ") : -1;
    if (format > DK_STAG_STATE_FORMAT)
        return DK_FAIL(err, DK_ERR_NEWER_FORMAT,
                       "the game was saved in format %lld, and this release reads up to %d",
                       (long long)format, DK_STAG_STATE_FORMAT);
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
