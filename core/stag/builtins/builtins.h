/* The commands that every game has. Each is a file here and a row in table.c.
 *
 * Only the words in dk_stag_reserved_words are kept from authors, and only those are understood in
 * the strict reading. Any other word of a built-in gives way to the game, so that adding one
 * neither stops a game from loading nor changes a command that works: see natural/natural.h. */
#ifndef STAG_BUILTINS_H
#define STAG_BUILTINS_H

#include "stag/model/game.h"

/* A list of words or phrases, in lower case with single spaces. */
#define STAG_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* What a command acts on. */
typedef struct stag_operands {
    const int *targets; /* Entities, each of which has passed the command's check. */
    size_t count;
    int player;       /* Another player, or STAG_NONE. */
    const char *text; /* What is said, or the hint. */
} stag_operands;

typedef struct stag_builtin {
    /* The engine writes the first of `words`. In the strict reading, those of `suggested_for` (or
     * NULL) get "Did you mean ...?". */
    const char *const *words, *const *suggested_for;

    /* For `help`: what follows the word, or NULL; and what the command does. */
    const char *usage, *purpose;

    /* If it takes a target and none is named, the reply is `question` followed by the targets that
     * would do, or `no_targets` if none would. With `takes_several`, a list or `all` will do. */
    bool takes_target, takes_several;
    const char *question, *no_targets;

    /* Why it cannot be done now, or DK_STAG_DONE; and that reason in words. Both are NULL if it can
     * always be done. `target` is STAG_NONE if it takes none. */
    dk_stag_reason (*check)(const stag_view *view, int target);
    void (*explain)(const stag_view *view, int target, dk_stag_reason reason, dk_buf *out);

    /* The reply, written before the effect. */
    void (*narrate)(const stag_view *view, const stag_operands *operands, dk_buf *out);

    /* The effect, or NULL. It cannot fail, and says whether it took a turn. The solver plays only
     * goto, get and drop: an effect that they cannot match needs a move in solve/successors.c. */
    bool (*apply)(dk_stag_game *game, int player, const stag_operands *operands);

    /* With an effect: what others see, as the rest of a sentence that starts with the player's
     * name. It too is written before the effect. */
    void (*witness)(const stag_view *view, const stag_operands *operands, dk_buf *out);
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

/* drop.c: the check, and its explanation, for a target that must be carried. */

dk_stag_reason dk_stag_check_held(const stag_view *view, int target);
void dk_stag_explain_not_held(const stag_view *view, int target, dk_stag_reason reason,
                              dk_buf *out);

/* describe.c: text that several of them write. */

/* Writes nothing, and gives false, if no thing is at the place. */
bool dk_stag_list_things(const dk_stag_game *game, int place, const char *heading, dk_buf *out);

/* The opening, "the A, the B and the C", and nothing more. */
void dk_stag_put_targets(const stag_view *view, const char *opening, const stag_operands *operands,
                         dk_buf *out);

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
