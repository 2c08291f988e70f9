#include "store/rig.h"

#include <stdio.h>

#include "games/game_kind.h"

struct rig rig;

static dk_status held_commit(dk_store *store, const dk_change *changes, size_t count,
                             dk_error *err) {
    if (rig.holds_commits) {
        rig.held_commits++;
        sem_post(&rig.arrived);
        sem_wait(&rig.may_pass);
        if (rig.verdict != DK_OK) return DK_FAIL(err, rig.verdict, "as the test asked");
    }
    return rig.real_backend->commit(store, changes, count, err);
}

dk_store *rig_open(void) {
    dk_store *store;
    dk_error err;
    memset(&rig, 0, sizeof rig);
    sem_init(&rig.arrived, 0, 0);
    sem_init(&rig.may_pass, 0, 0);
    assert_int_equal(dk_store_open("memory", &store, &err), DK_OK);
    rig.real_backend = store->backend;
    rig.backend = *store->backend;
    rig.backend.blocks = true;
    rig.backend.commit = held_commit;
    store->backend = &rig.backend;
    return store;
}

static void create_game(void) {
    const dk_file entities =
        test_file("entities", "digraph { subgraph locations { subgraph cluster1 { hall } } }");
    const dk_file actions =
        test_file("actions", "{\"actions\":[{\"triggers\":[\"trip\"],\"consumed\":[\"health\"]}]}");
    rig_request *request = rig_prepare();
    rig_handled(request, dk_games_create(&request->call, &(dk_new_game){0}, &entities, &actions));
    assert_int_equal(sscanf(rig_await(request, DK_OK), "{\"game\":\"%32s", rig.game), 1);
}

void rig_start(dk_store *store, dk_collection *other) {
    const dk_settings settings = {.max_games = 9, .game_idle = 999};
    dk_error err;
    assert_int_equal(dk_games_open(&settings, &rig.service.games, &err), DK_OK);
    dk_collection *const collections[] = {dk_games_collection(rig.service.games), other, NULL};
    assert_int_equal(
        dk_commit_thread_start(store, collections, 99, &rig.service.commit_thread, &err), DK_OK);
    create_game();
}

void rig_stop(void) {
    dk_commit_thread_stop(rig.service.commit_thread);
    assert_int_equal(dk_rules_cache_bytes(rig.service.games->rules), 0);
    dk_games_close(rig.service.games);
    for (size_t i = 0; i < rig.request_count; i++) dk_arena_destroy(rig.requests[i].call.arena);
}

void rig_await_commit(void) {
    sem_wait(&rig.arrived);
}

void rig_let_pass(dk_status verdict) {
    rig.verdict = verdict;
    sem_post(&rig.may_pass);
}

static void done(dk_call *call) {
    sem_post(&((rig_request *)call)->done);
}

rig_request *rig_prepare(void) {
    static const dk_transport transport = {.done = done};
    assert_true(rig.request_count < DK_COUNT(rig.requests));
    rig_request *request = &rig.requests[rig.request_count++];
    dk_call_init(&request->call, &transport, &rig.service, NULL, dk_arena_create(0));
    sem_init(&request->done, 0, 0);
    return request;
}

rig_request *rig_handled(rig_request *request, dk_status status) {
    if (status == DK_OK) return request;
    request->call.status = status;
    done(&request->call);
    return request;
}

static void write_turn(dk_call *call, const dk_stag_game *game, const dk_stag_reply *reply) {
    dk_buf_printf(&call->out, "turn %d", (int)reply->turn);
}

rig_request *rig_play(rig_request *request, const char *line, const char *key) {
    const dk_move move = {
        .input = dk_stag_split_line(line, strlen(line)), .key = key, .write_reply = write_turn};
    return rig_handled(request, dk_games_play(&request->call, rig.game, &move));
}

bool rig_is_answered(rig_request *request) {
    int value;
    sem_getvalue(&request->done, &value);
    return value > 0;
}

const char *rig_await(rig_request *request, dk_status expected) {
    sem_wait(&request->done);
    assert_int_equal(request->call.status, expected);
    return expected == DK_OK ? dk_buf_text(&request->call.out) : request->call.err.cause;
}
