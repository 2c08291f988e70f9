/* A second kind of record, the counter, through the same pipeline as games. All that the pipeline
 * knows of it is in this file. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "store/rig.h"

/* ---- The kind. A counter goes up in steps, each an event. Its blob holds the size of a step. */

enum { MAX_COUNTERS = 2, MAX_VALUE = 10000 };

static const dk_blob tens = {"tens", {"10", ""}};

typedef struct counter {
    long value, steps, step_size;
} counter;

typedef struct counter_job {
    dk_job job;
    int steps;
    long step_size; /* Once its blob has been loaded. */
} counter_job;

static struct {
    dk_collection collection;
    int blobs_loaded;
    char changed_topic[DK_TOPIC_SIZE];
    sem_t heard;
} counters;

static dk_status make(dk_job *job, counter made, void **out) {
    *out = malloc(sizeof made);
    if (!*out) return DK_FAIL_MEMORY(&job->call->err);
    *(counter *)*out = made;
    return DK_OK;
}

static dk_status create(dk_job *job, void **out) {
    dk_buf_put(&job->call->out, "made");
    return make(job, (counter){.step_size = 10}, out);
}

static dk_status decode(dk_job *job, const dk_stored_record *stored, void **out) {
    counter made = {.step_size = ((counter_job *)job)->step_size};
    if (!made.step_size) {
        job->wanted.hash = stored->blob.hash;
        return DK_OK;
    }
    char *rest;
    made.value = strtol(stored->state, &rest, 10);
    made.steps = strtol(rest, NULL, 10);
    return make(job, made, out);
}

static dk_status load_blob(dk_job *job) {
    counters.blobs_loaded++;
    ((counter_job *)job)->step_size = strtol(job->wanted.parts[0], NULL, 10);
    return DK_OK;
}

static dk_status apply(dk_job *job, void *state, dk_change_list *changes) {
    counter next = *(counter *)state;
    for (int i = 0; i < ((counter_job *)job)->steps; i++) {
        next.value += next.step_size;
        if (next.value > MAX_VALUE) return DK_FAIL(&job->call->err, DK_ERR_LIMIT, "too high");
        dk_buf json = dk_buf_in(job->call->arena);
        dk_buf_int(&json, next.value);
        dk_change *change = dk_change_list_add(changes, DK_ADD_EVENT, dk_job_record(job));
        if (!change || !dk_buf_text(&json)) return DK_FAIL_MEMORY(&job->call->err);
        change->event = (dk_stored_event){++next.steps, json.data};
        job->has_changes = true;
    }
    *(counter *)state = next;
    dk_buf_int(&job->call->out, next.value);
    return DK_OK;
}

static void encode(const void *state, dk_arena *arena, dk_stored_record *out) {
    const counter *one = state;
    dk_buf text = dk_buf_in(arena);
    dk_buf_printf(&text, "%ld %ld", one->value, one->steps);
    out->state = dk_buf_text(&text);
    out->blob = tens;
}

static int64_t last_event(const void *state) {
    return ((const counter *)state)->steps;
}

static size_t size_of(const void *state) {
    return sizeof(counter);
}

static void read_value(dk_job *job, const void *state) {
    dk_buf_int(&job->call->out, ((const counter *)state)->value);
    dk_job_finish(job, DK_OK);
}

static void changed_elsewhere(dk_collection *collection, const char *topic) {
    snprintf(counters.changed_topic, sizeof counters.changed_topic, "%s", topic);
    sem_post(&counters.heard);
}

static const dk_record_kind counter_kind = {
    .noun = "counter",
    .plural = "counters",
    .limit_option = "--max-counters",
    .events_member = "values",
    .not_found = "there is no such counter",
    .key_reused = "that key was for other steps",
    .blob_missing = "its step is missing",
    .create = create,
    .decode = decode,
    .destroy = free,
    .apply = apply,
    .encode = encode,
    .last_event = last_event,
    .size = size_of,
    .load_blob = load_blob,
    .read = read_value,
    .changed_elsewhere = changed_elsewhere,
};

/* ---- One stream, in place of the HTTP layer's. */

struct dk_stream {
    char text[256];
    sem_t written, closed;
};

static dk_stream the_stream;

static dk_stream *open_stream(dk_call *call) {
    return &the_stream;
}

bool dk_stream_send(dk_stream *stream, const char *bytes, size_t size) {
    if (!size) return true;
    const size_t used = strlen(stream->text);
    snprintf(stream->text + used, sizeof stream->text - used, "%.*s", (int)size, bytes);
    sem_post(&stream->written);
    return true;
}

size_t dk_stream_waiting(dk_stream *stream) {
    return 0;
}

void dk_stream_close(dk_stream *stream) {
    sem_post(&stream->closed);
}

/* ---- The tests. */

static counter_job *prepare(dk_job_type type, const char *id) {
    dk_call *call = &rig_prepare()->call;
    counter_job *job = DK_NEW(call->arena, counter_job, 1);
    assert_non_null(job);
    job->job =
        (dk_job){.type = type, .call = call, .collection = &counters.collection, .max_events = 3};
    snprintf(job->job.id, sizeof job->job.id, "%s", id);
    return job;
}

static rig_request *submit(counter_job *job) {
    rig_request *request = (rig_request *)job->job.call;
    dk_commit_thread_submit(rig.service.commit_thread, &job->job);
    return request;
}

static const char *run(dk_job_type type, const char *id, dk_status expected) {
    return rig_await(submit(prepare(type, id)), expected);
}

static rig_request *count_up(const char *id, int steps, const char *key) {
    counter_job *job = prepare(DK_JOB_UPDATE, id);
    job->steps = steps;
    job->job.idempotency_key = key;
    job->job.request_hash = steps;
    return submit(job);
}

static rig_request *move(const char *key) {
    return rig_play(rig_prepare(), "Ann: trip", key);
}

static void describe_counters(int number, size_t max_cache_bytes) {
    memset(&counters, 0, sizeof counters);
    sem_init(&counters.heard, 0, 0);
    counters.collection = (dk_collection){.kind = &counter_kind,
                                          .number = number,
                                          .max_count = MAX_COUNTERS,
                                          .idle_seconds = 999,
                                          .max_cache_bytes = max_cache_bytes};
}

static int start(void **state) {
    describe_counters(1, 1 << 20);
    rig_start(rig_open(), &counters.collection);
    return 0;
}

static int start_without_cache(void **state) {
    describe_counters(1, 0);
    rig_start(rig_open(), &counters.collection);
    return 0;
}

static int stop(void **state) {
    rig_stop();
    return 0;
}

static void two_kinds_share_a_commit_and_its_failure(void **state) {
    run(DK_JOB_CREATE, "a", DK_OK);
    rig.holds_commits = true;
    rig_request *first = move(NULL);
    rig_await_commit();
    rig_request *kept[] = {move(NULL), count_up("a", 2, NULL)};
    rig_let_pass(DK_OK);
    rig_await(first, DK_OK);

    rig_await_commit();
    assert_false(rig_is_answered(kept[1]));
    rig_request *lost[] = {count_up("a", 5, NULL), move(NULL)};
    rig_let_pass(DK_OK);
    assert_string_equal(rig_await(kept[0], DK_OK), "turn 2");
    assert_string_equal(rig_await(kept[1], DK_OK), "20");

    rig_await_commit();
    rig_let_pass(DK_ERR_UNCERTAIN);
    assert_contains(rig_await(lost[0], DK_ERR_UNCERTAIN), "look at the counter");
    assert_contains(rig_await(lost[1], DK_ERR_UNCERTAIN), "look at the game");
    assert_int_equal(rig.held_commits, 3);
    assert_string_equal(run(DK_JOB_READ, "a", DK_OK), "20");
    assert_string_equal(rig_await(rig_play(rig_prepare(), "Ann: look", NULL), DK_OK), "turn 2");
}

static void each_kind_has_its_own_ids_keys_and_limit(void **state) {
    const char *id = rig.game;
    assert_string_equal(run(DK_JOB_READ, id, DK_ERR_NOT_FOUND), "there is no such counter");
    run(DK_JOB_CREATE, id, DK_OK);
    assert_string_equal(run(DK_JOB_CREATE, id, DK_ERR_IMPOSSIBLE), "that counter exists already");
    for (int i = 0; i < 2; i++) {
        assert_string_equal(rig_await(move("k"), DK_OK), "turn 1");
        assert_string_equal(rig_await(count_up(id, 3, "k"), DK_OK), "30");
    }
    assert_contains(rig_await(count_up(id, 4, "k"), DK_ERR_IMPOSSIBLE), "for other steps");

    run(DK_JOB_CREATE, "b", DK_OK);
    assert_contains(run(DK_JOB_CREATE, "c", DK_ERR_LIMIT), "at most 2 counters (--max-counters)");
    assert_int_equal(counters.collection.stored, 2);
    assert_int_equal(dk_games_collection(rig.service.games)->stored, 1);
    run(DK_JOB_DELETE, id, DK_OK);
    run(DK_JOB_CREATE, "c", DK_OK);
    assert_string_equal(rig_await(move(NULL), DK_OK), "turn 2");
}

static void a_creation_can_be_repeated_with_its_key(void **state) {
    for (size_t i = 0; i < 2; i++) {
        counter_job *job = prepare(DK_JOB_CREATE, "a");
        job->job.idempotency_key = "k";
        dk_buf_put(&job->job.call->out, i ? "second " : "first ");
        rig_request *request = submit(job);
        assert_string_equal(rig_await(request, DK_OK), "first made");
        assert_int_equal(request->call.header_count, i);
    }
    assert_int_equal(counters.collection.stored, 1);
}

static void a_job_adds_all_of_its_events_or_none(void **state) {
    run(DK_JOB_CREATE, "a", DK_OK);
    assert_string_equal(rig_await(count_up("a", 998, NULL), DK_OK), "9980");
    rig_await(count_up("a", 3, "k"), DK_ERR_LIMIT);
    assert_string_equal(rig_await(count_up("a", 1, "k"), DK_OK), "9990");
    assert_string_equal(run(DK_JOB_LIST, "a", DK_OK), "{\"values\":[10,20,30],\"more\":true}");
    counter_job *last = prepare(DK_JOB_LIST, "a");
    last->job.after = 997;
    assert_string_equal(rig_await(submit(last), DK_OK), "{\"values\":[9980,9990],\"more\":false}");
}

static void a_stream_has_the_events_of_its_own_kind_alone(void **state) {
    run(DK_JOB_CREATE, rig.game, DK_OK);
    sem_init(&the_stream.written, 0, 0);
    sem_init(&the_stream.closed, 0, 0);
    counter_job *job = prepare(DK_JOB_FOLLOW, rig.game);
    dk_transport streaming = *job->job.call->transport;
    streaming.open_stream = open_stream;
    job->job.call->transport = &streaming;
    rig_await(submit(job), DK_OK);

    rig_await(move(NULL), DK_OK);
    rig_await(count_up(rig.game, 2, NULL), DK_OK);
    sem_wait(&the_stream.written);
    run(DK_JOB_DELETE, rig.game, DK_OK);
    sem_wait(&the_stream.closed);
    assert_string_equal(the_stream.text,
                        "id: 1\ndata: 10\n\nid: 2\ndata: 20\n\nid: 0\nevent: end\ndata: {}\n\n");
}

static void a_record_leaves_memory_and_comes_back_with_its_blob(void **state) {
    run(DK_JOB_CREATE, "a", DK_OK);
    assert_string_equal(rig_await(count_up("a", 1, NULL), DK_OK), "10");
    assert_string_equal(rig_await(count_up("a", 2, NULL), DK_OK), "30");
    assert_int_equal(counters.blobs_loaded, 2);
    /* The cache is trimmed after a batch has been answered, and so before the next one is. */
    rig_await(move(NULL), DK_OK);
    assert_int_equal(counters.collection.in_memory, 0);
    assert_int_equal(dk_games_collection(rig.service.games)->in_memory, 1);
}

static int notifications;

static int read_notifications(dk_store *store, dk_notification_handler *handle, void *context) {
    eventfd_t count;
    if (eventfd_read(notifications, &count) == 0) handle(context, "topic");
    return notifications;
}

static void a_kind_hears_of_changes_on_other_replicas(void **state) {
    notifications = eventfd(0, EFD_NONBLOCK);
    describe_counters(1, 0);
    dk_store *store = rig_open();
    rig.backend.read_notifications = read_notifications;
    rig_start(store, &counters.collection);
    eventfd_write(notifications, 1);
    sem_wait(&counters.heard);
    assert_string_equal(counters.changed_topic, "topic");
    rig_stop();
    close(notifications);
}

static dk_status start_on_sqlite(const char *path, dk_error *err) {
    dk_store *store;
    assert_int_equal(dk_store_open(path, &store, err), DK_OK);
    dk_collection *const alone[] = {&counters.collection, NULL};
    return dk_commit_thread_start(store, alone, 9, &rig.service.commit_thread, err);
}

static void a_sqlite_file_holds_and_counts_any_collection(void **state) {
    char path[] = "/tmp/delvekit-test-XXXXXX";
    close(mkstemp(path));
    memset(&rig, 0, sizeof rig);
    dk_error err;
    for (int restarts = 0; restarts < 2; restarts++) {
        describe_counters(1, 0);
        assert_int_equal(start_on_sqlite(path, &err), DK_OK);
        assert_int_equal(counters.collection.stored, restarts);
        run(DK_JOB_CREATE, "a", restarts ? DK_ERR_IMPOSSIBLE : DK_OK);
        assert_string_equal(rig_await(count_up("a", 2, NULL), DK_OK), restarts ? "40" : "20");
        dk_commit_thread_stop(rig.service.commit_thread);
    }
    for (size_t i = 0; i < rig.request_count; i++) dk_arena_destroy(rig.requests[i].call.arena);
    unlink(path);
}

#define WITH(set_up, test) cmocka_unit_test_setup_teardown(test, set_up, stop)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH(start, two_kinds_share_a_commit_and_its_failure),
        WITH(start, each_kind_has_its_own_ids_keys_and_limit),
        WITH(start, a_creation_can_be_repeated_with_its_key),
        WITH(start, a_job_adds_all_of_its_events_or_none),
        WITH(start, a_stream_has_the_events_of_its_own_kind_alone),
        WITH(start_without_cache, a_record_leaves_memory_and_comes_back_with_its_blob),
        cmocka_unit_test(a_kind_hears_of_changes_on_other_replicas),
        cmocka_unit_test(a_sqlite_file_holds_and_counts_any_collection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
