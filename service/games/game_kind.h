/* Games as a kind of record. A game's state is its world and its waiting notes, its blob is its
 * rules, and each turn is an event. */
#ifndef SERVICE_GAMES_GAME_KIND_H
#define SERVICE_GAMES_GAME_KIND_H

#include "commit/job.h"
#include "games/games.h"
#include "games/notes.h"
#include "games/rules_cache.h"
#include "work/task.h"

extern const dk_record_kind dk_game_kind;

struct dk_games {
    dk_collection collection;
    dk_rules_cache *rules;
    dk_shared_rules *given_rules; /* Of `default`, when the command line names its two files. */
};

/* A game, and the reference that keeps its rules in memory. Either may be NULL in a job. */
typedef struct dk_game_state {
    dk_stag_game *game;
    dk_shared_rules *rules;
    dk_notes notes;
} dk_game_state;

typedef struct dk_game_job dk_game_job;

struct dk_game_job {
    dk_job job;
    /* If set, the call goes on with this once the job has succeeded, to submit another. */
    dk_status (*next)(dk_game_job *done);
    const dk_stag_rules *default_rules; /* If the game is `default`. */
    dk_game_state owned; /* A game to create, a copy to inspect, or rules that it had compiled. */
    dk_move move;
    void *request; /* Whatever else the functions below need. */
    dk_status (*update)(dk_game_job *job, dk_game_state *state, dk_change_list *changes);
    dk_status (*read)(dk_game_job *job); /* Runs on a worker, with the copy. */
    dk_inspector *inspect;
    dk_task task;
};

/* games.c */

dk_status dk_game_job_make(dk_call *call, dk_job_type type, const char *game, dk_game_job **out);

/* Another job on the same game, with the same move and request. */
dk_status dk_game_job_follow(const dk_game_job *done, dk_job_type type, dk_game_job **out);

dk_status dk_game_job_submit(dk_game_job *job);

#endif
