#include "commit/job.h"

void dk_job_finish(dk_job *job, dk_status status) {
    dk_stag_game_destroy(job->game);
    dk_rules_release(job->rules);
    dk_call_finish(job->call, status);
}

dk_status dk_no_such_game(dk_error *err) {
    return DK_FAIL(err, DK_ERR_NOT_FOUND,
                   "there is no such game; a game is \"" DK_DEFAULT_GAME
                   "\" or an id from POST /stag/games that has not been deleted");
}

static const char *write_event(const dk_stag_input *input, const dk_stag_reply *reply,
                               dk_arena *arena) {
    const char *command = input->command;
    size_t size = input->command_size;
    while (size && (unsigned char)command[size - 1] <= ' ') size--;
    for (; size && (unsigned char)command[0] <= ' '; size--) command++;

    dk_buf out = dk_buf_in(arena);
    dk_json_object(&out, NULL);
    dk_json_int(&out, "turn", reply->turn);
    dk_json_string(&out, "player", reply->player);
    dk_json_bytes(&out, "command", command, size);
    dk_json_string(&out, "text", reply->text);
    dk_json_end_object(&out);
    return dk_buf_text(&out);
}

dk_status dk_job_play(dk_job *job, dk_stag_game *game, dk_stag_reply *reply, const char **event) {
    dk_call *call = job->call;
    DK_TRY(dk_stag_command(game, &job->move.input, call->arena, reply, &call->err));
    job->move.write_reply(call, game, reply);
    *event = reply->took_turn ? write_event(&job->move.input, reply, call->arena) : NULL;
    if (reply->took_turn && !*event) return DK_FAIL_MEMORY(&call->err);
    return dk_buf_status(&call->out, &call->err);
}

int64_t dk_job_request(const dk_job *job) {
    const dk_stag_input *input = &job->move.input;
    const uint64_t player = dk_hash(input->player, input->player_size, 0);
    return (int64_t)(dk_hash(input->command, input->command_size, player) >> 1);
}

dk_status dk_job_repeat(dk_job *job) {
    dk_call *call = job->call;
    if (job->recall.reply.request != dk_job_request(job))
        return DK_FAIL(&call->err, DK_ERR_IMPOSSIBLE,
                       "this Idempotency-Key has been used in this game for another player or "
                       "command, so nothing was done; give each command a key of its own");
    dk_reply_header(call, "Idempotent-Replayed", "true");
    dk_buf_put(&call->out, job->recall.reply.body);
    return dk_buf_status(&call->out, &call->err);
}

dk_status dk_job_list(dk_job *job, const dk_event_page *page) {
    dk_buf *out = &job->call->out;
    if (!page->found) return dk_no_such_game(&job->call->err);
    dk_json_object(out, NULL);
    dk_json_array(out, "events");
    for (size_t i = 0; i < page->count; i++)
        dk_json_raw(out, NULL, page->events[i].json, strlen(page->events[i].json));
    dk_json_end_array(out);
    dk_json_bool(out, "more", dk_event_page_has_more(page));
    dk_json_end_object(out);
    return dk_buf_status(out, &job->call->err);
}
