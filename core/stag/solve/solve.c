/* The solver's public functions: checks the options, and writes the solution. */
#include "delvekit/json.h"
#include "stag/solve/solver.h"

dk_stag_solve_options dk_stag_solve_defaults(void) {
    return (dk_stag_solve_options){.budget = DK_STAG_DEFAULT_BUDGET};
}

static dk_status find_goal(const dk_stag_rules *rules, const char *name, stag_move *out,
                           dk_error *err) {
    if (!name) name = rules->about.goal;
    if (!name)
        return DK_FAIL(err, DK_ERR_BAD_OPTION, "goal is required, since this game names none");
    out->target = dk_stag_find_entity(rules, name);
    if (out->target == STAG_NONE) {
        char hint[DK_MAX_ERROR_CAUSE / 2];
        dk_stag_suggest_entity(rules, name, hint, sizeof hint);
        return DK_FAIL(err, DK_ERR_NOT_FOUND, "goal \"%.100s\" is not in this game%s", name, hint);
    }
    const stag_kind kind = rules->entities[out->target].kind;
    out->verb = kind == STAG_LOCATION ? STAG_GOTO : STAG_GET;
    if (kind <= STAG_ARTEFACT) return DK_OK;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE,
                   "goal must be an artefact or a location, but \"%s\" is %s", name,
                   dk_stag_kind_noun(kind));
}

static dk_status find_view(const dk_stag_game *game, const char *player, stag_view *out,
                           dk_error *err) {
    char name[DK_MAX_PLAYER_NAME_BYTES + 1];
    if (player) DK_TRY(dk_stag_check_player_name(player, name, err));
    *out = dk_stag_view(game, player ? dk_stag_find_player(game, name) : (int)game->player_count);
    if (out->player < DK_MAX_GAME_PLAYERS) return DK_OK;
    return DK_FAIL(err, DK_ERR_IMPOSSIBLE, "the game is full, so player must be one of its %d",
                   DK_MAX_GAME_PLAYERS);
}

static dk_status search(const stag_view *view, stag_move goal, bool prove_shortest,
                        stag_budget *budget, dk_arena *arena, dk_stag_solution *out) {
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return DK_ERR_NO_MEMORY;
    stag_reachability reachable;
    dk_status status = dk_stag_find_reachable(view, budget, scratch, &reachable);
    if (status == DK_OK)
        status = dk_stag_plan(&reachable, goal, prove_shortest, budget, arena, out);
    dk_arena_destroy(scratch);
    out->states = budget->states;
    if (status != DK_OK || out->verdict != DK_STAG_UNSOLVABLE) return status;
    return dk_stag_find_blockers(view, goal, budget, arena, out);
}

dk_status dk_stag_solve_as(const dk_stag_game *game, const dk_stag_solve_options *options,
                           bool prove_shortest, dk_arena *arena, dk_stag_solution *out,
                           dk_error *err) {
    stag_view view;
    stag_move goal;
    DK_TRY(dk_check_range("budget", options->budget, 1, DK_MAX_STAG_BUDGET, err));
    DK_TRY(find_view(game, options->player, &view, err));
    DK_TRY(find_goal(game->rules, options->goal, &goal, err));
    dk_stag_solution solution = {.verdict = DK_STAG_UNDECIDED};
    solution.goal = dk_arena_text(arena, game->rules->entities[goal.target].name);
    if (!solution.goal) return DK_FAIL_MEMORY(err);

    /* Each method has the budget to itself. A caller who lowers it asks for the search alone. */
    stag_budget budget = dk_stag_budget((size_t)options->budget, arena), spare = budget;
    dk_status status =
        prove_shortest ? DK_OK : dk_stag_plan_greedily(&view, goal, &spare, arena, &solution);
    if (status == DK_OK && solution.verdict == DK_STAG_UNDECIDED)
        status = search(&view, goal, prove_shortest, &budget, arena, &solution);
    if (status != DK_ERR_NO_MEMORY && solution.verdict == DK_STAG_UNDECIDED && prove_shortest &&
        options->budget >= DK_STAG_DEFAULT_BUDGET)
        status = dk_stag_plan_greedily(&view, goal, &spare, arena, &solution);
    if (status == DK_ERR_NO_MEMORY) return DK_FAIL_MEMORY(err);
    *out = solution;
    return DK_OK;
}

dk_status dk_stag_solve(const dk_stag_game *game, const dk_stag_solve_options *options,
                        dk_arena *arena, dk_stag_solution *out, dk_error *err) {
    return dk_stag_solve_as(game, options, true, arena, out, err);
}

static void write_blockers(const dk_stag_solution *solution, dk_buf *out) {
    dk_json_array(out, "blocked_by");
    for (size_t i = 0; i < solution->blocker_count; i++) {
        dk_json_object(out, NULL);
        dk_json_string(out, "player", solution->blockers[i].player);
        dk_json_string(out, "thing", solution->blockers[i].thing);
        dk_json_end_object(out);
    }
    dk_json_end_array(out);
}

void dk_stag_write_solution(const dk_stag_solution *solution, dk_buf *out) {
    dk_json_string(out, "goal", solution->goal);
    if (solution->verdict == DK_STAG_UNDECIDED)
        dk_json_null(out, "solvable");
    else
        dk_json_bool(out, "solvable", solution->verdict == DK_STAG_SOLVABLE);
    if (solution->verdict == DK_STAG_SOLVABLE) {
        dk_json_array(out, "commands");
        for (size_t i = 0; i < solution->count; i++)
            dk_json_string(out, NULL, solution->commands[i]);
        dk_json_end_array(out);
        dk_json_bool(out, "shortest", solution->is_shortest);
    }
    if (solution->blocker_count) write_blockers(solution, out);
    dk_json_int(out, "states", (int64_t)solution->states);
}
