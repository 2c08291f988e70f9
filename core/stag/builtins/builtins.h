/* The commands that every game has. Each is a file here and a row in table.c.
 *
 * Only the words in dk_stag_reserved_words are kept from authors. Any other word of a built-in
 * gives way to the game, so that adding one neither stops a game from loading nor changes a
 * command that works:
 *  - It is left out of a game that has a trigger or a name in it.
 *  - It is looked for only in a command that has no trigger and no reserved word. */
#ifndef STAG_BUILTINS_H
#define STAG_BUILTINS_H

#include "stag/model/game.h"

enum { STAG_MAX_SYNONYMS = 8 };

/* `target` is the entity that the command names, or STAG_NONE if it takes none. */
typedef struct stag_builtin {
    /* Both in lower case with single spaces, and ending with NULL. The engine writes the first of
     * `words`. Those of `suggested_for` are not understood, but get "Did you mean ...?". */
    const char *words[STAG_MAX_SYNONYMS + 1];
    const char *suggested_for[STAG_MAX_SYNONYMS + 1];

    /* If it takes a target and none is named, the reply is `question` followed by the targets that
     * would do, or `no_targets` if none would. */
    bool takes_target;
    const char *question, *no_targets;

    /* Why it cannot be done now, or DK_STAG_DONE; and that reason in words. Both are NULL if it can
     * always be done. */
    dk_stag_reason (*check)(const stag_view *view, int target);
    void (*explain)(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out);

    /* The reply, written before the effect. */
    void (*narrate)(const stag_view *view, int target, dk_buf *out);

    /* The effect, or NULL. It cannot fail, and says whether anything changed. The solver plays only
     * goto, get and drop: an effect that they cannot match needs a move in solve/successors.c. */
    bool (*apply)(dk_stag_game *game, int player, int target);
} stag_builtin;

/* table.c. Both end with NULL. */

extern const stag_builtin *const dk_stag_builtins[];
extern const char *const dk_stag_reserved_words[];

static inline const stag_builtin *stag_builtin_of(const dk_stag_rules *rules, stag_verb verb) {
    return rules->builtins[verb];
}

static inline dk_stag_reason stag_check_builtin(const stag_view *view, stag_move move) {
    const stag_builtin *builtin = stag_builtin_of(view->game->rules, move.verb);
    return builtin->check ? builtin->check(view, move.target) : DK_STAG_DONE;
}

/* describe.c: text that several of them write. */

/* Writes nothing, and gives false, if no thing is at the place. */
bool dk_stag_list_things(const dk_stag_game *game, int place, const char *heading, dk_buf *out);

/* Where the paths from the location lead, with their directions. */
void dk_stag_list_exits(const dk_stag_game *game, int location, dk_buf *out);

/* What the player would see in the location. */
void dk_stag_describe_location(const stag_view *view, int location, dk_buf *out);

static inline const char *stag_name_of(const stag_view *view, int entity) {
    return view->game->rules->entities[entity].name;
}

/* The opening, the name and a full stop. */
static inline void stag_put_sentence(const char *opening, const char *name, dk_buf *out) {
    dk_buf_put(out, opening);
    dk_buf_put(out, name);
    dk_buf_char(out, '.');
}

#endif
