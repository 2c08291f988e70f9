/* Where jobs are carried out: the store, the games in memory and their listeners. One thread at a
 * time works at the desk, so moves happen one by one and need no other lock. */
#ifndef SERVICE_STORE_DESK_H
#define SERVICE_STORE_DESK_H

#include "commit/batch.h"
#include "commit/listeners.h"

typedef struct dk_desk {
    dk_venue venue;
    dk_feeds feeds;
    dk_batch batch;
    dk_arena *scratch;
    int64_t idle_time, next_tidy;

    /* Any thread may read these. */
    atomic_bool store_is_up;
    atomic_size_t stored, in_memory;
} dk_desk;

/* Takes over the store, but not the rulebook. Close the desk even after a failure. */
dk_status dk_desk_open(dk_desk *desk, dk_store *store, dk_rulebook *rulebook,
                       const dk_settings *settings, dk_error *err);
void dk_desk_close(dk_desk *desk);

/* Whether the job would take only microseconds, on a store that never blocks. */
bool dk_desk_is_quick(const dk_desk *desk, const dk_job *job);

/* Takes one batch of jobs from `waiting` and answers them, but for those that it moves to
 * `need_rules`. */
void dk_desk_run(dk_desk *desk, dk_jobs *waiting, dk_jobs *need_rules);

/* Tidies up when that is due, and serves listeners. Gives the milliseconds until there is more to
 * do, unless `*news`, a descriptor or -1, becomes readable first. */
int dk_desk_do_chores(dk_desk *desk, int *news);

#endif
