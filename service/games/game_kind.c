#include "games/game_kind.h"

#include <stdlib.h>

#include "work/workers.h"

/* A move in a game that takes more memory than this, with its rules, can take milliseconds. */
enum { MAX_QUICK_BYTES = 256 << 10 };

static dk_rules_cache *rules_cache_of(const dk_collection *collection) {
    return ((const dk_games *)collection)->rules;
}

static void release(dk_game_state *state) {
    dk_notes_clear(&state->notes);
    dk_stag_game_destroy(state->game);
    dk_rules_release(state->rules);
}

/* Takes over `made`, whose game is NULL if memory ran out. */
static dk_status move_to_heap(dk_game_state made, void **out, dk_error *err) {
    dk_game_state *state = made.game ? malloc(sizeof *state) : NULL;
    if (!state) {
        release(&made);
        return DK_FAIL_MEMORY(err);
    }
    *state = made;
    *out = state;
    return DK_OK;
}

/* A new reference; or NULL, after asking for the rules to be compiled. */
static dk_shared_rules *find_or_want_rules(dk_game_job *job, const char *hash) {
    dk_shared_rules *rules = dk_rules_cache_find(rules_cache_of(job->job.collection), hash);
    if (rules) return rules;
    if (job->default_rules) job->job.wanted = dk_rules_blob(job->default_rules);
    job->job.wanted.hash = hash;
    return NULL;
}

static dk_status compile_rules(dk_job *job) {
    dk_game_state *owned = &((dk_game_job *)job)->owned;
    dk_rules_release(owned->rules);
    return dk_rules_cache_restore(rules_cache_of(job->collection), &job->wanted, job->call->arena,
                                  &owned->rules, &job->call->err);
}

static dk_status create(dk_job *base, void **out) {
    dk_game_job *job = (dk_game_job *)base;
    dk_game_state made = job->owned;
    if (job->default_rules) {
        made.rules = find_or_want_rules(job, dk_stag_describe(job->default_rules)->hash);
        if (!made.rules) return DK_OK;
        made.game = dk_stag_game_create(made.rules->rules);
    } else {
        job->owned = (dk_game_state){0};
    }
    return move_to_heap(made, out, &base->call->err);
}

static dk_status decode(dk_job *job, const dk_stored_record *stored, void **out) {
    dk_game_state made = {.rules = find_or_want_rules((dk_game_job *)job, stored->blob.hash)};
    if (!made.rules) return DK_OK;
    const char *end = strstr(stored->state, "\nend\n");
    const char *notes = end ? end + strlen("\nend") : strchr(stored->state, '\0');
    dk_status status =
        dk_stag_read_state(made.rules->rules, stored->state, (size_t)(notes - stored->state),
                           &made.game, &job->call->err);
    if (status == DK_OK && !dk_notes_keep(&made.notes, notes, strlen(notes)))
        status = DK_FAIL_MEMORY(&job->call->err);
    if (status == DK_OK) return move_to_heap(made, out, &job->call->err);
    release(&made);
    return status;
}

static void destroy(void *state) {
    release(state);
    free(state);
}

static dk_status update(dk_job *base, void *state, dk_change_list *changes) {
    dk_game_job *job = (dk_game_job *)base;
    return job->update(job, state, changes);
}

static void encode(const void *state, dk_arena *arena, dk_stored_record *out) {
    const dk_game_state *live = state;
    dk_buf text = dk_buf_in(arena);
    dk_stag_write_state(live->game, &text);
    dk_buf_bytes(&text, live->notes.text, live->notes.size);
    out->state = dk_buf_text(&text);
    out->blob = dk_rules_blob(live->rules->rules);
    out->blob.hash = live->rules->hash;
}

static int64_t turn_of(const void *state) {
    return dk_stag_game_turn(((const dk_game_state *)state)->game);
}

static size_t size_of(const void *state) {
    const dk_game_state *live = state;
    return sizeof *live + dk_stag_game_size(live->game) + live->notes.size;
}

static size_t size_of_all_rules(const dk_collection *collection) {
    return dk_rules_cache_bytes(rules_cache_of(collection));
}

static bool is_large(const dk_job *job, const void *state) {
    return size_of(state) + ((const dk_game_state *)state)->rules->size > MAX_QUICK_BYTES;
}

static dk_status inspect_copy(dk_task *task) {
    dk_game_job *job = DK_OWNER_OF(task, dk_game_job, task);
    return job->read(job);
}

static void finish_inspecting(dk_task *task, dk_status status) {
    dk_job_finish(&DK_OWNER_OF(task, dk_game_job, task)->job, status);
}

/* A snapshot or a search is slow, so it is made from a copy, on a worker. */
static void start_inspecting(dk_job *base, const void *state) {
    dk_game_job *job = (dk_game_job *)base;
    const dk_game_state *live = state;
    dk_call *call = base->call;
    if (!job->owned.rules)
        job->owned.rules = dk_rules_cache_find(rules_cache_of(base->collection), live->rules->hash);
    job->owned.game = dk_stag_game_clone(live->game);
    job->task = (dk_task){.call = call, .run = inspect_copy, .finish = finish_inspecting};
    if (job->owned.game && dk_notes_keep(&job->owned.notes, live->notes.text, live->notes.size))
        dk_workers_submit(call->service->workers, &job->task);
    else
        dk_job_finish(base, DK_FAIL_MEMORY(&call->err));
}

static void finish(dk_job *base, dk_status status) {
    dk_game_job *job = (dk_game_job *)base;
    release(&job->owned);
    if (status != DK_OK || !job->next) return;
    dk_call_defer(base->call);
    dk_call_finish(base->call, job->next(job));
}

const dk_record_kind dk_game_kind = {
    .noun = "game",
    .plural = "games",
    .limit_option = "--max-games",
    .path = "/stag/games",
    .events_member = "events",
    .not_found = "there is no such game; a game is \"" DK_DEFAULT_GAME
                 "\" or an id from POST /stag/games that has not been deleted or expired",
    .key_reused = "this Idempotency-Key has been used in this game for another player or command, "
                  "so nothing was done; give each command a key of its own",
    .blob_missing = "its rules are missing",
    .create = create,
    .decode = decode,
    .destroy = destroy,
    .apply = update,
    .encode = encode,
    .last_event = turn_of,
    .size = size_of,
    .shared_size = size_of_all_rules,
    .is_slow = is_large,
    .load_blob = compile_rules,
    .read = start_inspecting,
    .finish = finish,
};
