/* The corners of the store interface that the API cannot easily reach. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "delvekit/rng.h"
#include "store/store.h"
#include "support/support.h"

typedef struct fixture {
    dk_store *store;
    dk_arena *arena;
    char path[64];
    int64_t row_version;
    dk_error err;
} fixture;

static fixture *open_fixture(void **state) {
    fixture *f = *state = calloc(1, sizeof *f);
    assert_non_null(f);
    f->arena = dk_arena_create(0);
    return f;
}

static int open_memory(void **state) {
    fixture *f = open_fixture(state);
    return dk_store_open("memory", &f->store, &f->err) != DK_OK;
}

static int open_small_memory(void **state) {
    fixture *f = open_fixture(state);
    const dk_memory_limits limits = {.record_bytes = 1000, .history_bytes = 4000};
    return dk_memory_store_open(&limits, &f->store, &f->err) != DK_OK;
}

static int open_sqlite(void **state) {
    fixture *f = open_fixture(state);
    snprintf(f->path, sizeof f->path, "/tmp/delvekit-test-XXXXXX");
    close(mkstemp(f->path));
    return dk_store_open(f->path, &f->store, &f->err) != DK_OK;
}

static int close_fixture(void **state) {
    fixture *f = *state;
    f->store->backend->close(f->store);
    if (f->path[0]) unlink(f->path);
    dk_arena_destroy(f->arena);
    free(f);
    return 0;
}

static dk_status commit(fixture *f, const dk_change *changes, size_t count) {
    return f->store->backend->commit(f->store, changes, count, &f->err);
}

static dk_change record_change(fixture *f, dk_change_type type, const char *id,
                               int64_t last_event) {
    return (dk_change){.type = type,
                       .record = {{0, id},
                                  ++f->row_version,
                                  last_event,
                                  {"hash", {"first", "second"}},
                                  0,
                                  "state",
                                  false}};
}

static void change_record(fixture *f, dk_change_type type, const char *id, int64_t last_event) {
    const dk_change change = record_change(f, type, id, last_event);
    assert_int_equal(commit(f, &change, 1), DK_OK);
}

/* Each event's text is its record's id. */
static void add_events(fixture *f, const char *id, int64_t after, size_t count) {
    dk_change *changes = DK_NEW(f->arena, dk_change, count + 1);
    for (size_t i = 0; i < count; i++)
        changes[i] = (dk_change){.type = DK_ADD_EVENT, .record.ref.id = id, .event = {++after, id}};
    changes[count] = record_change(f, DK_SAVE_RECORD, id, after);
    assert_int_equal(commit(f, changes, count + 1), DK_OK);
}

static void add_reply(fixture *f, const char *id, const char *key) {
    const dk_change change = {.type = DK_ADD_REPLY, .record.ref.id = id, .reply = {key, 7, "body"}};
    assert_int_equal(commit(f, &change, 1), DK_OK);
}

static bool has_reply(fixture *f, const char *id, const char *key) {
    dk_reply_lookup lookup = {.record.id = id, .reply.key = key}, *list = &lookup;
    const dk_read_set reads = {.replies = &list, .reply_count = 1};
    assert_int_equal(f->store->backend->begin(f->store, &reads, f->arena, &f->err), DK_OK);
    return lookup.reply.body != NULL;
}

static dk_event_page read_page(fixture *f, const char *id, int64_t after, size_t max_count) {
    const dk_event_query query = {{0, id}, after, max_count, SIZE_MAX};
    dk_event_page page;
    assert_int_equal(f->store->backend->read_events(f->store, &query, 1, f->arena, &page, &f->err),
                     DK_OK);
    return page;
}

static int sqlite_number(const fixture *f, const char *sql) {
    sqlite3 *db;
    sqlite3_stmt *query;
    assert_int_equal(sqlite3_open(f->path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &query, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(query), SQLITE_ROW);
    const int number = sqlite3_column_int(query, 0);
    assert_int_equal(sqlite3_finalize(query), SQLITE_OK);
    sqlite3_close(db);
    return number;
}

static void every_page_of_interleaved_records_is_right(void **state) {
    fixture *f = *state;
    /* A history can start at any number, as that of a game from a snapshot does. */
    const char *const ids[] = {"a", "b", "c", "gone"};
    const int64_t first[] = {0, 63, 128, 0};
    int64_t last[DK_COUNT(ids)];
    for (size_t i = 0; i < DK_COUNT(ids); i++)
        change_record(f, DK_ADD_RECORD, ids[i], last[i] = first[i]);
    dk_rng rng = dk_rng_from_seed("pages");
    for (int round = 0; round < 60; round++) {
        const size_t i = dk_rng_below(&rng, DK_COUNT(ids));
        const size_t count = 1 + dk_rng_below(&rng, 30);
        add_events(f, ids[i], last[i], count);
        last[i] += (int64_t)count;
    }
    change_record(f, DK_REMOVE_RECORD, "gone", 0);
    assert_false(read_page(f, "gone", 0, 1).found);

    for (size_t i = 0; i < 3; i++) {
        for (int64_t after = 0; after <= last[i] + 1; after++) {
            const int64_t limit = dk_rng_range(&rng, 1, 200);
            const int64_t from = after > first[i] ? after : first[i];
            const int64_t left = from < last[i] ? last[i] - from : 0;
            const dk_event_page page = read_page(f, ids[i], after, (size_t)limit);
            assert_int_equal(page.count, left < limit ? left : limit);
            assert_int_equal(dk_event_page_has_more(&page), left > limit);
            for (size_t k = 0; k < page.count; k++) {
                assert_int_equal(page.events[k].number, from + 1 + (int64_t)k);
                assert_string_equal(page.events[k].json, ids[i]);
            }
        }
    }
}

static void a_blob_stays_until_its_last_record_goes(void **state) {
    fixture *f = *state;
    dk_blob blob = {.hash = "hash"};
    change_record(f, DK_ADD_RECORD, "a", 0);
    const dk_change swap[] = {record_change(f, DK_REMOVE_RECORD, "a", 0),
                              record_change(f, DK_ADD_RECORD, "b", 0),
                              record_change(f, DK_ADD_RECORD, "c", 0)};
    assert_int_equal(commit(f, swap, DK_COUNT(swap)), DK_OK);
    change_record(f, DK_REMOVE_RECORD, "b", 0);
    assert_int_equal(f->store->backend->read_blob(f->store, &blob, f->arena, &f->err), DK_OK);
    assert_string_equal(blob.parts[1], "second");
    change_record(f, DK_REMOVE_RECORD, "c", 0);
    assert_int_equal(f->store->backend->read_blob(f->store, &blob, f->arena, &f->err),
                     DK_ERR_NOT_FOUND);
}

static dk_status read_everything(dk_arena *arena, const void *context) {
    dk_store *store = ((const fixture *)context)->store;
    dk_stored_record record = {.ref.id = "a"}, *records = &record;
    dk_reply_lookup lookup = {.record.id = "a", .reply.key = "key"}, *list = &lookup;
    dk_event_page page;
    dk_error err;
    DK_TRY(store->backend->begin(store, &(dk_read_set){&records, 1, &list, 1}, arena, &err));
    DK_TRY(store->backend->read_blob(store, &record.blob, arena, &err));
    DK_TRY(store->backend->read_events(store, &(dk_event_query){{0, "a"}, 0, 99, 999}, 1, arena,
                                       &page, &err));
    assert_string_equal(record.state, "state");
    assert_string_equal(lookup.reply.body, "body");
    assert_int_equal(page.count, 70);
    return DK_OK;
}

static void reading_survives_failed_allocations(void **state) {
    fixture *f = *state;
    change_record(f, DK_ADD_RECORD, "a", 0);
    add_events(f, "a", 0, 70);
    add_reply(f, "a", "key");
    assert_survives_failed_allocations(read_everything, f);
}

static void memory_forgets_the_oldest_history_first(void **state) {
    fixture *f = *state;
    change_record(f, DK_ADD_RECORD, "old", 0);
    change_record(f, DK_ADD_RECORD, "new", 0);
    add_events(f, "old", 0, 5);
    add_reply(f, "old", "key");
    assert_true(has_reply(f, "old", "key"));
    add_events(f, "new", 0, 500);
    add_reply(f, "new", "key");

    assert_false(has_reply(f, "old", "key"));
    assert_true(has_reply(f, "new", "key"));
    assert_int_equal(read_page(f, "old", 0, 999).last_event, 5);
    assert_int_equal(read_page(f, "old", 0, 999).count, 0);
    const dk_event_page page = read_page(f, "new", 0, 999);
    assert_in_range(page.count, 10, 100);
    assert_int_equal(page.events[page.count - 1].number, 500);
}

static void a_full_memory_store_takes_changes_but_no_records(void **state) {
    fixture *f = *state;
    dk_change big = record_change(f, DK_ADD_RECORD, "big", 0);
    big.record.blob.parts[0] = memset(DK_NEW(f->arena, char, 2001), 'x', 2000);
    assert_int_equal(commit(f, &big, 1), DK_OK);
    dk_error err;
    assert_int_equal(f->store->backend->check_room(f->store, &err), DK_ERR_BUSY);
    change_record(f, DK_SAVE_RECORD, "big", 9);
    assert_int_equal(read_page(f, "big", 0, 1).last_event, 9);
    change_record(f, DK_REMOVE_RECORD, "big", 0);
    assert_int_equal(f->store->backend->check_room(f->store, &err), DK_OK);
    change_record(f, DK_ADD_RECORD, "more", 0);
}

static dk_upkeep keep_up(fixture *f) {
    dk_upkeep upkeep = {0};
    assert_int_equal(f->store->backend->upkeep(f->store, &upkeep, f->arena, &f->err), DK_OK);
    return upkeep;
}

static bool is_being_erased(fixture *f, const char *id) {
    dk_stored_record record = {.ref.id = id}, *list = &record;
    const dk_read_set reads = {.records = &list, .record_count = 1};
    assert_int_equal(f->store->backend->begin(f->store, &reads, f->arena, &f->err), DK_OK);
    return record.is_being_erased;
}

static void sqlite_forgets_replies_after_a_day(void **state) {
    fixture *f = *state;
    change_record(f, DK_ADD_RECORD, "a", 0);
    add_reply(f, "a", "23");
    add_reply(f, "a", "25");
    sqlite_number(f, "UPDATE replies SET made = made - key * 3600 RETURNING 1");
    assert_int_equal(keep_up(f).counts[0], 1);
    assert_true(has_reply(f, "a", "23"));
    assert_false(has_reply(f, "a", "25"));
}

static void sqlite_erases_a_long_history_in_steps_that_outlast_a_restart(void **state) {
    fixture *f = *state;
    change_record(f, DK_ADD_RECORD, "long", 0);
    change_record(f, DK_ADD_RECORD, "kept", 0);
    add_events(f, "long", 0, 2000);
    add_reply(f, "long", "key");
    change_record(f, DK_REMOVE_RECORD, "long", 0);
    assert_false(read_page(f, "long", 0, 1).found);
    assert_true(sqlite_number(f, "SELECT count(*) FROM events") > 1900);
    f->store->backend->close(f->store);
    assert_int_equal(dk_store_open(f->path, &f->store, &f->err), DK_OK);

    /* These events take the row ids that the erased ones give up. */
    int steps = 0;
    for (; is_being_erased(f, "long"); steps++) {
        add_events(f, "kept", 10 * (int64_t)steps, 10);
        const bool has_more = keep_up(f).has_more;
        assert_int_equal(has_more, is_being_erased(f, "long"));
    }
    assert_in_range(steps, 4, 16);
    assert_int_equal(sqlite_number(f, "SELECT count(*) FROM events"), 10 * steps);
    assert_int_equal(read_page(f, "kept", 0, 999).count, 10 * steps);
    assert_false(has_reply(f, "long", "key"));
}

/* Released replicas announce their changes under these names, and listen for them. */
static void topics_are_those_of_format_1(void **state) {
    char topic[DK_TOPIC_SIZE], other[DK_TOPIC_SIZE];
    dk_record_topic((dk_record_ref){0, "0123456789abcdef0123456789abcdef"}, topic);
    dk_record_topic((dk_record_ref){1, "0123456789abcdef0123456789abcdef"}, other);
    assert_string_equal(topic, "01121d5b6c0ac055");
    assert_string_not_equal(topic, other);
}

#define ON(open, test)                                                                             \
    { #test " (" #open ")", test, open, close_fixture, NULL }
#define ON_BOTH(test) ON(open_memory, test), ON(open_sqlite, test)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(topics_are_those_of_format_1),
        ON_BOTH(every_page_of_interleaved_records_is_right),
        ON_BOTH(a_blob_stays_until_its_last_record_goes),
        ON_BOTH(reading_survives_failed_allocations),
        ON(open_small_memory, memory_forgets_the_oldest_history_first),
        ON(open_small_memory, a_full_memory_store_takes_changes_but_no_records),
        ON(open_sqlite, sqlite_forgets_replies_after_a_day),
        ON(open_sqlite, sqlite_erases_a_long_history_in_steps_that_outlast_a_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
