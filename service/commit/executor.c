#include "commit/executor.h"

#include "clock.h"
#include "log.h"

enum { MAX_OFFERS = 4 * DK_MAX_BATCH, MAX_LISTED_BYTES = 4 << 20 };

/* Listing events, or a job that its kind calls slow, can take milliseconds. A batch takes only so
 * much of that, and the ordinary jobs queued behind the rest go ahead. */
enum { MAX_BATCH_WEIGHT = 8, LISTING_WEIGHT = 1, SLOW_WEIGHT = 8 };

static bool is_store_failure(dk_status status) {
    return status == DK_ERR_STORE || status == DK_ERR_UNCERTAIN;
}

/* Logs only a change, so that an outage is two lines. */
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

static void do_upkeep(dk_executor *executor) {
    size_t counts[DK_MAX_COLLECTIONS];
    dk_error err;
    const dk_status status = executor->store->backend->upkeep(executor->store, counts, &err);
    note_health(executor, status, &err);
    dk_listeners_prune(&executor->listeners);
    for (size_t i = 0; i < executor->collection_count; i++) {
        dk_collection *collection = executor->collections[i];
        if (status == DK_OK) collection->stored = counts[collection->number];
        trim_cache(collection, executor->now);
    }
    executor->next_upkeep = dk_now() + DK_SECOND;
}

static dk_status add_collection(dk_executor *executor, dk_collection *collection, dk_error *err) {
    bool has_place = collection->number < executor->store->backend->collection_count;
    for (size_t i = 0; i < executor->collection_count; i++)
        if (executor->collections[i]->number == collection->number) has_place = false;
    if (!has_place)
        return DK_FAIL(err, DK_ERR_STORE, "the store has no place for %s",
                       collection->kind->plural);
    executor->collections[executor->collection_count++] = collection;
    return dk_cache_init(&collection->cache, collection->kind, err);
}

dk_status dk_executor_open(dk_executor *executor, dk_store *store,
                           dk_collection *const *collections, dk_error *err) {
    executor->store = store;
    executor->store_is_up = true;
    executor->now = dk_now();
    executor->scratch = dk_arena_create(0);
    if (!executor->scratch) return DK_FAIL_MEMORY(err);
    DK_TRY(dk_listeners_init(&executor->listeners, err));
    DK_TRY(dk_batch_init(&executor->batch, store, err));
    for (; *collections; collections++) DK_TRY(add_collection(executor, *collections, err));
    do_upkeep(executor);
    return DK_OK;
}

void dk_executor_close(dk_executor *executor) {
    dk_listeners_free(&executor->listeners);
    for (size_t i = 0; i < executor->collection_count; i++)
        dk_cache_free(&executor->collections[i]->cache);
    dk_batch_free(&executor->batch);
    dk_arena_destroy(executor->scratch);
    executor->store->backend->close(executor->store);
}

static bool is_slow(const dk_job *job, const dk_cached_record *cached) {
    const dk_record_kind *kind = job->collection->kind;
    return kind->is_slow && kind->is_slow(job, cached->state);
}

bool dk_executor_is_quick(const dk_job *job) {
    if (job->type != DK_JOB_UPDATE) return false;
    const dk_cached_record *cached = dk_cache_find(&job->collection->cache, job->id);
    return cached && !is_slow(job, cached);
}

static int weight_of(const dk_job *job, const dk_cached_record *cached) {
    if (job->type == DK_JOB_LIST) return LISTING_WEIGHT;
    return cached && is_slow(job, cached) ? SLOW_WEIGHT : 0;
}

static void fill_batch(dk_batch *batch, dk_job_queue *waiting) {
    dk_batch_clear(batch);
    int room = MAX_BATCH_WEIGHT;
    dk_job *job = TAILQ_FIRST(waiting);
    for (int offers = 0; job && offers < MAX_OFFERS; offers++) {
        dk_job *next = TAILQ_NEXT(job, link);
        dk_cached_record *cached = dk_cache_find(&job->collection->cache, job->id);
        const int weight = weight_of(job, cached);
        if (weight <= room && dk_batch_offer(batch, job, cached)) {
            TAILQ_REMOVE(waiting, job, link);
            room -= weight;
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

static dk_status list_events(dk_executor *executor, dk_job *job) {
    dk_store *store = executor->store;
    const dk_event_query query = {dk_job_record(job), job->after, job->max_events,
                                  MAX_LISTED_BYTES};
    dk_event_page page;
    dk_error err;
    const dk_status status =
        store->backend->read_events(store, &query, job->call->arena, &page, &err);
    if (status == DK_OK) return dk_job_write_page(job, &page);
    note_health(executor, status, &err);
    return explain(job, &err);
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
    if (status == DK_OK && job->type == DK_JOB_LIST) status = list_events(executor, job);
    if (status == DK_OK && job->type == DK_JOB_FOLLOW) status = follow(executor, job);
    dk_job_finish(job, status);
}

void dk_executor_run(dk_executor *executor, dk_job_queue *waiting, dk_job_queue *need_blobs) {
    dk_batch *batch = &executor->batch;
    fill_batch(batch, waiting);
    dk_error err;
    const dk_status status = dk_batch_run(batch, executor->now, executor->scratch, &err);
    if (status != DK_OK || batch->changes.count) note_health(executor, status, &err);
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        if (job->has_changes) dk_listeners_notify_record(&executor->listeners, dk_job_record(job));
        if (status != DK_OK)
            dk_job_finish(job, explain(job, &err));
        else if (job->waits_for_blob)
            TAILQ_INSERT_TAIL(need_blobs, job, link);
        else
            answer(executor, job);
    }
    dk_arena_reset(executor->scratch);
    for (size_t i = 0; i < executor->collection_count; i++)
        trim_cache(executor->collections[i], executor->now);
}

static void handle_notification(void *context, const char *topic) {
    dk_executor *executor = context;
    dk_listeners_notify_topic(&executor->listeners, topic);
    for (size_t i = 0; i < executor->collection_count; i++) {
        dk_collection *collection = executor->collections[i];
        if (collection->kind->changed_elsewhere)
            collection->kind->changed_elsewhere(collection, topic);
    }
}

int dk_executor_poll(dk_executor *executor, int *notifications) {
    dk_store *store = executor->store;
    executor->now = dk_now();
    if (executor->now >= executor->next_upkeep) do_upkeep(executor);
    dk_listeners_deliver(&executor->listeners, store, executor->now, executor->scratch);
    /* Last, because any other use of the store can take notifications off the descriptor. */
    *notifications = store->backend->read_notifications
                         ? store->backend->read_notifications(store, handle_notification, executor)
                         : -1;
    const int64_t delivery = dk_listeners_next_delivery(&executor->listeners);
    const int64_t next = delivery < executor->next_upkeep ? delivery : executor->next_upkeep;
    const int64_t left = next - dk_now();
    return left > 0 ? (int)(left / (DK_SECOND / 1000)) + 1 : 0;
}
