/* The other things that a player may call an entity than its name as written. */
#ifndef STAG_KEYWORDS_H
#define STAG_KEYWORDS_H

#include "stag/model/words.h"

/* How well a word fits an entity. The better fit wins. */
typedef enum stag_fit {
    STAG_NO_FIT,
    STAG_MISSPELT,   /* `tankerd` for `tankard` */
    STAG_DESCRIBES,  /* `weed` for what is described as "A slimy armful of weed"; `map` for `chart`
                      */
    STAG_ENDS_ALIKE, /* `hook` for `boathook`, and `beehive` for `hive` */
    STAG_NAMES_PART  /* `red` or `potions` for `red-potion` */
} stag_fit;

/* A typed word, ready to be compared with many entities. */
typedef struct stag_keyword {
    char plain[DK_MAX_STAG_NAME_BYTES];
    size_t size;
    uint32_t hash;
} stag_keyword;

/* The last step of loading: it needs the lexicon. */
dk_status dk_stag_add_keywords(dk_stag_rules *rules, dk_arena *arena);

void dk_stag_make_keyword(const dk_stag_rules *rules, const char *word, size_t length,
                          stag_keyword *out);

stag_fit dk_stag_fit(const stag_entity *entity, const stag_keyword *word);

/* The entity whose whole name is two or more words from `first` on, as in `red potion` or `boat
 * hook`; or STAG_NONE. Sets `*last` if there is one. */
int dk_stag_find_spaced_name(const dk_stag_rules *rules, const stag_words *words, size_t first,
                             size_t *last);

#endif
