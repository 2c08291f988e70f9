/* Shares a core between an event loop that is busy and the workers.
 *
 * Priorities cannot do this. The scheduler lets a worker keep the core for a whole tick, 4 ms on
 * most kernels, so either that happens often and quick requests wait, or it is rare and slow ones
 * starve. So on such a core the workers take short turns, and sleep in between. */
#ifndef SERVICE_WORK_PACING_H
#define SERVICE_WORK_PACING_H

#include <stdint.h>

typedef struct dk_pacing dk_pacing;

/* NULL when out of memory. Release it with free(). */
dk_pacing *dk_pacing_create(void);

/* For an event loop, after each pass over its connections. */
void dk_pacing_note_pass(dk_pacing *pacing, int64_t began, int64_t ended);

/* For a worker, often: sleeps if its turn is over and its core is wanted. `*turn_began` is the
 * worker's own. */
void dk_pacing_give_way(dk_pacing *pacing, int64_t now, int64_t *turn_began);

#endif
