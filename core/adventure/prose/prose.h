/* A prose pack: sections, each with lists of entries. An entry stays as the JSON that was read. */
#ifndef ADVENTURE_PROSE_H
#define ADVENTURE_PROSE_H

#include "delvekit/adventure.h"

#define PROSE_KEYED "keyed"
#define PROSE_ANY "any" /* The key of the list that suits whatever has no list of its own. */

typedef enum prose_section {
    PROSE_QUESTS,
    PROSE_ERRANDS,
    PROSE_WEAPONS,
    PROSE_TOOLS,
    PROSE_PROVISIONS,
    PROSE_TOWNSFOLK,
    PROSE_KEEPERS,
    PROSE_TOWNS,
    PROSE_ROADS,
    PROSE_LANDMARKS,
    PROSE_ENTRANCES,
    PROSE_ROOMS,
    PROSE_FURNITURE,
    PROSE_MONSTERS,
    PROSE_PEOPLE,
    PROSE_TRAPS,
    PROSE_SECRETS,
    PROSE_ITEMS,
    PROSE_FOODS,
    PROSE_DRINKS,
    PROSE_BUNDLES,
    PROSE_QUALIFIERS,
    PROSE_BARRIERS,
    PROSE_DARKNESS,
    PROSE_KEYS,
    PROSE_DOORS,
    PROSE_BOSSES,
    PROSE_FOUND,
    PROSE_EMPTY,
    PROSE_DROPPED,
    PROSE_GUARDING,
    PROSE_WON,
    PROSE_OPENED,
    PROSE_WOUNDS,
    PROSE_BRAWLS,
    PROSE_TRAP_WAY,
    PROSE_TRAP_PRIZE,
    PROSE_TRAP_IDLE,
    PROSE_WAY_OUT,
    PROSE_BANE_HINTS,
    PROSE_KEY_HINTS,
    PROSE_SECRET_HINTS,

    TALE_RESCUES,
    TALE_THEFTS,
    TALE_MYSTERIES,
    TALE_ESCAPES,
    TALE_RITES,
    TALE_SITES,
    TALE_CACHES,
    TALE_NOTES,
    TALE_TRADES,
    TALE_GATES,
    TALE_HOARDS,
    TALE_RIDDLES,
    TALE_RECIPES,
    TALE_SEALS,
    TALE_TOKENS,
    TALE_TELLS,
    TALE_CLASHES,
    TALE_BAITS,
    TALE_COMPANY,
    TALE_BARRING,
    TALE_HOLDING,
    TALE_RISKS,
    TALE_CLOSING,

    KEYED_STORIES,
    KEYED_NAMES,
    KEYED_RUMOURS,
    KEYED_ROOMS,
    KEYED_QUALIFIERS,
    KEYED_FURNITURE,
    KEYED_NOUNS,
    KEYED_MONSTERS,
    KEYED_MOTIVES,
    KEYED_PEOPLE,
    KEYED_TRAPS,
    KEYED_SECRETS,
    KEYED_KEYS,
    KEYED_WANDERING,
    KEYED_OMENS,
    PROSE_SECTION_COUNT
} prose_section;

typedef enum prose_keying {
    PROSE_UNKEYED,    /* One list. */
    PROSE_BY_TERRAIN, /* An object of lists, with "any" among them. */
    PROSE_BY_WORD,    /* The same, with keys of the author's choice. */
    PROSE_SPARSE      /* The same, but what has no list gets no entry. */
} prose_keying;

typedef enum prose_naming { PROSE_NO_NAME, PROSE_MAY_NAME, PROSE_MUST_NAME } prose_naming;

enum { PROSE_MAX_FIELDS = 8, PROSE_MIN_OPTIONS = 2, PROSE_MAX_OPTIONS = 4 };

/* What a section's entries must hold. */
typedef struct prose_schema {
    const char *name;
    prose_keying keying;
    prose_naming naming;
    const char *texts[PROSE_MAX_FIELDS + 1];
    const char *parts[PROSE_MAX_FIELDS + 1]; /* Objects with a name and a text of their own. */
    bool has_subject, has_things;            /* Whether its texts may use {subject} and {things}. */
    bool for_key; /* It lies under "keyed", and is for keyed dungeons rather than adventures. */
    int version;  /* The one version of adventures that uses it, or 0 for both. */
    const char *const *verbs; /* What its "verb" may be, or NULL if it has none. */
    const struct prose_schema
        *option; /* Of each item in its list of that schema's name, or NULL. */
} prose_schema;

extern const prose_schema dk_prose_schemas[PROSE_SECTION_COUNT];

/* The map's letters, and in the same order the keys that a pack has for them, ending with NULL. */
extern const char dk_prose_terrain_letters[];
extern const char *const dk_prose_terrain_names[];

typedef struct prose_list {
    const char *key;
    const dk_node *entries;
    size_t count;
    size_t first;      /* Entries are numbered through the whole pack. */
    uint64_t key_hash; /* dk_name_hash() */
} prose_list;

struct dk_prose {
    struct {
        prose_list *lists;
        size_t count;
    } sections[PROSE_SECTION_COUNT];
    size_t entry_count;
    /* For each of these, it has all the sections or else none of those that only that needs. */
    bool tells_version_1, tells_version_2, keys_dungeons;
};

/* The list with that key, or NULL. */
const prose_list *dk_prose_list(const dk_prose *prose, prose_section section, const char *key);

/* An entry's text of that name, or NULL. An entry that is a string has only a "text". */
const char *dk_prose_field(const dk_node *entry, const char *field);

/* words.c */

enum { PROSE_MAX_WORD = 24 }; /* In bytes. */

static inline bool prose_is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (unsigned char)c >= 0x80;
}

/* Whether it is lower-case letters, digits and hyphens, and starts with no hyphen. */
bool dk_prose_is_word(const char *text);

/* Words that commands use, which therefore cannot be names. The list ends with NULL. */
extern const char *const dk_prose_reserved_words[];
bool dk_prose_is_reserved(const char *word);

/* placeholders.c. A slot is a named value, and a placeholder is where a text asks for one. The
 * manual and the messages call a placeholder a blank. */

typedef enum prose_slot {
    SLOT_TOWN,
    SLOT_DUNGEON,
    SLOT_HEADING,
    SLOT_BOSS,
    SLOT_LAIR,
    SLOT_HIDING,
    SLOT_GIVER,
    SLOT_RELIC,
    SLOT_BANE,
    SLOT_WEAPON,
    SLOT_TOOL,
    SLOT_LAMP,
    SLOT_SUBJECT,
    SLOT_THINGS,
    SLOT_COUNT
} prose_slot;

extern const char *const dk_prose_slot_names[]; /* Ends with NULL. */

typedef enum prose_article { ARTICLE_NONE, ARTICLE_A, ARTICLE_THE } prose_article;

/* Such as `{town}`, `{a subject}` or `{The boss}`. */
typedef struct prose_placeholder {
    prose_slot slot;
    prose_article article;
    bool capital;
    size_t length; /* With the braces. */
} prose_placeholder;

/* Whether `text`, which starts with a brace, starts with a placeholder. */
bool dk_prose_read_placeholder(const char *text, prose_placeholder *out);

/* Writes `text` with each placeholder filled from `values`, which are indexed by slot. */
void dk_prose_fill(const char *text, const char *const *values, dk_buf *out);

#endif
