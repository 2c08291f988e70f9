/* Which details a sketch has. */
#include "stag/solve/solver.h"

static stag_value add_detail(stag_sketch *sketch, int first_value) {
    if (sketch->width == STAG_MAX_DETAILS) return 0;
    sketch->refinements++;
    sketch->first[sketch->width] = (stag_value)first_value;
    return (stag_value)sketch->width++;
}

stag_sketch *dk_stag_sketch(const stag_outlook *outlook, stag_move goal, stag_budget *budget,
                            dk_arena *arena) {
    const dk_stag_rules *rules = outlook->view.game->rules;
    stag_sketch *sketch = DK_NEW(arena, stag_sketch, 1);
    const bool allocated = sketch &&
                           (sketch->is_fetched = DK_NEW(arena, bool, rules->entity_count)) &&
                           (sketch->rough = DK_NEW(arena, stag_value, rules->entity_count)) &&
                           (sketch->exact = DK_NEW(arena, stag_value, rules->entity_count)) &&
                           (sketch->open = DK_NEW(arena, stag_value, outlook->path_count)) &&
                           (sketch->is_contested = DK_NEW(arena, bool, rules->action_count));
    if (!allocated) return NULL;
    sketch->outlook = outlook;
    sketch->goal = goal;
    sketch->budget = budget;
    add_detail(sketch, outlook->view.location);
    add_detail(sketch, false);
    if (goal.verb == STAG_GET) dk_stag_sketch_thing(sketch, goal.target);
    return sketch;
}

static void add_artefact(stag_sketch *sketch, int artefact) {
    const stag_outlook *outlook = sketch->outlook;
    sketch->artefacts[sketch->artefact_count++] = artefact;
    sketch->is_fetched[artefact] =
        dk_stag_must_be_fetched(outlook, sketch->goal, artefact, sketch->budget);
    stag_value *place = &sketch->first[sketch->rough[artefact]];
    if (sketch->is_fetched[artefact] && *place == outlook->view.location)
        *place = (stag_value)(STAG_HELD + outlook->view.player);
}

void dk_stag_sketch_thing(stag_sketch *sketch, int entity) {
    const dk_stag_game *game = sketch->outlook->view.game;
    const stag_kind kind = game->rules->entities[entity].kind;
    if (kind == STAG_LOCATION) return;
    if (!sketch->rough[entity]) {
        sketch->rough[entity] = add_detail(sketch, game->places[entity]);
        if (kind == STAG_ARTEFACT && sketch->rough[entity]) add_artefact(sketch, entity);
    } else if (kind == STAG_ARTEFACT && !sketch->exact[entity]) {
        sketch->exact[entity] = add_detail(sketch, game->places[entity]);
    }
}

static void add_path(stag_sketch *sketch, size_t at) {
    const stag_outlook *outlook = sketch->outlook;
    const stag_path path = outlook->paths[at];
    if (sketch->open[at]) return;
    sketch->open[at] = add_detail(
        sketch, dk_stag_has_path(outlook->view.game, stag_path_from(path), stag_path_to(path)));
}

void dk_stag_sketch_path(stag_sketch *sketch, int from, int to) {
    const stag_outlook *outlook = sketch->outlook;
    add_path(sketch,
             dk_stag_seek_path(outlook->paths, outlook->path_count, stag_path_between(from, to)));
    /* Or each round would only try the same trick from the next room along. */
    for (size_t i = 0; outlook->is_roamed_to[to] && i < outlook->path_count; i++)
        if (stag_path_to(outlook->paths[i]) == to) add_path(sketch, i);
}

void dk_stag_sketch_health(stag_sketch *sketch) {
    if (!sketch->health) sketch->health = add_detail(sketch, sketch->outlook->view.health);
}

bool dk_stag_sketch_is_won(const stag_sketch *sketch, const stag_value *state) {
    const int target = sketch->goal.target;
    if (sketch->goal.verb == STAG_ACT) return state[STAG_FIRED_DETAIL];
    if (sketch->goal.verb == STAG_GOTO) return state[STAG_LOCATION_DETAIL] == target;
    const stag_value detail = sketch->exact[target] ? sketch->exact[target] : sketch->rough[target];
    return state[detail] == STAG_HELD + sketch->outlook->view.player;
}
