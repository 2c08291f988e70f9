/* From a command's words to a move, and from a move back to words. */
#ifndef STAG_INTERPRETER_H
#define STAG_INTERPRETER_H

#include "stag/builtins/builtins.h"

enum { STAG_MAX_WORDS = DK_MAX_COMMAND_BYTES / 2 + 1 };

/* scan.c */

typedef struct stag_word {
    uint16_t start, length;
} stag_word;

typedef struct stag_scan {
    char text[DK_MAX_COMMAND_BYTES + 1]; /* In lower case, with a NUL after each word. */
    stag_word words[STAG_MAX_WORDS];
    size_t word_count;
    int verbs[STAG_MAX_WORDS], mentions[STAG_MAX_WORDS]; /* Phrases; entities that are named. */
    size_t verb_count, mention_count;                    /* Both lists ascend, with no repeats. */
    size_t verbs_seen;                                   /* Repeats included. */
} stag_scan;

/* `size` is at most DK_MAX_COMMAND_BYTES. */
void dk_stag_scan(const dk_stag_rules *rules, const char *command, size_t size, stag_scan *out);

/* Whether a trigger, a name or a reserved word is among these words. */
bool dk_stag_has_meaning(const dk_stag_rules *rules, const char *words);

/* decide.c */

typedef struct stag_decision {
    dk_stag_reason reason;
    stag_move move; /* As much of it as was understood, if refused; the rest is STAG_NONE. */
    int verb;       /* The phrase. */
} stag_decision;

stag_decision dk_stag_decide(const stag_view *view, const stag_scan *scan);

/* Whether a command that has one of the action's triggers and these ascending mentions could mean
 * it. */
bool dk_stag_matches(const dk_stag_rules *rules, const stag_action *action, const int *mentions,
                     size_t count);

/* wording.c */

/* A trigger that, with all the action's subjects, means no other performable action; or STAG_NONE.
 * Adds the number of actions compared to `*work`. */
int dk_stag_unambiguous_trigger(const stag_view *view, int action, size_t *work);

/* Writes a command for the move; for an action, with that trigger. False if the game would read it
 * as something else, which can happen only to a built-in with no reserved word. */
bool dk_stag_format_move(const dk_stag_rules *rules, stag_move move, int trigger,
                         char out[DK_MAX_COMMAND_BYTES + 1]);

/* moves.c */

/* The reply to a move, written before the move is applied. */
void dk_stag_narrate(const stag_view *view, stag_move move, dk_buf *out);

/* Says whether anything changed. An action needs room reserved for the paths that it opens. */
bool dk_stag_apply(dk_stag_game *game, int player, stag_move move);

/* refuse.c */

void dk_stag_explain(const stag_view *view, const stag_scan *scan, const stag_decision *decision,
                     dk_buf *out);

#endif
