/* The words of a name, in lower case: "HellCat2" and "hell_cat" both hold "hell" and "cat". */
#ifndef EXPORT_LOOT_SPRITES_NAME_WORDS_H
#define EXPORT_LOOT_SPRITES_NAME_WORDS_H

#include <stdbool.h>

enum { DK_MAX_NAME_WORDS = 12, DK_MAX_WORD_BYTES = 24 };

typedef struct dk_name_words {
    char list[DK_MAX_NAME_WORDS][DK_MAX_WORD_BYTES];
    int count;
    char joined[DK_MAX_WORD_BYTES]; /* Its letters and digits as one word: "hellcat2". */
} dk_name_words;

/* The head noun comes first. English puts it last, but before any "of" or "the":
 * "Fire Staff of Kings" gives staff, fire, kings. Accepts NULL. */
dk_name_words dk_name_words_of(const char *name);

typedef enum dk_word_fit {
    FIT_WHOLE, /* Give or take a plural s. */
    FIT_END,   /* "longsword" has "sword". */
    FIT_START  /* "frostbite" has "frost". */
} dk_word_fit;

/* Whether `word` fits one of the words in `vocabulary`, which may be NULL. */
bool dk_word_fits(const char *word, const char *vocabulary, dk_word_fit fit);

#endif
