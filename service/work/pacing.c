#include "work/pacing.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "clock.h"

enum {
    CORES = 256, /* On a larger machine some share a record. */
    /* The rest are in nanoseconds. A pass this long means that requests had piled up. */
    BUSY_PASS = 200 * 1000,
    STAYS_BUSY_FOR = 20 * 1000 * 1000,
    TURN = 700 * 1000,
    LONGEST_TURN_PAID_FOR = 3 * 1000 * 1000,
    REST_FOR_EACH_TURN = 3 /* So the workers have a quarter of a busy core. */
};

typedef struct core {
    _Alignas(64) _Atomic int64_t busy_until;
    _Atomic int64_t next_turn; /* The workers on a core share one series of turns. */
} core;

struct dk_pacing {
    core cores[CORES];
};

dk_pacing *dk_pacing_create(void) {
    dk_pacing *pacing = aligned_alloc(_Alignof(dk_pacing), sizeof *pacing);
    if (pacing) *pacing = (dk_pacing){0};
    return pacing;
}

static core *this_core(dk_pacing *pacing) {
    return &pacing->cores[(unsigned)sched_getcpu() % CORES];
}

void dk_pacing_note_pass(dk_pacing *pacing, int64_t began, int64_t ended) {
    if (ended - began >= BUSY_PASS) this_core(pacing)->busy_until = ended + STAYS_BUSY_FOR;
}

/* Books the next free turn that leaves the loop its share, and gives its start. */
static int64_t book_turn(core *shared, int64_t now, int64_t last_turn) {
    const int64_t turn = last_turn < LONGEST_TURN_PAID_FOR ? last_turn : LONGEST_TURN_PAID_FOR;
    int64_t free_from = shared->next_turn, start;
    do start = (free_from > now ? free_from : now) + REST_FOR_EACH_TURN * turn;
    while (!atomic_compare_exchange_weak(&shared->next_turn, &free_from, start + TURN));
    return start;
}

void dk_pacing_give_way(dk_pacing *pacing, int64_t now, int64_t *turn_began) {
    if (now - *turn_began < TURN) return;
    core *shared = this_core(pacing);
    if (now < shared->busy_until) {
        const int64_t start = book_turn(shared, now, now - *turn_began);
        const struct timespec until = {.tv_sec = start / DK_SECOND, .tv_nsec = start % DK_SECOND};
        clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
        now = dk_now();
    }
    *turn_began = now;
}
