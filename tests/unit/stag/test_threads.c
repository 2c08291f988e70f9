/* Many threads load files, good and broken, while they play and solve by one set of rules. */
#include <pthread.h>
#include <stdio.h>

#include "stag/play.h"

enum { THREADS = 8, ROUNDS = 40 };

typedef struct playing_thread {
    pthread_t thread;
    const dk_stag_game *shared;
    int number, successes;
} playing_thread;

static bool loads_own_file(dk_arena *arena, int number, bool is_broken) {
    char name[16], text[128];
    snprintf(name, sizeof name, "room%d", number);
    snprintf(text, sizeof text, WORLD("subgraph { %s }", "%s"), name, is_broken ? "\n->" : "");
    const dk_file entities = test_file("entities", text), actions = test_file("a", "<actions/>");
    dk_report report = {.arena = arena};
    const dk_stag_rules *rules;
    const dk_status status = dk_stag_load(&entities, &actions, arena, &report, &rules);
    if (is_broken) return status == DK_ERR_BAD_CONTENT && report.problems[0].line == 2;
    return status == DK_OK && strcmp(dk_stag_describe(rules)->start, name) == 0;
}

static bool takes_a_hint(dk_arena *arena, const dk_stag_game *shared) {
    dk_stag_solve_options options = dk_stag_solve_defaults();
    options.goal = "tankard";
    dk_stag_solution solution;
    dk_error err;
    if (dk_stag_solve(shared, &options, arena, &solution, &err) != DK_OK) return false;
    dk_stag_game *game = dk_stag_game_clone(shared);
    const dk_stag_input input = {"Ada", solution.commands[0], 3, strlen(solution.commands[0])};
    dk_stag_reply reply;
    const bool moved =
        dk_stag_command(game, &input, arena, &reply, &err) == DK_OK && reply.took_turn;
    dk_stag_game_destroy(game);
    return moved;
}

static void *work(void *context) {
    playing_thread *self = context;
    dk_arena *arena = dk_arena_create(0);
    for (int round = 0; round < ROUNDS; round++) {
        self->successes += loads_own_file(arena, self->number, (round + self->number) % 3 == 0) &&
                           takes_a_hint(arena, self->shared);
        dk_arena_reset(arena);
    }
    dk_arena_destroy(arena);
    return NULL;
}

static void threads_do_not_disturb_one_another(void **state) {
    dk_stag_game *shared = dk_stag_game_create(rules_in(*state, "data/stag/default"));
    playing_thread workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = (playing_thread){.shared = shared, .number = i};
        assert_int_equal(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) pthread_join(workers[i].thread, NULL);
    for (int i = 0; i < THREADS; i++) assert_int_equal(workers[i].successes, ROUNDS);
    dk_stag_game_destroy(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(threads_do_not_disturb_one_another)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
