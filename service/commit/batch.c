#include "commit/batch.h"

void dk_batch_clear(dk_batch *batch) {
    batch->job_count = batch->seat_count = batch->change_count = 0;
    batch->knows_games = false;
}

static dk_seat *find_seat(dk_batch *batch, const char *id, uint64_t hash) {
    for (size_t i = 0; i < batch->seat_count; i++) {
        dk_seat *seat = &batch->seats[i];
        if (seat->id_hash == hash && strcmp(seat->first->id, id) == 0) return seat;
    }
    return NULL;
}

static const char *key_of(const dk_job *job) {
    return job->kind == DK_JOB_PLAY ? job->move.key : NULL;
}

/* A deletion has its game to itself, and a repeated key waits until the first reply is stored. */
static bool clashes(const dk_batch *batch, const dk_seat *seat, const dk_job *job) {
    if (job->kind == DK_JOB_DELETE || seat->first->kind == DK_JOB_DELETE) return true;
    const char *key = key_of(job);
    for (size_t i = 0; key && i < batch->job_count; i++) {
        const char *other = batch->jobs[i]->seat == seat ? key_of(batch->jobs[i]) : NULL;
        if (other && strcmp(other, key) == 0) return true;
    }
    return false;
}

bool dk_batch_offer(dk_batch *batch, dk_job *job) {
    if (batch->job_count == DK_MAX_BATCH) return false;
    const uint64_t hash = dk_hash(job->id, strlen(job->id), 0);
    dk_seat *seat = find_seat(batch, job->id, hash);
    if (seat && clashes(batch, seat, job)) return false;
    if (!seat) {
        seat = &batch->seats[batch->seat_count++];
        *seat = (dk_seat){.first = job, .id_hash = hash};
    }
    job->seat = seat;
    job->needs_rules = false;
    job->wanted_texts = (dk_stored_rules){0};
    batch->jobs[batch->job_count++] = job;
    return true;
}

static dk_status claim(dk_batch *batch, dk_venue *venue, dk_arena *scratch, dk_error *err) {
    dk_stored_game *games[DK_MAX_BATCH];
    dk_recall *recalls[DK_MAX_BATCH];
    dk_claim wanted = {.games = games, .recalls = recalls};
    for (size_t i = 0; i < batch->seat_count; i++)
        if (dk_seat_look_up(&batch->seats[i], venue))
            games[wanted.game_count++] = &batch->seats[i].stored;
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        job->recall = (dk_recall){.game = job->id, .reply.key = key_of(job)};
        if (job->recall.reply.key) recalls[wanted.recall_count++] = &job->recall;
    }
    DK_TRY(venue->store->kind->claim(venue->store, &wanted, scratch, err));
    for (size_t i = 0; i < batch->seat_count; i++)
        DK_TRY(dk_seat_settle(&batch->seats[i], venue, err));
    return DK_OK;
}

static dk_status count_games(dk_batch *batch, dk_venue *venue, dk_error *err) {
    if (!batch->knows_games) DK_TRY(venue->store->kind->count(venue->store, &batch->games, err));
    batch->knows_games = true;
    return DK_OK;
}

static dk_change *add_change(dk_batch *batch, dk_change_kind kind, const dk_seat *seat) {
    dk_change *change = &batch->changes[batch->change_count++];
    *change = (dk_change){.kind = kind, .game.id = seat->stored.id};
    return change;
}

/* The whole state is written, so that a game comes back from the store without any replay. */
static dk_status write_game(dk_batch *batch, dk_venue *venue, const dk_seat *seat,
                            dk_change_kind kind, dk_error *err) {
    dk_live_game *live = seat->live;
    dk_buf state = dk_buf_in(seat->first->call->arena);
    dk_stag_write_state(live->game, &state);
    venue->last_stamp = venue->last_stamp % INT64_MAX + 1;
    live->stamp = (int64_t)venue->last_stamp;

    dk_change *change = add_change(batch, kind, seat);
    change->game.stamp = live->stamp;
    change->game.turn = dk_stag_game_turn(live->game);
    change->game.rules = live->rules->hash;
    change->game.state = dk_buf_text(&state);
    if (kind == DK_ADD_GAME) change->rules = dk_rules_texts(live->rules->rules);
    return change->game.state ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status add_game(dk_batch *batch, dk_venue *venue, const dk_seat *seat, dk_error *err) {
    DK_TRY(count_games(batch, venue, err));
    batch->games += dk_game_is_counted(seat->stored.id);
    return write_game(batch, venue, seat, DK_ADD_GAME, err);
}

/* From here on, a function fails only if the whole batch must. A refusal is the job's status. */
static dk_status create_game(dk_batch *batch, dk_venue *venue, dk_job *job, dk_error *err) {
    DK_TRY(count_games(batch, venue, err));
    if (batch->games >= venue->max_games) {
        job->status = DK_FAIL(&job->call->err, DK_ERR_LIMIT,
                              "this server holds at most %zu games (--max-games); delete one first",
                              venue->max_games);
        return DK_OK;
    }
    if (venue->store->kind->check_room)
        job->status = venue->store->kind->check_room(venue->store, &job->call->err);
    if (job->status != DK_OK) return DK_OK;
    const dk_status status = dk_seat_add(job->seat, venue, job->game, job->rules, err);
    job->game = NULL;
    job->rules = NULL;
    job->has_changes = true;
    return status == DK_OK ? add_game(batch, venue, job->seat, err) : status;
}

static dk_status delete_game(dk_batch *batch, dk_venue *venue, dk_job *job, dk_error *err) {
    if (!job->seat->stored.stamp) {
        if (!job->default_rules) job->status = dk_no_such_game(&job->call->err);
        return DK_OK;
    }
    DK_TRY(count_games(batch, venue, err));
    if (dk_game_is_counted(job->id) && batch->games) batch->games--;
    dk_seat_forget(job->seat, venue);
    add_change(batch, DK_REMOVE_GAME, job->seat);
    job->has_changes = true;
    return DK_OK;
}

static dk_status play(dk_batch *batch, dk_job *job, dk_error *err) {
    if (job->recall.reply.body) {
        job->status = dk_job_repeat(job);
        return DK_OK;
    }
    dk_stag_reply reply;
    const char *event;
    const dk_status played = dk_job_play(job, job->seat->live->game, &reply, &event);
    if (played == DK_ERR_LIMIT) {
        job->status = played;
        return DK_OK;
    }
    if (played != DK_OK) return DK_FAIL_MEMORY(err);
    job->seat->has_changed |= reply.changed;
    job->has_changes = reply.changed;
    if (event)
        add_change(batch, DK_ADD_EVENT, job->seat)->event = (dk_stored_event){reply.turn, event};
    if (!job->move.key) return DK_OK;
    /* A refusal is kept too: tried again later, the same command might be carried out. */
    const dk_stored_reply kept = {job->move.key, dk_job_request(job), dk_buf_text(&job->call->out)};
    add_change(batch, DK_ADD_REPLY, job->seat)->reply = kept;
    return kept.body ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status run_job(dk_batch *batch, dk_venue *venue, dk_job *job, dk_error *err) {
    const dk_seat *seat = job->seat;
    if (job->kind == DK_JOB_CREATE) return create_game(batch, venue, job, err);
    if (job->kind == DK_JOB_DELETE) return delete_game(batch, venue, job, err);
    if (seat->live) return job->kind == DK_JOB_PLAY ? play(batch, job, err) : DK_OK;
    if (seat->needs_rules) {
        job->needs_rules = true;
    } else if (seat->is_damaged) {
        job->call->err = seat->first->call->err;
        job->status = job->call->err.status;
    } else {
        job->status = dk_no_such_game(&job->call->err);
    }
    return DK_OK;
}

static dk_status transact(dk_batch *batch, dk_venue *venue, dk_arena *scratch, dk_error *err) {
    DK_TRY(claim(batch, venue, scratch, err));
    /* So far the only new games are `default` ones, which are made by being asked for. */
    for (size_t i = 0; i < batch->seat_count; i++)
        if (batch->seats[i].is_new) DK_TRY(add_game(batch, venue, &batch->seats[i], err));
    for (size_t i = 0; i < batch->job_count; i++)
        DK_TRY(run_job(batch, venue, batch->jobs[i], err));
    for (size_t i = 0; i < batch->seat_count; i++)
        if (batch->seats[i].has_changed)
            DK_TRY(write_game(batch, venue, &batch->seats[i], DK_SAVE_GAME, err));
    if (!batch->change_count) return DK_OK;
    return venue->store->kind->commit(venue->store, batch->changes, batch->change_count, err);
}

dk_status dk_batch_run(dk_batch *batch, dk_venue *venue, dk_arena *scratch, dk_error *err) {
    const dk_status status = transact(batch, venue, scratch, err);
    if (venue->store->kind->release) venue->store->kind->release(venue->store);
    for (size_t i = 0; i < batch->seat_count; i++) {
        dk_seat *seat = &batch->seats[i];
        if (status != DK_OK) dk_seat_forget(seat, venue);
        if (seat->live) dk_cache_touch(&venue->cache, seat->live, venue->now);
    }
    return status;
}
