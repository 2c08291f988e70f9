#include "tcp/line.h"

#include "delvekit/text.h"
#include "games/games.h"

enum { MAX_TRANSCRIBED_TURNS = 1000 };

static void write_text(dk_call *call, const dk_stag_game *game, const dk_stag_reply *reply) {
    dk_buf_put(&call->out, reply->text);
    dk_buf_char(&call->out, '\n');
}

static void write_token(dk_call *call, const char *player, const char *token) {
    dk_buf_printf(&call->out, "From now on, play as %s#%s\n", player, token);
}

/* Takes the token, if there is one, off the end of the first `*size` bytes of `who`. */
static dk_status take_token(dk_call *call, const char *who, size_t *size, const char **token) {
    *token = NULL;
    size_t end = *size;
    while (end && who[end - 1] == ' ') end--;
    if (end <= DK_TOKEN_DIGITS || who[end - DK_TOKEN_DIGITS - 1] != '#') return DK_OK;
    *size = end - DK_TOKEN_DIGITS - 1;
    *token = dk_arena_copy(call->arena, who + *size + 1, DK_TOKEN_DIGITS);
    return *token ? DK_OK : DK_FAIL_MEMORY(&call->err);
}

static dk_status play(dk_call *call, const char *line, size_t size) {
    dk_move move = {.input = dk_stag_split_line(line, size),
                    .options = {.strict = call->service->settings.strict},
                    .write_reply = write_text};
    DK_TRY(take_token(call, move.input.player, &move.input.player_size, &move.options.token));
    return dk_games_play(call, DK_DEFAULT_GAME, &move);
}

static dk_status transcribe(dk_call *call, char *who, dk_transcript_form form, int64_t after) {
    dk_transcript_query query = {
        .player = who, .form = form, .after = after, .max_turns = MAX_TRANSCRIBED_TURNS};
    size_t size = strlen(who);
    DK_TRY(take_token(call, who, &size, &query.token));
    who[size] = '\0';
    return dk_games_transcribe(call, DK_DEFAULT_GAME, &query);
}

/* Ends the first word, and gives what follows it. */
static char *cut_word(char *text) {
    char *rest = text + strcspn(text, " ");
    if (*rest) *rest++ = '\0';
    return rest;
}

dk_status dk_tcp_handle_line(dk_call *call, const char *line, size_t size) {
    if (size > DK_MAX_TCP_LINE_BYTES)
        return DK_FAIL(&call->err, DK_ERR_TOO_LARGE, "a line may be at most %d bytes long",
                       DK_MAX_TCP_LINE_BYTES);
    if (!size || *line != '/' || memchr(line, ':', size) || memchr(line, '\0', size))
        return play(call, line, size);
    char *request = dk_arena_copy(call->arena, line, size);
    if (!request) return DK_FAIL_MEMORY(&call->err);
    char *rest = cut_word(request);
    if (strcmp(request, "/claim") == 0)
        return dk_games_claim(call, DK_DEFAULT_GAME, &(dk_claim){rest, write_token});
    if (strcmp(request, "/transcript") == 0) return transcribe(call, rest, DK_TRANSCRIPT_TEXT, 0);
    char *who = cut_word(rest);
    int64_t turn;
    if (strcmp(request, "/heard") == 0 && dk_parse_int(rest, &turn) && turn >= 0)
        return transcribe(call, who, DK_TRANSCRIPT_HEARD, turn);
    return DK_FAIL(&call->err, DK_ERR_MALFORMED,
                   "a line is NAME: COMMAND, /claim NAME, /transcript NAME or /heard TURN NAME");
}
