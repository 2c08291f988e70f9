#include "commit/executor.h"

#include "clock.h"
#include "log.h"

enum { MAX_OFFERS = 4 * DK_MAX_BATCH, MAX_LISTED_BYTES = 4 << 20 };

/* A batch takes only so many jobs that can take milliseconds, so that the ordinary jobs queued
 * behind the rest go ahead. */
enum { MAX_LISTINGS = 8, MAX_SLOW_JOBS = DK_MAX_BATCH * 3 / 4 };

/* Another replica's notification is lost if its connection breaks just after the commit. */
#define RECHECK_TIME (10 * DK_SECOND)

static bool is_store_failure(dk_status status) {
    return status == DK_ERR_STORE || status == DK_ERR_UNCERTAIN;
}

/* Logs only a change, so that an outage is two lines. Only upkeep reports a success: a store that
 * is failing may still take some commits. */
static void note_health(dk_executor *executor, dk_status status, const dk_error *err) {
    const bool is_up = status == DK_OK;
    if (is_up == executor->store_is_up || (!is_up && !is_store_failure(status))) return;
    executor->store_is_up = is_up;
    if (is_up)
        dk_log("the store of games works again");
    else
        dk_log("the store of games has failed: %s", err->cause);
}

static bool is_over_budget(const dk_collection *collection) {
    const dk_record_kind *kind = collection->kind;
    const size_t shared = kind->shared_size ? kind->shared_size(collection) : 0;
    return collection->cache.bytes + shared > collection->max_cache_bytes;
}

/* Drops the records that are idle, and then the least recently used until the rest fit. */
static void trim_cache(dk_collection *collection, int64_t now) {
    dk_cache *cache = &collection->cache;
    /* The time at which a record was marked as used may be a second behind. */
    const int64_t idle_before = now - collection->idle_seconds * DK_SECOND - DK_SECOND;
    for (dk_cached_record *oldest; (oldest = TAILQ_FIRST(&cache->by_use));) {
        if (oldest->used_at >= idle_before && !is_over_budget(collection)) break;
        dk_cache_drop(cache, oldest);
    }
    atomic_store_explicit(&collection->in_memory, cache->by_id.table.count, memory_order_relaxed);
}

static void trim_caches(dk_executor *executor) {
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++)
        if (executor->collections[i]) trim_cache(executor->collections[i], executor->now);
}

static void do_upkeep(dk_executor *executor) {
    dk_error err;
    note_health(executor, dk_upkeeper_step(&executor->upkeeper, &err), &err);
}

static dk_status add_collection(dk_executor *executor, dk_collection *collection, dk_error *err) {
    if (collection->number >= DK_MAX_COLLECTIONS || executor->collections[collection->number])
        return DK_FAIL(err, DK_ERR_STORE, "the store has no place for %s",
                       collection->kind->plural);
    executor->collections[collection->number] = collection;
    return dk_cache_init(&collection->cache, collection->kind, err);
}

dk_status dk_executor_open(dk_executor *executor, dk_store *store,
                           dk_collection *const *collections, dk_error *err) {
    executor->store = store;
    executor->store_is_up = true;
    executor->now = dk_now();
    executor->scratch = dk_arena_create(0);
    executor->upkeeper = (dk_upkeeper){.store = store,
                                       .collections = executor->collections,
                                       .listeners = &executor->listeners,
                                       .arena = dk_arena_create(0)};
    if (!executor->scratch || !executor->upkeeper.arena) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_listeners_init(&executor->listeners, err));
    DK_TRY(dk_batch_init(&executor->batch, store, err));
    for (; *collections; collections++) DK_TRY(add_collection(executor, *collections, err));
    do_upkeep(executor);
    return DK_OK;
}

void dk_executor_close(dk_executor *executor) {
    if (executor->upkeeper.used_count && executor->store_is_up) do_upkeep(executor);
    dk_listeners_free(&executor->listeners);
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++)
        if (executor->collections[i]) dk_cache_free(&executor->collections[i]->cache);
    dk_batch_free(&executor->batch);
    dk_arena_destroy(executor->upkeeper.arena);
    dk_arena_destroy(executor->scratch);
    executor->store->backend->close(executor->store);
}

bool dk_executor_is_quick(const dk_job *job) {
    if (job->type != DK_JOB_UPDATE) return false;
    const dk_cached_record *cached = dk_cache_find(&job->collection->cache, job->id);
    return cached && !dk_job_is_slow(job, cached);
}

static void fill_batch(dk_batch *batch, dk_job_queue *waiting) {
    dk_batch_clear(batch);
    int listings = MAX_LISTINGS, slow_jobs = MAX_SLOW_JOBS, others = DK_MAX_BATCH;
    dk_job *job = TAILQ_FIRST(waiting);
    for (int offers = 0; job && offers < MAX_OFFERS; offers++) {
        dk_job *next = TAILQ_NEXT(job, link);
        dk_cached_record *cached = dk_cache_find(&job->collection->cache, job->id);
        int *room = job->is_postponed || dk_job_is_slow(job, cached) ? &slow_jobs : &others;
        if (job->type == DK_JOB_LIST) room = &listings;
        if (*room && dk_batch_offer(batch, job, cached)) {
            TAILQ_REMOVE(waiting, job, link);
            --*room;
        }
        job = next;
    }
}

#define UNCERTAIN                                                                                  \
    "the store of games failed while committing, so this may or may not have happened; "

static dk_status explain_uncertainty(const dk_job *job) {
    dk_error *err = &job->call->err;
    if (job->idempotency_key)
        return DK_FAIL(err, DK_ERR_UNCERTAIN,
                       UNCERTAIN "send it again with the same Idempotency-Key");
    if (job->type == DK_JOB_UPDATE)
        return DK_FAIL(err, DK_ERR_UNCERTAIN, UNCERTAIN "look at the %s before you send it again",
                       job->collection->kind->noun);
    return DK_FAIL(err, DK_ERR_UNCERTAIN, UNCERTAIN "it is safe to ask again");
}

/* The store's own words are for the operator. The caller learns whether anything happened. */
static dk_status explain(const dk_job *job, const dk_error *why) {
    dk_error *err = &job->call->err;
    if (why->status == DK_ERR_UNCERTAIN && job->has_changes) return explain_uncertainty(job);
    if (is_store_failure(why->status))
        return DK_FAIL(err, DK_ERR_STORE,
                       "the store of games is unavailable, and nothing has changed; try again");
    *err = *why;
    return err->status;
}

/* Answers a batch's listings from one read. */
static void list_events(dk_executor *executor, dk_job *const *jobs, size_t count) {
    dk_store *store = executor->store;
    dk_event_query queries[MAX_LISTINGS];
    dk_event_page pages[MAX_LISTINGS];
    for (size_t i = 0; i < count; i++)
        queries[i] = (dk_event_query){dk_job_record(jobs[i]), jobs[i]->after, jobs[i]->max_events,
                                      MAX_LISTED_BYTES};
    dk_error err;
    const dk_status status =
        store->backend->read_events(store, queries, count, executor->scratch, pages, &err);
    if (status != DK_OK) note_health(executor, status, &err);
    for (size_t i = 0; i < count; i++)
        dk_job_finish(jobs[i], status == DK_OK ? dk_job_write_page(jobs[i], &pages[i])
                                               : explain(jobs[i], &err));
}

static dk_status follow(dk_executor *executor, const dk_job *job) {
    const int64_t last = job->collection->kind->last_event(job->entry->cached->state);
    const int64_t after = job->after < last ? job->after : last;
    return dk_listeners_add(&executor->listeners, dk_job_record(job), after, job->call);
}

/* Reading comes after the commit, and so can show no change that might yet be undone. */
static void answer(dk_executor *executor, dk_job *job) {
    dk_status status = job->status;
    if (status == DK_OK && job->type == DK_JOB_READ) {
        job->collection->kind->read(job, job->entry->cached->state);
        return;
    }
    if (status == DK_OK && job->type == DK_JOB_FOLLOW) status = follow(executor, job);
    dk_job_finish(job, status);
}

static void fail_batch(dk_executor *executor, const dk_error *err) {
    const dk_batch *batch = &executor->batch;
    note_health(executor, err->status, err);
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        if (job->has_changes) dk_listeners_notify_record(&executor->listeners, dk_job_record(job));
        dk_job_finish(job, explain(job, err));
    }
}

/* Before any job is answered, which frees what the batch points to. */
static void follow_up(dk_executor *executor) {
    const dk_batch *batch = &executor->batch;
    dk_listeners_publish(&executor->listeners, batch->changes.items, batch->changes.count,
                         executor->scratch);
    for (const dk_batch_entry *entry = batch->entries;
         entry < DK_END(batch->entries, batch->entry_count); entry++)
        if (entry->cached && !entry->has_changed && entry->first->type != DK_JOB_CREATE)
            dk_upkeeper_note_use(&executor->upkeeper, entry->stored.ref.collection, entry->cached);
    if (batch->waits_for_erasure || batch->jobs[0]->type == DK_JOB_DELETE)
        executor->upkeeper.next_step = 0;
}

static void answer_batch(dk_executor *executor, dk_job_queue *waiting, dk_job_queue *need_blobs) {
    const dk_batch *batch = &executor->batch;
    dk_job_queue postponed = TAILQ_HEAD_INITIALIZER(postponed);
    dk_job *listings[MAX_LISTINGS];
    size_t listing_count = 0;
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        if (job->entry->stored.is_being_erased && job->is_postponed && !executor->store_is_up)
            dk_job_finish(job, explain(job, &(dk_error){.status = DK_ERR_STORE}));
        else if (job->is_postponed)
            TAILQ_INSERT_TAIL(&postponed, job, link);
        else if (job->waits_for_blob)
            TAILQ_INSERT_TAIL(need_blobs, job, link);
        else if (job->type == DK_JOB_LIST && job->status == DK_OK)
            listings[listing_count++] = job;
        else
            answer(executor, job);
    }
    if (listing_count) list_events(executor, listings, listing_count);
    TAILQ_CONCAT(&postponed, waiting, link);
    TAILQ_CONCAT(waiting, &postponed, link);
}

void dk_executor_run(dk_executor *executor, dk_job_queue *waiting, dk_job_queue *need_blobs) {
    fill_batch(&executor->batch, waiting);
    dk_error err;
    if (dk_batch_run(&executor->batch, executor->now, executor->scratch, &err) == DK_OK) {
        follow_up(executor);
        answer_batch(executor, waiting, need_blobs);
    } else {
        fail_batch(executor, &err);
    }
    dk_arena_reset(executor->scratch);
    trim_caches(executor);
}

static void handle_notification(void *context, const char *topic) {
    dk_executor *executor = context;
    dk_listeners_notify_topic(&executor->listeners, topic);
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++) {
        dk_collection *collection = executor->collections[i];
        if (collection && collection->kind->changed_elsewhere)
            collection->kind->changed_elsewhere(collection, topic);
    }
}

int dk_executor_poll(dk_executor *executor, int *notifications) {
    dk_store *store = executor->store;
    executor->now = dk_now();
    if (executor->now >= executor->upkeeper.next_step) do_upkeep(executor);
    if (executor->now >= executor->next_trim) {
        dk_listeners_prune(&executor->listeners);
        trim_caches(executor);
        executor->next_trim = executor->now + DK_SECOND / 2;
    }
    if (store->backend->is_shared && executor->now >= executor->next_recheck) {
        handle_notification(executor, NULL);
        executor->next_recheck = executor->now + RECHECK_TIME;
    }
    dk_listeners_deliver(&executor->listeners, store, executor->now, executor->scratch);
    /* Last, because any other use of the store can take notifications off the descriptor. */
    *notifications = store->backend->read_notifications
                         ? store->backend->read_notifications(store, handle_notification, executor)
                         : -1;
    const int64_t delivery = dk_listeners_next_delivery(&executor->listeners);
    const int64_t upkeep = executor->upkeeper.next_step;
    const int64_t next = delivery < upkeep ? delivery : upkeep;
    const int64_t left = next - dk_now();
    return left > 0 ? (int)(left / (DK_SECOND / 1000)) + 1 : 0;
}
