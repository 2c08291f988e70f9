/* One game's place in a batch: finding its latest state, in memory or in the store. */
#ifndef SERVICE_STORE_SEAT_H
#define SERVICE_STORE_SEAT_H

#include "commit/cache.h"
#include "commit/job.h"

/* All that batches work on. One thread at a time uses it. */
typedef struct dk_venue {
    dk_store *store;
    dk_rulebook *rulebook;
    dk_cache cache;
    size_t max_games;
    int64_t now; /* To within a second. */
    uint64_t last_stamp;
} dk_venue;

typedef struct dk_seat {
    dk_job *first; /* Of the jobs for this game. */
    uint64_t id_hash;
    dk_stored_game stored;
    dk_live_game *live; /* NULL if there is no such game, or it cannot be played yet. */
    bool needs_rules;   /* Which `first` now says. */
    bool is_damaged;    /* The cause is in the error of `first`'s call. */
    bool is_new, has_changed;
} dk_seat;

/* Looks for a copy in memory, and says whether the store must be asked too. */
bool dk_seat_look_up(dk_seat *seat, dk_venue *venue);

/* After the store has been asked: brings `live` up to date. Fails only if the store or memory
 * does. */
dk_status dk_seat_settle(dk_seat *seat, dk_venue *venue, dk_error *err);

/* Gives the seat a game that is not stored yet. Takes over the game and the reference. */
dk_status dk_seat_add(dk_seat *seat, dk_venue *venue, dk_stag_game *game, dk_shared_rules *rules,
                      dk_error *err);

/* Drops the copy in memory, if there is one. */
void dk_seat_forget(dk_seat *seat, dk_venue *venue);

#endif
