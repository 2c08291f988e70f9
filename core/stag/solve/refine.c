/* The refinement loop: searches the abstraction, replays its solution in the real game, and tracks
 * whatever made the replay fail, until one works or there is none. */
#include "stag/solve/solver.h"

typedef struct stag_planner {
    stag_abstraction *abstraction;
    stag_budget *budget;
    dk_arena *arena; /* For the solution. */
    dk_stag_solution *solution;
} stag_planner;

/* A rival is another action that the same command would match. */
static void track_rivals(stag_abstraction *abstraction, const stag_view *view, int number) {
    const dk_stag_rules *rules = view->game->rules;
    const stag_action *action = &rules->actions[number];
    abstraction->refinements += !abstraction->checks_ambiguity[number];
    abstraction->checks_ambiguity[number] = true;
    for (size_t t = 0; t < action->triggers.count; t++) {
        const stag_list *rivals = &rules->phrases[action->triggers.items[t]].actions;
        for (size_t r = 0; r < rivals->count; r++) {
            const stag_action *rival = &rules->actions[rivals->items[r]];
            if (rival == action ||
                !dk_stag_matches(rules, rival, action->sorted_subjects, action->subjects.count) ||
                !dk_stag_can_perform(view, rival))
                continue;
            for (size_t i = 0; i < rival->subjects.count; i++)
                dk_stag_track_thing(abstraction, rival->subjects.items[i]);
            break;
        }
    }
}

/* The trigger to perform the step's action with; or STAG_NONE, after tracking what prevents it. */
static int check_action(const stag_planner *p, const stag_view *view, stag_step step) {
    stag_abstraction *abstraction = p->abstraction;
    const stag_action *action = &view->game->rules->actions[step.target];
    if (!dk_stag_can_perform(view, action)) {
        for (size_t i = 0; i < action->subjects.count; i++)
            if (!stag_is_available(view, action->subjects.items[i]))
                dk_stag_track_thing(abstraction, action->subjects.items[i]);
        return STAG_NONE;
    }
    const bool is_goal =
        abstraction->goal.verb == STAG_ACT && abstraction->goal.target == step.target;
    if (!is_goal && stag_is_fatal(view, action) != step.dies) {
        dk_stag_track_health(abstraction);
        return STAG_NONE;
    }
    const int trigger = dk_stag_unambiguous_trigger(view, step.target, &p->budget->work);
    if (trigger == STAG_NONE) track_rivals(abstraction, view, step.target);
    return dk_stag_paths_fit(view, action) ? trigger : STAG_NONE;
}

typedef struct stag_played_move {
    stag_move move;
    int trigger;
} stag_played_move;

/* A solution being tried in a copy of the game. */
typedef struct stag_replay {
    dk_stag_game *game;
    int player;
    stag_played_move *played;
    size_t count;
    bool was_taken[STAG_MAX_VARIABLES]; /* By the abstraction's artefacts. */
} stag_replay;

static void play(stag_replay *r, stag_move move, int trigger) {
    dk_stag_apply(r->game, r->player, move);
    r->played[r->count++] = (stag_played_move){move, trigger};
}

static void take_on_sight(const stag_abstraction *abstraction, stag_replay *r) {
    const stag_view view = dk_stag_view(r->game, r->player);
    for (size_t i = 0; i < abstraction->artefact_count; i++) {
        const int artefact = abstraction->artefacts[i];
        if (r->game->places[artefact] != view.location || r->was_taken[i] ||
            !stag_is_taken_on_sight(abstraction, artefact))
            continue;
        r->was_taken[i] = true;
        play(r, (stag_move){STAG_GET, artefact}, STAG_NONE);
    }
}

/* `*works` is false if a step fails or the goal is missed. */
static dk_status replay(const stag_planner *p, stag_replay *r, const stag_step *steps, size_t count,
                        bool *works) {
    const dk_stag_rules *rules = r->game->rules;
    *works = false;
    take_on_sight(p->abstraction, r);
    for (size_t i = 0; i < count; i++) {
        const stag_view view = dk_stag_view(r->game, r->player);
        const stag_move move = {steps[i].verb, steps[i].target};
        int trigger = STAG_NONE;
        DK_TRY(stag_spend(p->budget,
                          p->abstraction->width + (steps[i].dies ? rules->entity_count : 0)));
        if (move.verb == STAG_ACT) {
            trigger = check_action(p, &view, steps[i]);
            if (trigger == STAG_NONE) return DK_OK;
            if (!dk_stag_reserve(r->game, 0, rules->actions[move.target].produced.count))
                return DK_ERR_NO_MEMORY;
        } else if (stag_check_builtin(&view, move) != DK_STAG_DONE) {
            if (move.verb == STAG_GOTO)
                dk_stag_track_path(p->abstraction, view.location, move.target);
            return DK_OK;
        }
        play(r, move, trigger);
        take_on_sight(p->abstraction, r);
    }
    const stag_move goal = p->abstraction->goal;
    *works = goal.verb != STAG_GET || r->game->places[goal.target] == STAG_HELD + r->player;
    if (!*works) dk_stag_track_thing(p->abstraction, goal.target);
    return DK_OK;
}

static dk_status keep_solution(const stag_planner *p, const stag_replay *r) {
    const char **commands = DK_NEW(p->arena, const char *, r->count);
    if (!commands) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < r->count; i++) {
        char command[DK_MAX_COMMAND_BYTES + 1];
        dk_stag_format_move(r->game->rules, r->played[i].move, r->played[i].trigger, command);
        DK_TRY(stag_spend(p->budget, strlen(command)));
        commands[i] = dk_arena_text(p->arena, command);
        if (!commands[i]) return DK_ERR_NO_MEMORY;
    }
    p->solution->verdict = DK_STAG_SOLVABLE;
    p->solution->commands = commands;
    p->solution->count = r->count;
    return DK_OK;
}

/* `*is_settled` if the search found no solution, or one that works. */
static dk_status try_solution(const stag_planner *p, const stag_search *search, dk_arena *scratch,
                              bool *is_settled) {
    size_t count;
    const stag_step *steps = dk_stag_search_steps(search, &count);
    *is_settled = !steps;
    if (!steps) return DK_OK;
    const dk_stag_game *original = p->abstraction->reachable->view.game;
    DK_TRY(stag_spend(p->budget, 256 + original->rules->entity_count + original->path_count +
                                     original->player_count));
    stag_replay r = {.player = p->abstraction->reachable->view.player};
    r.played = DK_NEW(scratch, stag_played_move, count + p->abstraction->artefact_count);
    r.game = r.played ? dk_stag_game_clone(original) : NULL;
    if (!r.game) return DK_ERR_NO_MEMORY;
    const size_t refinements = p->abstraction->refinements;
    dk_status status = dk_stag_reserve(r.game, 1, 0) ? DK_OK : DK_ERR_NO_MEMORY;
    if (status == DK_OK) {
        dk_stag_join(r.game, "newcomer"); /* Idle, if the player is already in the game. */
        status = replay(p, &r, steps, count, is_settled);
    }
    if (status == DK_OK && *is_settled) status = keep_solution(p, &r);
    dk_stag_game_destroy(r.game);
    if (status != DK_OK || *is_settled) return status;
    return p->abstraction->refinements > refinements ? DK_OK : DK_ERR_LIMIT;
}

/* Keeps the shortest solution of fewer than `bound` steps, if there is one. */
static dk_status refine_until_settled(const stag_planner *p, int bound, dk_arena *scratch) {
    stag_search *heuristic = NULL;
    dk_status status = DK_OK;
    for (bool is_settled = false; status == DK_OK && !is_settled;) {
        dk_arena *arena = dk_arena_scratch(scratch);
        stag_search *search = NULL;
        status = arena
                     ? dk_stag_search(p->abstraction, bound, heuristic, p->budget, scratch, &search)
                     : DK_ERR_NO_MEMORY;
        if (status == DK_OK) status = try_solution(p, search, arena, &is_settled);
        dk_arena_destroy(arena);
        dk_stag_search_destroy(bound == STAG_UNBOUNDED ? search : heuristic);
        if (bound != STAG_UNBOUNDED) heuristic = search;
    }
    dk_stag_search_destroy(heuristic);
    return status;
}

/* Dying is a way to travel, and makes it matter where everything was dropped, which is costly to
 * search. So it is allowed only in a second pass, which need only look for something shorter. */
static dk_status plan(const stag_planner *p, bool prove_shortest, dk_arena *scratch) {
    dk_stag_solution *solution = p->solution;
    DK_TRY(refine_until_settled(p, STAG_UNBOUNDED, scratch));
    const bool found = solution->verdict == DK_STAG_SOLVABLE;
    if (found && !prove_shortest) return DK_OK;
    if (p->abstraction->reachable->has_danger) {
        p->abstraction->may_die = true;
        DK_TRY(refine_until_settled(p, found ? (int)solution->count : STAG_UNBOUNDED, scratch));
    }
    solution->is_shortest = solution->verdict == DK_STAG_SOLVABLE;
    if (!solution->is_shortest) solution->verdict = DK_STAG_UNSOLVABLE;
    return DK_OK;
}

dk_status dk_stag_plan(const stag_reachability *reachable, stag_move goal, bool prove_shortest,
                       stag_budget *budget, dk_arena *arena, dk_stag_solution *out) {
    const bool *is_possible = goal.verb == STAG_ACT ? reachable->may_fire : reachable->within_reach;
    out->verdict = is_possible[goal.target] ? DK_STAG_UNDECIDED : DK_STAG_UNSOLVABLE;
    if (out->verdict == DK_STAG_UNSOLVABLE) return DK_OK;
    dk_arena *scratch = dk_arena_scratch(arena);
    if (!scratch) return DK_ERR_NO_MEMORY;
    const stag_planner p = {dk_stag_abstract(reachable, goal, budget, scratch), budget, arena, out};
    const dk_status status = p.abstraction ? plan(&p, prove_shortest, scratch) : DK_ERR_NO_MEMORY;
    dk_arena_destroy(scratch);
    return status == DK_ERR_LIMIT ? DK_OK : status;
}
