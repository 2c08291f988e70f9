/* A commit thread with games, over a store whose commits a test can hold up and then let succeed or
 * fail. */
#ifndef TESTS_STORE_RIG_H
#define TESTS_STORE_RIG_H

#include <semaphore.h>

#include "commit/commit_thread.h"
#include "games/games.h"
#include "support/support.h"

typedef struct rig_request {
    dk_call call;
    sem_t done;
} rig_request;

/* A store's functions get no context but the store, so this is global. */
extern struct rig {
    dk_service service;
    char game[DK_RECORD_ID_SIZE]; /* One game, in which `trip` takes a turn. */
    bool holds_commits;
    int held_commits;

    dk_store_backend backend;
    const dk_store_backend *real_backend;
    sem_t arrived, may_pass;
    dk_status verdict;
    rig_request requests[64];
    size_t request_count;
} rig;

/* Opens the memory store, whose `rig.backend` a test may change before it starts the thread. */
dk_store *rig_open(void);

/* `other` is a second collection, or NULL. */
void rig_start(dk_store *store, dk_collection *other);
void rig_stop(void);

/* Waits until a commit is being held; and lets it go on, to succeed or to fail. */
void rig_await_commit(void);
void rig_let_pass(dk_status verdict);

rig_request *rig_prepare(void);

/* Takes what a function that may have deferred the call has returned. */
rig_request *rig_handled(rig_request *request, dk_status status);

/* Plays a line in the game. The reply is as "turn 1". `key` may be NULL. */
rig_request *rig_play(rig_request *request, const char *line, const char *key);

bool rig_is_answered(rig_request *request);

/* Gives the reply, or the cause of the failure. */
const char *rig_await(rig_request *request, dk_status expected);

#endif
