#include "commit/upkeep.h"

#include "clock.h"

#define NOTE_WITHOUT_TTL_TIME (3600 * DK_SECOND)

/* While work is left, each step is followed by a pause this many times as long. */
enum { PAUSE_PER_STEP = 2 };

void dk_upkeeper_note_use(dk_upkeeper *upkeeper, int collection, dk_cached_record *cached) {
    if (cached->noted_until > upkeeper->last_step) return;
    const char *id = dk_arena_text(upkeeper->arena, cached->id);
    dk_record_ref *used = dk_arena_extend(upkeeper->arena, upkeeper->used, upkeeper->used_count,
                                          &upkeeper->used_capacity, sizeof *used);
    if (used) upkeeper->used = used;
    if (!id || !used) return;
    used[upkeeper->used_count++] = (dk_record_ref){collection, id};
    cached->noted_until = upkeeper->last_step + (cached->ttl ? 1 : NOTE_WITHOUT_TTL_TIME);
}

/* After any commit that may have removed the record. */
static void forget(dk_upkeeper *upkeeper, dk_record_ref record, bool is_removed) {
    dk_collection *collection = upkeeper->collections[record.collection];
    if (!collection) return;
    dk_cached_record *cached = dk_cache_find(&collection->cache, record.id);
    if (cached) dk_cache_drop(&collection->cache, cached);
    dk_listeners_notify_record(upkeeper->listeners, record);
    collection->expired += is_removed;
}

static dk_status remove_expired(dk_upkeeper *upkeeper, bool *has_more, dk_error *err) {
    dk_store *store = upkeeper->store;
    dk_expired expired;
    DK_TRY(store->backend->begin_expiry(store, upkeeper->arena, &expired, err));
    if (!expired.count) return DK_OK;
    dk_change changes[DK_MAX_REMOVALS];
    for (size_t i = 0; i < expired.count; i++)
        changes[i] = (dk_change){.type = DK_REMOVE_RECORD, .record.ref = expired.records[i]};
    const dk_status status = store->backend->commit(store, changes, expired.count, err);
    for (size_t i = 0; i < expired.count; i++)
        forget(upkeeper, expired.records[i], status == DK_OK);
    *has_more |= status == DK_OK;
    return status;
}

dk_status dk_upkeeper_step(dk_upkeeper *upkeeper, dk_error *err) {
    dk_store *store = upkeeper->store;
    upkeeper->last_step = dk_now();
    dk_upkeep upkeep = {.used = upkeeper->used, .used_count = upkeeper->used_count};
    dk_status status = store->backend->upkeep(store, &upkeep, upkeeper->arena, err);
    for (int i = 0; upkeep.has_counts && i < DK_MAX_COLLECTIONS; i++)
        if (upkeeper->collections[i]) upkeeper->collections[i]->stored = upkeep.counts[i];
    /* Even after a failure: this may be what makes room on a full disk. */
    if (upkeep.may_have_expired) {
        const dk_status removal = remove_expired(upkeeper, &upkeep.has_more, err);
        if (removal != DK_OK) status = removal;
        if (store->backend->rollback) store->backend->rollback(store);
    }

    dk_arena_reset(upkeeper->arena);
    upkeeper->used = NULL;
    upkeeper->used_count = upkeeper->used_capacity = 0;
    const int64_t now = dk_now(), pause = PAUSE_PER_STEP * (now - upkeeper->last_step);
    upkeeper->next_step = now + (upkeep.has_more && pause < DK_SECOND ? pause : DK_SECOND);
    return status;
}
