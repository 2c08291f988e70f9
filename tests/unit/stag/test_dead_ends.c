/* Proves that a lone player cannot spoil the bundled game.
 *
 * While no path ever closes and every location leads back to the start, walking, dropping and dying
 * can all be undone. So each state can be brought to a normal form, in which the player stands at
 * the start holding everything within reach, and those are few enough to try them all. */
#include "stag/model/game.h"
#include "stag/play.h"

enum { MAX_STATES = 1000, MAX_ENTITIES = 128 };

typedef struct explored_states {
    dk_arena *arena;
    const char *states[MAX_STATES];
    size_t count, dead_ends;
} explored_states;

static void flood_fill(const dk_stag_game *game, int from, bool *reached) {
    if (reached[from]) return;
    reached[from] = true;
    const stag_exits exits = dk_stag_exits(game, from);
    for (size_t i = 0; i < exits.count; i++)
        flood_fill(game, stag_path_to(exits.paths[i]), reached);
}

static void normalise(dk_stag_game *game, bool *reached) {
    const dk_stag_rules *rules = game->rules;
    flood_fill(game, rules->start, reached);
    for (size_t i = 0; i < rules->entity_count; i++) {
        bool onward[MAX_ENTITIES] = {0};
        if (reached[i]) flood_fill(game, (int)i, onward);
        assert_int_equal(onward[rules->start], reached[i]);
        if (rules->entities[i].kind == STAG_ARTEFACT && game->places[i] < STAG_HELD &&
            reached[game->places[i]])
            game->places[i] = STAG_HELD;
    }
    game->players[0].location = (stag_place)rules->start;
    game->players[0].health = 1;
}

static bool is_new(explored_states *all, const dk_stag_game *game) {
    const char *text = state_text(game, all->arena);
    for (size_t i = 0; i < all->count; i++)
        if (strcmp(all->states[i], text) == 0) return false;
    assert_true(all->count < MAX_STATES);
    all->states[all->count++] = text;
    return true;
}

static bool can_be_won(const dk_stag_game *game, dk_arena *arena) {
    dk_stag_solve_options options = dk_stag_solve_defaults();
    options.player = game->players[0].name;
    dk_stag_solution solution;
    dk_error err;
    assert_int_equal(dk_stag_solve(game, &options, arena, &solution, &err), DK_OK);
    return solution.verdict == DK_STAG_SOLVABLE;
}

/* Tries every action in every location, and then destroys the game. */
static void explore(explored_states *all, dk_stag_game *game) {
    bool reached[MAX_ENTITIES] = {0};
    normalise(game, reached);
    const size_t entities = is_new(all, game) ? game->rules->entity_count : 0;
    if (entities) all->dead_ends += !can_be_won(game, all->arena);
    for (size_t here = 0; here < entities; here++) {
        game->players[0].location = (stag_place)here;
        const stag_view view = dk_stag_view(game, 0);
        for (size_t i = 0; reached[here] && i < game->rules->action_count; i++) {
            const stag_action *action = &game->rules->actions[i];
            if (!dk_stag_can_perform(&view, action)) continue;
            dk_stag_game *next = dk_stag_game_clone(game);
            assert_true(dk_stag_reserve(next, 0, action->produced.count));
            dk_stag_perform(next, 0, action);
            for (size_t k = 0; k < game->path_count; k++)
                assert_true(dk_stag_has_path(next, stag_path_from(game->paths[k]),
                                             stag_path_to(game->paths[k])));
            explore(all, next);
        }
    }
    dk_stag_game_destroy(game);
}

static size_t count_dead_ends(dk_arena *arena, const dk_stag_rules *rules) {
    assert_true(rules->entity_count <= MAX_ENTITIES);
    explored_states all = {.arena = arena};
    dk_stag_game *game = dk_stag_game_create(rules);
    play(game, arena, "Ada", "look");
    explore(&all, game);
    return all.dead_ends;
}

static void eating_the_bait_is_a_dead_end(void **state) {
    const dk_stag_rules *rules =
        rules_of(*state,
                 WORLD("subgraph { pier subgraph artefacts { bait } }"
                       "subgraph { unplaced subgraph artefacts { cod } }",
                       ""),
                 "{`goal`: `cod`, `actions`: ["
                 "{`triggers`: [`eat`], `subjects`: [`bait`], `consumed`: [`bait`]},"
                 "{`triggers`: [`cast`], `subjects`: [`bait`], `consumed`: [`bait`], `produced`: "
                 "[`cod`]}]}");
    assert_int_equal(count_dead_ends(*state, rules), 1);
}

static void the_default_game_has_no_dead_end(void **state) {
    assert_int_equal(count_dead_ends(*state, rules_in(*state, "data/stag/default")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(eating_the_bait_is_a_dead_end),
                                       ARENA_TEST(the_default_game_has_no_dead_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
