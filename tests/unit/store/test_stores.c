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
    int64_t stamp;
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
    const dk_memory_limits limits = {.game_bytes = 1000, .history_bytes = 4000};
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
    f->store->kind->close(f->store);
    if (f->path[0]) unlink(f->path);
    dk_arena_destroy(f->arena);
    free(f);
    return 0;
}

static dk_status commit(fixture *f, const dk_change *changes, size_t count) {
    return f->store->kind->commit(f->store, changes, count, &f->err);
}

static dk_change game_change(fixture *f, dk_change_kind kind, const char *id, int64_t turn) {
    return (dk_change){.kind = kind,
                       .game = {id, ++f->stamp, turn, "hash", "state"},
                       .rules = {"entities", "actions"}};
}

static void change_game(fixture *f, dk_change_kind kind, const char *id, int64_t turn) {
    const dk_change change = game_change(f, kind, id, turn);
    assert_int_equal(commit(f, &change, 1), DK_OK);
}

/* Each event's text is its game's id. */
static void add_events(fixture *f, const char *id, int64_t after, size_t count) {
    dk_change *changes = DK_NEW(f->arena, dk_change, count + 1);
    for (size_t i = 0; i < count; i++)
        changes[i] = (dk_change){.kind = DK_ADD_EVENT, .game.id = id, .event = {++after, id}};
    changes[count] = game_change(f, DK_SAVE_GAME, id, after);
    assert_int_equal(commit(f, changes, count + 1), DK_OK);
}

static void add_reply(fixture *f, const char *id, const char *key) {
    const dk_change change = {.kind = DK_ADD_REPLY, .game.id = id, .reply = {key, 7, "body"}};
    assert_int_equal(commit(f, &change, 1), DK_OK);
}

static bool recalls(fixture *f, const char *id, const char *key) {
    dk_recall recall = {.game = id, .reply.key = key}, *list = &recall;
    const dk_claim claim = {.recalls = &list, .recall_count = 1};
    assert_int_equal(f->store->kind->claim(f->store, &claim, f->arena, &f->err), DK_OK);
    return recall.reply.body != NULL;
}

static dk_event_page read_page(fixture *f, const char *id, int64_t after, size_t max_count) {
    const dk_event_query query = {id, after, max_count, SIZE_MAX};
    dk_event_page page;
    assert_int_equal(f->store->kind->read_events(f->store, &query, f->arena, &page, &f->err),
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

static void every_page_of_interleaved_games_is_right(void **state) {
    fixture *f = *state;
    /* A game from a snapshot starts at any turn. */
    const char *const ids[] = {"a", "b", "c", "gone"};
    const int64_t first[] = {0, 63, 128, 0};
    int64_t last[DK_COUNT(ids)];
    for (size_t i = 0; i < DK_COUNT(ids); i++)
        change_game(f, DK_ADD_GAME, ids[i], last[i] = first[i]);
    dk_rng rng = dk_rng_from_seed("pages");
    for (int round = 0; round < 60; round++) {
        const size_t i = dk_rng_below(&rng, DK_COUNT(ids));
        const size_t count = 1 + dk_rng_below(&rng, 30);
        add_events(f, ids[i], last[i], count);
        last[i] += (int64_t)count;
    }
    change_game(f, DK_REMOVE_GAME, "gone", 0);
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
                assert_int_equal(page.events[k].turn, from + 1 + (int64_t)k);
                assert_string_equal(page.events[k].json, ids[i]);
            }
        }
    }
}

static void rules_stay_until_their_last_game_goes(void **state) {
    fixture *f = *state;
    dk_stored_rules rules;
    change_game(f, DK_ADD_GAME, "a", 0);
    const dk_change swap[] = {game_change(f, DK_REMOVE_GAME, "a", 0),
                              game_change(f, DK_ADD_GAME, "b", 0),
                              game_change(f, DK_ADD_GAME, "c", 0)};
    assert_int_equal(commit(f, swap, DK_COUNT(swap)), DK_OK);
    change_game(f, DK_REMOVE_GAME, "b", 0);
    assert_int_equal(f->store->kind->read_rules(f->store, "hash", f->arena, &rules, &f->err),
                     DK_OK);
    assert_string_equal(rules.actions, "actions");
    change_game(f, DK_REMOVE_GAME, "c", 0);
    assert_int_equal(f->store->kind->read_rules(f->store, "hash", f->arena, &rules, &f->err),
                     DK_ERR_NOT_FOUND);
}

static dk_status read_everything(dk_arena *arena, const void *context) {
    dk_store *store = ((const fixture *)context)->store;
    dk_stored_game game = {.id = "a"}, *games = &game;
    dk_recall recall = {.game = "a", .reply.key = "key"}, *list = &recall;
    dk_stored_rules rules;
    dk_event_page page;
    dk_error err;
    DK_TRY(store->kind->claim(store, &(dk_claim){&games, 1, &list, 1}, arena, &err));
    DK_TRY(store->kind->read_rules(store, game.rules, arena, &rules, &err));
    DK_TRY(store->kind->read_events(store, &(dk_event_query){"a", 0, 99, 999}, arena, &page, &err));
    assert_string_equal(game.state, "state");
    assert_string_equal(recall.reply.body, "body");
    assert_int_equal(page.count, 70);
    return DK_OK;
}

static void reading_survives_failed_allocations(void **state) {
    fixture *f = *state;
    change_game(f, DK_ADD_GAME, "a", 0);
    add_events(f, "a", 0, 70);
    add_reply(f, "a", "key");
    assert_survives_failed_allocations(read_everything, f);
}

static void memory_forgets_the_oldest_history_first(void **state) {
    fixture *f = *state;
    change_game(f, DK_ADD_GAME, "old", 0);
    change_game(f, DK_ADD_GAME, "new", 0);
    add_events(f, "old", 0, 5);
    add_reply(f, "old", "key");
    assert_true(recalls(f, "old", "key"));
    add_events(f, "new", 0, 500);
    add_reply(f, "new", "key");

    assert_false(recalls(f, "old", "key"));
    assert_true(recalls(f, "new", "key"));
    assert_int_equal(read_page(f, "old", 0, 999).turn, 5);
    assert_int_equal(read_page(f, "old", 0, 999).count, 0);
    const dk_event_page page = read_page(f, "new", 0, 999);
    assert_in_range(page.count, 10, 100);
    assert_int_equal(page.events[page.count - 1].turn, 500);
}

static void a_full_memory_store_takes_moves_but_no_games(void **state) {
    fixture *f = *state;
    dk_change big = game_change(f, DK_ADD_GAME, "big", 0);
    big.rules.entities = memset(DK_NEW(f->arena, char, 2001), 'x', 2000);
    assert_int_equal(commit(f, &big, 1), DK_OK);
    dk_error err;
    assert_int_equal(f->store->kind->check_room(f->store, &err), DK_ERR_BUSY);
    change_game(f, DK_SAVE_GAME, "big", 9);
    assert_int_equal(read_page(f, "big", 0, 1).turn, 9);
    change_game(f, DK_REMOVE_GAME, "big", 0);
    assert_int_equal(f->store->kind->check_room(f->store, &err), DK_OK);
    change_game(f, DK_ADD_GAME, "more", 0);
}

static void sqlite_forgets_replies_after_a_day_and_all_of_a_deleted_game(void **state) {
    fixture *f = *state;
    size_t games;
    change_game(f, DK_ADD_GAME, "a", 0);
    add_events(f, "a", 0, 200);
    add_reply(f, "a", "23");
    add_reply(f, "a", "25");
    sqlite_number(f, "UPDATE replies SET made = made - key * 3600 RETURNING 1");
    assert_int_equal(f->store->kind->tidy(f->store, &games, &f->err), DK_OK);
    assert_int_equal(games, 1);
    assert_true(recalls(f, "a", "23"));
    assert_false(recalls(f, "a", "25"));
    change_game(f, DK_REMOVE_GAME, "a", 0);
    assert_int_equal(sqlite_number(f, "SELECT count(*) FROM events"), 0);
    assert_false(recalls(f, "a", "23"));
}

#define ON(open, test)                                                                             \
    { #test " (" #open ")", test, open, close_fixture, NULL }
#define ON_BOTH(test) ON(open_memory, test), ON(open_sqlite, test)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BOTH(every_page_of_interleaved_games_is_right),
        ON_BOTH(rules_stay_until_their_last_game_goes),
        ON_BOTH(reading_survives_failed_allocations),
        ON(open_small_memory, memory_forgets_the_oldest_history_first),
        ON(open_small_memory, a_full_memory_store_takes_moves_but_no_games),
        ON(open_sqlite, sqlite_forgets_replies_after_a_day_and_all_of_a_deleted_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
