/* One command, from start to end. Everything that can fail comes before the first change. */
#include "delvekit/text.h"
#include "stag/natural/natural.h"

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
                               dk_stag_reason reason, bool is_strict, dk_arena *arena,
                               dk_stag_reply *out, dk_error *err) {
    dk_buf text = dk_buf_in(arena);
    if (reason == DK_STAG_GAME_FULL)
        dk_buf_printf(&text, "This game is full: it has %d players.", DK_MAX_GAME_PLAYERS);
    else if (!input->player_size)
        dk_buf_put(&text, "Say who you are, as in \"Ada: look\".");
    else
        dk_buf_printf(
            &text,
            "A player's name must be 1 to %d bytes of letters, digits, spaces, %s', - and _.",
            DK_MAX_PLAYER_NAME_BYTES, is_strict ? "" : "full stops, ");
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
    /* Eight bytes at a time, while none is NUL or beyond ASCII. */
    for (uint64_t eight; plain + sizeof eight <= size; plain += sizeof eight) {
        const uint64_t ones = 0x0101010101010101;
        memcpy(&eight, command + plain, sizeof eight);
        if ((eight | (eight - ones)) & ones << 7) break;
    }
    while (plain < size && (signed char)command[plain] > 0) plain++;
    return plain == size || (!memchr(command, '\0', size) && dk_utf8_valid(command, size));
}

static stag_intent interpret(const stag_view *view, const dk_stag_input *input, bool is_strict,
                             dk_buf *text) {
    static const stag_context newcomer = {.it = STAG_NONE, .person = STAG_NONE};
    const dk_stag_game *game = view->game;
    if (!is_text(input->command, input->command_size)) {
        dk_stag_explain(view, NULL, &(stag_decision){.reason = DK_STAG_BAD_COMMAND}, text);
        return stag_intent_of(DK_STAG_BAD_COMMAND, STAG_NO_VERB, STAG_NONE);
    }
    stag_scan scan;
    dk_stag_scan(game->rules, input->command_size ? input->command : "", input->command_size,
                 &scan);
    const bool is_new = (size_t)view->player == game->player_count;
    const stag_reader reader = {.view = view,
                                .rules = game->rules,
                                .context =
                                    is_new ? &newcomer : &game->players[view->player].context,
                                .scan = &scan,
                                .out = text};
    return is_strict ? dk_stag_read_strictly(&reader) : dk_stag_read_in_context(&reader);
}

/* The reply to a command that is carried out. False when out of memory. */
static bool narrate(const stag_view *view, const stag_intent *intent, const stag_operands *operands,
                    dk_buf *text, dk_stag_reply *reply) {
    const dk_stag_rules *rules = view->game->rules;
    if (intent->verb == STAG_ACT) {
        const stag_action *action = &rules->actions[intent->action];
        reply->died = stag_is_fatal(view, action);
        dk_buf_put(text, *action->narration ? action->narration : "Done.");
        if (reply->died)
            stag_put_sentence(
                "\nYou died. All you carried lies where you fell, and you wake again at ",
                rules->about.start, text);
    } else {
        stag_builtin_of(rules, intent->verb)->narrate(view, operands, text);
    }
    reply->is_story = intent->verb == STAG_ACT || (intent->verb == STAG_EXAMINE && intent->count);
    reply->text = dk_buf_text(text);
    return reply->text != NULL;
}

static bool apply(dk_stag_game *game, int player, const stag_intent *intent,
                  const stag_operands *operands) {
    if (intent->verb == STAG_ACT)
        return dk_stag_perform(game, player, &game->rules->actions[intent->action]);
    const stag_builtin *builtin = stag_builtin_of(game->rules, intent->verb);
    return builtin->apply && builtin->apply(game, player, operands);
}

static dk_status play_as(dk_stag_game *game, int player, const char *name,
                         const dk_stag_input *input, const dk_stag_play_options *options,
                         dk_arena *arena, dk_stag_reply *reply, dk_error *err) {
    const stag_view view = dk_stag_view(game, player);
    const bool is_new = (size_t)player == game->player_count;
    *reply = (dk_stag_reply){.player_index = player};
    reply->player = dk_arena_text(arena, is_new ? name : game->players[player].name);
    dk_buf text = dk_buf_in(arena);
    if (is_new) {
        dk_stag_write_opening(game, &text);
        reply->opening = dk_buf_text(&text);
        if (!reply->opening) return DK_FAIL_MEMORY(err);
        text = dk_buf_in(arena);
    }
    const stag_intent intent = interpret(&view, input, options->strict, &text);
    if (!reply->player || text.failed) return DK_FAIL_MEMORY(err);
    const bool is_done = intent.reason == DK_STAG_DONE;
    stag_operands operands = {intent.several ? intent.several : &intent.target, intent.count,
                              intent.player,
                              intent.verb == STAG_HINT ? options->hint : intent.text};
    if (is_done && intent.verb == STAG_HINT && !operands.text) {
        reply->needs_hint = options->defers_hint;
        if (reply->needs_hint) return DK_OK;
        DK_TRY(dk_stag_hint(game, name, arena, &operands.text, err));
    }
    reply->reason = intent.reason;
    if (!is_done) reply->text = dk_buf_text(&text);
    const size_t paths =
        is_done && intent.verb == STAG_ACT ? game->rules->actions[intent.action].produced.count : 0;
    if ((is_done ? !narrate(&view, &intent, &operands, &text, reply) : !reply->text) ||
        !dk_stag_reserve(game, is_new, paths))
        return DK_FAIL_MEMORY(err);
    if (is_done && options->with_sights &&
        !dk_stag_witness(&view, (stag_move){intent.verb, intent.action}, &operands, arena, reply))
        return DK_FAIL_MEMORY(err);

    if (is_new) dk_stag_join(game, name);
    stag_note_win(game, player);
    reply->took_turn = is_done && apply(game, player, &intent, &operands);
    stag_note_win(game, player);
    reply->won = game->players[player].has_won;
    reply->changed =
        !options->strict && dk_stag_remember(&view, &intent, input, &game->players[player].context);
    reply->changed |= is_new || reply->took_turn;
    game->turn += reply->took_turn;
    reply->turn = game->turn;
    return DK_OK;
}

dk_stag_play_options dk_stag_play_defaults(void) {
    return (dk_stag_play_options){0};
}

dk_status dk_stag_play(dk_stag_game *game, const dk_stag_input *input,
                       const dk_stag_play_options *options, dk_arena *arena, dk_stag_reply *out,
                       dk_error *err) {
    if (game->turn == DK_MAX_GAME_TURN)
        return DK_FAIL(err, DK_ERR_LIMIT,
                       "the game has reached its limit of %lld turns; start another from its "
                       "snapshot, with a lower turn",
                       (long long)game->turn);
    char name[DK_MAX_PLAYER_NAME_BYTES + 1];
    if (!dk_stag_player_name(input->player, input->player_size, name))
        return refuse_player(game, input, DK_STAG_BAD_PLAYER, options->strict, arena, out, err);
    const int player = dk_stag_find_player(game, name);
    if (player == DK_MAX_GAME_PLAYERS)
        return refuse_player(game, input, DK_STAG_GAME_FULL, options->strict, arena, out, err);
    if ((size_t)player < game->player_count)
        DK_TRY(dk_stag_check_token(&game->players[player], options->token, err));
    else if (options->strict && strchr(name, '.')) /* The STAG rules make no such player. */
        return refuse_player(game, input, DK_STAG_BAD_PLAYER, true, arena, out, err);
    return play_as(game, player, name, input, options, arena, out, err);
}

dk_status dk_stag_command(dk_stag_game *game, const dk_stag_input *input, dk_arena *arena,
                          dk_stag_reply *out, dk_error *err) {
    const dk_stag_play_options options = dk_stag_play_defaults();
    return dk_stag_play(game, input, &options, arena, out, err);
}
