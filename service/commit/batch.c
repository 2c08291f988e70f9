#include "commit/batch.h"

#include <stdlib.h>

#include "clock.h"
#include "entropy.h"

/* Once its slow jobs have taken this long, a batch runs only the quick ones. */
#define MAX_SLOW_TIME (DK_SECOND / 125)

dk_status dk_batch_init(dk_batch *batch, dk_store *store, dk_error *err) {
    batch->store = store;
    /* Each server counts from a random start, so that no two writes get the same row version. */
    return dk_entropy(&batch->last_row_version, sizeof batch->last_row_version, err);
}

void dk_batch_free(dk_batch *batch) {
    free(batch->changes.items);
}

void dk_batch_clear(dk_batch *batch) {
    batch->job_count = batch->entry_count = batch->changes.count = 0;
    batch->slow_time = 0;
    batch->waits_for_erasure = false;
    memset(batch->counted, 0, sizeof batch->counted);
}

static dk_batch_entry *find_entry(dk_batch *batch, const dk_job *job, uint64_t hash) {
    for (size_t i = 0; i < batch->entry_count; i++) {
        dk_batch_entry *entry = &batch->entries[i];
        if (entry->hash == hash && entry->first->collection == job->collection &&
            strcmp(entry->first->id, job->id) == 0)
            return entry;
    }
    return NULL;
}

/* Deletions share a batch with nothing else, which might not fit on a full disk. A repeated key
 * waits until the first reply is stored. `entry` is that of the job's record, or NULL. */
static bool conflicts(const dk_batch *batch, const dk_batch_entry *entry, const dk_job *job) {
    const bool deletes = job->type == DK_JOB_DELETE;
    if (batch->job_count && deletes != (batch->jobs[0]->type == DK_JOB_DELETE)) return true;
    if (deletes) return entry || batch->job_count == DK_MAX_REMOVALS;
    const bool creates = job->type == DK_JOB_CREATE;
    for (size_t i = 0; job->idempotency_key && (entry || creates) && i < batch->job_count; i++) {
        const dk_job *other = batch->jobs[i];
        const bool shares_keys = creates ? other->type == DK_JOB_CREATE : other->entry == entry;
        if (shares_keys && other->idempotency_key &&
            strcmp(other->idempotency_key, job->idempotency_key) == 0)
            return true;
    }
    return false;
}

bool dk_batch_offer(dk_batch *batch, dk_job *job, dk_cached_record *cached) {
    if (batch->job_count == DK_MAX_BATCH) return false;
    /* The address of a cached copy tells records apart as well, and costs nothing. */
    const uint64_t hash = cached ? (uintptr_t)cached : dk_hash(job->id, strlen(job->id), 0);
    dk_batch_entry *entry = find_entry(batch, job, hash);
    if (conflicts(batch, entry, job)) return false;
    if (!entry) {
        entry = &batch->entries[batch->entry_count++];
        *entry = (dk_batch_entry){
            .first = job,
            .hash = hash,
            .stored = {.ref = dk_job_record(job), .row_version = cached ? cached->row_version : 0},
            .cached = cached};
    }
    job->entry = entry;
    job->waits_for_blob = job->is_postponed = false;
    job->wanted = (dk_blob){0};
    batch->jobs[batch->job_count++] = job;
    return true;
}

/* From here on, a function fails only if the whole batch must. A refusal is the job's status. */
static dk_status begin(dk_batch *batch, dk_arena *scratch, dk_error *err) {
    dk_store *store = batch->store;
    dk_stored_record *records[DK_MAX_BATCH];
    dk_reply_lookup *replies[DK_MAX_BATCH];
    dk_read_set reads = {.records = records, .replies = replies};
    for (size_t i = 0; i < batch->entry_count; i++)
        if (!batch->entries[i].cached || store->backend->is_shared)
            records[reads.record_count++] = &batch->entries[i].stored;
    for (size_t i = 0; i < batch->job_count; i++) {
        dk_job *job = batch->jobs[i];
        if (!job->idempotency_key) continue;
        job->earlier = (dk_reply_lookup){dk_job_reply_owner(job), {.key = job->idempotency_key}};
        replies[reads.reply_count++] = &job->earlier;
    }
    DK_TRY(store->backend->begin(store, &reads, scratch, err));
    for (size_t i = 0; i < batch->entry_count; i++)
        DK_TRY(dk_batch_entry_refresh(&batch->entries[i], store, err));
    return DK_OK;
}

static dk_status read_count(dk_batch *batch, dk_collection *collection, dk_error *err) {
    const int number = collection->number;
    if (batch->counted[number]) return DK_OK;
    batch->counted[number] = collection;
    return batch->store->backend->count(batch->store, number, &batch->counts[number], err);
}

/* The whole state is written, so that a record comes back from the store without any replay. */
static dk_status write_record(dk_batch *batch, const dk_batch_entry *entry, dk_change_type type,
                              dk_error *err) {
    const dk_record_kind *kind = entry->first->collection->kind;
    dk_cached_record *cached = entry->cached;
    dk_change *change = dk_change_list_add(&batch->changes, type, entry->stored.ref);
    if (!change) return DK_FAIL_MEMORY(err);
    batch->last_row_version = batch->last_row_version % INT64_MAX + 1;
    change->record.row_version = cached->row_version = (int64_t)batch->last_row_version;
    change->record.last_event = kind->last_event(cached->state);
    change->record.ttl = cached->ttl;
    change->record.blob = (dk_blob){"", {"", ""}}; /* For a kind that has none. */
    kind->encode(cached->state, entry->first->call->arena, &change->record);
    return change->record.state ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status check_limits(dk_batch *batch, dk_job *job, dk_error *err) {
    const dk_collection *collection = job->collection;
    dk_store *store = batch->store;
    DK_TRY(read_count(batch, job->collection, err));
    if (batch->counts[collection->number] >= collection->max_count)
        job->status = DK_FAIL(&job->call->err, DK_ERR_LIMIT,
                              "this server holds at most %zu %s (%s); delete one first",
                              collection->max_count, collection->kind->plural,
                              collection->kind->limit_option);
    else if (store->backend->check_room)
        job->status = store->backend->check_room(store, &job->call->err);
    return DK_OK;
}

static dk_status add_record(dk_batch *batch, dk_job *job, dk_error *err) {
    const bool is_counted = dk_record_is_counted(job->id);
    if (is_counted) DK_TRY(check_limits(batch, job, err));
    if (job->status != DK_OK) return DK_OK;
    DK_TRY(dk_batch_entry_create(job->entry, job, batch->store, err));
    if (!job->entry->cached) return DK_OK;
    DK_TRY(read_count(batch, job->collection, err));
    batch->counts[job->collection->number] += is_counted;
    return write_record(batch, job->entry, DK_ADD_RECORD, err);
}

static dk_status remove_record(dk_batch *batch, dk_job *job, dk_error *err) {
    if (!job->entry->stored.row_version) {
        if (!job->creates_if_missing) job->status = dk_job_not_found(job);
        return DK_OK;
    }
    DK_TRY(read_count(batch, job->collection, err));
    size_t *count = &batch->counts[job->collection->number];
    if (dk_record_is_counted(job->id) && *count) --*count;
    dk_batch_entry_evict(job->entry);
    job->has_changes = true;
    return dk_change_list_add(&batch->changes, DK_REMOVE_RECORD, dk_job_record(job))
               ? DK_OK
               : DK_FAIL_MEMORY(err);
}

/* A reply is kept even if its job changed nothing: run again later, the same request might. */
static dk_status keep_reply(dk_batch *batch, dk_job *job, dk_error *err) {
    if (!job->idempotency_key || job->status != DK_OK || job->waits_for_blob) return DK_OK;
    const char *body = dk_buf_text(&job->call->out);
    dk_change *change = dk_change_list_add(&batch->changes, DK_ADD_REPLY, dk_job_reply_owner(job));
    if (!body || !change) return DK_FAIL_MEMORY(err);
    change->reply = (dk_stored_reply){job->idempotency_key, job->request_hash, body};
    return DK_OK;
}

static dk_status postpone(dk_job *job) {
    job->is_postponed = job->entry->is_postponed = true;
    return DK_OK;
}

static dk_status update(dk_batch *batch, dk_job *job, dk_error *err) {
    const bool is_slow = dk_job_is_slow(job, job->entry->cached);
    if (is_slow && batch->slow_time > MAX_SLOW_TIME) return postpone(job);
    const int64_t began = is_slow ? dk_now() : 0;
    DK_TRY(dk_batch_entry_apply(job->entry, job, &batch->changes, batch->store, err));
    if (is_slow) batch->slow_time += dk_now() - began;
    return keep_reply(batch, job, err);
}

/* Jobs that only read are left until after the commit. */
static dk_status run_on_cached(dk_batch *batch, dk_job *job, dk_error *err) {
    if (job->earlier.reply.body) {
        job->status = dk_job_replay(job);
    } else if (job->type == DK_JOB_CREATE) {
        job->status = DK_FAIL(&job->call->err, DK_ERR_IMPOSSIBLE, "that %s exists already",
                              job->collection->kind->noun);
    } else if (job->type == DK_JOB_UPDATE) {
        return update(batch, job, err);
    }
    return DK_OK;
}

static dk_status run_on_missing(dk_batch *batch, dk_job *job, dk_error *err) {
    if (job->type != DK_JOB_CREATE && !job->creates_if_missing) {
        job->status = dk_job_not_found(job);
        return DK_OK;
    }
    if (job->entry->stored.is_being_erased) {
        batch->waits_for_erasure = true;
        return postpone(job);
    }
    if (job->earlier.reply.body) {
        job->status = dk_job_replay(job);
        return DK_OK;
    }
    DK_TRY(add_record(batch, job, err));
    if (!job->entry->cached) return DK_OK;
    if (job->type != DK_JOB_CREATE) return run_on_cached(batch, job, err);
    job->has_changes = true;
    return keep_reply(batch, job, err);
}

static dk_status run_job(dk_batch *batch, dk_job *job, dk_error *err) {
    const dk_batch_entry *entry = job->entry;
    if (job->type == DK_JOB_DELETE) return remove_record(batch, job, err);
    if (entry->is_postponed) return postpone(job);
    if (entry->cached) return run_on_cached(batch, job, err);
    if (entry->waits_for_blob) {
        job->waits_for_blob = true;
        return DK_OK;
    }
    if (entry->is_damaged) {
        job->call->err = entry->first->call->err;
        job->status = job->call->err.status;
        return DK_OK;
    }
    return run_on_missing(batch, job, err);
}

static dk_status transact(dk_batch *batch, dk_arena *scratch, dk_error *err) {
    DK_TRY(begin(batch, scratch, err));
    for (size_t i = 0; i < batch->job_count; i++) DK_TRY(run_job(batch, batch->jobs[i], err));
    for (size_t i = 0; i < batch->entry_count; i++)
        if (batch->entries[i].has_changed)
            DK_TRY(write_record(batch, &batch->entries[i], DK_SAVE_RECORD, err));
    const dk_change_list *changes = &batch->changes;
    if (!changes->count) return DK_OK;
    return batch->store->backend->commit(batch->store, changes->items, changes->count, err);
}

dk_status dk_batch_run(dk_batch *batch, int64_t now, dk_arena *scratch, dk_error *err) {
    const dk_status status = transact(batch, scratch, err);
    if (batch->store->backend->rollback) batch->store->backend->rollback(batch->store);
    for (size_t i = 0; i < batch->entry_count; i++) {
        dk_batch_entry *entry = &batch->entries[i];
        if (status != DK_OK) dk_batch_entry_evict(entry);
        if (entry->cached) dk_cache_touch(&entry->first->collection->cache, entry->cached, now);
    }
    for (int i = 0; status == DK_OK && i < DK_MAX_COLLECTIONS; i++)
        if (batch->counted[i]) batch->counted[i]->stored = batch->counts[i];
    return status;
}
