#include "store/memory/history.h"

#include <stdlib.h>

struct dk_history_item {
    const char *key; /* A reply's, from write_key(). NULL for an event. */
    TAILQ_ENTRY(dk_history_item) in_all, in_record;
    dk_history_list *owner;
    int64_t number; /* An event's number, or a reply's request hash. */
    size_t size;
    char text[]; /* An event's JSON; or a reply's body, then its key. */
};

dk_status dk_history_init(dk_history *history, size_t max_bytes, dk_error *err) {
    *history = (dk_history){.max_bytes = max_bytes};
    TAILQ_INIT(&history->all);
    return dk_string_map_init(&history->replies, err);
}

void dk_history_free(dk_history *history) {
    dk_hash_table_free(&history->replies.table);
}

void dk_record_history_init(dk_record_history *record) {
    TAILQ_INIT(&record->events);
    TAILQ_INIT(&record->replies);
}

/* Returns the next oldest of all. */
static dk_history_item *forget(dk_history *history, dk_history_item *item) {
    dk_history_item *next = TAILQ_NEXT(item, in_all);
    if (item->key) dk_string_map_remove(&history->replies, item);
    TAILQ_REMOVE(&history->all, item, in_all);
    TAILQ_REMOVE(item->owner, item, in_record);
    history->bytes -= item->size;
    free(item);
    return next;
}

static void forget_list(dk_history *history, dk_history_list *list) {
    for (dk_history_item *item = TAILQ_FIRST(list), *next; item; item = next) {
        next = TAILQ_NEXT(item, in_record);
        forget(history, item);
    }
}

void dk_history_forget_record(dk_history *history, dk_record_history *record) {
    forget_list(history, &record->events);
    forget_list(history, &record->replies);
}

static size_t key_size(dk_record_ref record, const char *idempotency_key) {
    return strlen(record.id) + strlen(idempotency_key) + 3;
}

/* The collection's digit, the record's id, a space and the idempotency key. */
static char *write_key(char *out, dk_record_ref record, const char *idempotency_key) {
    out[0] = (char)('0' + record.collection);
    stpcpy(stpcpy(stpcpy(out + 1, record.id), " "), idempotency_key);
    return out;
}

dk_history_item *dk_history_item_create(const dk_change *change) {
    const bool is_reply = change->type == DK_ADD_REPLY;
    const char *text = is_reply ? change->reply.body : change->event.json;
    const size_t text_size = strlen(text) + 1;
    const size_t size = sizeof(dk_history_item) + text_size +
                        (is_reply ? key_size(change->record.ref, change->reply.key) : 0);
    dk_history_item *item = malloc(size);
    if (!item) return NULL;
    *item = (dk_history_item){
        .number = is_reply ? change->reply.request_hash : change->event.number, .size = size};
    memcpy(item->text, text, text_size);
    if (is_reply)
        item->key = write_key(item->text + text_size, change->record.ref, change->reply.key);
    return item;
}

void dk_history_add(dk_history *history, dk_record_history *record, dk_history_item *item) {
    dk_history_item *oldest = TAILQ_FIRST(&history->all);
    while (oldest && history->bytes + item->size > history->max_bytes)
        oldest = forget(history, oldest);

    item->owner = item->key ? &record->replies : &record->events;
    if (item->key) dk_string_map_add(&history->replies, item);
    TAILQ_INSERT_TAIL(&history->all, item, in_all);
    TAILQ_INSERT_TAIL(item->owner, item, in_record);
    history->bytes += item->size;
}

dk_status dk_history_read_reply(const dk_history *history, dk_reply_lookup *lookup, dk_arena *arena,
                                dk_error *err) {
    char *key = dk_arena_alloc(arena, key_size(lookup->record, lookup->reply.key));
    if (!key) return DK_FAIL_MEMORY(err);
    const dk_history_item *item =
        dk_string_map_find(&history->replies, write_key(key, lookup->record, lookup->reply.key));
    if (!item) return DK_OK;
    lookup->reply.request_hash = item->number;
    lookup->reply.body = dk_arena_text(arena, item->text);
    return lookup->reply.body ? DK_OK : DK_FAIL_MEMORY(err);
}

dk_status dk_history_read_events(const dk_record_history *record, const dk_event_query *query,
                                 dk_arena *arena, dk_event_page *out, dk_error *err) {
    /* Most readers want the last few, so the search starts from the end. */
    const dk_history_item *first = NULL;
    const dk_history_item *item;
    TAILQ_FOREACH_REVERSE(item, &record->events, dk_history_list, in_record) {
        if (item->number <= query->after) break;
        first = item;
    }
    for (item = first; item && dk_event_page_has_room(out, query);
         item = TAILQ_NEXT(item, in_record))
        DK_TRY(dk_event_page_add(out, item->number, item->text, arena, err));
    return DK_OK;
}
