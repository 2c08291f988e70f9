/* The English that the natural reading knows, beside the words of the built-in commands. Loading
 * adds it to each game's phrases, so that one look-up gives both what a word means in the game and
 * what it means in English. */
#ifndef STAG_LEXICON_H
#define STAG_LEXICON_H

#include "stag/builtins/builtins.h"

/* What a phrase does in a sentence. */
typedef enum stag_role {
    STAG_NO_ROLE,
    STAG_FILLER,      /* the, please */
    STAG_PREPOSITION, /* with, on */
    STAG_FROM,
    STAG_ABOUT,
    STAG_FOR, /* After a noun, as `about`. */
    STAG_AND,
    STAG_IT,
    STAG_THAT, /* As `it`, unless a noun follows. */
    STAG_HIM_OR_HER,
    STAG_ME,
    STAG_ALL,
    STAG_EXCEPT,
    STAG_BUT, /* Makes an exception only after `all`. */
    STAG_DO_NOT,
    STAG_SHOULD_I, /* Asks about a command, without giving it. */
    STAG_HELLO,
    STAG_YES,
    STAG_HERE, /* the ground, the room */
    STAG_DIRECTION,
    STAG_BACK,
    STAG_AGAIN,
    STAG_LEAVE,  /* A verb that, by itself, goes out. */
    STAG_RETURN, /* A verb that, by itself, goes back. */
    STAG_PUT,    /* A verb that, with `down` or `here`, drops. */
    STAG_TELL,   /* A verb that, before a player's name, speaks. */
    STAG_ROLES
} stag_role;

_Static_assert(STAG_ROLES <= 32, "a set of roles is a uint32_t");
#define STAG_ROLE_BIT(role) (UINT32_C(1) << (role))

extern const char *const *const dk_stag_role_words[STAG_ROLES];

/* Sets of verbs, any of which stands for a game's trigger that is in the same set. The first few
 * are special: `examine` tries its set before it describes a thing, `use` stands for any trigger,
 * one makes or mends what an action produces, and `hello` talks. */
enum { STAG_EXAMINING, STAG_USING, STAG_MAKING, STAG_MENDING, STAG_TALKING };
extern const char *const *const dk_stag_synonyms[]; /* Ends with NULL. */

/* Sets of nouns, any of which players use for a thing that is named by another. Ends with NULL. */
extern const char *const *const dk_stag_like_nouns[];

/* What places are called that lie above or below the rest, and what leads to them. */
extern const char *const *const dk_stag_high_places, *const *const dk_stag_low_places;
extern const char *const *const dk_stag_stairs;

static inline bool stag_is_english_verb(stag_sense sense) {
    return sense.builtin != STAG_NO_VERB || sense.synonyms || sense.role >= STAG_LEAVE;
}

#endif
