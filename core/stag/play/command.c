/* One command, from start to end. Everything that can fail comes before the first change. */
#include "delvekit/text.h"
#include "stag/play/interpreter.h"

const char *dk_stag_reason_code(dk_stag_reason reason) {
#define AS_CODE(id, code) code,
    static const char *const codes[] = {"ok", DK_STAG_REASONS(AS_CODE)};
#undef AS_CODE
    return codes[reason];
}

dk_stag_input dk_stag_split_line(const char *line, size_t size) {
    const char *colon = size ? memchr(line, ':', size) : NULL;
    if (!colon) return (dk_stag_input){.player = "", .command = line, .command_size = size};
    const char *command = colon + 1, *end = line + size;
    while (command < end && stag_is_space(*command)) command++;
    while (command < end && stag_is_space(end[-1])) end--;
    return (dk_stag_input){line, command, (size_t)(colon - line), (size_t)(end - command)};
}

static dk_status refuse_player(const dk_stag_game *game, const dk_stag_input *input,
                               dk_stag_reason reason, dk_arena *arena, dk_stag_reply *out,
                               dk_error *err) {
    dk_buf text = dk_buf_in(arena);
    if (reason == DK_STAG_GAME_FULL)
        dk_buf_printf(&text, "This game is full: it has %d players.", DK_MAX_GAME_PLAYERS);
    else if (!input->player_size)
        dk_buf_put(&text, "Say who you are, as in \"Ada: look\".");
    else
        dk_buf_printf(
            &text, "A player's name must be 1 to %d bytes of letters, digits, spaces, ', - and _.",
            DK_MAX_PLAYER_NAME_BYTES);
    const size_t shown = input->player_size < DK_MAX_PLAYER_NAME_BYTES ? input->player_size
                                                                       : DK_MAX_PLAYER_NAME_BYTES;
    *out = (dk_stag_reply){.reason = reason, .turn = game->turn, .player_index = -1};
    out->text = dk_buf_text(&text);
    out->player = dk_arena_copy(arena, shown ? input->player : "", shown);
    return out->text && out->player ? DK_OK : DK_FAIL_MEMORY(err);
}

static bool is_text(const char *command, size_t size) {
    if (size > DK_MAX_COMMAND_BYTES) return false;
    size_t plain = 0;
    while (plain < size && (signed char)command[plain] > 0) plain++;
    return plain == size || (!memchr(command, '\0', size) && dk_utf8_valid(command, size));
}

static stag_decision interpret(const stag_view *view, const dk_stag_input *input, dk_buf *text) {
    stag_scan scan;
    stag_decision decision = {.reason = DK_STAG_BAD_COMMAND};
    if (is_text(input->command, input->command_size)) {
        dk_stag_scan(view->game->rules, input->command, input->command_size, &scan);
        decision = dk_stag_decide(view, &scan);
    }
    if (decision.reason == DK_STAG_DONE)
        dk_stag_narrate(view, decision.move, text);
    else
        dk_stag_explain(view, &scan, &decision, text);
    return decision;
}

dk_status dk_stag_command(dk_stag_game *game, const dk_stag_input *input, dk_arena *arena,
                          dk_stag_reply *out, dk_error *err) {
    if (game->turn == DK_MAX_GAME_TURN)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "the game has reached its limit of %lld turns; start another from its "
                       "snapshot, with a lower turn",
                       (long long)game->turn);
    char name[DK_MAX_PLAYER_NAME_BYTES + 1];
    if (!dk_stag_player_name(input->player, input->player_size, name))
        return refuse_player(game, input, DK_STAG_BAD_PLAYER, arena, out, err);
    const int player = dk_stag_find_player(game, name);
    if (player == DK_MAX_GAME_PLAYERS)
        return refuse_player(game, input, DK_STAG_GAME_FULL, arena, out, err);
    const bool is_new = (size_t)player == game->player_count;
    const stag_view view = dk_stag_view(game, player);

    dk_stag_reply reply = {.player_index = player};
    reply.player = dk_arena_text(arena, is_new ? name : game->players[player].name);
    dk_buf text = dk_buf_in(arena);
    const stag_decision decision = interpret(&view, input, &text);
    reply.reason = decision.reason;
    reply.text = dk_buf_text(&text);
    const bool is_done = decision.reason == DK_STAG_DONE;
    const stag_action *action = is_done && decision.move.verb == STAG_ACT
                                    ? &game->rules->actions[decision.move.target]
                                    : NULL;
    if (!reply.player || !reply.text ||
        !dk_stag_reserve(game, is_new, action ? action->produced.count : 0))
        return DK_FAIL_MEMORY(err);

    if (is_new) dk_stag_join(game, name);
    reply.died = action && stag_is_fatal(&view, action);
    reply.took_turn = is_done && dk_stag_apply(game, player, decision.move);
    reply.changed = is_new || reply.took_turn;
    game->turn += reply.took_turn;
    reply.turn = game->turn;
    *out = reply;
    return DK_OK;
}
