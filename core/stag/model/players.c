/* Players: their names, joining, and claiming a name with a token. */
#include <nettle/memops.h>

#include "base/sha256.h"
#include "stag/model/game.h"
#include "stag/model/words.h"

bool dk_stag_player_name(const char *text, size_t size, char out[DK_MAX_PLAYER_NAME_BYTES + 1]) {
    for (; size && stag_is_space(*text); size--) text++;
    while (size && stag_is_space(text[size - 1])) size--;
    if (!size || size > DK_MAX_PLAYER_NAME_BYTES) return false;
    unsigned char bits = 0;
    for (size_t i = 0; i < size; i++) {
        const char c = text[i];
        bits |= (unsigned char)c;
        if (!stag_is_word_byte(c) && c != ' ' && c != '\'' && c != '.') return false;
        out[i] = c;
    }
    out[size] = '\0';
    return bits < 0x80 || dk_utf8_valid(text, size);
}

dk_status dk_stag_check_player_name(const char *text, char out[DK_MAX_PLAYER_NAME_BYTES + 1],
                                    dk_error *err) {
    if (dk_stag_player_name(text, strlen(text), out)) return DK_OK;
    return DK_FAIL(err, DK_ERR_BAD_OPTION,
                   "player must be 1 to %d bytes of letters, digits, spaces, ., ', - and _",
                   DK_MAX_PLAYER_NAME_BYTES);
}

int dk_stag_find_player_as_written(const dk_stag_game *game, const char *name) {
    size_t i = 0;
    while (i < game->player_count && !dk_stag_same_word(game->players[i].name, name)) i++;
    return (int)i;
}

static uint64_t fold_and_hash(const char *name, char folded[STAG_FOLDED_NAME_SIZE]) {
    dk_stag_fold_player_name(name, folded);
    return dk_hash(folded, strlen(folded), 0);
}

int dk_stag_find_player(const dk_stag_game *game, const char *name) {
    const int as_written = dk_stag_find_player_as_written(game, name);
    if ((size_t)as_written < game->player_count) return as_written;
    char wanted[STAG_FOLDED_NAME_SIZE], other[STAG_FOLDED_NAME_SIZE];
    const uint64_t hash = fold_and_hash(name, wanted);
    for (size_t i = 0; i < game->player_count; i++) {
        if (game->players[i].name_hash != hash) continue;
        dk_stag_fold_player_name(game->players[i].name, other);
        if (strcmp(wanted, other) == 0) return (int)i;
    }
    return (int)game->player_count;
}

stag_player *dk_stag_join(dk_stag_game *game, const char *name) {
    char folded[STAG_FOLDED_NAME_SIZE];
    stag_player *player = &game->players[game->player_count++];
    *player = (stag_player){.health = STAG_INITIAL_HEALTH,
                            .location = (stag_place)game->rules->start,
                            .came_from = STAG_STORE,
                            .name_hash = fold_and_hash(name, folded),
                            .context = {.it = STAG_NONE, .person = STAG_NONE}};
    memcpy(player->name, name, strlen(name));
    return player;
}

size_t dk_stag_player_count(const dk_stag_game *game) {
    return game->player_count;
}

dk_stag_player_info dk_stag_player_at(const dk_stag_game *game, int index) {
    const stag_player *player = &game->players[index];
    return (dk_stag_player_info){index, player->name, game->rules->entities[player->location].name};
}

/* Snapshots hold this hash, so it must never change. */
static void hash_token(const char *token, dk_sha256 *out) {
    static const char purpose[] = "delvekit player token:";
    dk_sha256_begin(out);
    dk_sha256_add(out, purpose, strlen(purpose));
    dk_sha256_add(out, token, strlen(token));
    dk_sha256_end(out);
}

dk_status dk_stag_check_token(const stag_player *player, const char *token, dk_error *err) {
    if (!*player->token_hash) return DK_OK;
    if (!token)
        return DK_FAIL(err, DK_ERR_FORBIDDEN, "the name \"%s\" is claimed, so its token is needed",
                       player->name);
    dk_sha256 hash;
    hash_token(token, &hash);
    if (memeql_sec(hash.hex, player->token_hash, DK_STAG_HASH_DIGITS)) return DK_OK;
    return DK_FAIL(err, DK_ERR_FORBIDDEN, "that is not the token of \"%s\"", player->name);
}

bool dk_stag_set_token_hash(stag_player *player, const char *text, size_t size) {
    if (size != DK_STAG_HASH_DIGITS) return false;
    memcpy(player->token_hash, text, size);
    return strspn(player->token_hash, "0123456789abcdef") == size;
}

dk_status dk_stag_identify(const dk_stag_game *game, const char *name, const char *token,
                           dk_stag_player_info *out, dk_error *err) {
    char trimmed[DK_MAX_PLAYER_NAME_BYTES + 1];
    DK_TRY(dk_stag_check_player_name(name, trimmed, err));
    const int index = dk_stag_find_player(game, trimmed);
    if ((size_t)index == game->player_count)
        return DK_FAIL(err, DK_ERR_NOT_FOUND, "no player called \"%s\" has joined this game",
                       trimmed);
    DK_TRY(dk_stag_check_token(&game->players[index], token, err));
    *out = dk_stag_player_at(game, index);
    return DK_OK;
}

dk_status dk_stag_claim(dk_stag_game *game, const char *name, const char *token,
                        dk_stag_player_info *out, dk_error *err) {
    char trimmed[DK_MAX_PLAYER_NAME_BYTES + 1];
    DK_TRY(dk_stag_check_player_name(name, trimmed, err));
    const int index = dk_stag_find_player(game, trimmed);
    if (index == DK_MAX_GAME_PLAYERS)
        return DK_FAIL(err, DK_ERR_LIMIT, "this game is full: it has %d players", index);
    if ((size_t)index == game->player_count) {
        if (!dk_stag_reserve(game, 1, 0)) return DK_FAIL_MEMORY(err);
        dk_stag_join(game, trimmed);
        stag_note_win(game, index);
    }
    stag_player *player = &game->players[index];
    if (*player->token_hash)
        return DK_FAIL(err, DK_ERR_CONFLICT, "the name \"%s\" is claimed already", player->name);
    dk_sha256 hash;
    hash_token(token, &hash);
    dk_stag_set_token_hash(player, hash.hex, DK_STAG_HASH_DIGITS);
    *out = dk_stag_player_at(game, index);
    return DK_OK;
}
