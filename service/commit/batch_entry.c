#include "commit/batch_entry.h"

void dk_batch_entry_evict(dk_batch_entry *entry) {
    if (entry->cached) dk_cache_drop(&entry->first->collection->cache, entry->cached);
    entry->cached = NULL;
}

static dk_status add_to_cache(dk_batch_entry *entry, void *state, dk_error *err) {
    entry->cached = dk_cache_add(&entry->first->collection->cache, entry->first->id, state);
    if (!entry->cached) return DK_FAIL_MEMORY(err);
    entry->cached->row_version = entry->stored.row_version;
    entry->cached->ttl = entry->stored.ttl;
    return DK_OK;
}

/* The blob is loaded after this batch has gone, so all of it must be in the call's arena. */
static dk_status fetch_wanted_blob(dk_job *job, dk_store *store, dk_error *err) {
    dk_arena *arena = job->call->arena;
    job->wanted.hash = dk_arena_text(arena, job->wanted.hash);
    if (!job->wanted.hash) return DK_FAIL_MEMORY(err);
    const dk_status status =
        job->wanted.parts[0] ? DK_OK : store->backend->read_blob(store, &job->wanted, arena, err);
    job->waits_for_blob = status == DK_OK;
    if (status != DK_ERR_NOT_FOUND) return status;
    job->status = dk_job_damaged(job, DK_ERR_SYSTEM, job->collection->kind->blob_missing);
    return DK_OK;
}

/* Acts on what one of the kind's functions has given. */
static dk_status take_result(dk_job *job, dk_status result, dk_store *store, dk_error *err) {
    if (result == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    job->status = result;
    return result == DK_OK && job->wanted.hash ? fetch_wanted_blob(job, store, err) : DK_OK;
}

static dk_status decode(dk_job *job, const dk_stored_record *stored, void **out) {
    const dk_status status = job->collection->kind->decode(job, stored, out);
    if (status == DK_OK || status == DK_ERR_NO_MEMORY) return status;
    const dk_error why = job->call->err;
    return dk_job_damaged(job, status == DK_ERR_NEWER_FORMAT ? status : DK_ERR_SYSTEM, why.cause);
}

dk_status dk_batch_entry_refresh(dk_batch_entry *entry, dk_store *store, dk_error *err) {
    dk_job *job = entry->first;
    if (entry->cached && entry->cached->row_version == entry->stored.row_version) return DK_OK;
    if (job->type == DK_JOB_DELETE || !entry->stored.row_version) {
        dk_batch_entry_evict(entry);
        return DK_OK;
    }
    void *state = NULL;
    const dk_status result = decode(job, &entry->stored, &state);
    /* Only after decoding: the stale copy may be all that keeps its blob loaded. */
    dk_batch_entry_evict(entry);
    if (state) return add_to_cache(entry, state, err);
    DK_TRY(take_result(job, result, store, err));
    entry->waits_for_blob = job->waits_for_blob;
    entry->is_damaged = !job->waits_for_blob;
    return DK_OK;
}

dk_status dk_batch_entry_create(dk_batch_entry *entry, dk_job *job, dk_store *store,
                                dk_error *err) {
    void *state = NULL;
    entry->stored.ttl = job->ttl;
    const dk_status result = job->collection->kind->create(job, &state);
    if (state) return add_to_cache(entry, state, err);
    DK_TRY(take_result(job, result, store, err));
    entry->waits_for_blob = job->waits_for_blob;
    return DK_OK;
}

dk_status dk_batch_entry_apply(dk_batch_entry *entry, dk_job *job, dk_change_list *changes,
                               dk_store *store, dk_error *err) {
    const size_t count_before = changes->count;
    const dk_status result = job->collection->kind->apply(job, entry->cached->state, changes);
    if (result == DK_OK && !job->wanted.hash) {
        entry->has_changed |= job->has_changes;
        return DK_OK;
    }
    changes->count = count_before;
    return take_result(job, result, store, err);
}
