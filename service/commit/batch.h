/* Jobs that share one transaction. Their moves are played on the copies in memory and committed
 * together. If that fails the copies are dropped, which undoes the moves. */
#ifndef SERVICE_STORE_BATCH_H
#define SERVICE_STORE_BATCH_H

#include "commit/batch_entry.h"

enum { DK_MAX_BATCH = 256 };

typedef struct dk_batch {
    dk_job *jobs[DK_MAX_BATCH];
    dk_seat seats[DK_MAX_BATCH];
    dk_change changes[4 * DK_MAX_BATCH]; /* A job can add a game, an event and a reply, and save. */
    size_t job_count, seat_count, change_count;
    bool knows_games;
    size_t games; /* Those that count towards the limit, once `knows_games`. */
} dk_batch;

void dk_batch_clear(dk_batch *batch);

/* Takes the job, unless it must wait for a later batch. An empty batch takes any. */
bool dk_batch_offer(dk_batch *batch, dk_job *job);

/* On success each job has its `status` or `needs_rules`, and the copies in memory are as committed.
 * On failure every job has failed. No call is finished here. */
dk_status dk_batch_run(dk_batch *batch, dk_venue *venue, dk_arena *scratch, dk_error *err);

#endif
