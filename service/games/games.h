/* The server's adventure games: what the routes and the TCP port call.
 *
 * A handler ends by returning what one of the functions that take a call returns. Unless that is an
 * error, the call has been deferred and is no longer the handler's: its reply goes out once all
 * that it shows is committed. `game` is a game's id, or "default". */
#ifndef SERVICE_GAMES_GAMES_H
#define SERVICE_GAMES_GAMES_H

#include "call/call.h"
#include "commit/collection.h"
#include "delvekit/stag.h"

#define DK_DEFAULT_GAME "default"

typedef struct dk_games dk_games;

/* Compiles the files of the game `default`, if the settings name them. */
dk_status dk_games_open(const dk_settings *settings, dk_games **out, dk_error *err);

/* Once the commit thread has stopped. Accepts NULL. */
void dk_games_close(dk_games *games);

/* For the commit thread, and for its counts. */
dk_collection *dk_games_collection(dk_games *games);

/* What it points to must last as long as the call. */
typedef struct dk_move {
    dk_stag_input input;
    dk_stag_play_options options;
    const char *key; /* For idempotency, or NULL. */
    /* Writes `call->out`, quickly, on any thread. */
    void (*write_reply)(dk_call *call, const dk_stag_game *game, const dk_stag_reply *reply);
} dk_move;

dk_status dk_games_play(dk_call *call, const char *game, const dk_move *move);

enum { DK_TOKEN_DIGITS = 48 };

typedef struct dk_claim {
    const char *player;
    void (*write_reply)(dk_call *call, const char *player, const char *token);
} dk_claim;

/* Claims a name with a new token. It takes no idempotency key, since a kept reply would hold that.
 */
dk_status dk_games_claim(dk_call *call, const char *game, const dk_claim *claim);

typedef enum dk_transcript_form {
    DK_TRANSCRIPT_JSON, /* The turns after `after`. */
    DK_TRANSCRIPT_TEXT, /* The last turns. */
    DK_TRANSCRIPT_HEARD /* `turn N`, and a line for each thing that others did after `after`. */
} dk_transcript_form;

typedef struct dk_transcript_query {
    const char *player, *token;
    dk_transcript_form form;
    int64_t after;
    size_t max_turns;
} dk_transcript_query;

dk_status dk_games_transcribe(dk_call *call, const char *game, const dk_transcript_query *query);

/* How to store a new game. */
typedef struct dk_new_game {
    int ttl;              /* Seconds that it lasts after its last use, or 0. */
    const char *key;      /* For idempotency, or NULL. */
    int64_t request_hash; /* With a key. */
} dk_new_game;

/* These three reply 201, with the new game's id and the warnings about its files. They compile
 * rules, so their route must be heavy. */
dk_status dk_games_create(dk_call *call, const dk_new_game *game, const dk_file *entities,
                          const dk_file *actions);
dk_status dk_games_create_from_rules(dk_call *call, const dk_new_game *game,
                                     const dk_stag_rules *rules);
dk_status dk_games_restore(dk_call *call, const dk_new_game *game, const dk_node *snapshot);

dk_status dk_games_delete(dk_call *call, const char *game);

/* Runs `inspect` on the worker pool, with a copy of the game, to make the reply. */
typedef dk_status dk_inspector(dk_call *call, const dk_stag_game *game);
dk_status dk_games_inspect(dk_call *call, const char *game, dk_inspector *inspect);

/* The events after a turn: as a page of JSON, or as a stream that goes on with those to come. */
dk_status dk_games_list_events(dk_call *call, const char *game, int64_t after, size_t limit);
dk_status dk_games_follow(dk_call *call, const char *game, int64_t after);

#endif
