/* Which variables an abstraction tracks. */
#include "stag/solve/solver.h"

static stag_value add_variable(stag_abstraction *abstraction, int initial_value) {
    if (abstraction->width == STAG_MAX_VARIABLES) return 0;
    abstraction->refinements++;
    abstraction->initial[abstraction->width] = (stag_value)initial_value;
    return (stag_value)abstraction->width++;
}

stag_abstraction *dk_stag_abstract(const stag_reachability *reachable, stag_move goal,
                                   stag_budget *budget, dk_arena *arena) {
    const dk_stag_rules *rules = reachable->view.game->rules;
    stag_abstraction *abstraction = DK_NEW(arena, stag_abstraction, 1);
    const bool allocated =
        abstraction && (abstraction->must_pick_up = DK_NEW(arena, bool, rules->entity_count)) &&
        (abstraction->relaxed_place = DK_NEW(arena, stag_value, rules->entity_count)) &&
        (abstraction->exact_place = DK_NEW(arena, stag_value, rules->entity_count)) &&
        (abstraction->is_open = DK_NEW(arena, stag_value, reachable->path_count)) &&
        (abstraction->checks_ambiguity = DK_NEW(arena, bool, rules->action_count));
    if (!allocated) return NULL;
    abstraction->reachable = reachable;
    abstraction->goal = goal;
    abstraction->budget = budget;
    add_variable(abstraction, reachable->view.location);
    add_variable(abstraction, false);
    if (goal.verb == STAG_GET) dk_stag_track_thing(abstraction, goal.target);
    return abstraction;
}

static void add_artefact(stag_abstraction *abstraction, int artefact) {
    const stag_reachability *reachable = abstraction->reachable;
    abstraction->artefacts[abstraction->artefact_count++] = artefact;
    abstraction->must_pick_up[artefact] =
        dk_stag_must_pick_up(reachable, abstraction->goal, artefact, abstraction->budget);
    stag_value *place = &abstraction->initial[abstraction->relaxed_place[artefact]];
    if (abstraction->must_pick_up[artefact] && *place == reachable->view.location)
        *place = (stag_value)(STAG_HELD + reachable->view.player);
}

void dk_stag_track_thing(stag_abstraction *abstraction, int entity) {
    const dk_stag_game *game = abstraction->reachable->view.game;
    const stag_kind kind = game->rules->entities[entity].kind;
    if (kind == STAG_LOCATION) return;
    if (!abstraction->relaxed_place[entity]) {
        abstraction->relaxed_place[entity] = add_variable(abstraction, game->places[entity]);
        if (kind == STAG_ARTEFACT && abstraction->relaxed_place[entity])
            add_artefact(abstraction, entity);
    } else if (kind == STAG_ARTEFACT && !abstraction->exact_place[entity]) {
        abstraction->exact_place[entity] = add_variable(abstraction, game->places[entity]);
    }
}

static void add_path(stag_abstraction *abstraction, size_t at) {
    const stag_reachability *reachable = abstraction->reachable;
    const stag_path path = reachable->paths[at];
    if (abstraction->is_open[at]) return;
    abstraction->is_open[at] =
        add_variable(abstraction, dk_stag_has_path(reachable->view.game, stag_path_from(path),
                                                   stag_path_to(path)));
}

void dk_stag_track_path(stag_abstraction *abstraction, int from, int to) {
    const stag_reachability *reachable = abstraction->reachable;
    add_path(abstraction, dk_stag_seek_path(reachable->paths, reachable->path_count,
                                            stag_path_between(from, to)));
    /* If the path can be opened from anywhere, track it from everywhere. Otherwise each refinement
     * would only move the same false solution to the next room. */
    for (size_t i = 0; reachable->opens_from_anywhere[to] && i < reachable->path_count; i++)
        if (stag_path_to(reachable->paths[i]) == to) add_path(abstraction, i);
}

void dk_stag_track_health(stag_abstraction *abstraction) {
    if (!abstraction->health)
        abstraction->health = add_variable(abstraction, abstraction->reachable->view.health);
}

bool dk_stag_is_goal_state(const stag_abstraction *abstraction, const stag_value *state) {
    const int target = abstraction->goal.target;
    if (abstraction->goal.verb == STAG_ACT) return state[STAG_FIRED_VARIABLE];
    if (abstraction->goal.verb == STAG_GOTO) return state[STAG_LOCATION_VARIABLE] == target;
    const stag_value variable = abstraction->exact_place[target]
                                    ? abstraction->exact_place[target]
                                    : abstraction->relaxed_place[target];
    return state[variable] == STAG_HELD + abstraction->reachable->view.player;
}
