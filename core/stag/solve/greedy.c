/* Finds some solution, for games with too many errands to search for the shortest.
 *
 * It works out which things and actions lead to the goal if nothing is ever used up, plays the
 * nearest of them in a copy of the game, and looks again. So whatever it finds works, but finding
 * nothing proves nothing. What it aims at does not depend on where the player stands, so a player
 * who asks again after each step is never sent back and forth. */
#include "stag/solve/solver.h"

enum { MAX_COMMANDS = 20000 };

typedef struct greedy_entity {
    bool is_reached, is_needed;
    int action;   /* That first brings it within reach, or STAG_NONE. */
    int place;    /* Of a thing: where it is or will be. Of a location: the one before it. */
    int distance; /* Of a location, from the player and counting from 1; or 0 if out of reach. */
    int before;   /* The location before it on that walk. */
} greedy_entity;

typedef struct greedy_action {
    size_t missing; /* How many of its subjects are not yet reached. */
    int site;       /* STAG_NONE for anywhere. */
    bool is_needed;
} greedy_action;

typedef struct greedy_planner {
    dk_stag_game *game;
    const dk_stag_rules *rules;
    stag_view view;
    stag_move goal;
    stag_budget *budget;
    dk_arena *arena; /* For the commands. */
    size_t work;     /* Of one look. */

    greedy_entity *entities;
    greedy_action *actions;
    stag_list *needed_by;          /* By entity: actions. */
    int *first_thing, *next_thing; /* By entity: the things that lie in a location, as a chain. */
    int *queue, *harmful;
    size_t queued, harmful_count;

    const char **commands;
    size_t count, capacity;
} greedy_planner;

static bool is_kind(const greedy_planner *p, int entity, stag_kind kind) {
    return p->rules->entities[entity].kind == kind;
}

static void measure_distances(greedy_planner *p) {
    p->entities[p->view.location].distance = 1;
    p->queue[0] = p->view.location;
    for (size_t next = 0, count = 1; next < count; next++) {
        const int from = p->queue[next];
        const stag_exits exits = dk_stag_exits(p->game, from);
        for (size_t i = 0; i < exits.count; i++) {
            const int to = stag_path_to(exits.paths[i]);
            if (p->entities[to].distance) continue;
            p->entities[to].distance = p->entities[from].distance + 1;
            p->entities[to].before = from;
            p->queue[count++] = to;
        }
    }
}

static void reach(greedy_planner *p, int number, int action, int place) {
    greedy_entity *entity = &p->entities[number];
    if (entity->is_reached) return;
    entity->is_reached = true;
    entity->action = action;
    entity->place = place;
    p->queue[p->queued++] = number;
}

static void fire(greedy_planner *p, int number) {
    const stag_action *action = &p->rules->actions[number];
    if (action->has_undefined_subject || dk_stag_held_by_other(&p->view, action) != STAG_NONE)
        return;
    int site = STAG_NONE;
    for (size_t i = 0; i < action->subjects.count; i++) {
        const int subject = action->subjects.items[i];
        if (is_kind(p, subject, STAG_ARTEFACT)) continue;
        const int place = is_kind(p, subject, STAG_LOCATION) ? subject : p->entities[subject].place;
        if (site != STAG_NONE && place != STAG_NONE && place != site) return;
        if (place != STAG_NONE) site = place;
    }
    p->actions[number].site = site;
    for (size_t i = 0; i < action->produced.count; i++)
        reach(p, action->produced.items[i], number, site);
}

static void enable(greedy_planner *p, int action) {
    if (p->rules->actions[action].health < 0)
        p->harmful[p->harmful_count++] = action;
    else
        fire(p, action);
}

static void spread_from(greedy_planner *p, int entity) {
    const stag_exits exits = dk_stag_exits(p->game, entity);
    for (size_t i = 0; i < exits.count; i++)
        reach(p, stag_path_to(exits.paths[i]), STAG_NONE, entity);
    for (int thing = p->first_thing[entity]; thing != STAG_NONE; thing = p->next_thing[thing])
        reach(p, thing, STAG_NONE, entity);
    const stag_list *actions = &p->needed_by[entity];
    for (size_t i = 0; i < actions->count; i++)
        if (!--p->actions[actions->items[i]].missing) enable(p, actions->items[i]);
}

/* What is at hand or a walk away comes first, in the order of the files. */
static void begin_look(greedy_planner *p) {
    const int count = (int)p->rules->entity_count;
    for (int i = 0; i < count; i++) {
        p->entities[i] = (greedy_entity){0};
        p->first_thing[i] = STAG_NONE;
    }
    measure_distances(p);
    p->queued = p->harmful_count = 0;
    for (int i = 0; i < count; i++) {
        const int place = p->game->places[i];
        if (stag_holds(&p->view, i) || (place < STAG_HELD && p->entities[place].distance)) {
            reach(p, i, STAG_NONE, place < STAG_HELD && place != i ? place : STAG_NONE);
        } else if (place < STAG_HELD && place != i) {
            p->next_thing[i] = p->first_thing[place];
            p->first_thing[place] = i;
        }
    }
    for (size_t a = 0; a < p->rules->action_count; a++) {
        p->actions[a] = (greedy_action){.missing = p->rules->actions[a].subjects.count};
        if (!p->actions[a].missing) enable(p, (int)a);
    }
}

/* An action that hurts is tried only when nothing else is left. */
static bool reach_goal(greedy_planner *p) {
    begin_look(p);
    for (size_t next = 0, harms = 0; !p->entities[p->goal.target].is_reached;) {
        if (next < p->queued)
            spread_from(p, p->queue[next++]);
        else if (harms < p->harmful_count)
            fire(p, p->harmful[harms++]);
        else
            return false;
    }
    return true;
}

/* Whatever an entity depends on was reached before it, so one backward pass finds it all. */
static void mark_needs(greedy_planner *p) {
    p->entities[p->goal.target].is_needed = true;
    for (size_t at = p->queued; at-- > 0;) {
        const greedy_entity *entity = &p->entities[p->queue[at]];
        if (!entity->is_needed) continue;
        if (entity->place != STAG_NONE) p->entities[entity->place].is_needed = true;
        if (entity->action == STAG_NONE) continue;
        p->actions[entity->action].is_needed = true;
        const stag_list *subjects = &p->rules->actions[entity->action].subjects;
        for (size_t i = 0; i < subjects->count; i++)
            p->entities[subjects->items[i]].is_needed = true;
    }
}

static bool is_ready(const greedy_planner *p, int number, int site) {
    const stag_list *subjects = &p->rules->actions[number].subjects;
    for (size_t i = 0; i < subjects->count; i++)
        if (!stag_holds(&p->view, subjects->items[i]) &&
            p->game->places[subjects->items[i]] != site)
            return false;
    return true;
}

typedef struct greedy_step {
    stag_move move;
    int site; /* STAG_NONE if there is no step. */
} greedy_step;

static void consider(const greedy_planner *p, greedy_step step, greedy_step *best) {
    const int distance = p->entities[step.site].distance;
    if (distance && (best->site == STAG_NONE || distance < p->entities[best->site].distance))
        *best = step;
}

static greedy_step nearest_step(const greedy_planner *p) {
    greedy_step best = {.site = STAG_NONE};
    if (p->goal.verb == STAG_GOTO) consider(p, (greedy_step){p->goal, p->goal.target}, &best);
    for (int i = 0; i < (int)p->rules->entity_count; i++)
        if (p->entities[i].is_needed && is_kind(p, i, STAG_ARTEFACT) &&
            p->game->places[i] < STAG_HELD)
            consider(p, (greedy_step){{STAG_GET, i}, p->game->places[i]}, &best);
    for (int a = 0; a < (int)p->rules->action_count; a++) {
        const int site = p->actions[a].site == STAG_NONE ? p->view.location : p->actions[a].site;
        if (p->actions[a].is_needed && is_ready(p, a, site))
            consider(p, (greedy_step){{STAG_ACT, a}, site}, &best);
    }
    return best;
}

/* DK_ERR_LIMIT if the move cannot be made. */
static dk_status play(greedy_planner *p, stag_move move) {
    int trigger = STAG_NONE;
    if (move.verb == STAG_ACT) {
        const stag_action *action = &p->rules->actions[move.target];
        trigger = dk_stag_unambiguous_trigger(&p->view, move.target, &p->budget->work);
        if (trigger == STAG_NONE || !dk_stag_can_perform(&p->view, action) ||
            !dk_stag_paths_fit(&p->view, action))
            return DK_ERR_LIMIT;
        if (!dk_stag_reserve(p->game, 0, action->produced.count)) return DK_ERR_NO_MEMORY;
    }
    if (p->count == MAX_COMMANDS) return DK_ERR_LIMIT;
    char command[DK_MAX_COMMAND_BYTES + 1];
    dk_stag_format_move(p->rules, move, trigger, command);
    const char **commands =
        dk_arena_extend(p->arena, p->commands, p->count, &p->capacity, sizeof *commands);
    if (!commands) return DK_ERR_NO_MEMORY;
    p->commands = commands;
    commands[p->count] = dk_arena_text(p->arena, command);
    if (!commands[p->count++]) return DK_ERR_NO_MEMORY;
    dk_stag_apply(p->game, p->view.player, move);
    p->view = dk_stag_view(p->game, p->view.player);
    return stag_spend(p->budget, strlen(command));
}

static dk_status take_step(greedy_planner *p, greedy_step step) {
    size_t count = 0;
    for (int at = step.site; at != p->view.location; at = p->entities[at].before)
        p->queue[count++] = at;
    while (count) DK_TRY(play(p, (stag_move){STAG_GOTO, p->queue[--count]}));
    return step.move.verb == STAG_GOTO ? DK_OK : play(p, step.move);
}

static dk_status play_to_goal(greedy_planner *p) {
    /* No step is needed more than a few times, unless steps are undoing one another. */
    size_t steps_left = 4 * (p->rules->entity_count + p->rules->action_count);
    while (p->view.location != p->goal.target && !stag_holds(&p->view, p->goal.target)) {
        DK_TRY(stag_spend(p->budget, p->work + p->game->path_count));
        if (!steps_left-- || !reach_goal(p)) return DK_ERR_LIMIT;
        mark_needs(p);
        const greedy_step step = nearest_step(p);
        if (step.site == STAG_NONE) return DK_ERR_LIMIT;
        DK_TRY(take_step(p, step));
    }
    return DK_OK;
}

static dk_status prepare(greedy_planner *p, int player, dk_arena *scratch) {
    const size_t entities = p->rules->entity_count, actions = p->rules->action_count;
    p->entities = DK_NEW(scratch, greedy_entity, entities);
    p->actions = DK_NEW(scratch, greedy_action, actions);
    p->needed_by = DK_NEW(scratch, stag_list, entities);
    p->first_thing = DK_NEW(scratch, int, entities);
    p->next_thing = DK_NEW(scratch, int, entities);
    p->queue = DK_NEW(scratch, int, entities);
    p->harmful = DK_NEW(scratch, int, actions);
    if (!p->entities || !p->actions || !p->needed_by || !p->first_thing || !p->next_thing ||
        !p->queue || !p->harmful || !dk_stag_reserve(p->game, 1, 0))
        return DK_ERR_NO_MEMORY;
    if ((size_t)player == p->game->player_count) dk_stag_join(p->game, "newcomer");
    p->view = dk_stag_view(p->game, player);
    p->work = entities;
    for (size_t a = 0; a < actions; a++) {
        const stag_action *action = &p->rules->actions[a];
        p->work += 1 + action->subjects.count + action->produced.count;
        for (size_t i = 0; i < action->subjects.count; i++)
            if (!dk_stag_list_add(&p->needed_by[action->subjects.items[i]], (int)a, scratch))
                return DK_ERR_NO_MEMORY;
    }
    return DK_OK;
}

dk_status dk_stag_plan_greedily(const stag_view *view, stag_move goal, stag_budget *budget,
                                dk_arena *arena, dk_stag_solution *out) {
    dk_arena *scratch = dk_arena_scratch(arena);
    greedy_planner p = {.game = scratch ? dk_stag_game_clone(view->game) : NULL,
                        .rules = view->game->rules,
                        .goal = goal,
                        .budget = budget,
                        .arena = arena};
    dk_status status = p.game ? prepare(&p, view->player, scratch) : DK_ERR_NO_MEMORY;
    if (status == DK_OK) status = play_to_goal(&p);
    if (status == DK_OK) {
        out->verdict = DK_STAG_SOLVABLE;
        out->commands = p.commands;
        out->count = p.count;
    }
    dk_stag_game_destroy(p.game);
    dk_arena_destroy(scratch);
    return status == DK_ERR_LIMIT ? DK_OK : status;
}
