/* A game's state, and the actions that change it. */
#ifndef STAG_GAME_H
#define STAG_GAME_H

#include "stag/model/rules.h"

enum { STAG_RECALLED_BYTES = 159 };

/* What a player's next command may refer to. */
typedef struct stag_context {
    int16_t it, person; /* The last thing and the last character named, or STAG_NONE. */
    bool is_question;   /* `command` was not carried out, and waits for an answer. */
    char command[STAG_RECALLED_BYTES + 1]; /* On one line. Empty if there is none to recall. */
} stag_context;

typedef struct stag_player {
    char name[DK_MAX_PLAYER_NAME_BYTES + 1]; /* Needs no escaping in JSON or DOT. */
    uint8_t health;
    bool has_won;
    stag_place location;
    stag_place came_from;                     /* STAG_STORE if they did not walk here. */
    uint64_t name_hash;                       /* Of the folded name. */
    char token_hash[DK_STAG_HASH_DIGITS + 1]; /* Empty unless the name is claimed. */
    stag_context context;
} stag_player;

struct dk_stag_game {
    const dk_stag_rules *rules;
    int64_t turn;
    stag_player *players;
    size_t player_count, player_capacity;
    stag_path *paths; /* Sorted. */
    size_t path_count, path_capacity;
    stag_place places[]; /* By entity. */
};

/* A player's point of view. The player need not have joined yet. */
typedef struct stag_view {
    const dk_stag_game *game;
    int player, location, health;
} stag_view;

/* What a command was understood as. */
typedef struct stag_move {
    stag_verb verb;
    int target; /* An entity, or for STAG_ACT an action. */
} stag_move;

typedef struct stag_exits {
    const stag_path *paths;
    size_t count;
} stag_exits;

/* players.c */

/* Trims a name into `out`. False if it is not a legal one. */
bool dk_stag_player_name(const char *text, size_t size, char out[DK_MAX_PLAYER_NAME_BYTES + 1]);

/* The same, with DK_ERR_BAD_OPTION if it is not. */
dk_status dk_stag_check_player_name(const char *text, char out[DK_MAX_PLAYER_NAME_BYTES + 1],
                                    dk_error *err);

/* The player's number; for a newcomer, the one they would get: `player_count`. A stored game may
 * have players whose names fold alike, so one that differs only in ASCII case comes first. The
 * second function finds no other. */
int dk_stag_find_player(const dk_stag_game *game, const char *name);
int dk_stag_find_player_as_written(const dk_stag_game *game, const char *name);

/* DK_ERR_FORBIDDEN if the name is claimed, and `token` is NULL or another. */
dk_status dk_stag_check_token(const stag_player *player, const char *token, dk_error *err);

/* False if the text is not a token's hash. */
bool dk_stag_set_token_hash(stag_player *player, const char *text, size_t size);

/* Marks the player as a winner for good, if they meet the goal now. */
static inline void stag_note_win(dk_stag_game *game, int index) {
    stag_player *player = &game->players[index];
    const int goal = game->rules->goal;
    player->has_won |=
        goal != STAG_NONE && (goal == player->location || game->places[goal] == STAG_HELD + index);
}

/* game.c and perform.c */

stag_view dk_stag_view(const dk_stag_game *game, int player);

static inline bool stag_holds(const stag_view *view, int entity) {
    return view->game->places[entity] == STAG_HELD + view->player;
}

static inline bool stag_is_available(const stag_view *view, int entity) {
    return view->game->places[entity] == view->location || stag_holds(view, entity);
}

static inline bool stag_is_fatal(const stag_view *view, const stag_action *action) {
    return view->health + action->health <= 0;
}

/* The first thing from number `from` on that is at the place; `entity_count` if there is none. */
static inline size_t stag_next_thing(const dk_stag_game *game, int place, size_t from) {
    const size_t count = game->rules->entity_count;
    for (;; from++) {
        /* Most entities are elsewhere, so pass over four at a time while none of them is here. */
        for (uint64_t four; from + 4 <= count; from += 4) {
            const uint64_t ones = 0x0001000100010001;
            memcpy(&four, &game->places[from], sizeof four);
            four ^= ones * (uint64_t)place;
            if ((four - ones) & ~four & ones << 15) break;
        }
        if (from == count || (game->places[from] == place && (int)from != place)) return from;
    }
}

/* Something that the action consumes or produces and another player holds, or STAG_NONE. */
int dk_stag_held_by_other(const stag_view *view, const stag_action *action);

bool dk_stag_can_perform(const stag_view *view, const stag_action *action);

/* Whether the paths that the action opens stay within DK_MAX_STAG_PATHS. */
bool dk_stag_paths_fit(const stag_view *view, const stag_action *action);

stag_exits dk_stag_exits(const dk_stag_game *game, int location);
bool dk_stag_has_path(const dk_stag_game *game, int from, int to);

/* Makes room for more players and paths, so that what follows cannot fail. False when out of
 * memory. */
bool dk_stag_reserve(dk_stag_game *game, size_t players, size_t paths);

/* These need their room reserved. The last two say whether anything changed. */
stag_player *dk_stag_join(dk_stag_game *game, const char *name);
bool dk_stag_set_path(dk_stag_game *game, int from, int to, bool open);
bool dk_stag_perform(dk_stag_game *game, int player_index, const stag_action *action);

#endif
