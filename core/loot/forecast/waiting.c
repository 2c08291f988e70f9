/* The mean comes from linear equations, `sure` is a longest path, and the percentiles come from
 * following the distribution over states and copies, kill by kill or in leaps. */
#include "loot/forecast/waiting.h"

#include <math.h>

#include "loot/odds/elimination.h"

enum { MAX_CELLS = 4000000, MAX_LEAPING_CELLS = 300, MAX_DOUBLINGS = 53 };
#define MAX_STEPPING_WORK 2e9

/* A chance that is a percentile but for rounding counts as having reached it. */
#define ROUNDING 1e-13

/* ---- The most kills that it can take */

#define UNBOUNDED INT64_MAX

typedef struct path_search {
    size_t *order; /* Each state after those that it leads to with no gain, cycles aside. */
    bool *loops;   /* By state: a step with no gain leads back to one that leads here. */
} path_search;

static bool order_states(const markov_chain *chain, path_search *s) {
    enum { UNSEEN, OPEN, DONE };
    size_t *stack = DK_NEW(chain->arena, size_t, chain->count);
    size_t *next_edge = DK_NEW(chain->arena, size_t, chain->count);
    char *marks = DK_NEW(chain->arena, char, chain->count);
    s->order = DK_NEW(chain->arena, size_t, chain->count);
    s->loops = DK_NEW(chain->arena, bool, chain->count);
    if (!stack || !next_edge || !marks || !s->order || !s->loops) return false;
    for (size_t first = 0, depth = 0, done = 0; first < chain->count; first++) {
        if (marks[first] == UNSEEN) stack[depth++] = first;
        while (depth) {
            const size_t at = stack[depth - 1], k = chain->states[at].first_edge + next_edge[at]++;
            marks[at] = OPEN;
            if (k == chain->states[at].end_edge) {
                marks[s->order[done++] = stack[--depth]] = DONE;
            } else if (!chain->edges[k].gain) {
                s->loops[at] |= marks[chain->edges[k].to] == OPEN;
                if (marks[chain->edges[k].to] == UNSEEN) stack[depth++] = chain->edges[k].to;
            }
        }
    }
    return true;
}

static dk_status find_sure(const markov_chain *chain, dk_loot_forecast *forecast) {
    const size_t copies = (size_t)forecast->copies;
    path_search s;
    int64_t *most = DK_NEW(chain->arena, int64_t, chain->count * copies);
    if (!most || !order_states(chain, &s)) return DK_ERR_NO_MEMORY;
    for (size_t gained = copies; gained--;) {
        if (!dk_arena_checkpoint(chain->arena)) return DK_ERR_NO_MEMORY;
        for (size_t i = 0; i < chain->count; i++) {
            const size_t at = s.order[i];
            int64_t after = s.loops[at] ? UNBOUNDED : 0;
            for (size_t k = chain->states[at].first_edge; k < chain->states[at].end_edge; k++) {
                const size_t then = gained + (size_t)chain->edges[k].gain;
                const int64_t rest =
                    then < copies ? most[then * chain->count + chain->edges[k].to] : 0;
                if (rest > after) after = rest;
            }
            most[gained * chain->count + at] = after == UNBOUNDED ? after : after + 1;
        }
    }
    forecast->sure = most[0] == UNBOUNDED ? 0 : most[0];
    return DK_OK;
}

/* ---- Kill by kill. A cell is a state with a number of copies: `state * copies + gained`. */

typedef struct progress {
    const markov_chain *chain;
    size_t copies, cells;
    double *now, *next; /* The chance of each cell. */
    double *finishing;  /* By cell: the chance that the next kill completes the copies. */
    double done;
    int64_t kills;
} progress;

static bool open_progress(progress *p) {
    const markov_chain *chain = p->chain;
    p->now = DK_NEW(chain->arena, double, p->cells);
    p->next = DK_NEW(chain->arena, double, p->cells);
    p->finishing = DK_NEW(chain->arena, double, p->cells);
    if (!p->now || !p->next || !p->finishing) return false;
    p->now[0] = 1;
    for (size_t i = 0; i < chain->count; i++) {
        double *own = &p->finishing[i * p->copies];
        for (size_t gained = 0; gained < p->copies; gained++) own[gained] = chain->states[i].finish;
        for (size_t k = chain->states[i].first_edge; k < chain->states[i].end_edge; k++)
            for (size_t gained = p->copies - (size_t)chain->edges[k].gain; gained < p->copies;
                 gained++)
                own[gained] += chain->edges[k].chance;
    }
    return true;
}

static void step(progress *p) {
    /* Far below what could show in a result, and arithmetic near the smallest double is slow. */
    const double negligible = 1e-200;
    const markov_chain *chain = p->chain;
    double finished = 0;
    memset(p->next, 0, p->cells * sizeof *p->next);
    for (size_t i = 0; i < chain->count; i++) {
        const double *from = &p->now[i * p->copies];
        size_t first = 0, end = p->copies;
        while (first < end && from[first] < negligible) first++;
        while (first < end && from[end - 1] < negligible) end--;
        for (size_t gained = first; gained < end; gained++)
            finished += from[gained] * p->finishing[i * p->copies + gained];
        for (size_t k = chain->states[i].first_edge; first < end && k < chain->states[i].end_edge;
             k++) {
            const chain_edge edge = chain->edges[k];
            double *to = &p->next[edge.to * p->copies + (size_t)edge.gain];
            const size_t room = p->copies - (size_t)edge.gain, last = end < room ? end : room;
            for (size_t gained = first; gained < last; gained++)
                to[gained] += edge.chance * from[gained];
        }
    }
    double *before = p->now;
    p->now = p->next;
    p->next = before;
    p->done += finished;
    p->kills++;
}

/* ---- In leaps, for a drop too rare to wait for. A matrix is kept as its difference from the
 * identity, which keeps the digits of a small chance, and has a last cell for having finished. */

static double *first_matrix(const progress *p) {
    const markov_chain *chain = p->chain;
    const size_t size = p->cells + 1;
    double *matrix = DK_NEW(chain->arena, double, size *size);
    for (size_t cell = 0; matrix && cell < p->cells; cell++) {
        const chain_state *state = &chain->states[cell / p->copies];
        double *row = &matrix[cell * size], leaving = p->finishing[cell];
        row[p->cells] = leaving;
        for (size_t k = state->first_edge; k < state->end_edge; k++) {
            const size_t gained = cell % p->copies + (size_t)chain->edges[k].gain;
            const size_t to = chain->edges[k].to * p->copies + gained;
            if (gained >= p->copies || to == cell) continue;
            row[to] += chain->edges[k].chance;
            leaving += chain->edges[k].chance;
        }
        row[cell] = -leaving;
    }
    return matrix;
}

/* Adds `from` times `matrix` to `to`. */
static void add_product(size_t size, const double *from, const double *matrix, double *to) {
    for (size_t i = 0; i < size; i++)
        for (size_t k = 0; k < size && from[i] != 0; k++) to[k] += from[i] * matrix[i * size + k];
}

/* Each row's diagonal is made up from the rest, so that rounding loses no probability. */
static double *squared(size_t size, const double *matrix, dk_arena *arena) {
    double *result = DK_NEW(arena, double, size *size);
    for (size_t i = 0; result && i < size; i++) {
        if (!dk_arena_checkpoint(arena)) return NULL;
        double *row = &result[i * size], leaving = 0;
        for (size_t k = 0; k < size; k++) row[k] = 2 * matrix[i * size + k];
        add_product(size, &matrix[i * size], matrix, row);
        for (size_t k = 0; k < size; k++) leaving += k == i ? 0 : row[k];
        row[i] = -leaving;
    }
    return result;
}

typedef struct leaps {
    const progress *p;
    double *matrices[MAX_DOUBLINGS]; /* For 1, 2, 4... kills. */
    double at[MAX_LEAPING_CELLS + 1], trial[MAX_LEAPING_CELLS + 1];
} leaps;

/* Leaves in `trial` where that leap leads from `at`, and gives the chance of having finished. */
static double try_leap(leaps *l, int doublings) {
    const size_t size = l->p->cells + 1;
    memcpy(l->trial, l->at, size * sizeof *l->at);
    add_product(size, l->at, l->matrices[doublings], l->trial);
    return l->trial[size - 1];
}

/* Leaves `*out` at 0 if it is beyond every whole number that JSON holds. */
static dk_status leap_to(leaps *l, double chance, int64_t *out) {
    const progress *p = l->p;
    memcpy(l->at, p->now, p->cells * sizeof *l->at);
    l->at[p->cells] = p->done;
    int top = 0;
    for (; top < MAX_DOUBLINGS; top++) {
        if (!l->matrices[top])
            l->matrices[top] = top ? squared(p->cells + 1, l->matrices[top - 1], p->chain->arena)
                                   : first_matrix(p);
        if (!l->matrices[top]) return DK_ERR_NO_MEMORY;
        if (try_leap(l, top) >= chance) break;
    }
    if (top == MAX_DOUBLINGS) return DK_OK;
    *out = p->kills + 1;
    while (top--) {
        if (try_leap(l, top) >= chance) continue;
        memcpy(l->at, l->trial, sizeof l->at);
        *out += INT64_C(1) << top;
    }
    return DK_OK;
}

/* ---- The percentiles */

typedef struct percentile {
    double chance;
    int64_t *kills;
} percentile;

static dk_status find_percentiles(progress *p, double ever, double *within,
                                  dk_loot_forecast *forecast) {
    enum { USUAL_DOUBLINGS = 20, WORK_BETWEEN_LOOKS = 200000 };
    const percentile all[] = {{0.5 - ROUNDING, &forecast->median},
                              {0.9 - ROUNDING, &forecast->p90},
                              {0.99 - ROUNDING, &forecast->p99}};
    const percentile *next = all, *end = all;
    while (end < all + DK_COUNT(all) && end->chance < ever) end++;
    const double cells = (double)p->cells,
                 each_step = cells + (double)(p->chain->edge_count * p->copies) + 16;
    const bool can_leap = p->cells <= MAX_LEAPING_CELLS;
    const double leaping_cost = USUAL_DOUBLINGS * cells * cells * cells / 4;
    const int64_t look_every = (int64_t)(WORK_BETWEEN_LOOKS / each_step) + 1;
    for (;;) {
        const bool listing = (size_t)p->kills < forecast->kills && p->done < ever * (1 - 1e-16);
        const double work = (double)p->kills * each_step;
        if (!listing && (next == end || (can_leap && work > leaping_cost))) break;
        if (work > MAX_STEPPING_WORK) return DK_ERR_LIMIT;
        if (p->kills % look_every == 0 && !dk_arena_checkpoint(p->chain->arena))
            return DK_ERR_NO_MEMORY;
        step(p);
        if (p->kills == forecast->sure) p->done = 1;
        if ((size_t)p->kills <= forecast->kills) within[p->kills - 1] = fmin(p->done, 1);
        for (; next < end && p->done >= next->chance; next++) *next->kills = p->kills;
    }
    for (size_t i = (size_t)p->kills; i < forecast->kills; i++) within[i] = fmin(p->done, 1);
    leaps l = {.p = p};
    for (; next < end; next++) DK_TRY(leap_to(&l, next->chance, next->kills));
    return DK_OK;
}

dk_status dk_solve_waiting(const markov_chain *chain, double *within, dk_loot_forecast *forecast) {
    const int copies = forecast->copies;
    progress p = {.chain = chain, .copies = (size_t)copies, .cells = chain->count * (size_t)copies};
    if (p.cells > MAX_CELLS) return DK_ERR_LIMIT;
    elimination e;
    DK_TRY(dk_eliminate(chain, &e));
    DK_TRY(find_sure(chain, forecast));
    double *values = DK_NEW(chain->arena, double, p.cells);
    if (!values || !open_progress(&p) ||
        !dk_mean_rewards(&e, &(chain_rewards){.each_step = 1, .closed = INFINITY}, copies, values))
        return DK_ERR_NO_MEMORY;
    forecast->mean = values[0];
    if (isfinite(forecast->mean)) return find_percentiles(&p, 1, within, forecast);
    if (!dk_mean_rewards(&e, &(chain_rewards){.on_finishing = 1}, copies, values))
        return DK_ERR_NO_MEMORY;
    return find_percentiles(&p, values[0], within, forecast);
}
