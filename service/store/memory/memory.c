/* The store that ends with the process. */
#include <stdio.h>
#include <stdlib.h>

#include "clock.h"
#include "store/memory/expiry.h"
#include "store/memory/history.h"

typedef struct kept_blob {
    dk_blob blob; /* Begins with the hash, which is its key. */
    size_t references, size;
    char text[]; /* The strings of `blob`. */
} kept_blob;

typedef struct kept_record {
    const char *key; /* Points to `id`. */
    char id[DK_RECORD_ID_SIZE];
    int collection;
    int64_t row_version, last_event;
    kept_blob *blob;
    char *state;
    dk_record_history history;
    dk_lifetime lifetime;
} kept_record;

/* All the memory that one change needs, taken first so that a commit cannot stop halfway. What
 * the change uses is set to NULL. */
typedef struct allocations {
    kept_record *record;
    kept_blob *blob;
    char *state;
    dk_history_item *item;
} allocations;

typedef struct memory_store {
    dk_store store;
    dk_string_map records[DK_MAX_COLLECTIONS], blobs;
    dk_history history;
    dk_record_history creations; /* The replies under DK_CREATIONS_ID. */
    dk_expiry_wheel wheel;
    size_t counts[DK_MAX_COLLECTIONS];
    size_t bytes, max_bytes;
} memory_store;

static int64_t this_second(void) {
    return dk_now() / DK_SECOND;
}

static kept_record *find_record(const memory_store *memory, dk_record_ref ref) {
    return dk_string_map_find(&memory->records[ref.collection], ref.id);
}

static dk_status begin(dk_store *store, const dk_read_set *reads, dk_arena *arena, dk_error *err) {
    const memory_store *memory = (const memory_store *)store;
    for (size_t i = 0; i < reads->record_count; i++) {
        dk_stored_record *record = reads->records[i];
        const kept_record *kept = find_record(memory, record->ref);
        if (kept && kept->row_version != record->row_version) {
            record->blob.hash = dk_arena_text(arena, kept->blob->blob.hash);
            record->ttl = kept->lifetime.ttl;
            record->state = dk_arena_text(arena, kept->state);
            if (!record->blob.hash || !record->state) return DK_FAIL_MEMORY(err);
        }
        record->row_version = kept ? kept->row_version : 0;
    }
    for (size_t i = 0; i < reads->reply_count; i++)
        DK_TRY(dk_history_read_reply(&memory->history, reads->replies[i], arena, err));
    return DK_OK;
}

static dk_status begin_expiry(dk_store *store, dk_arena *arena, dk_expired *out, dk_error *err) {
    dk_lifetime *found[DK_MAX_REMOVALS];
    out->count =
        dk_expiry_find(&((memory_store *)store)->wheel, this_second(), found, DK_COUNT(found));
    for (size_t i = 0; i < out->count; i++) {
        const kept_record *record = (void *)((char *)found[i] - offsetof(kept_record, lifetime));
        out->records[i] = (dk_record_ref){record->collection, dk_arena_text(arena, record->id)};
        if (!out->records[i].id) return DK_FAIL_MEMORY(err);
    }
    return DK_OK;
}

static dk_status count_records(dk_store *store, int collection, size_t *out, dk_error *err) {
    *out = ((const memory_store *)store)->counts[collection];
    return DK_OK;
}

static dk_status check_room(dk_store *store, dk_error *err) {
    const memory_store *memory = (memory_store *)store;
    if (memory->bytes <= memory->max_bytes) return DK_OK;
    return DK_FAIL(err, DK_ERR_BUSY, "the memory store is full: its games take %zu MiB",
                   memory->bytes >> 20);
}

static kept_blob *copy_blob(const dk_blob *blob) {
    const size_t size = sizeof(kept_blob) + strlen(blob->hash) + strlen(blob->parts[0]) +
                        strlen(blob->parts[1]) + 3;
    kept_blob *kept = calloc(1, size);
    if (!kept) return NULL;
    char *first = stpcpy(kept->text, blob->hash) + 1;
    char *second = stpcpy(first, blob->parts[0]) + 1;
    stpcpy(second, blob->parts[1]);
    kept->blob = (dk_blob){kept->text, {first, second}};
    kept->size = size;
    return kept;
}

/* False when out of memory. Each map gets room for all `count` changes of the commit. */
static bool allocate(memory_store *memory, const dk_change *change, size_t count,
                     allocations *out) {
    switch (change->type) {
    case DK_ADD_RECORD:
        out->record = calloc(1, sizeof *out->record);
        out->state = strdup(change->record.state);
        /* Copied even if it is there: an earlier change in this commit may remove it. */
        out->blob = copy_blob(&change->record.blob);
        return out->record && out->state && out->blob &&
               dk_string_map_reserve(&memory->records[change->record.ref.collection], count) &&
               dk_string_map_reserve(&memory->blobs, count);
    case DK_SAVE_RECORD: out->state = strdup(change->record.state); return out->state != NULL;
    case DK_ADD_EVENT: out->item = dk_history_item_create(change); return out->item != NULL;
    case DK_ADD_REPLY:
        out->item = dk_history_item_create(change);
        return out->item && dk_string_map_reserve(&memory->history.replies, count);
    case DK_REMOVE_RECORD: break;
    }
    return true;
}

static void replace_state(memory_store *memory, kept_record *record, char *state) {
    if (record->state) memory->bytes -= strlen(record->state);
    if (state) memory->bytes += strlen(state);
    free(record->state);
    record->state = state;
}

static void save_record(memory_store *memory, kept_record *record, const dk_change *change,
                        allocations *from) {
    record->row_version = change->record.row_version;
    record->last_event = change->record.last_event;
    if (record->lifetime.ttl) record->lifetime.used = this_second();
    replace_state(memory, record, from->state);
    from->state = NULL;
}

static void add_record(memory_store *memory, const dk_change *change, allocations *from) {
    kept_record *record = from->record;
    from->record = NULL;
    record->blob = dk_string_map_find(&memory->blobs, change->record.blob.hash);
    if (!record->blob) {
        record->blob = from->blob;
        from->blob = NULL;
        dk_string_map_add(&memory->blobs, record->blob);
        memory->bytes += record->blob->size;
    }
    record->blob->references++;
    snprintf(record->id, sizeof record->id, "%s", change->record.ref.id);
    record->key = record->id;
    record->collection = change->record.ref.collection;
    dk_record_history_init(&record->history);
    dk_string_map_add(&memory->records[record->collection], record);
    memory->counts[record->collection] += dk_record_is_counted(record->id);
    record->lifetime.ttl = change->record.ttl;
    save_record(memory, record, change, from);
    dk_expiry_add(&memory->wheel, &record->lifetime);
}

static void remove_record(memory_store *memory, kept_record *record) {
    if (--record->blob->references == 0) {
        dk_string_map_remove(&memory->blobs, record->blob);
        memory->bytes -= record->blob->size;
        free(record->blob);
    }
    dk_expiry_remove(&record->lifetime);
    dk_history_forget_record(&memory->history, &record->history);
    dk_string_map_remove(&memory->records[record->collection], record);
    memory->counts[record->collection] -= dk_record_is_counted(record->id);
    replace_state(memory, record, NULL);
    free(record);
}

static void apply(memory_store *memory, const dk_change *change, allocations *from) {
    kept_record *record = find_record(memory, change->record.ref);
    switch (change->type) {
    case DK_ADD_RECORD: add_record(memory, change, from); break;
    case DK_SAVE_RECORD: save_record(memory, record, change, from); break;
    case DK_REMOVE_RECORD: remove_record(memory, record); break;
    case DK_ADD_EVENT:
    case DK_ADD_REPLY:
        dk_history_add(&memory->history, record ? &record->history : &memory->creations,
                       from->item);
        from->item = NULL;
        break;
    }
}

static dk_status commit(dk_store *store, const dk_change *changes, size_t count, dk_error *err) {
    memory_store *memory = (memory_store *)store;
    allocations *all = calloc(count, sizeof *all);
    if (!all) return DK_FAIL_MEMORY(err);
    bool has_memory = true;
    for (size_t i = 0; i < count && has_memory; i++)
        has_memory = allocate(memory, &changes[i], count, &all[i]);
    for (size_t i = 0; i < count; i++) {
        if (has_memory) apply(memory, &changes[i], &all[i]);
        free(all[i].record);
        free(all[i].blob);
        free(all[i].state);
        free(all[i].item);
    }
    free(all);
    return has_memory ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_blob(dk_store *store, dk_blob *blob, dk_arena *arena, dk_error *err) {
    const kept_blob *kept = dk_string_map_find(&((const memory_store *)store)->blobs, blob->hash);
    if (!kept) return DK_FAIL(err, DK_ERR_NOT_FOUND, "there is no such blob");
    blob->parts[0] = dk_arena_text(arena, kept->blob.parts[0]);
    blob->parts[1] = dk_arena_text(arena, kept->blob.parts[1]);
    return blob->parts[0] && blob->parts[1] ? DK_OK : DK_FAIL_MEMORY(err);
}

static dk_status read_events(dk_store *store, const dk_event_query *queries, size_t count,
                             dk_arena *arena, dk_event_page *pages, dk_error *err) {
    for (size_t i = 0; i < count; i++) {
        const kept_record *record = find_record((const memory_store *)store, queries[i].record);
        pages[i] = (dk_event_page){.found = record != NULL};
        if (!record) continue;
        pages[i].last_event = record->last_event;
        DK_TRY(dk_history_read_events(&record->history, &queries[i], arena, &pages[i], err));
    }
    return DK_OK;
}

static dk_status keep_up(dk_store *store, dk_upkeep *upkeep, dk_arena *arena, dk_error *err) {
    const memory_store *memory = (const memory_store *)store;
    const int64_t now = this_second();
    for (size_t i = 0; i < upkeep->used_count; i++) {
        kept_record *record = find_record(memory, upkeep->used[i]);
        if (record) record->lifetime.used = now;
    }
    memcpy(upkeep->counts, memory->counts, sizeof memory->counts);
    upkeep->has_counts = upkeep->may_have_expired = true;
    return DK_OK;
}

static void discard_record(void *memory, dk_hash_value record) {
    remove_record(memory, record.pointer);
}

static void close_store(dk_store *store) {
    memory_store *memory = (memory_store *)store;
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++) {
        dk_hash_table_each(&memory->records[i].table, discard_record, memory);
        dk_hash_table_free(&memory->records[i].table);
    }
    dk_hash_table_free(&memory->blobs.table);
    dk_history_forget_record(&memory->history, &memory->creations);
    dk_history_free(&memory->history);
    free(memory);
}

static const dk_store_backend memory_backend = {
    .begin = begin,
    .begin_expiry = begin_expiry,
    .count = count_records,
    .check_room = check_room,
    .commit = commit,
    .read_blob = read_blob,
    .read_events = read_events,
    .upkeep = keep_up,
    .close = close_store,
};

static dk_status set_up(memory_store *memory, const dk_memory_limits *limits, dk_error *err) {
    memory->store.backend = &memory_backend;
    memory->max_bytes = limits->record_bytes;
    dk_record_history_init(&memory->creations);
    for (int i = 0; i < DK_MAX_COLLECTIONS; i++)
        DK_TRY(dk_string_map_init(&memory->records[i], err));
    DK_TRY(dk_string_map_init(&memory->blobs, err));
    return dk_history_init(&memory->history, limits->history_bytes, err);
}

dk_status dk_memory_store_open(const dk_memory_limits *limits, dk_store **out, dk_error *err) {
    memory_store *memory = calloc(1, sizeof *memory);
    if (!memory) return DK_FAIL_MEMORY(err);
    const dk_status status = set_up(memory, limits, err);
    if (status == DK_OK)
        *out = &memory->store;
    else
        close_store(&memory->store);
    return status;
}
