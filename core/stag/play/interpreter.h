/* From a command's words to a move, and from a move back to words. */
#ifndef STAG_INTERPRETER_H
#define STAG_INTERPRETER_H

#include "stag/model/words.h"
#include "stag/natural/lexicon.h"

/* scan.c */

typedef struct stag_scan {
    const char *source; /* The command as typed. */
    size_t source_size;
    stag_words words;
    int phrases[STAG_MAX_WORDS];                         /* Of each word by itself, or STAG_NONE. */
    uint32_t roles;                                      /* A bit for the role of each of those. */
    int verbs[STAG_MAX_WORDS], mentions[STAG_MAX_WORDS]; /* Phrases; entities that are named. */
    size_t verb_count, mention_count;                    /* Both lists ascend, with no repeats. */
    size_t verbs_seen;                                   /* Repeats included. */
} stag_scan;

/* `command` is UTF-8 of at most DK_MAX_COMMAND_BYTES. */
void dk_stag_scan(const dk_stag_rules *rules, const char *command, size_t size, stag_scan *out);

static inline bool stag_has_meaning(const stag_phrase *phrase) {
    return phrase->sense.role || phrase->entity != STAG_NONE || phrase->verb != STAG_NO_VERB ||
           stag_is_english_verb(phrase->sense);
}

/* The slow half of stag_longest_phrase(). */
const stag_phrase *dk_stag_follow_phrase(const dk_stag_rules *rules, const stag_scan *scan,
                                         size_t *at);

/* The longest phrase from the word at `*at` on that has a meaning, or NULL. Moves `*at` to its last
 * word. */
static inline const stag_phrase *stag_longest_phrase(const dk_stag_rules *rules,
                                                     const stag_scan *scan, size_t *at) {
    if (scan->phrases[*at] == STAG_NONE) return NULL;
    const stag_phrase *word = &rules->phrases[scan->phrases[*at]];
    if (word->continues || word->continues_in_english)
        return dk_stag_follow_phrase(rules, scan, at);
    return stag_has_meaning(word) ? word : NULL;
}

/* Whether the command makes an exception, as in `get all except hat`. */
bool dk_stag_makes_exception(const dk_stag_rules *rules, const stag_scan *scan);

/* decide.c */

typedef struct stag_decision {
    dk_stag_reason reason;
    stag_move move;       /* As much of it as was understood, if refused; the rest is STAG_NONE. */
    int verb;             /* The phrase. */
    bool makes_exception; /* It is refused for that alone. */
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

/* Writes a command for the move; for an action, with that trigger. A built-in must be one that the
 * strict reading has. */
void dk_stag_format_move(const dk_stag_rules *rules, stag_move move, int trigger,
                         char out[DK_MAX_COMMAND_BYTES + 1]);

/* What others see of an action, after the player's name: " unlocks the door with the key." */
void dk_stag_witness_action(const dk_stag_rules *rules, const stag_action *action, dk_buf *out);

/* moves.c */

/* Says whether anything changed. An action needs room reserved for the paths that it opens. */
bool dk_stag_apply(dk_stag_game *game, int player, stag_move move);

/* witness.c */

/* Fills in the sights of a reply that has its `player` and `died`, before the move is applied. Of a
 * built-in, only the move's verb counts. False when out of memory. */
bool dk_stag_witness(const stag_view *view, stag_move move, const stag_operands *operands,
                     dk_arena *arena, dk_stag_reply *reply);

/* refuse.c */

void dk_stag_explain(const stag_view *view, const stag_scan *scan, const stag_decision *decision,
                     dk_buf *out);

/* The first few of some entities or actions. */
enum { STAG_MAX_CHOICES = 8 };

typedef struct stag_choices {
    int items[STAG_MAX_CHOICES];
    size_t count;
    bool has_more;
} stag_choices;

void dk_stag_offer(stag_choices *list, int item);

/* Ends a question with the names of the entities: "red-potion or blue-potion?" */
void dk_stag_ask_which(const stag_view *view, const stag_choices *entities, dk_buf *out);

/* Asks which action is meant. One that no trigger singles out is worded with `typed`, or with its
 * first trigger if that is STAG_NONE. */
void dk_stag_ask_which_action(const stag_view *view, const stag_choices *actions, int typed,
                              dk_buf *out);

/* Why an action cannot be performed, in terms of the subjects that were named. */
void dk_stag_explain_unavailable(const stag_view *view, const stag_action *action, const int *named,
                                 size_t count, dk_buf *out);

/* suggest.c */

/* The verb that the word was probably meant to be, or NULL. */
const char *dk_stag_likely_verb(const stag_view *view, const char *word, bool is_strict);

#endif
