/* Group commit, and what callers see when a commit is slow or fails. */
#include "store/rig.h"

static rig_request *play(const char *line) {
    return rig_play(rig_prepare(), line, NULL);
}

static rig_request *list_events(void) {
    rig_request *r = rig_prepare();
    return rig_handled(r, dk_games_list_events(&r->call, rig.game, 0, 100));
}

static int start(void **state) {
    rig_start(rig_open(), NULL);
    rig.holds_commits = true;
    return 0;
}

static int stop(void **state) {
    rig_stop();
    return 0;
}

static void replies_wait_for_their_commit_and_waiting_moves_share_one(void **state) {
    rig_request *first = play("Ann: trip"), *later[20];
    rig_await_commit();
    for (size_t i = 0; i < DK_COUNT(later); i++) later[i] = play("Ann: trip");
    assert_false(rig_is_answered(first));
    rig_let_pass(DK_OK);
    assert_string_equal(rig_await(first, DK_OK), "turn 1");

    rig_await_commit();
    for (size_t i = 0; i < DK_COUNT(later); i++) assert_false(rig_is_answered(later[i]));
    rig_let_pass(DK_OK);
    assert_string_equal(rig_await(later[0], DK_OK), "turn 2");
    assert_string_equal(rig_await(later[19], DK_OK), "turn 21");
    assert_int_equal(rig.held_commits, 2);
}

static void no_read_shows_a_move_whose_commit_fails(void **state) {
    rig_request *first = play("Ann: trip");
    rig_await_commit();
    rig_request *move = play("Ann: trip"), *look = play("Ann: look"), *listing = list_events();
    rig_let_pass(DK_OK);
    rig_await(first, DK_OK);

    rig_await_commit();
    rig_request *look_later = play("Ann: look"), *listing_later = list_events();
    rig_let_pass(DK_ERR_UNCERTAIN);
    assert_contains(rig_await(move, DK_ERR_UNCERTAIN), "may or may not");
    assert_contains(rig_await(look, DK_ERR_STORE), "nothing has changed");
    rig_await(listing, DK_ERR_STORE);
    assert_string_equal(rig_await(look_later, DK_OK), "turn 1");
    const char *events = rig_await(listing_later, DK_OK);
    assert_contains(events, "\"turn\":1");
    assert_null(strstr(events, "\"turn\":2"));
}

static void a_move_goes_ahead_of_a_crowd_of_listings(void **state) {
    rig_request *first = play("Ann: trip"), *listings[20];
    rig_await_commit();
    for (size_t i = 0; i < DK_COUNT(listings); i++) listings[i] = list_events();
    rig_request *move = play("Ann: trip");
    rig_let_pass(DK_OK);
    rig_await(first, DK_OK);

    rig_await_commit();
    assert_false(rig_is_answered(listings[0]));
    rig_let_pass(DK_ERR_STORE);
    /* Only the listings that shared the move's batch fail with it. */
    rig_await(move, DK_ERR_STORE);
    for (size_t i = 0; i < DK_COUNT(listings); i++)
        rig_await(listings[i], i < 8 ? DK_ERR_STORE : DK_OK);
}

static void a_move_that_runs_out_of_memory_has_not_happened(void **state) {
    rig.holds_commits = false;
    assert_string_equal(rig_await(play("Ann: trip"), DK_OK), "turn 1");
    for (size_t nth = 1;; nth++) {
        rig_request *r = rig_prepare();
        dk_arena_fail_at(r->call.arena, nth);
        sem_wait(&rig_play(r, "Ann: trip", "key")->done);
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
