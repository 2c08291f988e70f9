/* Playing a command in a stored game. */
#include "games/game_kind.h"

/* This is stored with a reply, so every release must compute it alike. */
static int64_t hash_of_request(const dk_move *move) {
    const dk_stag_input *input = &move->input;
    const uint64_t player = dk_hash(input->player, input->player_size, 0);
    return (int64_t)(dk_hash(input->command, input->command_size, player) >> 1);
}

static void write_event(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out) {
    const char *command = input->command;
    size_t size = input->command_size;
    while (size && (unsigned char)command[size - 1] <= ' ') size--;
    for (; size && (unsigned char)command[0] <= ' '; size--) command++;
    dk_json_object(out, NULL);
    dk_json_int(out, "turn", reply->turn);
    dk_json_string(out, "player", reply->player);
    dk_json_bytes(out, "command", command, size);
    dk_json_string(out, "text", reply->text);
    dk_json_end_object(out);
}

static dk_status submit_move(dk_game_job *job);

static dk_status play_with_hint(dk_game_job *done) {
    dk_game_job *job;
    DK_TRY(dk_game_job_follow(done, DK_JOB_UPDATE, &job));
    return submit_move(job);
}

static dk_status find_hint(dk_game_job *job) {
    dk_call *call = job->job.call;
    const dk_stag_input *input = &job->move.input;
    const char *player = dk_arena_copy(call->arena, input->player, input->player_size);
    if (!player) return DK_FAIL_MEMORY(&call->err);
    return dk_stag_hint(job->owned.game, player, call->arena, &job->move.options.hint, &call->err);
}

/* The solver is too slow for the commit thread, so a hint takes three jobs: one that finds the
 * command to be `hint`, one that solves a copy of the game, and one that plays the command. */
static dk_status seek_hint(dk_game_job *done) {
    dk_game_job *job;
    DK_TRY(dk_game_job_follow(done, DK_JOB_READ, &job));
    job->read = find_hint;
    job->next = play_with_hint;
    return dk_game_job_submit(job);
}

static dk_status play(dk_game_job *job, dk_game_state *state, dk_change_list *changes) {
    const dk_move *move = &job->move;
    dk_call *call = job->job.call;
    dk_stag_reply reply;
    DK_TRY(
        dk_stag_play(state->game, &move->input, &move->options, call->arena, &reply, &call->err));
    if (reply.needs_hint) {
        job->job.idempotency_key = NULL; /* The last of the three has the reply to keep. */
        job->next = seek_hint;
        return DK_OK;
    }
    job->job.has_changes = reply.changed;
    move->write_reply(call, state->game, &reply);
    if (reply.took_turn) {
        dk_buf json = dk_buf_in(call->arena);
        write_event(&move->input, &reply, &json);
        dk_change *change = dk_change_list_add(changes, DK_ADD_EVENT, dk_job_record(&job->job));
        if (!dk_buf_text(&json) || !change) return DK_FAIL_MEMORY(&call->err);
        change->event = (dk_stored_event){reply.turn, json.data};
    }
    return dk_buf_status(&call->out, &call->err);
}

static dk_status submit_move(dk_game_job *job) {
    job->update = play;
    job->move.options.defers_hint = true;
    job->job.idempotency_key = job->move.key;
    if (job->move.key) job->job.request_hash = hash_of_request(&job->move);
    return dk_game_job_submit(job);
}

dk_status dk_games_play(dk_call *call, const char *game, const dk_move *move) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_UPDATE, game, &job));
    job->move = *move;
    return submit_move(job);
}
