/* A sweep takes the states by rising key, and so follows a whole round of the first counter. What
 * steps to a lower key, or stays, is where the next sweep begins. */
#include "loot/odds/sweeps.h"

#include <math.h>
#include <string.h>

enum { MAX_SWEEPS = 300, LOOK_EVERY = 4096 };

/* `visits` starts as the distribution that the sweep begins with. False if it has been stopped. */
static bool sweep(const elimination *e, double *visits, double *next_start) {
    const markov_chain *chain = e->chain;
    memset(next_start, 0, chain->count * sizeof *next_start);
    for (size_t place = chain->count; place--;) {
        if (place % LOOK_EVERY == 0 && !dk_arena_checkpoint(chain->arena)) return false;
        const chain_state *state = e->rows[place].state;
        const double own = visits[state - chain->states];
        for (size_t k = state->first_edge; k < state->end_edge; k++) {
            const chain_edge *edge = &chain->edges[k];
            (e->places[edge->to] < place ? visits : next_start)[edge->to] += own * edge->chance;
        }
    }
    return true;
}

dk_status dk_steady_state(const elimination *e, const double **out) {
    const double settled = 1e-13;
    const size_t count = e->chain->count;
    double *visits = DK_NEW(e->chain->arena, double, 3 * count);
    if (!visits) return DK_ERR_NO_MEMORY;
    double *start = visits + count, *next_start = start + count, change = 1;
    start[0] = 1;
    for (int sweeps = 0; change > settled; sweeps++) {
        if (sweeps == MAX_SWEEPS) return DK_ERR_LIMIT;
        memcpy(visits, start, count * sizeof *visits);
        if (!sweep(e, visits, next_start)) return DK_ERR_NO_MEMORY;
        change = 0;
        for (size_t i = 0; i < count; i++) {
            change += fabs(next_start[i] - start[i]);
            start[i] = next_start[i];
        }
    }
    double steps = 0;
    for (size_t i = 0; i < count; i++) steps += visits[i];
    for (size_t i = 0; i < count; i++) visits[i] /= steps;
    *out = visits;
    return DK_OK;
}
