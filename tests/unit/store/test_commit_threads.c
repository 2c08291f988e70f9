/* The keeper, over a store whose commits the test holds up and then lets succeed or fail. */
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>

#include "commit/commit_thread.h"
#include "support/support.h"

enum { MAX_REQUESTS = 32 };

static const char game_id[] = "0123456789abcdef0123456789abcdef";

typedef struct request {
    dk_call call;
    dk_job job;
    sem_t done;
} request;

/* A store's functions get no context but the store, so the test's state is global. */
static struct {
    dk_store_kind kind;
    const dk_store_kind *real_kind;
    sem_t arrived, may_pass;
    bool is_shut;
    dk_status verdict;
    int commits;

    dk_rulebook *rulebook;
    dk_keeper *keeper;
    request requests[MAX_REQUESTS];
    size_t count;
} rig;

static dk_status gated_commit(dk_store *store, const dk_change *changes, size_t count,
                              dk_error *err) {
    if (rig.is_shut) {
        rig.commits++;
        sem_post(&rig.arrived);
        sem_wait(&rig.may_pass);
        if (rig.verdict != DK_OK) return DK_FAIL(err, rig.verdict, "as the test asked");
    }
    return rig.real_kind->commit(store, changes, count, err);
}

static void done(dk_call *call) {
    sem_post(&((request *)call)->done);
}

static void write_turn(dk_call *call, const dk_stag_game *game, const dk_stag_reply *reply) {
    dk_buf_printf(&call->out, "turn %d", (int)reply->turn);
}

static request *prepare(dk_job_kind kind) {
    static const dk_transport transport = {.done = done};
    assert_true(rig.count < MAX_REQUESTS);
    request *r = &rig.requests[rig.count++];
    dk_call_init(&r->call, &transport, NULL, NULL, dk_arena_create(0));
    sem_init(&r->done, 0, 0);
    r->job = (dk_job){.kind = kind, .call = &r->call};
    memcpy(r->job.id, game_id, sizeof game_id);
    return r;
}

static request *submit(request *r) {
    dk_call_defer(&r->call);
    dk_keeper_submit(rig.keeper, &r->job);
    return r;
}

static request *prepare_move(const char *line, const char *key) {
    request *r = prepare(DK_JOB_PLAY);
    r->job.move = (dk_move){dk_stag_split_line(line, strlen(line)), key, write_turn};
    return r;
}

static request *play(const char *line) {
    return submit(prepare_move(line, NULL));
}

static request *list_events(void) {
    request *r = prepare(DK_JOB_LIST);
    r->job.events = (dk_event_query){game_id, 0, 100, 10000};
    return submit(r);
}

static const char *await(request *r, dk_status expected) {
    sem_wait(&r->done);
    assert_int_equal(r->call.status, expected);
    return expected == DK_OK ? dk_buf_text(&r->call.out) : r->call.err.cause;
}

static bool is_answered(request *r) {
    int value;
    sem_getvalue(&r->done, &value);
    return value > 0;
}

static void let_pass(dk_status verdict) {
    rig.verdict = verdict;
    sem_post(&rig.may_pass);
}

static void create_game(void) {
    const dk_file entities =
        test_file("entities", "digraph { subgraph locations { subgraph cluster1 { hall } } }");
    const dk_file actions =
        test_file("actions", "{\"actions\":[{\"triggers\":[\"trip\"],\"consumed\":[\"health\"]}]}");
    request *r = prepare(DK_JOB_CREATE);
    dk_report report = {.arena = r->call.arena};
    assert_int_equal(dk_rulebook_compile(rig.rulebook, &entities, &actions, &report, &r->job.rules),
                     DK_OK);
    r->job.game = dk_stag_game_create(r->job.rules->rules);
    await(submit(r), DK_OK);
}

static int start(void **state) {
    const dk_settings settings = {.max_games = 9, .max_connections = 99, .game_idle = 999};
    dk_store *store;
    dk_error err;
    memset(&rig, 0, sizeof rig);
    sem_init(&rig.arrived, 0, 0);
    sem_init(&rig.may_pass, 0, 0);
    assert_int_equal(dk_store_open("memory", &store, &err), DK_OK);
    rig.real_kind = store->kind;
    rig.kind = *store->kind;
    rig.kind.blocks = true;
    rig.kind.commit = gated_commit;
    store->kind = &rig.kind;
    rig.rulebook = dk_rulebook_create();
    assert_int_equal(dk_keeper_start(store, rig.rulebook, &settings, &rig.keeper, &err), DK_OK);
    create_game();
    rig.is_shut = true;
    return 0;
}

static int stop(void **state) {
    dk_keeper_stop(rig.keeper);
    assert_int_equal(dk_rulebook_bytes(rig.rulebook), 0);
    dk_rulebook_destroy(rig.rulebook);
    for (size_t i = 0; i < rig.count; i++) dk_arena_destroy(rig.requests[i].call.arena);
    return 0;
}

static void replies_wait_for_their_commit_and_waiting_moves_share_one(void **state) {
    request *first = play("Ann: trip"), *later[20];
    sem_wait(&rig.arrived);
    for (size_t i = 0; i < DK_COUNT(later); i++) later[i] = play("Ann: trip");
    assert_false(is_answered(first));
    let_pass(DK_OK);
    assert_string_equal(await(first, DK_OK), "turn 1");

    sem_wait(&rig.arrived);
    for (size_t i = 0; i < DK_COUNT(later); i++) assert_false(is_answered(later[i]));
    let_pass(DK_OK);
    assert_string_equal(await(later[0], DK_OK), "turn 2");
    assert_string_equal(await(later[19], DK_OK), "turn 21");
    assert_int_equal(rig.commits, 2);
}

static void no_read_shows_a_move_whose_commit_fails(void **state) {
    request *first = play("Ann: trip");
    sem_wait(&rig.arrived);
    request *move = play("Ann: trip"), *look = play("Ann: look"), *listing = list_events();
    let_pass(DK_OK);
    await(first, DK_OK);

    sem_wait(&rig.arrived);
    request *look_later = play("Ann: look"), *listing_later = list_events();
    let_pass(DK_ERR_UNCERTAIN);
    assert_contains(await(move, DK_ERR_UNCERTAIN), "may or may not");
    assert_contains(await(look, DK_ERR_STORE), "nothing has changed");
    await(listing, DK_ERR_STORE);
    assert_string_equal(await(look_later, DK_OK), "turn 1");
    const char *events = await(listing_later, DK_OK);
    assert_contains(events, "\"turn\":1");
    assert_null(strstr(events, "\"turn\":2"));
}

static void a_move_goes_ahead_of_a_crowd_of_listings(void **state) {
    request *first = play("Ann: trip"), *listings[20];
    sem_wait(&rig.arrived);
    for (size_t i = 0; i < DK_COUNT(listings); i++) listings[i] = list_events();
    request *move = play("Ann: trip");
    let_pass(DK_OK);
    await(first, DK_OK);

    sem_wait(&rig.arrived);
    assert_false(is_answered(listings[0]));
    let_pass(DK_ERR_STORE);
    /* Only the listings that shared the move's batch fail with it. */
    await(move, DK_ERR_STORE);
    for (size_t i = 0; i < DK_COUNT(listings); i++)
        await(listings[i], i < 8 ? DK_ERR_STORE : DK_OK);
}

static void a_move_that_runs_out_of_memory_has_not_happened(void **state) {
    rig.is_shut = false;
    assert_string_equal(await(play("Ann: trip"), DK_OK), "turn 1");
    for (size_t nth = 1;; nth++) {
        request *r = prepare_move("Ann: trip", "key");
        dk_arena_fail_at(r->call.arena, nth);
        sem_wait(&submit(r)->done);
        if (r->call.status == DK_OK) {
            assert_true(nth > 1);
            assert_string_equal(dk_buf_text(&r->call.out), "turn 2");
            return;
        }
        assert_int_equal(r->call.status, DK_ERR_NO_MEMORY);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(replies_wait_for_their_commit_and_waiting_moves_share_one,
                                        start, stop),
        cmocka_unit_test_setup_teardown(no_read_shows_a_move_whose_commit_fails, start, stop),
        cmocka_unit_test_setup_teardown(a_move_goes_ahead_of_a_crowd_of_listings, start, stop),
        cmocka_unit_test_setup_teardown(a_move_that_runs_out_of_memory_has_not_happened, start,
                                        stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
