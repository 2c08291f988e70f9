#include "commit/executor.h"

#include "clock.h"
#include "entropy.h"
#include "log.h"
#include "pool.h"

enum {
    MAX_LIVE_BYTES = 256 << 20, /* Of games in memory, with their rules. */
    MAX_QUICK_BYTES = 256 << 10,
    MAX_OFFERS = 4 * DK_MAX_BATCH
};

/* Listing events, or playing a huge game, can take milliseconds. A batch takes only so much of
 * that, and the ordinary moves queued behind the rest go ahead. */
enum { MAX_BATCH_WEIGHT = 8, LISTING_WEIGHT = 1, LARGE_GAME_WEIGHT = 8 };

static bool is_store_failure(dk_status status) {
    return status == DK_ERR_STORE || status == DK_ERR_UNCERTAIN;
}

/* Logs only a change, so that an outage is two lines. */
static void note_health(dk_desk *desk, dk_status status, const dk_error *err) {
    const bool is_up = status == DK_OK;
    if (is_up == desk->store_is_up || (!is_up && !is_store_failure(status))) return;
    desk->store_is_up = is_up;
    if (is_up)
        dk_log("the store of games works again");
    else
        dk_log("the store of games has failed: %s", err->cause);
}

static void trim(dk_desk *desk) {
    dk_venue *venue = &desk->venue;
    /* The clock that games are marked by may lag by one round of tidying. */
    const int64_t idle_before = venue->now - desk->idle_time - DK_SECOND;
    dk_cache_trim(&venue->cache, idle_before, MAX_LIVE_BYTES);
    atomic_store_explicit(&desk->in_memory, venue->cache.table.count, memory_order_relaxed);
}

static void tidy(dk_desk *desk) {
    dk_store *store = desk->venue.store;
    size_t games;
    dk_error err;
    const dk_status status = store->kind->tidy(store, &games, &err);
    note_health(desk, status, &err);
    if (status == DK_OK) desk->stored = games;
    dk_feeds_sweep(&desk->feeds);
    trim(desk);
    desk->next_tidy = dk_now() + DK_SECOND;
}

dk_status dk_desk_open(dk_desk *desk, dk_store *store, dk_rulebook *rulebook,
                       const dk_settings *settings, dk_error *err) {
    dk_venue *venue = &desk->venue;
    *venue = (dk_venue){.store = store,
                        .rulebook = rulebook,
                        .max_games = (size_t)settings->max_games,
                        .now = dk_now()};
    desk->idle_time = settings->game_idle * DK_SECOND;
    desk->store_is_up = true;
    desk->scratch = dk_arena_create(0);
    if (!desk->scratch || !dk_cache_init(&venue->cache) || !dk_feeds_init(&desk->feeds))
        return DK_FAIL_MEMORY(err);
    /* Each server stamps from a random start, so that no two writes of a game look alike. */
    DK_TRY(dk_entropy(&venue->last_stamp, sizeof venue->last_stamp, err));
    tidy(desk);
    return DK_OK;
}

void dk_desk_close(dk_desk *desk) {
    dk_feeds_free(&desk->feeds);
    dk_cache_free(&desk->venue.cache);
    dk_arena_destroy(desk->scratch);
    desk->venue.store->kind->close(desk->venue.store);
}

static bool is_large(const dk_live_game *live) {
    return live->size + dk_arena_size(live->rules->arena) > MAX_QUICK_BYTES;
}

bool dk_desk_is_quick(const dk_desk *desk, const dk_job *job) {
    const dk_live_game *live = dk_cache_find(&desk->venue.cache, job->id);
    return job->kind == DK_JOB_PLAY && live && !is_large(live);
}

static int weight_of(const dk_desk *desk, const dk_job *job) {
    const dk_live_game *live = dk_cache_find(&desk->venue.cache, job->id);
    if (job->kind == DK_JOB_LIST) return LISTING_WEIGHT;
    return live && is_large(live) ? LARGE_GAME_WEIGHT : 0;
}

/* The store's own words are for the operator. The caller learns whether anything happened. */
static dk_status explain(const dk_job *job, const dk_error *why) {
    dk_error *err = &job->call->err;
    if (why->status == DK_ERR_UNCERTAIN && job->has_changes)
        return DK_FAIL(err, DK_ERR_UNCERTAIN,
                       "the store of games failed while committing, so this may or may not have "
                       "happened; %s",
                       job->kind != DK_JOB_PLAY ? "it is safe to ask again"
                       : job->move.key          ? "send it again with the same Idempotency-Key"
                                                : "look at the game before you send it again");
    if (is_store_failure(why->status))
        return DK_FAIL(err, DK_ERR_STORE,
                       "the store of games is unavailable, and nothing has changed; try again");
    *err = *why;
    return err->status;
}

static dk_status list_events(dk_desk *desk, dk_job *job) {
    dk_store *store = desk->venue.store;
    dk_event_page page;
    dk_error err;
    const dk_status status =
        store->kind->read_events(store, &job->events, job->call->arena, &page, &err);
    if (status == DK_OK) return dk_job_list(job, &page);
    note_health(desk, status, &err);
    return explain(job, &err);
}

static dk_status follow(dk_desk *desk, const dk_job *job) {
    const int64_t turn = dk_stag_game_turn(job->seat->live->game);
    const int64_t after = job->events.after < turn ? job->events.after : turn;
    return dk_feeds_listen(&desk->feeds, job->id, after, job->call);
}

static void inspect(void *context) {
    dk_job *job = context;
    dk_call *call = job->call;
    dk_status status =
        call->transport->check_wait ? call->transport->check_wait(call, job->queued) : DK_OK;
    if (status == DK_OK) status = job->inspect(call, job->game);
    dk_job_finish(job, status);
}

static dk_status start_inspecting(dk_desk *desk, dk_job *job) {
    const dk_live_game *live = job->seat->live;
    if (!job->rules) job->rules = dk_rulebook_find(desk->venue.rulebook, live->rules->hash);
    job->game = dk_stag_game_clone(live->game);
    if (!job->game) return DK_FAIL_MEMORY(&job->call->err);
    job->queued = dk_now();
    return dk_pool_submit(job->call->service->pool, inspect, job, &job->call->err);
}

/* Reading comes after the commit, and so can show no move that might yet be undone. */
static void answer(dk_desk *desk, dk_job *job) {
    dk_status status = job->status;
    if (status == DK_OK && job->kind == DK_JOB_LIST) status = list_events(desk, job);
    if (status == DK_OK && job->kind == DK_JOB_FOLLOW) status = follow(desk, job);
    if (status == DK_OK && job->kind == DK_JOB_INSPECT) {
        status = start_inspecting(desk, job);
        if (status == DK_OK) return;
    }
    dk_job_finish(job, status);
}

static void fill_batch(dk_desk *desk, dk_jobs *waiting) {
    dk_batch_clear(&desk->batch);
    int room = MAX_BATCH_WEIGHT;
    dk_job *job = TAILQ_FIRST(waiting);
    for (int offers = 0; job && offers < MAX_OFFERS; offers++) {
        dk_job *next = TAILQ_NEXT(job, link);
        const int weight = weight_of(desk, job);
        if (weight <= room && dk_batch_offer(&desk->batch, job)) {
            TAILQ_REMOVE(waiting, job, link);
            room -= weight;
        }
        job = next;
    }
}

void dk_desk_run(dk_desk *desk, dk_jobs *waiting, dk_jobs *need_rules) {
    dk_batch *batch = &desk->batch;
    fill_batch(desk, waiting);
    dk_error err;
    const dk_status status = dk_batch_run(batch, &desk->venue, desk->scratch, &err);
    if (status != DK_OK || batch->change_count) note_health(desk, status, &err);
    if (status == DK_OK && batch->knows_games) desk->stored = batch->games;
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        if (job->has_changes) dk_feeds_note_change(&desk->feeds, job->id);
        if (status != DK_OK)
            dk_job_finish(job, explain(job, &err));
        else if (job->needs_rules)
            TAILQ_INSERT_TAIL(need_rules, job, link);
        else
            answer(desk, job);
    }
    dk_arena_reset(desk->scratch);
    trim(desk);
}

int dk_desk_do_chores(dk_desk *desk, int *news) {
    dk_store *store = desk->venue.store;
    desk->venue.now = dk_now();
    if (desk->venue.now >= desk->next_tidy) tidy(desk);
    dk_feeds_pump(&desk->feeds, store, desk->venue.now, desk->scratch);
    /* Last, because any other use of the store can take news off the descriptor. */
    *news = store->kind->read_news ? store->kind->read_news(store, dk_feeds_note_news, &desk->feeds)
                                   : -1;
    const int64_t next_pump = dk_feeds_next_pump(&desk->feeds);
    const int64_t left = (next_pump < desk->next_tidy ? next_pump : desk->next_tidy) - dk_now();
    return left > 0 ? (int)(left / (DK_SECOND / 1000)) + 1 : 0;
}
