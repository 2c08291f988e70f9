/* The memory store's events and replies: so many bytes of the latest, from all records together. */
#ifndef SERVICE_STORE_MEMORY_HISTORY_H
#define SERVICE_STORE_MEMORY_HISTORY_H

#include <sys/queue.h>

#include "store/store.h"
#include "string_map.h"

/* An event or a reply. */
typedef struct dk_history_item dk_history_item;
typedef TAILQ_HEAD(dk_history_list, dk_history_item) dk_history_list;

typedef struct dk_history {
    dk_history_list all; /* Oldest first. */
    dk_string_map replies;
    size_t bytes, max_bytes;
} dk_history;

/* One record's share. It must not move. */
typedef struct dk_record_history {
    dk_history_list events, replies;
} dk_record_history;

/* Forget every record before freeing. */
dk_status dk_history_init(dk_history *history, size_t max_bytes, dk_error *err);
void dk_history_free(dk_history *history);

void dk_record_history_init(dk_record_history *record);
void dk_history_forget_record(dk_history *history, dk_record_history *record);

/* Copies a change's event or reply, to add or to pass to free(). NULL when out of memory. */
dk_history_item *dk_history_item_create(const dk_change *change);

/* For a reply, room must have been reserved in `history->replies`. */
void dk_history_add(dk_history *history, dk_record_history *record, dk_history_item *item);

dk_status dk_history_read_reply(const dk_history *history, dk_reply_lookup *lookup, dk_arena *arena,
                                dk_error *err);
dk_status dk_history_read_events(const dk_record_history *record, const dk_event_query *query,
                                 dk_arena *arena, dk_event_page *out, dk_error *err);

#endif
