#include "store/memory/history.h"

#include <stdlib.h>

struct dk_record {
    dk_entry entry; /* A reply's, under "GAME KEY". An event has no key. */
    TAILQ_ENTRY(dk_record) in_all, in_game;
    dk_records *owner;
    int64_t number; /* An event's turn, or a reply's request. */
    size_t size;
    char text[]; /* An event's JSON; or a reply's body, then its key. */
};

bool dk_history_init(dk_history *history, size_t max_bytes) {
    *history = (dk_history){.max_bytes = max_bytes};
    TAILQ_INIT(&history->all);
    return dk_table_init(&history->replies);
}

void dk_history_free(dk_history *history) {
    dk_table_free(&history->replies);
}

void dk_game_history_init(dk_game_history *game) {
    TAILQ_INIT(&game->events);
    TAILQ_INIT(&game->replies);
}

/* Returns the next oldest of all. */
static dk_record *forget(dk_history *history, dk_record *record) {
    dk_record *next = TAILQ_NEXT(record, in_all);
    if (record->entry.key) dk_table_remove(&history->replies, &record->entry);
    TAILQ_REMOVE(&history->all, record, in_all);
    TAILQ_REMOVE(record->owner, record, in_game);
    history->bytes -= record->size;
    free(record);
    return next;
}

static void forget_list(dk_history *history, dk_records *list) {
    for (dk_record *record = TAILQ_FIRST(list), *next; record; record = next) {
        next = TAILQ_NEXT(record, in_game);
        forget(history, record);
    }
}

void dk_history_forget_game(dk_history *history, dk_game_history *game) {
    forget_list(history, &game->events);
    forget_list(history, &game->replies);
}

static size_t key_size(const char *game, const char *key) {
    return strlen(game) + strlen(key) + 2;
}

static char *write_key(char *out, const char *game, const char *key) {
    stpcpy(stpcpy(stpcpy(out, game), " "), key);
    return out;
}

dk_record *dk_record_create(const dk_change *change) {
    const bool is_reply = change->kind == DK_ADD_REPLY;
    const char *text = is_reply ? change->reply.body : change->event.json;
    const size_t text_size = strlen(text) + 1;
    const size_t size = sizeof(dk_record) + text_size +
                        (is_reply ? key_size(change->game.id, change->reply.key) : 0);
    dk_record *record = malloc(size);
    if (!record) return NULL;
    *record =
        (dk_record){.number = is_reply ? change->reply.request : change->event.turn, .size = size};
    memcpy(record->text, text, text_size);
    if (is_reply)
        record->entry.key = write_key(record->text + text_size, change->game.id, change->reply.key);
    return record;
}

void dk_history_add(dk_history *history, dk_game_history *game, dk_record *record) {
    dk_record *oldest = TAILQ_FIRST(&history->all);
    while (oldest && history->bytes + record->size > history->max_bytes)
        oldest = forget(history, oldest);

    record->owner = record->entry.key ? &game->replies : &game->events;
    if (record->entry.key) dk_table_add(&history->replies, &record->entry, record->entry.key);
    TAILQ_INSERT_TAIL(&history->all, record, in_all);
    TAILQ_INSERT_TAIL(record->owner, record, in_game);
    history->bytes += record->size;
}

dk_status dk_history_recall(const dk_history *history, dk_recall *recall, dk_arena *arena,
                            dk_error *err) {
    char *key = dk_arena_alloc(arena, key_size(recall->game, recall->reply.key));
    if (!key) return DK_FAIL_MEMORY(err);
    const dk_record *record =
        dk_table_find(&history->replies, write_key(key, recall->game, recall->reply.key));
    if (!record) return DK_OK;
    recall->reply.request = record->number;
    recall->reply.body = dk_arena_text(arena, record->text);
    return recall->reply.body ? DK_OK : DK_FAIL_MEMORY(err);
}

dk_status dk_history_read_events(const dk_game_history *game, const dk_event_query *query,
                                 dk_arena *arena, dk_event_page *out, dk_error *err) {
    /* Most readers want the last few, so the search starts from the end. */
    const dk_record *first = NULL;
    const dk_record *record;
    TAILQ_FOREACH_REVERSE(record, &game->events, dk_records, in_game) {
        if (record->number <= query->after) break;
        first = record;
    }
    for (record = first; record && dk_event_page_has_room(out, query);
         record = TAILQ_NEXT(record, in_game))
        DK_TRY(dk_event_page_add(out, record->number, record->text, arena, err));
    return DK_OK;
}
