/* Text adventures: rules compiled from an entities file and an actions file, and games played by
 * them. Rules never change, so any number of threads and games may share them. A game belongs to
 * one thread at a time, except that many may read a `const` one. */
#ifndef DELVEKIT_STAG_H
#define DELVEKIT_STAG_H

#include "delvekit/doc.h"
#include "delvekit/limits.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_STAG_FORMAT = 1,       /* Of snapshots. */
    DK_STAG_STATE_FORMAT = 2, /* Of saved states. */
    DK_STAG_HASH_DIGITS = 64,
    DK_MAX_PLAYER_NAME_BYTES = 64,
    DK_MAX_STAG_NAME_BYTES = 128, /* Of an entity's name, and of a trigger. */
    DK_MAX_STAG_ENTITIES = 10000,
    DK_MAX_STAG_ACTIONS = 10000,
    DK_MAX_STAG_LIST = 100,    /* Triggers, subjects, consumed or produced names in one action. */
    DK_MAX_STAG_PATHS = 50000, /* Open at one time. */
    DK_STAG_DEFAULT_BUDGET = 50000000,
    DK_MAX_STAG_BUDGET = 500000000
};

/* Rules */

typedef struct dk_stag_rules dk_stag_rules;

/* Compiles DOT entities and JSON or XML actions, of at most DK_MAX_GAME_BYTES together. The rules
 * live in `arena` and keep their own copy of both texts. With `report->thorough`, also warns of
 * places never reached, things never had and actions that never fire. */
dk_status dk_stag_load(const dk_file *entities, const dk_file *actions, dk_arena *arena,
                       dk_report *report, const dk_stag_rules **out);

/* The same for a folder with one .dot file and one .json or .xml file. */
dk_status dk_stag_load_folder(const dk_folder *folder, dk_arena *arena, dk_report *report,
                              const dk_stag_rules **out);

typedef struct dk_stag_about {
    const char *entities, *actions; /* UTF-8 with no NUL inside; they load as the same rules. */
    const char *hash;               /* SHA-256 of the two, as DK_STAG_HASH_DIGITS of hexadecimal. */
    const char *start;              /* The name of the location where players begin. */
    const char *goal;               /* The entity that the author names as the ending, or NULL. */
    size_t location_count, thing_count, action_count;
} dk_stag_about;

const dk_stag_about *dk_stag_describe(const dk_stag_rules *rules);

/* Games. These come from malloc, not an arena: a few hundred bytes each for most rules. The rules
 * must outlive them. */

typedef struct dk_stag_game dk_stag_game;

/* Both give NULL when out of memory. */
dk_stag_game *dk_stag_game_create(const dk_stag_rules *rules);
dk_stag_game *dk_stag_game_clone(const dk_stag_game *game);
void dk_stag_game_destroy(dk_stag_game *game); /* Accepts NULL. */

const dk_stag_rules *dk_stag_game_rules(const dk_stag_game *game);
int64_t dk_stag_game_turn(const dk_stag_game *game);
size_t dk_stag_game_size(const dk_stag_game *game); /* Bytes held, the rules aside. */

/* Commands */

/* Why a command was refused. The codes are public: append to this list, never reorder it. */
#define DK_STAG_REASONS(X)                                                                         \
    X(BAD_PLAYER, "bad_player")   /* Not a legal name. No player is made. */                       \
    X(GAME_FULL, "game_full")     /* No room for another player, or for another path. */           \
    X(BAD_COMMAND, "bad_command") /* Too long, not UTF-8, or holding a NUL. */                     \
    X(EMPTY, "empty_command")                                                                      \
    X(NO_VERB, "unknown_command")                                                                  \
    X(TWO_COMMANDS, "several_commands")                                                            \
    X(NO_SUBJECT, "missing_subject")                                                               \
    X(EXTRA_SUBJECT, "extra_subject") /* Names something that the verb has no use for. */          \
    X(AMBIGUOUS, "ambiguous")                                                                      \
    X(NOT_HERE, "not_here")                                                                        \
    X(NOT_PORTABLE, "not_portable")                                                                \
    X(ALREADY_HELD, "already_held")                                                                \
    X(NOT_HELD, "not_held")                                                                        \
    X(NO_PATH, "no_path")                                                                          \
    X(UNAVAILABLE, "unavailable") /* The action needs something that is not at hand. */            \
    X(NEGATED, "negated")         /* Says what not to do, or asks whether to. */

#define DK_AS_ENUM(id, code) DK_STAG_##id,
typedef enum dk_stag_reason { DK_STAG_DONE, DK_STAG_REASONS(DK_AS_ENUM) } dk_stag_reason;
#undef DK_AS_ENUM

/* The stable code of a reason, such as "no_path". */
const char *dk_stag_reason_code(dk_stag_reason reason);

/* Neither text need end in NUL or be valid: what is wrong with them is a refusal. */
typedef struct dk_stag_input {
    const char *player, *command;
    size_t player_size, command_size;
} dk_stag_input;

/* Splits `NAME: COMMAND` at its first colon. Without one the name is empty, and so is refused. */
dk_stag_input dk_stag_split_line(const char *line, size_t size);

/* What the other players in one location see of a turn. */
typedef struct dk_stag_sight {
    const char *location, *seen; /* Both NULL if there is nothing to see. */
} dk_stag_sight;

typedef struct dk_stag_reply {
    dk_stag_reason reason; /* DK_STAG_DONE if the command was carried out. */
    bool took_turn;        /* It changed the world or was speech, and `turn` went up: an event. */
    bool changed; /* The game must be stored: a turn, a new player, or a new `it` or `again`. */
    bool died;
    int64_t turn;        /* Afterwards. */
    int player_index;    /* -1 if the name was refused. */
    const char *player;  /* As first written; or the refused name, cut short. */
    const char *text;    /* UTF-8, never empty, no ASCII control but tab and inner line feeds. */
    bool won;            /* The player has met the game's goal, now or earlier. */
    bool is_story;       /* It was one of the game's own actions, or examined a thing. */
    bool needs_hint;     /* Only with `defers_hint`. Nothing was done, and nothing else is set. */
    const char *opening; /* With a player's first command: what they saw on arriving. Else NULL. */
    /* Of a turn, if asked for: where it happened, which for a walk is where it ended; and the place
     * that the player walked from, or woke in after dying. */
    dk_stag_sight sight, elsewhere;
} dk_stag_reply;

typedef struct dk_stag_play_options {
    bool strict;       /* Reads the command by the STAG rules alone. */
    bool with_sights;  /* Fills in the reply's `sight` and `elsewhere`. */
    const char *token; /* Needed to play as a claimed name. */
    /* `hint` runs the solver, which can take a good part of a second. A caller that cannot wait
     * sets `defers_hint`. On `needs_hint`, it calls dk_stag_hint() on a copy of the game, and plays
     * the command again with the result as `hint`. */
    bool defers_hint;
    const char *hint;
} dk_stag_play_options;

dk_stag_play_options dk_stag_play_defaults(void);

/* Carries out or refuses one command. The reply's texts live in `arena` or in the rules. It fails
 * only with DK_ERR_NO_MEMORY, DK_ERR_LIMIT at DK_MAX_GAME_TURN, or DK_ERR_FORBIDDEN for a claimed
 * name without its token, and then leaves the game as it was. */
dk_status dk_stag_play(dk_stag_game *game, const dk_stag_input *input,
                       const dk_stag_play_options *options, dk_arena *arena, dk_stag_reply *out,
                       dk_error *err);

/* The same with the default options. */
dk_status dk_stag_command(dk_stag_game *game, const dk_stag_input *input, dk_arena *arena,
                          dk_stag_reply *out, dk_error *err);

/* The two writers below add members to an object that the caller has opened. Call them before the
 * game changes again, and check `out` with dk_buf_status(). */

/* player, ok, reason, died, won, text, turn; then health, inventory and location if there is a
 * player. */
void dk_stag_write_reply(const dk_stag_game *game, const dk_stag_reply *reply, dk_buf *out);

/* commands: one wording of everything that the reply's player could do now in the strict reading.
 * Then commands_incomplete, if so many actions share a trigger that some went unlisted. */
void dk_stag_write_commands(const dk_stag_game *game, const dk_stag_reply *reply, dk_buf *out);

/* Players. Each has a number, from 0 in the order of joining. */

size_t dk_stag_player_count(const dk_stag_game *game);

typedef struct dk_stag_player_info {
    int index;
    const char *name; /* Lasts until the game next changes. */
    const char *location;
} dk_stag_player_info;

dk_stag_player_info dk_stag_player_at(const dk_stag_game *game, int index);

/* Finds a player by name, and checks the token if the name is claimed. DK_ERR_BAD_OPTION,
 * DK_ERR_NOT_FOUND or DK_ERR_FORBIDDEN. */
dk_status dk_stag_identify(const dk_stag_game *game, const char *name, const char *token,
                           dk_stag_player_info *out, dk_error *err);

/* From now on, only `token` plays as this name, which joins the game if it is new. The game keeps a
 * fast hash of the token, so that must be long and random. DK_ERR_BAD_OPTION for a bad name,
 * DK_ERR_LIMIT for a full game, and DK_ERR_CONFLICT if the name is claimed already. */
dk_status dk_stag_claim(dk_stag_game *game, const char *name, const char *token,
                        dk_stag_player_info *out, dk_error *err);

/* What a new player would see on looking round, as text. */
void dk_stag_write_opening(const dk_stag_game *game, dk_buf *out);

/* Keeping games */

/* The state without its rules, as short UTF-8 text that every later release will read. */
void dk_stag_write_state(const dk_stag_game *game, dk_buf *out);

/* DK_ERR_NEWER_FORMAT, or DK_ERR_BAD_CONTENT if the text is no state of these rules. */
dk_status dk_stag_read_state(const dk_stag_rules *rules, const char *text, size_t size,
                             dk_stag_game **out, dk_error *err);

/* Adds a snapshot's members to an open object: format, turn, goal (if there is one), players,
 * locations, store, entities and actions. Other members beside them are ignored on reading. */
void dk_stag_write_snapshot(const dk_stag_game *game, dk_buf *out);

/* Restoring takes three steps, so that equal rules can be shared: take the two files, which point
 * into `snapshot`; compile them with dk_stag_load(); then read the state. Both functions fail with
 * DK_ERR_NEWER_FORMAT or DK_ERR_BAD_CONTENT. */
dk_status dk_stag_snapshot_files(const dk_node *snapshot, dk_file *entities, dk_file *actions,
                                 dk_error *err);
dk_status dk_stag_read_snapshot(const dk_stag_rules *rules, const dk_node *snapshot,
                                dk_stag_game **out, dk_error *err);

/* The present world as Graphviz DOT. */
void dk_stag_write_graph(const dk_stag_game *game, dk_buf *out);

/* The solver */

typedef struct dk_stag_solve_options {
    const char *player; /* NULL, or a name not in the game, means a newcomer. Others stand still. */
    const char *goal;   /* An artefact to hold or a location to stand in; NULL for the author's. */
    int budget;         /* In steps of work, which also cap memory, so no answer depends on time. */
} dk_stag_solve_options;

dk_stag_solve_options dk_stag_solve_defaults(void);

typedef enum dk_stag_verdict {
    DK_STAG_SOLVABLE,
    DK_STAG_UNSOLVABLE, /* Proved. */
    DK_STAG_UNDECIDED   /* The budget ran out. */
} dk_stag_verdict;

/* Something that is needed, and the other player who carries it. */
typedef struct dk_stag_blocker {
    const char *player, *thing;
} dk_stag_blocker;

typedef struct dk_stag_solution {
    dk_stag_verdict verdict;
    const char *goal; /* As the entities file writes it. */
    const char *const *commands;
    size_t count;
    bool is_shortest; /* False if the budget ran out before that was proved. */
    size_t states;    /* How many were looked at. */
    /* If it is unsolvable, but would not be if other players handed these over. */
    const dk_stag_blocker *blockers;
    size_t blocker_count;
} dk_stag_solution;

/* The solution lives in `arena`. DK_ERR_BAD_OPTION for a bad name or budget or no goal at all,
 * DK_ERR_NOT_FOUND for an unknown goal, DK_ERR_IMPOSSIBLE for furniture or a character. */
dk_status dk_stag_solve(const dk_stag_game *game, const dk_stag_solve_options *options,
                        dk_arena *arena, dk_stag_solution *out, dk_error *err);

/* The reply to `hint`: the player's next step towards the author's goal, or why there is none. It
 * lives in `arena`. DK_ERR_BAD_OPTION for a bad name. */
dk_status dk_stag_hint(const dk_stag_game *game, const char *player, dk_arena *arena,
                       const char **out, dk_error *err);

/* Adds goal, solvable, commands and shortest (when solvable), blocked_by (when there are blockers)
 * and states to an open object. */
void dk_stag_write_solution(const dk_stag_solution *solution, dk_buf *out);

#ifdef __cplusplus
}
#endif

#endif
