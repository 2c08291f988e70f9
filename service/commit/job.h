/* What one call asks of one game. A job lives in its call's arena. */
#ifndef SERVICE_STORE_JOB_H
#define SERVICE_STORE_JOB_H

#include <sys/queue.h>

#include "games/games.h"
#include "games/rules_cache.h"

typedef enum dk_job_kind {
    DK_JOB_PLAY,
    DK_JOB_CREATE,
    DK_JOB_DELETE,
    DK_JOB_INSPECT,
    DK_JOB_LIST,
    DK_JOB_FOLLOW
} dk_job_kind;

typedef struct dk_job {
    dk_job_kind kind;
    dk_call *call;
    char id[DK_GAME_ID_SIZE];           /* As the store knows the game. */
    const dk_stag_rules *default_rules; /* For a `default`, which is made when first wanted. */
    union {
        dk_move move;
        dk_inspector *inspect;
        dk_event_query events;
    };

    /* The job's own, or NULL: a game to create or a copy to inspect, and a hold on its rules. */
    dk_stag_game *game;
    dk_shared_rules *rules;

    /* Set by a batch that could not run the job until these rules are compiled. Only the first job
     * of a game gets the texts. */
    bool needs_rules;
    char wanted_hash[DK_STAG_HASH_DIGITS + 1];
    dk_stored_rules wanted_texts;

    /* For the keeper and the batch. */
    TAILQ_ENTRY(dk_job) link;
    struct dk_keeper *keeper;
    struct dk_seat *seat;
    dk_recall recall;
    dk_status status; /* With the cause in `call->err`. */
    bool has_changes;
    int64_t queued; /* When it was handed to the pool. */
} dk_job;

typedef TAILQ_HEAD(dk_jobs, dk_job) dk_jobs;

/* Frees what the job owns and finishes its call, after which neither may be touched. */
void dk_job_finish(dk_job *job, dk_status status);

/* DK_ERR_NOT_FOUND, for a game that is not there. */
dk_status dk_no_such_game(dk_error *err);

/* Plays the job's move and writes its reply, and gives its event's JSON if it took a turn. After
 * any failure but DK_ERR_LIMIT the game may have changed. */
dk_status dk_job_play(dk_job *job, dk_stag_game *game, dk_stag_reply *reply, const char **event);

/* Identifies what a move asks, so that a key used again for another is noticed. */
int64_t dk_job_request(const dk_job *job);

/* Answers with the reply that the job's key has recalled. */
dk_status dk_job_repeat(dk_job *job);

/* Answers with a page of events. */
dk_status dk_job_list(dk_job *job, const dk_event_page *page);

#endif
