/* Splitting text into words, and folding them so that case and composition do not matter. */
#ifndef STAG_WORDS_H
#define STAG_WORDS_H

#include "stag/model/rules.h"

enum {
    STAG_MAX_WORDS = DK_MAX_COMMAND_BYTES,
    STAG_FOLD_GROWTH = 4 /* Folding can triple a word's bytes, and a NUL follows it. */
};

typedef struct stag_word {
    uint16_t start, length;
    uint16_t source_end; /* Where it ended in the text as typed. */
} stag_word;

typedef struct stag_words {
    char text[STAG_FOLD_GROWTH * DK_MAX_COMMAND_BYTES + 1]; /* With a NUL after each word. */
    stag_word items[STAG_MAX_WORDS];
    size_t count;
} stag_words;

/* Words are runs of letters, marks, digits, `_` and `-`; a symbol outside ASCII is a word by
 * itself. A spelling that `rules` (or NULL) marks as verbatim is neither split nor folded beyond
 * ASCII. `text` is UTF-8 of at most DK_MAX_COMMAND_BYTES. */
void dk_stag_split_words(const dk_stag_rules *rules, const char *text, size_t size,
                         stag_words *out);

static inline const char *stag_word_text(const stag_words *words, size_t at) {
    return words->text + words->items[at].start;
}

/* Copies a folded word without its accents, `-` and `_`, and gives the length. Gives 0 if that
 * would be more than `capacity`. */
size_t dk_stag_plain_word(const char *word, size_t length, char *out, size_t capacity);

/* Folds a player's name. Its curly apostrophes, hyphens and spaces become those of ASCII. */
enum { STAG_FOLDED_NAME_SIZE = STAG_FOLD_GROWTH * DK_MAX_PLAYER_NAME_BYTES };
void dk_stag_fold_player_name(const char *name, char out[STAG_FOLDED_NAME_SIZE]);

#endif
