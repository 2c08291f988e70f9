/* The DOT wrapper and the JSON and XML actions. No input may spoil the parse that follows it. */
#include "delvekit/stag.h"
#include "support.h"

static void parse_a_good_game(void) {
    static const char good[] = "==> entities.dot <==\n"
                               "digraph { subgraph locations { subgraph a { hall } } }\n"
                               "==> actions.json <==\n{\"actions\":[]}";
    dk_arena *arena = dk_arena_create(0);
    const dk_folder folder = fuzz_folder(good, strlen(good), arena);
    const dk_stag_rules *rules = fuzz_load(&dk_stag_kind, &folder, arena);
    fuzz_require(rules && strcmp(dk_stag_describe(rules)->start, "hall") == 0,
                 "a good game loads after any other");
    dk_arena_destroy(arena);
}

void fuzz_one(const char *data, size_t size, dk_arena *arena) {
    const dk_folder folder = fuzz_folder(data, size, arena);
    const dk_stag_rules *rules = fuzz_load(&dk_stag_kind, &folder, arena);
    parse_a_good_game();
    dk_stag_game *game = rules ? dk_stag_game_create(rules) : NULL;
    if (!game) return;
    dk_buf json = fuzz_begin_json(arena), graph = dk_buf_in(arena);
    dk_stag_write_snapshot(game, &json);
    fuzz_end_json(&json);
    dk_stag_write_graph(game, &graph);
    dk_stag_solve_options options = dk_stag_solve_defaults();
    options.budget = 100000;
    dk_stag_solution solution;
    dk_error err;
    dk_stag_solve(game, &options, arena, &solution, &err);
    dk_stag_game_destroy(game);
}
