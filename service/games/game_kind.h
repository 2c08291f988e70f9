/* Games as a kind of record. A game's state is its world, its blob is its rules, and each turn is
 * an event. */
#ifndef SERVICE_GAMES_GAME_KIND_H
#define SERVICE_GAMES_GAME_KIND_H

#include "commit/job.h"
#include "games/games.h"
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
} dk_game_state;

typedef struct dk_game_job {
    dk_job job;
    const dk_stag_rules *default_rules; /* If the game is `default`. */
    dk_game_state owned; /* A game to create, a copy to inspect, or rules that it had compiled. */
    union {
        dk_move move; /* To update. */
        struct {      /* To read. */
            dk_inspector *inspect;
            dk_task task;
        };
    };
} dk_game_job;

#endif
