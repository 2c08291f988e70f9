/* The solver.
 *
 * A game has far too many states to search, but few of its details matter to any one goal. So the
 * solver searches a sketch: the game with most details left out, and each one that is left out
 * assumed to go the player's way. Whatever can be done in the game can be done in the sketch in as
 * few moves. Hence if the sketch has no solution the game has none, and if the sketch's shortest
 * solution works in the game, it is shortest there too. When it does not work, the detail that
 * stopped it is added to the sketch, and the search runs again. */
#ifndef STAG_SOLVER_H
#define STAG_SOLVER_H

#include "stag/play/interpreter.h"

/* A function that takes a budget gives DK_ERR_LIMIT when it runs out. */
typedef struct stag_budget {
    size_t work, max_work;
    size_t max_bytes; /* For any one search. */
    size_t states;    /* Looked at so far. */
} stag_budget;

stag_budget dk_stag_budget(size_t steps);

static inline dk_status stag_spend(stag_budget *budget, size_t work) {
    budget->work += work;
    return budget->work <= budget->max_work ? DK_OK : DK_ERR_LIMIT;
}

/* outlook.c: what one player could ever do, if nothing were used up or left behind. */

typedef struct stag_outlook {
    stag_view view;
    bool *within_reach; /* By entity. */
    bool *may_fire;     /* By action. */
    bool has_danger;    /* Some action that may fire costs health. */
    stag_list *fixed;   /* By location: the actions that may fire there and nowhere else. */
    stag_list roaming;  /* Those that may fire anywhere. */
    bool *is_roamed_to; /* By location: a roaming action opens a path to it. */
    stag_path *paths;   /* Sorted: every path that is open or might be. */
    size_t path_count;
    struct stag_flood *flood;
} stag_outlook;

dk_status dk_stag_outlook(const stag_view *view, stag_budget *budget, dk_arena *arena,
                          stag_outlook *out);

/* Whether the artefact only ever turns up once, in one place, and every solution picks it up. If
 * so, it costs nothing extra to pick it up on first sight. */
bool dk_stag_must_be_fetched(const stag_outlook *outlook, stag_move goal, int artefact,
                             stag_budget *budget);

/* sketch.c */

/* A state of the sketch is an array of values, one for each detail. Details are only ever added at
 * the end, so the start of a state is the same state in any earlier sketch. */
typedef uint16_t stag_value;
enum { STAG_LOCATION_DETAIL, STAG_FIRED_DETAIL, STAG_MAX_DETAILS = 2048 };

typedef struct stag_sketch {
    const stag_outlook *outlook;
    stag_move goal; /* To get an artefact, go to a location or perform an action. */
    bool may_die;
    stag_value first[STAG_MAX_DETAILS];
    size_t width;
    /* Each of these is the index of a detail, or 0 while it is left out. */
    stag_value *rough; /* By thing: its place, but once picked up it is always at hand. */
    stag_value *exact; /* By artefact: its true place, even when dropped. */
    stag_value *open;  /* By path of the outlook. */
    stag_value health;
    bool *is_contested;              /* By action: whether other actions can make it ambiguous. */
    int artefacts[STAG_MAX_DETAILS]; /* Those that have a detail. */
    size_t artefact_count;
    bool *is_fetched; /* By artefact: it must be fetched, so its rough place is "held" on sight. */
    stag_budget *budget;
    size_t refinements;
} stag_sketch;

typedef struct stag_step {
    uint16_t target;
    uint8_t verb;
    bool dies;
} stag_step;

/* NULL when out of memory. */
stag_sketch *dk_stag_sketch(const stag_outlook *outlook, stag_move goal, stag_budget *budget,
                            dk_arena *arena);

/* Each adds a detail, and counts a refinement, unless it is there already or the sketch is full. */
void dk_stag_sketch_thing(stag_sketch *sketch, int entity);
void dk_stag_sketch_path(stag_sketch *sketch, int from, int to);
void dk_stag_sketch_health(stag_sketch *sketch);

/* Whether picking the artefact up is left out of the steps, to be done on first sight. */
static inline bool stag_is_taken_on_sight(const stag_sketch *sketch, int artefact) {
    return sketch->is_fetched[artefact] && !sketch->exact[artefact];
}

bool dk_stag_sketch_is_won(const stag_sketch *sketch, const stag_value *state);

/* successors.c */

typedef dk_status stag_visitor(void *context, const stag_value *state, stag_step step);

dk_status dk_stag_successors(const stag_sketch *sketch, const stag_value *state,
                             stag_budget *budget, stag_visitor *visit, void *context);

/* search.c */

enum { STAG_UNBOUNDED = INT32_MAX };

typedef struct stag_search stag_search;

/* Searches breadth first, in `arena`, for a solution of fewer than `bound` steps. A bounded search
 * also learns how far each state is from the goal, and can be the `guide` (or NULL) of a later one
 * with the same bound, which then skips the states that are too far. */
dk_status dk_stag_search(const stag_sketch *sketch, int bound, const stag_search *guide,
                         stag_budget *budget, dk_arena *arena, stag_search **out);

/* The solution's steps, or NULL if there is none. */
const stag_step *dk_stag_search_steps(const stag_search *search, size_t *count);

/* plan.c */

/* Fills in the verdict and commands, and `is_shortest` if `prove_shortest` asks for that. */
dk_status dk_stag_plan(const stag_outlook *outlook, stag_move goal, bool prove_shortest,
                       stag_budget *budget, dk_arena *arena, dk_stag_solution *out);

#endif
