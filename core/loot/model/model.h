/* The one model that every format of pack compiles to. A reader fills in what the author wrote,
 * with references as names; the passes in load.c turn those into pointers and tables.
 *
 * A type that has a public struct holds it as its first member, `info`, so that a pointer to one
 * is a pointer to both.
 */
#ifndef LOOT_MODEL_MODEL_H
#define LOOT_MODEL_MODEL_H

#include "delvekit/loot.h"
#include "loot/model/alias.h"
#include "loot/model/condition.h"
#include "loot/model/names.h"
#include "loot/model/weight.h"

enum {
    MAX_QUALITIES = 12,
    MAX_AFFIXES_PER_ITEM = 8,
    MAX_FIXED_STATS = 32,
    MAX_AFFIX_STATS = 8,
    MAX_DECIMALS = 6,
    MAX_CONTEXT_NUMBER = 1000000000,
    MAX_PICKS = 1000,
    MAX_DISTINCT_PICKS = 100,
    MAX_CAP = 256,
    MAX_STAT = 1000000000,
    MAX_PITY = 100000,
    MAX_PITY_RULES = 256,
    STEPS_PER_PICK = 16,      /* Work is counted in picks, and this many steps of a scan are one. */
    MAX_CYCLE = 512,          /* Classes that all lead to one another. */
    MAX_NESTING = 500,        /* Levels of classes, not counting those that are a single pick. */
    MAX_MEAN_PICKS = 2000000, /* In one roll of a class. */
    MAX_MEAN_ITEMS = 100000,
    FULL_BONUS = 1024,
    ONE_IN_UNIT = 128,
    MULTIPLY_UNIT = 256,
    DIFFICULTIES = 3,
    NO_QUALITY = -1
};

typedef struct loot_class loot_class;
typedef struct variant_cache variant_cache;
typedef struct loot_item loot_item;
typedef struct loot_monster loot_monster;

/* Where something was written. `path` is valid only while the pack loads. */
typedef struct origin {
    const char *path;
    int line;
} origin;

/* A name that a later pass resolves. Like `origin`, valid only while the pack loads. */
typedef struct reference {
    const char *name; /* NULL when there is none. */
    origin at;
} reference;

typedef struct word_list {
    const char **words;
    size_t count;
} word_list;

/* A piece of JSON, written when the pack loads and copied into replies. */
typedef struct snippet {
    const char *text;
    size_t size;
} snippet;

/* ---- Qualities */

typedef enum test_mode { TEST_ROLLED, TEST_NEVER, TEST_ALWAYS } test_mode;

enum { FIND_IGNORED = 0, FIND_IN_FULL = -1 };

/* The chance that an item has one quality. Tests are rolled best first, until one succeeds. */
typedef struct quality_test {
    test_mode mode;
    int64_t one_in, best_one_in; /* Times ONE_IN_UNIT. */
    int level_divisor;           /* 0: level plays no part. */
    int find_limit;              /* What magic find tends to, or one of FIND_*. */
} quality_test;

typedef struct loot_quality {
    dk_loot_quality info;
    snippet json; /* Its member in an item. */
    range affixes;
    bool named;
    int fallback;
} loot_quality;

/* How much a class improves the test of each quality, out of FULL_BONUS, which makes it certain. */
typedef struct bonus {
    uint16_t of[MAX_QUALITIES];
} bonus;

/* ---- Items */

typedef struct loot_modifier {
    dk_loot_modifier info;
    snippet name_json; /* Without quotes. */
    snippet json;      /* Its object, up to the value. */
    int step;          /* Between its values; 0 counts as 1. */
    /* For affixes. */
    struct loot_modifier *more_stats; /* After its first, which is this. */
    size_t more_stat_count;
    origin at;
    decimal weight;
    word_list kinds;
    range levels;
    const struct loot_modifier *first_with_stat; /* Equal wherever the stat is the same. */
    bool has_item;                               /* Some item can take it. */
} loot_modifier;

typedef struct modifier_list {
    loot_modifier *modifiers;
    size_t count;
} modifier_list;

/* The prefixes or suffixes that an item can have from one monster level up to the next band's. */
typedef struct affix_band {
    int level;
    const loot_modifier **affixes;
    alias_table table;
} affix_band;

typedef struct affix_pool {
    affix_band *bands; /* The first is for level 0. */
    size_t count;
} affix_pool;

/* A unique or set item. */
typedef struct loot_named {
    dk_loot_named info;
    origin at;
    snippet name_json; /* Without quotes. */
    snippet json;      /* Its members in an item. */
    reference base_name, monster_name;
    loot_item *base;
    const loot_monster *monster; /* The only one that drops it, or NULL. */
    int quality, level;
    decimal written_weight;
    uint64_t weight;
    modifier_list stats;
    struct loot_named *next;     /* Of the same base. */
    struct loot_named *namesake; /* The next of those that have its name. */
} loot_named;

struct loot_item {
    dk_loot_base info;
    const quality_test *tests; /* One for each quality; NULL when it has no quality. */
    const affix_pool *pools;   /* Prefixes, then suffixes; NULL when it takes no affixes. */
    snippet name_json;         /* Without quotes. */
    snippet json;              /* The members that every drop of it has. */
    snippet plain_json; /* A drop of it with no other name, from its start to the end of `json`. */
    snippet details;    /* Its level and tags. */
    range defense;
    range quantity; /* `max` is 0 when it does not stack. */
    bool per_level, takes_affixes;
    modifier_list stats;
    loot_named *named;
    size_t named_count;
    origin at;
    const char *key; /* The name as the files write it. NULL when they use only the code. */
    word_list tags;
    decimal weight; /* In generated classes; 0 keeps it out of them. */
};

/* ---- Classes */

typedef struct loot_entry {
    const loot_class *class; /* Either this or `item` is set. */
    const loot_item *item;
    const loot_named *named;
    range quantity;  /* `max` is 0 for the item's own. */
    int multiply;    /* Times MULTIPLY_UNIT. */
    int times;       /* In `always`. */
    fraction chance; /* In `always`, when it is not certain; else both terms are 0. */
    reference drop;
    decimal weight;
    /* As written. Each is NULL if there is none, and a scaled weight replaces `weight`. */
    const condition *when;
    const scaled_number *scaled_weight, *scaled_chance;
} loot_entry;

typedef struct entry_list {
    loot_entry *entries;
    size_t count;
} entry_list;

/* Where a class stands among the others. */
typedef struct class_shape {
    /* Its strongly connected component. A class leads only to its own and to lower ones. */
    size_t component;
    bool in_cycle;
    int most_items; /* In one roll; anything above MAX_CAP counts as MAX_CAP + 1. */
} class_shape;

/* An exclusion can bring in entries that compiling leaves out: `otherwise`, and those that ordered
 * picks do not reach. So a class has one shape without exclusions, and one by all that is written.
 */
typedef enum shape_kind { AS_COMPILED, AS_WRITTEN, SHAPES } shape_kind;

/* A treasure class. To roll it is to roll each of `always`, and then to make `picks` weighted
 * picks, each of which gives an item, another class to roll, or nothing.
 *
 * A class that depends on the context is left as written, and is rolled through a variant: a copy
 * compiled from the entries that are live. Exclusions make variants too. See view.h. */
struct loot_class {
    alias_table table;  /* Over `choices`. */
    entry_list choices; /* What a pick chooses from. */
    bool plain;         /* One pick, and nothing else to do. */
    bool distinct, has_bonus;
    bool names_once;    /* An entry that is written in it is a `once` item. */
    int picks;          /* Written as negative for ordered picks, which compile into `always`. */
    int optional_picks; /* A roll leaves out from none to this many of its picks. */
    variable_set variables;                /* Those that it depends on. */
    size_t index;                          /* In the pack. */
    entry_list always;                     /* Rolled first, in order. */
    uint64_t no_drop[DK_MAX_LOOT_PLAYERS]; /* By the number of players, less one. */
    bonus bonus;
    /* One entry or none. Once compiled, it is kept only if distinct picks can use up `choices`. */
    entry_list otherwise;

    const loot_class *written;
    const context_axis *axes; /* One for each of `variables`. */
    size_t axis_count;
    const loot_class **variants; /* One for each combination of cells; NULL if they are too many. */
    variant_cache *cache;        /* In that case; or NULL if it is too large even for this. */

    const char *name, *key; /* As shown, and as the files write it. */
    origin at;
    decimal written_no_drop;
    bool generated;
    word_list generated_kinds;
    range generated_levels;
    const char *group; /* Or NULL. */
    int level;
    const loot_class *upgrade; /* The next of its group. */

    /* Read these from the pack's class, not from a variant. */
    class_shape shapes[SHAPES];
    double mean_picks[2]; /* In one roll, roughly: without `max_items`, and with it. */
};

/* ---- Monsters */

typedef struct loot_area {
    const char *name;
    int levels[DIFFICULTIES];
} loot_area;

typedef struct area_link {
    const loot_area *area;
    struct area_link *next;
} area_link;

enum { REGULAR_CLASS, CHAMPION_CLASS, UNIQUE_CLASS, QUEST_CLASS, CLASSES_PER_DIFFICULTY };

typedef struct monster_class {
    const char *name;        /* As written; NULL when there is none. */
    const loot_class *class; /* NULL when the name refers to nothing. */
} monster_class;

struct loot_monster {
    dk_loot_monster info;
    snippet json; /* Its member in a kill. */
    origin at;
    const char *key;
    /* Only the full game's tables use more than the first of each of these. */
    monster_class classes[DIFFICULTIES][CLASSES_PER_DIFFICULTY];
    int levels[DIFFICULTIES];
    bool upgrades, has_own_named;
    const loot_monster *species; /* Itself, or the monster that a superunique is one of. */
    area_link *areas;            /* Where it spawns after the first difficulty. */
    const scaled_number *weight; /* NULL for 1. */
};

/* A pity rule adds its drop to a kill after too many misses. A hit resets the count of misses. */
typedef struct loot_pity {
    entry_list drop; /* One entry. */
    int quality;     /* Or NO_QUALITY, and then these say what is a hit: */
    bool *hit_items, *hit_named;
    int soft, hard; /* `hard` is 0 when there is none. */
    uint64_t step;  /* Out of `step_unit`; 0 when there is no soft pity. */
    uint64_t step_unit;
    reference *from_names;
    const void **from; /* Monsters and classes. */
    size_t from_count;
    variable_set variables; /* Those that the classes below its drop depend on. */
    origin at;
} loot_pity;

/* What a kill rolls: a class at a level, and the monster, rank and place that they come from. */
typedef struct loot_encounter {
    const loot_class *class;
    const loot_monster *monster; /* Or NULL. */
    const loot_pity *pity;       /* Or NULL. */
    int level;
    dk_loot_difficulty difficulty;
    dk_loot_rank rank;
    const loot_area *area; /* Or NULL. */
} loot_encounter;

/* The encounters of a call that names no monster. */
typedef struct encounter_pool {
    const loot_encounter *encounters;
    size_t count;
    const alias_table *weights; /* NULL when each is equally likely. */
} encounter_pool;

/* ---- Banners */

typedef struct loot_tier {
    uint64_t chance, step; /* Out of the banner's `unit`. */
    fraction featured_chance;
    int counter, lost_counter; /* Among those of the group; DK_LOOT_UNSET where there is none. */
    size_t outcome;            /* Its `drop`. Its featured drop, if it has one, is the next. */
    snippet json;              /* Its members in a kill, up to the value of `featured`. */
} loot_tier;

typedef struct loot_banner {
    dk_loot_banner info;
    origin at;
    loot_tier tiers[DK_MAX_LOOT_TIERS]; /* What the roller needs beside `info.tiers`. */
    uint64_t unit;
    /* An encounter for each drop that a pull can give. Its class has just that entry. */
    loot_encounter *outcomes;
    size_t outcome_count;
} loot_banner;

/* ---- The pack */

typedef enum loot_format { FORMAT_JSON, FORMAT_CLASSIC, FORMAT_FULL } loot_format;

struct dk_loot_pack {
    const char *name;
    snippet json; /* Its name. */
    loot_format format;
    dk_loot_sprites sprites;
    int max_items; /* The cap on the items of one kill; 0 for none. */
    bool round_no_drop;
    /* The most players for whom every class terminates: without the cap, and with it. */
    int most_players[2];
    double kill_cost;

    loot_quality qualities[MAX_QUALITIES];
    int quality_count;
    loot_item *items;
    loot_named *named;
    loot_modifier *affixes;
    loot_class *classes;
    loot_monster *monsters;
    loot_pity *pities;
    size_t item_count, named_count, affix_count, class_count, monster_count, pity_count;
    size_t named_class_count; /* The classes after these are the outcomes of banners. */
    loot_banner *banners;
    size_t banner_count;
    name_index banner_names, variable_names;
    dk_loot_context context; /* With the defaults. */
    context_box all_contexts;
    variable_set variables; /* Those that any class depends on. */
    bool has_cycle;         /* Among the classes as written. */
    size_t once_count;      /* Of items and named items. */
    size_t written_entries,
        unstored_entries; /* In all classes; in those with no stored variants. */
    loot_area *areas;
    size_t area_count;
    name_index item_names, named_names, class_names, monster_names, area_names;

    reference chest_name;
    const loot_class *chest;

    /* One for each monster that has a class, under the default options: as written, and by level.
     */
    const loot_encounter *encounters;
    const loot_encounter **encounters_by_level;
    size_t encounter_count;
    bool weighs_monsters, scales_monsters; /* Some monster has a weight; a scaled one. */
    encounter_pool usual_pool;             /* Under the default options. */
};

/* A class's `always`, its `choices` and its `otherwise`, as one list. */
static inline size_t entry_count(const loot_class *class) {
    return class->always.count + class->choices.count + class->otherwise.count;
}

static inline loot_entry *entry_at(const loot_class *class, size_t index) {
    if (index < class->always.count) return &class->always.entries[index];
    index -= class->always.count;
    return index < class->choices.count ? &class->choices.entries[index] : class->otherwise.entries;
}

/* The entries that a class of the pack may come to have, in that shape. */
static inline const loot_class *in_shape(const loot_class *class, shape_kind shape) {
    return shape == AS_WRITTEN ? class->written : class;
}

static inline bool is_single_pick(const loot_class *class) {
    return class->picks == 1 && !class->optional_picks && !class->always.count;
}

static inline int most_items_of(const loot_entry *entry, shape_kind shape) {
    return entry->class ? entry->class->shapes[shape].most_items : 1;
}

#endif
