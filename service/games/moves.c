/* Playing a command in a stored game, and claiming a name in it. */
#include "entropy.h"
#include "games/game_kind.h"

/* This is stored with a reply, so every release must compute it alike. The token is in it so that a
 * key alone cannot fetch a claimed player's reply; a token has far more bits than this keeps. */
static int64_t hash_of_request(const dk_move *move) {
    const dk_stag_input *input = &move->input;
    const uint64_t player = dk_hash(input->player, input->player_size, 0);
    const uint64_t hash = dk_hash(input->command, input->command_size, player);
    const char *token = move->options.token;
    return (int64_t)((token ? dk_hash(token, strlen(token), hash) : hash) >> 1);
}

static void write_sight(dk_stag_sight sight, dk_buf *out) {
    dk_json_string(out, "location", sight.location);
    dk_json_string(out, "seen", sight.seen);
}

static void write_event(const dk_stag_input *input, const dk_stag_reply *reply, dk_buf *out) {
    dk_begin_command_entry(input, reply, out);
    write_sight(reply->sight, out);
    if (reply->elsewhere.seen) {
        dk_json_object(out, "elsewhere");
        write_sight(reply->elsewhere, out);
        dk_json_end_object(out);
    }
    if (reply->died) dk_json_bool(out, "died", true);
    if (reply->won) dk_json_bool(out, "won", true);
    dk_json_end_object(out);
}

static void note_arrival(const dk_stag_game *game, const dk_stag_reply *reply, dk_buf *out) {
    if (reply->opening)
        dk_note_opening(dk_stag_player_at(game, reply->player_index),
                        reply->turn - reply->took_turn, reply->opening, out);
}

static dk_status record_turn(dk_game_job *job, dk_game_state *state, const dk_stag_reply *reply,
                             dk_change_list *changes) {
    dk_call *call = job->job.call;
    dk_buf text = dk_buf_in(call->arena);
    write_event(&job->move.input, reply, &text);
    dk_buf_bytes(&text, state->notes.text, state->notes.size);
    dk_notes_clear(&state->notes);
    note_arrival(state->game, reply, &text);
    dk_note_sight(state->game, reply, reply->sight, &text);
    dk_note_sight(state->game, reply, reply->elsewhere, &text);
    dk_change *change = dk_change_list_add(changes, DK_ADD_EVENT, dk_job_record(&job->job));
    if (!dk_buf_text(&text) || !change) return DK_FAIL_MEMORY(&call->err);
    change->event = (dk_stored_event){reply->turn, text.data};
    return DK_OK;
}

static dk_status keep_notes(dk_game_job *job, dk_game_state *state, const dk_buf *notes) {
    job->job.has_changes |= notes->size != 0;
    if (!notes->failed && dk_notes_keep(&state->notes, notes->data, notes->size)) return DK_OK;
    return DK_FAIL_MEMORY(&job->job.call->err);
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
    DK_TRY(dk_buf_status(&call->out, &call->err));
    if (reply.took_turn) return record_turn(job, state, &reply, changes);
    dk_buf notes = dk_buf_in(call->arena);
    note_arrival(state->game, &reply, &notes);
    if (reply.is_story) dk_note_exchange(&move->input, &reply, &notes);
    return keep_notes(job, state, &notes);
}

static dk_status submit_move(dk_game_job *job) {
    job->update = play;
    job->move.options.defers_hint = job->move.options.with_sights = true;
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

typedef struct claim_request {
    dk_claim claim;
    char token[DK_TOKEN_DIGITS + 1];
} claim_request;

static dk_status claim_name(dk_game_job *job, dk_game_state *state, dk_change_list *changes) {
    const claim_request *request = job->request;
    dk_call *call = job->job.call;
    const size_t players_before = dk_stag_player_count(state->game);
    dk_buf opening = dk_buf_in(call->arena), notes = dk_buf_in(call->arena);
    dk_stag_write_opening(state->game, &opening);
    if (!dk_buf_text(&opening)) return DK_FAIL_MEMORY(&call->err);
    dk_stag_player_info player;
    DK_TRY(dk_stag_claim(state->game, request->claim.player, request->token, &player, &call->err));
    job->job.has_changes = true;
    if ((size_t)player.index == players_before)
        dk_note_opening(player, dk_stag_game_turn(state->game), opening.data, &notes);
    DK_TRY(keep_notes(job, state, &notes));
    request->claim.write_reply(call, player.name, request->token);
    return dk_buf_status(&call->out, &call->err);
}

dk_status dk_games_claim(dk_call *call, const char *game, const dk_claim *claim) {
    dk_game_job *job;
    DK_TRY(dk_game_job_make(call, DK_JOB_UPDATE, game, &job));
    claim_request *request = DK_NEW(call->arena, claim_request, 1);
    if (!request) return DK_FAIL_MEMORY(&call->err);
    request->claim = *claim;
    DK_TRY(dk_entropy_hex(request->token, DK_TOKEN_DIGITS, &call->err));
    job->request = request;
    job->update = claim_name;
    return dk_game_job_submit(job);
}
