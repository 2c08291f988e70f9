/* Finds what other players would have to hand over for a goal to be within reach. */
#include "stag/solve/solver.h"

/* DK_STAG_UNDECIDED once the budget has run out. */
static dk_status find_verdict(const dk_stag_game *game, int player, stag_move goal,
                              stag_budget *budget, dk_arena *parent, dk_stag_verdict *out) {
    dk_arena *scratch = dk_arena_scratch(parent);
    if (!scratch) return DK_ERR_NO_MEMORY;
    const stag_view view = dk_stag_view(game, player);
    dk_stag_solution solution = {.verdict = DK_STAG_UNDECIDED};
    stag_reachability reachable;
    dk_status status = dk_stag_plan_greedily(&view, goal, budget, scratch, &solution);
    if (status == DK_OK && solution.verdict == DK_STAG_UNDECIDED) {
        status = dk_stag_find_reachable(&view, budget, scratch, &reachable);
        if (status == DK_OK)
            status = dk_stag_plan(&reachable, goal, false, budget, scratch, &solution);
    }
    dk_arena_destroy(scratch);
    *out = solution.verdict;
    return status == DK_ERR_NO_MEMORY ? status : DK_OK;
}

static bool is_with_another(const stag_view *view, size_t entity) {
    return stag_is_held(view->game->places[entity]) && !stag_holds(view, (int)entity);
}

/* Hands everything over, and then gives back each thing that the player can do without. */
static dk_status find_needed(const stag_view *view, dk_stag_game *copy, stag_move goal,
                             stag_budget *budget, dk_arena *arena, dk_stag_solution *out) {
    const dk_stag_game *game = view->game;
    const stag_place in_hand = (stag_place)(STAG_HELD + view->player);
    for (size_t i = 0; i < game->rules->entity_count; i++)
        if (is_with_another(view, i)) copy->places[i] = in_hand;
    dk_stag_verdict verdict;
    DK_TRY(find_verdict(copy, view->player, goal, budget, arena, &verdict));
    if (verdict != DK_STAG_SOLVABLE) return DK_OK;
    dk_stag_blocker *blockers = NULL;
    for (size_t i = 0, capacity = 0; i < game->rules->entity_count; i++) {
        if (!is_with_another(view, i)) continue;
        copy->places[i] = game->places[i];
        verdict = DK_STAG_UNDECIDED;
        if (budget->work <= budget->max_work)
            DK_TRY(find_verdict(copy, view->player, goal, budget, arena, &verdict));
        if (verdict == DK_STAG_SOLVABLE) continue;
        copy->places[i] = in_hand;
        const dk_stag_blocker blocker = {
            dk_arena_text(arena, game->players[game->places[i] - STAG_HELD].name),
            dk_arena_text(arena, game->rules->entities[i].name)};
        blockers = dk_arena_extend(arena, blockers, out->blocker_count, &capacity, sizeof blocker);
        if (!blockers || !blocker.player || !blocker.thing) return DK_ERR_NO_MEMORY;
        blockers[out->blocker_count++] = blocker;
    }
    out->blockers = blockers;
    return DK_OK;
}

dk_status dk_stag_find_blockers(const stag_view *view, stag_move goal, stag_budget *budget,
                                dk_arena *arena, dk_stag_solution *out) {
    const size_t count = view->game->rules->entity_count;
    size_t first = 0;
    while (first < count && !is_with_another(view, first)) first++;
    if (first == count) return DK_OK;
    dk_stag_game *copy = dk_stag_game_clone(view->game);
    dk_status status = copy && dk_stag_reserve(copy, 1, 0) ? DK_OK : DK_ERR_NO_MEMORY;
    if (status == DK_OK) {
        if ((size_t)view->player == copy->player_count) dk_stag_join(copy, "newcomer");
        status = find_needed(view, copy, goal, budget, arena, out);
    }
    dk_stag_game_destroy(copy);
    return status;
}
