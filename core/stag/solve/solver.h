/* The solver works by counterexample-guided abstraction refinement.
 *
 * A game has far too many states to search, but little of a state matters to any one goal. So the
 * solver searches an abstraction: the game with only a few variables tracked, and everything else
 * assumed to go the player's way. Whatever can be done in the game can be done in the abstraction
 * in as few moves. Hence if the abstraction has no solution the game has none, and if its shortest
 * solution works in the game, it is shortest there too. A solution that does not work is a
 * counterexample: whatever stopped it becomes a variable, and the search runs again. */
#ifndef STAG_SOLVER_H
#define STAG_SOLVER_H

#include "stag/play/interpreter.h"

/* A function that takes a budget gives DK_ERR_LIMIT when it runs out. */
typedef struct stag_budget {
    size_t work, max_work;
    size_t max_bytes; /* For any one search. */
    size_t states;    /* Looked at so far. */
    dk_arena *arena;  /* Whose watch may stop the work. */
    size_t next_checkpoint;
} stag_budget;

stag_budget dk_stag_budget(size_t steps, dk_arena *arena);

static inline dk_status stag_spend(stag_budget *budget, size_t work) {
    enum { WORK_BETWEEN_CHECKPOINTS = 8192 };
    budget->work += work;
    if (budget->work >= budget->next_checkpoint) {
        budget->next_checkpoint = budget->work + WORK_BETWEEN_CHECKPOINTS;
        if (!dk_arena_checkpoint(budget->arena)) return DK_ERR_NO_MEMORY;
    }
    return budget->work <= budget->max_work ? DK_OK : DK_ERR_LIMIT;
}

/* reachability.c: what one player could ever reach or do, if nothing were used up or left behind.
 * It errs only on the hopeful side, so whatever it rules out is impossible. */

typedef struct stag_reachability {
    stag_view view;
    bool *within_reach;         /* By entity. */
    bool *may_fire;             /* By action. */
    bool has_danger;            /* Some action that may fire costs health. */
    stag_list *actions_at;      /* By location: the actions that may fire there and nowhere else. */
    stag_list actions_anywhere; /* Those that are tied to no location. */
    bool *opens_from_anywhere;  /* By location: one of the latter opens a path to it. */
    stag_path *paths;           /* Sorted: every path that is open or might be. */
    size_t path_count;
    struct stag_flood_fill *fill;
} stag_reachability;

dk_status dk_stag_find_reachable(const stag_view *view, stag_budget *budget, dk_arena *arena,
                                 stag_reachability *out);

/* Whether the artefact only ever turns up once, in one place, and every solution picks it up. If
 * so, it costs nothing extra to pick it up on first sight. */
bool dk_stag_must_pick_up(const stag_reachability *reachable, stag_move goal, int artefact,
                          stag_budget *budget);

/* abstraction.c */

/* An abstract state is an array of values, one for each variable. Variables are only ever added at
 * the end, so the start of a state is the same state in any earlier abstraction. The first two are
 * where the player stands, and whether the goal has been performed, if it is an action. */
typedef uint16_t stag_value;
enum { STAG_LOCATION_VARIABLE, STAG_FIRED_VARIABLE, STAG_MAX_VARIABLES = 2048 };

typedef struct stag_abstraction {
    const stag_reachability *reachable;
    stag_move goal; /* To get an artefact, go to a location or perform an action. */
    bool may_die;
    stag_value initial[STAG_MAX_VARIABLES];
    size_t width; /* How many variables there are. */

    /* Each of these four is the index of a variable, or 0 while that is not tracked. */
    stag_value *relaxed_place; /* By thing: its place, but once picked up it is always at hand. */
    stag_value *exact_place;   /* By artefact: its true place, even when dropped. */
    stag_value *is_open;       /* By index in `reachable->paths`. */
    stag_value health;

    bool *checks_ambiguity; /* By action: the search asks whether another would match its words. */
    int artefacts[STAG_MAX_VARIABLES]; /* Those that have a variable. */
    size_t artefact_count;
    bool *must_pick_up; /* By artefact: if so, its relaxed place is "held" as soon as it is seen. */
    stag_budget *budget;
    size_t refinements; /* A count, to tell whether a counterexample taught anything. */
} stag_abstraction;

/* A move in an abstract solution. */
typedef struct stag_step {
    uint16_t target;
    uint8_t verb;
    bool dies;
} stag_step;

/* The coarsest abstraction for the goal. NULL when out of memory. */
stag_abstraction *dk_stag_abstract(const stag_reachability *reachable, stag_move goal,
                                   stag_budget *budget, dk_arena *arena);

/* Each adds a variable and counts a refinement, unless it is there already or there is no room.
 * An artefact gets its relaxed place the first time, and its exact place the second. */
void dk_stag_track_thing(stag_abstraction *abstraction, int entity);
void dk_stag_track_path(stag_abstraction *abstraction, int from, int to);
void dk_stag_track_health(stag_abstraction *abstraction);

/* Whether picking the artefact up is left out of the steps, to be done on first sight. */
static inline bool stag_is_taken_on_sight(const stag_abstraction *abstraction, int artefact) {
    return abstraction->must_pick_up[artefact] && !abstraction->exact_place[artefact];
}

bool dk_stag_is_goal_state(const stag_abstraction *abstraction, const stag_value *state);

/* successors.c */

typedef dk_status stag_visitor(void *context, const stag_value *state, stag_step step);

/* Calls `visit` with each abstract state that is one move from `state`. */
dk_status dk_stag_successors(const stag_abstraction *abstraction, const stag_value *state,
                             stag_budget *budget, stag_visitor *visit, void *context);

/* search.c */

enum { STAG_UNBOUNDED = INT32_MAX };

typedef struct stag_search stag_search;

/* Searches breadth first for a solution of fewer than `bound` steps. A bounded search also learns
 * how far each state is from the goal, and can be the `heuristic` (or NULL) of a later one with the
 * same bound, which then skips the states that are too far. The search takes a scratch arena from
 * `parent`. Destroy `*out` whatever the status. */
dk_status dk_stag_search(const stag_abstraction *abstraction, int bound,
                         const stag_search *heuristic, stag_budget *budget, dk_arena *parent,
                         stag_search **out);

void dk_stag_search_destroy(stag_search *search); /* Accepts NULL. */

/* The solution's steps, or NULL if there is none. */
const stag_step *dk_stag_search_steps(const stag_search *search, size_t *count);

/* refine.c */

/* Fills in the verdict and commands, and `is_shortest` if `prove_shortest` asks for that. */
dk_status dk_stag_plan(const stag_reachability *reachable, stag_move goal, bool prove_shortest,
                       stag_budget *budget, dk_arena *arena, dk_stag_solution *out);

/* greedy.c */

/* Fills in the verdict and commands if it finds a solution, which need not be a shortest one. The
 * goal is an artefact or a location. */
dk_status dk_stag_plan_greedily(const stag_view *view, stag_move goal, stag_budget *budget,
                                dk_arena *arena, dk_stag_solution *out);

/* blockers.c */

/* Fills in the blockers of a goal that is unsolvable, with what is left of the budget. */
dk_status dk_stag_find_blockers(const stag_view *view, stag_move goal, stag_budget *budget,
                                dk_arena *arena, dk_stag_solution *out);

/* solve.c */

/* dk_stag_solve(), which is much quicker if any solution will do. */
dk_status dk_stag_solve_as(const dk_stag_game *game, const dk_stag_solve_options *options,
                           bool prove_shortest, dk_arena *arena, dk_stag_solution *out,
                           dk_error *err);

#endif
