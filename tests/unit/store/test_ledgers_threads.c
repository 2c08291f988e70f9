/* Ledgers when memory runs out, or a commit fails: nothing is half done, and nothing leaks out. */
#include <stdio.h>

#include "ledgers/ledgers.h"
#include "ledgers/verify.h"
#include "store/rig.h"

static const char pack_text[] =
    "{\"context\":{\"cold\":false},\"items\":[{\"name\":\"Scrap\"},{\"name\":\"Crown\",\"once\":"
    "true}],"
    "\"banners\":[{\"name\":\"nova\",\"tiers\":[{\"name\":\"five\",\"chance\":0.1,\"hard\":2,"
    "\"drop\":\"Crown\"},{\"name\":\"three\",\"drop\":\"Scrap\"}]}]}";

static struct {
    dk_collection ledgers;
    dk_packs *packs;
    dk_loot_options selectors;
    dk_ledger_request creation, grant, roll;
    char id[DK_ID_DIGITS + 1];
    rig_request request; /* The latest. */
} test;

typedef dk_status handler(dk_call *call, const dk_ledger_request *request);

static void done(dk_call *call) {
    sem_post(&test.request.done);
}

static void submit(handler *handle, const dk_ledger_request *request, dk_arena *arena) {
    static const dk_transport transport = {.done = done};
    dk_call *call = &test.request.call;
    dk_call_init(call, &transport, &rig.service, test.packs, arena);
    call->path_argument = test.id;
    call->version = 1;
    rig_handled(&test.request, handle(call, request));
}

static dk_status run(handler *handle, const dk_ledger_request *request, dk_arena *arena) {
    submit(handle, request, arena);
    sem_wait(&test.request.done);
    dk_call *call = &test.request.call;
    return call->status == DK_OK && !dk_buf_text(&call->out) ? DK_ERR_NO_MEMORY : call->status;
}

static dk_status describe(dk_call *call, const dk_ledger_request *request) {
    return dk_ledgers_describe(call);
}

static dk_status list(dk_call *call, const dk_ledger_request *request) {
    return dk_ledgers_list_rolls(call, -1, 99, false);
}

static const char *reply_of(handler *handle, const dk_ledger_request *request, dk_arena *arena) {
    assert_int_equal(run(handle, request, arena), DK_OK);
    return test.request.call.out.data;
}

/* With no cache, each request also decodes the stored state. */
static int start(void **state) {
    static const dk_named_value cold = {"cold", "true"};
    test_arena_open(state);
    const dk_file file = test_file("loot.json", pack_text);
    dk_report report = {.arena = *state};
    test.packs = dk_packs_create();
    assert_int_equal(dk_packs_add(test.packs, &dk_loot_kind, &(dk_folder){"mine", "mine", &file, 1},
                                  &report, &test.creation.pack),
                     DK_OK);
    dk_pack_set_kept(test.creation.pack, true);
    test.selectors = dk_loot_defaults();
    test.selectors.banner = "nova";
    test.selectors.context = (dk_value_list){&cold, 1};
    test.grant = (dk_ledger_request){.selectors = &test.selectors, .count = 5};
    test.roll = (dk_ledger_request){.grant = 1, .count = 3};
    test.ledgers = dk_ledgers_collection(&(dk_settings){.max_ledgers = 9, .game_idle = 999});
    test.ledgers.max_cache_bytes = 0;
    sem_init(&test.request.done, 0, 0);
    rig_start(rig_open(), &test.ledgers);
    rig.service.ledgers = &test.ledgers;
    return 0;
}

static int stop(void **state) {
    rig_stop();
    dk_packs_release(test.packs);
    return test_arena_close(state);
}

static void take_id(void) {
    assert_int_equal(sscanf(test.request.call.out.data, "{\"ledger\":\"%32s", test.id), 1);
}

static dk_status create(dk_arena *arena, const void *context) {
    DK_TRY(run(dk_ledgers_create, &test.creation, arena));
    take_id();
    return DK_OK;
}

typedef struct step {
    handler *handle;
    const dk_ledger_request *request;
} step;

static dk_status take_step(dk_arena *arena, const void *context) {
    const step *one = context;
    return run(one->handle, one->request, arena);
}

static dk_status verify(dk_arena *arena, const void *context) {
    const dk_file history = test_file("history", context);
    dk_buf out = dk_buf_in(arena);
    dk_error err;
    DK_TRY(dk_ledger_verify(&history, &(dk_revisions){.packs = test.packs}, &out, &err));
    assert_contains(dk_buf_text(&out), "\n3 rolls verified\n");
    return DK_OK;
}

static void each_request_happens_once_however_often_memory_runs_out(void **state) {
    const step steps[] = {{dk_ledgers_grant, &test.grant},
                          {dk_ledgers_roll, &test.roll},
                          {dk_ledgers_reveal, &(dk_ledger_request){.client_seed = "mine"}},
                          {describe, NULL},
                          {list, NULL}};
    assert_survives_failed_allocations(create, NULL);
    for (size_t i = 0; i < DK_COUNT(steps); i++)
        assert_survives_failed_allocations(take_step, &steps[i]);

    dk_buf history = dk_buf_in(*state);
    dk_buf_put(&history, reply_of(describe, NULL, *state));
    const dk_node *ledger = test_parse_json(&history);
    assert_int_equal(dk_node_get(ledger, "grants")->count, 1);
    assert_int_equal(dk_node_get(ledger, "secrets")->count, 1);
    assert_contains(dk_buf_text(&history), "\"left\":2");
    assert_contains(history.data, "\"owned\":[\"Crown\"]");
    dk_buf_put(&history, reply_of(list, NULL, *state));
    assert_survives_failed_allocations(verify, dk_buf_text(&history));
}

static void a_roll_or_a_secret_is_not_told_unless_it_is_committed(void **state) {
    assert_int_equal(create(*state, NULL), DK_OK);
    reply_of(dk_ledgers_grant, &test.grant, *state);
    const char *before = reply_of(describe, NULL, *state);
    rig.holds_commits = true;
    const step steps[] = {{dk_ledgers_roll, &test.roll},
                          {dk_ledgers_reveal, &(dk_ledger_request){0}}};
    for (size_t i = 0; i < DK_COUNT(steps); i++) {
        submit(steps[i].handle, steps[i].request, *state);
        rig_await_commit();
        assert_false(rig_is_answered(&test.request));
        rig_let_pass(DK_ERR_STORE);
        assert_contains(rig_await(&test.request, DK_ERR_STORE), "nothing has changed");
        assert_string_equal(reply_of(describe, NULL, *state), before);
    }
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, start, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_request_happens_once_however_often_memory_runs_out),
        TEST(a_roll_or_a_secret_is_not_told_unless_it_is_committed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
