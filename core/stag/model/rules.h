/* Compiled rules. Saved states refer to entities by number, so the order in which the loader
 * numbers them is frozen. */
#ifndef STAG_RULES_H
#define STAG_RULES_H

#include "delvekit/hash_table.h"
#include "delvekit/rng.h"
#include "delvekit/stag.h"
#include "delvekit/text.h"

enum { STAG_NONE = -1 }; /* In place of the number of an entity, phrase or action. */

enum { STAG_INITIAL_HEALTH = 3, STAG_JSON_MAX_HEALTH = 100, STAG_XML_MAX_HEALTH = 3 };

typedef enum stag_kind {
    STAG_LOCATION,
    STAG_ARTEFACT,
    STAG_FURNITURE,
    STAG_CHARACTER,
    STAG_KINDS
} stag_kind;

/* Where an entity is: a location's number, STAG_HELD plus a player's number, or STAG_STORE, for
 * what is not in play. A location is at itself, which makes it available to exactly those who stand
 * in it. */
typedef uint16_t stag_place;
enum { STAG_HELD = 0x8000, STAG_STORE = 0xffff };

static inline bool stag_is_held(int place) {
    return place >= STAG_HELD && place != STAG_STORE;
}

typedef struct stag_entity {
    stag_kind kind;
    int line;
    stag_place initial_place;
    const char *name; /* One word, so it needs no escaping in JSON or DOT. */
    const char *text; /* `name: description`, or the name alone. */
    const char *json; /* The members "name" and "description". */
    size_t name_size, text_size, json_size;

    /* What else a player may call it: see natural/keywords.c. */
    const char *plain_name;   /* Folded, with no accents, `-` or `_`. */
    const uint32_t *keywords; /* Hashes of the parts of its name, then of words that describe it. */
    uint16_t plain_size;
    uint8_t part_count, keyword_count;
    bool shares_plain_name; /* With a later entity. */
} stag_entity;

/* Paths sort by where they start, then by where they lead. */
typedef uint32_t stag_path;

static inline stag_path stag_path_between(int from, int to) {
    return (uint32_t)from << 16 | (uint32_t)to;
}

static inline int stag_path_from(stag_path path) {
    return (int)(path >> 16);
}

static inline int stag_path_to(stag_path path) {
    return (int)(path & 0xffff);
}

/* Directions are numbered in pairs of opposites. */
enum { STAG_UP = 8, STAG_DOWN, STAG_IN, STAG_OUT, STAG_DIRECTIONS };

static inline int stag_opposite(int direction) {
    return direction ^ 1;
}

typedef struct stag_direction_words {
    const char *words[5]; /* The engine writes the first. They end with NULL. */
} stag_direction_words;

extern const stag_direction_words dk_stag_directions[STAG_DIRECTIONS];

/* Numbers of entities, phrases or actions, none of them twice. */
typedef struct stag_list {
    int *items;
    size_t count, capacity;
} stag_list;

static inline bool stag_list_has(const stag_list *list, int item) {
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == item) return true;
    return false;
}

typedef struct stag_action {
    stag_list triggers, subjects, produced;
    int *sorted_subjects; /* The same in ascending order, for matching in one pass. */
    stag_list consumed;   /* Without what is also produced, since producing comes last. */
    int health;           /* Gains less losses. */
    bool has_undefined_subject;
    int line;
    const char *narration;
} stag_action;

static inline bool stag_has_effect(const stag_action *action) {
    return action->consumed.count || action->produced.count || action->health;
}

/* The number of a row in the table of built-in commands, or one of the last two values below. Only
 * the rows that the solver or the natural reading treats specially need a name. */
typedef int stag_verb;
enum {
    STAG_LOOK,
    STAG_INVENTORY,
    STAG_GOTO = 3,
    STAG_GET,
    STAG_DROP, /* The last that the strict reading has. */
    STAG_EXAMINE,
    STAG_GIVE,
    STAG_SAY,
    STAG_HELP,
    STAG_HINT,
    STAG_NO_VERB = UINT8_MAX - 1,
    STAG_ACT
};

static inline bool stag_is_builtin(stag_verb verb) {
    return verb < STAG_NO_VERB;
}

/* What a phrase means in English, as against in this game: see natural/lexicon.h. */
typedef struct stag_sense {
    uint32_t synonyms; /* A bit for each set of synonyms that it is in. */
    uint8_t builtin;   /* A verb, or STAG_NO_VERB. */
    uint8_t role;
    uint8_t direction; /* If that is its role. */
} stag_sense;

/* A word, or a run of words, that means something or begins something that does. The phrases form
 * a trie: each is the phrase `before` it, and then one more word. */
typedef struct stag_phrase {
    stag_verb verb; /* In the strict reading. */
    int entity;     /* The one with this name, or STAG_NONE. */
    int before;     /* STAG_NONE for a first word. */
    uint16_t word_length;
    bool continues : 1; /* A longer trigger or name starts with this phrase. */
    bool continues_in_english : 1;
    bool is_verbatim : 1; /* Folding this word would lose it, or make it another name. */
    stag_sense sense;
    const char *word;  /* The last one, folded. Need not end in NUL. */
    const char *text;  /* Of a verb: its words in lower case, with single spaces. */
    stag_list actions; /* That it triggers. */
} stag_phrase;

/* A phrase that is a trigger or a built-in's word, with its stag_letters(). */
typedef struct stag_spelling {
    uint32_t letters;
    int phrase;
} stag_spelling;

/* Roughly which bytes a text has, a bit for each. A slip changes at most two bits. */
static inline uint32_t stag_letters(const char *text) {
    uint32_t letters = 0;
    for (; *text; text++) letters |= UINT32_C(1) << (*text & 31);
    return letters;
}

/* The numbers of the phrases, by stag_hash_word(). */
typedef struct stag_word_index {
    dk_hash_table table;
    uint64_t seed; /* One that the game's author cannot choose. */
} stag_word_index;

struct dk_stag_rules {
    dk_stag_about about;
    bool is_xml;
    int start, max_health;
    int goal; /* An entity, or STAG_NONE. */
    stag_entity *entities;
    size_t entity_count;
    stag_path *paths; /* Sorted. */
    size_t path_count;
    stag_path *directed_paths; /* Sorted: those that have a direction, whether open or not. */
    uint8_t *directions;       /* Of each of those. */
    size_t directed_count;
    stag_action *actions;
    size_t action_count;
    stag_phrase *phrases;
    size_t phrase_count;
    stag_word_index words;
    stag_spelling *spellings; /* Of every verb, for suggestions. */
    size_t spelling_count;
    const struct stag_builtin *const *builtins; /* By verb. Ends with NULL. */
    const char **builtin_words; /* By verb: its first word that this game leaves it, or NULL. */
    stag_list *synonyms;        /* By set of synonyms: the game's triggers that are in it. */
    dk_hash_table plain_names;  /* Entities, by the hash of their plain names. */
    size_t max_name_parts;
    const char *filler; /* A word that means nothing in this game, wherever it stands. */
};

static inline bool stag_is_word_byte(char c) {
    /* A bit for each byte: - and the digits; the letters and _; then all that are not ASCII. */
    static const uint64_t bits[] = {0x03ff200000000000, 0x07fffffe87fffffe, UINT64_MAX, UINT64_MAX};
    return bits[(unsigned char)c / 64] >> ((unsigned char)c % 64) & 1;
}

static inline bool stag_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/* All of a word of 1 to 8 bytes. Words of one length are equal if these are. */
static inline uint64_t stag_short_word(const char *word, size_t length) {
    if (length < 4)
        return (uint64_t)(unsigned char)word[0] << 16 |
               (uint64_t)(unsigned char)word[length / 2] << 8 | (unsigned char)word[length - 1];
    uint32_t first, last;
    memcpy(&first, word, sizeof first);
    memcpy(&last, word + length - sizeof last, sizeof last);
    return (uint64_t)first << 32 | last;
}

static inline bool stag_same_bytes(const char *word, const char *other, size_t length) {
    return length && length <= 8 ? stag_short_word(word, length) == stag_short_word(other, length)
                                 : memcmp(word, other, length) == 0;
}

static inline uint64_t stag_hash_word(const dk_stag_rules *rules, int before, const char *word,
                                      size_t length) {
    const uint64_t seed = rules->words.seed + (uint64_t)before * DK_RNG_STEP;
    if (!length || length > 8) return dk_hash(word, length, seed);
    /* Nearly every word is this short, and a call would cost more than the hash. */
    return dk_mix((seed + length * UINT64_C(0xd6e8feb86659fd93)) ^ stag_short_word(word, length));
}

/* The phrase that is phrase `before` (or nothing) and then this lower-case word; or STAG_NONE. */
static inline __attribute__((always_inline)) int
stag_find_phrase(const dk_stag_rules *rules, int before, const char *word, size_t length) {
    dk_hash_probe probe =
        dk_hash_table_probe(&rules->words.table, stag_hash_word(rules, before, word, length));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        const stag_phrase *phrase = &rules->phrases[found.index];
        if (phrase->before == before && phrase->word_length == length &&
            stag_same_bytes(phrase->word, word, length))
            return (int)found.index;
    }
    return STAG_NONE;
}

/* Whether two texts differ at most in ASCII case. */
bool dk_stag_same_word(const char *left, const char *right);

/* The phrase that is this one word, in any ASCII case, or NULL. */
const stag_phrase *dk_stag_find_word(const dk_stag_rules *rules, const char *word);

/* The number of the entity with this name, in any case or composition, or STAG_NONE. */
int dk_stag_find_entity(const dk_stag_rules *rules, const char *name);

/* Ends a message with the entity name that was probably meant, if there is one. */
void dk_stag_suggest_entity(const dk_stag_rules *rules, const char *name, char *hint, size_t size);

/* "an artefact" and so on. */
const char *dk_stag_kind_noun(stag_kind kind);

/* Sorts paths and removes repeats. Returns how many are left. */
size_t dk_stag_sort_paths(stag_path *paths, size_t count);

/* The index of the first of the sorted paths that is not below `path`. */
size_t dk_stag_seek_path(const stag_path *paths, size_t count, stag_path path);

/* The direction in which the path leads, or STAG_NONE. */
int dk_stag_direction_of(const dk_stag_rules *rules, stag_path path);

/* Inserts an item among `*count` ascending ones, unless it is there already. */
void dk_stag_insert_sorted(int *items, size_t *count, int item);

/* Appends an item. False when out of memory. */
bool dk_stag_list_add(stag_list *list, int item, dk_arena *arena);

#endif
