#include "store/record.h"

#include <inttypes.h>
#include <stdio.h>

#include "delvekit/rng.h"

bool dk_record_is_counted(const char *id) {
    return strncmp(id, DK_UNCOUNTED_PREFIX, strlen(DK_UNCOUNTED_PREFIX)) != 0;
}

const char *dk_record_key(dk_record_ref record, char buffer[DK_RECORD_KEY_SIZE]) {
    if (!record.collection) return record.id;
    buffer[0] = (char)('0' + record.collection);
    buffer[1] = ':';
    stpcpy(buffer + 2, record.id);
    return buffer;
}

dk_record_ref dk_record_of_key(const char *key) {
    if (key[0] < '1' || key[0] >= '0' + DK_MAX_COLLECTIONS || key[1] != ':')
        return (dk_record_ref){0, key};
    return (dk_record_ref){key[0] - '0', key + 2};
}

/* Replicas of every release must agree on this. */
void dk_record_topic(dk_record_ref record, char topic[DK_TOPIC_SIZE]) {
    snprintf(topic, DK_TOPIC_SIZE, "%016" PRIx64,
             dk_hash(record.id, strlen(record.id), (uint64_t)record.collection));
}

bool dk_event_page_has_room(const dk_event_page *page, const dk_event_query *query) {
    return page->count < query->max_count && page->bytes < query->max_bytes;
}

dk_status dk_event_page_add(dk_event_page *page, int64_t number, const char *json, dk_arena *arena,
                            dk_error *err) {
    const size_t size = strlen(json);
    const char *copy = dk_arena_copy(arena, json, size);
    dk_stored_event *events =
        dk_arena_extend(arena, page->events, page->count, &page->capacity, sizeof *events);
    if (!copy || !events) return DK_FAIL_MEMORY(err);
    page->events = events;
    page->events[page->count++] = (dk_stored_event){.number = number, .json = copy};
    page->bytes += size;
    return DK_OK;
}

bool dk_event_page_has_more(const dk_event_page *page) {
    return page->count && page->events[page->count - 1].number < page->last_event;
}
