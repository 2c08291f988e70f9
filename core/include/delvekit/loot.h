/* Loot: packs of treasure tables, the kills that they roll, and their exact odds.
 * A loaded pack is immutable, and results point into it. */
#ifndef DELVEKIT_LOOT_H
#define DELVEKIT_LOOT_H

#include "delvekit/folder.h"
#include "delvekit/list.h"
#include "delvekit/report.h"
#include "delvekit/rng.h"
#include "delvekit/version.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_MAX_LOOT_LEVEL = 10000,
    DK_MAX_LOOT_PLAYERS = 8,
    DK_MAX_LOOT_MAGIC_FIND = 100000,
    DK_MAX_LOOT_MISSES = 1000000000,
    DK_MAX_LOOT_ITEMS = 500000, /* Dropped by all the kills of one call together. */
    DK_MAX_LOOT_CONTEXT = 63,   /* Names in a pack's context. */
    DK_MAX_LOOT_TIERS = 8,      /* Of a banner. */
    DK_MAX_LOOT_COUNTERS = 32,  /* Of a group of banners. */
    DK_MAX_LOOT_EXCLUDE = 100000,
    DK_MAX_LOOT_COPIES = 100,
    DK_MAX_LOOT_FORECAST_KILLS = 100000,
    DK_LOOT_VALUE_TEXT = 16, /* Room for any number of a stat or a context, as text. */
    DK_LOOT_UNSET = -1
};

/* The last kill's number. Larger ones would lose digits in JavaScript. */
#define DK_MAX_LOOT_INDEX ((INT64_C(1) << 53) - 1)

/* ---- Packs */

typedef struct dk_loot_pack dk_loot_pack;

/* From images.txt. `data` is NULL when the pack has no picture of the thing. */
typedef struct dk_loot_picture {
    const char *media_type; /* "image/png", "image/gif" or "image/jpeg". */
    const char *data;
    size_t size;
} dk_loot_picture;

/* The set of designs that a thing without a picture is drawn from. */
typedef enum dk_loot_sprites { DK_LOOT_FANTASY_SPRITES, DK_LOOT_SCIFI_SPRITES } dk_loot_sprites;

typedef struct dk_loot_monster {
    const char *name;
    const char *type; /* Free text, such as "undead"; or NULL. */
    int level;
    bool boss;
    dk_loot_picture picture;
    const char *data; /* The pack's `data` for it, as JSON; or NULL. */
    dk_loot_sprites sprites;
} dk_loot_monster;

typedef struct dk_loot_base {
    const char *name;
    const char *code; /* Or NULL. */
    const char *kind; /* "armor", "weapon", "misc", or a word of the pack's own. */
    const char *type; /* Free text, such as "helm"; or NULL. */
    int level;
    bool has_defense;
    int hands; /* 1 or 2 when it does damage, else 0. */
    int min_damage, max_damage;
    dk_loot_picture picture;
    const char *data; /* As JSON, or NULL. */
    bool once;
    dk_loot_sprites sprites;
} dk_loot_base;

typedef struct dk_loot_quality {
    const char *name;
    const char *color; /* "#rrggbb", or NULL. */
    int rank;          /* 0 is the best. */
} dk_loot_quality;

/* Whether the folder has loot.json or a file of treasure classes. */
bool dk_loot_recognises(const dk_folder *folder);

/* Loads loot.json, the classic files or the full game's tables, and reports every problem. */
dk_status dk_loot_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                       const dk_loot_pack **out);

const char *dk_loot_pack_name(const dk_loot_pack *pack);

/* The monsters that can be fought, lowest level first. Only a pack with banners may have none. */
size_t dk_loot_monster_count(const dk_loot_pack *pack);
const dk_loot_monster *dk_loot_monster_at(const dk_loot_pack *pack, size_t index);

/* DK_ERR_NOT_FOUND, with the nearest name, unless the pack has that treasure class. */
dk_status dk_loot_check_class(const dk_loot_pack *pack, const char *name, dk_error *err);

/* DK_ERR_IMPOSSIBLE if it has none, for a generator that needs some. */
dk_status dk_loot_check_monsters(const dk_loot_pack *pack, dk_error *err);

/* Adds the pack's format, counts and names to an open JSON object. */
void dk_loot_write_summary(const dk_loot_pack *pack, dk_buf *out);

/* Whether the pack has an item or a named item of that name, which `exclude` therefore takes. */
bool dk_loot_has_item(const dk_loot_pack *pack, const char *name);

/* Whether it has, and marks it `once`. */
bool dk_loot_drops_once(const dk_loot_pack *pack, const char *name);

/* ---- Context: what a caller may say about a kill */

typedef enum dk_loot_variable_kind {
    DK_LOOT_FLAG,
    DK_LOOT_WORD,
    DK_LOOT_NUMBER
} dk_loot_variable_kind;

/* Every value is a whole number: 0 or 1 for a flag, and an index into `words` for a word. */
typedef struct dk_loot_variable {
    const char *name;
    dk_loot_variable_kind kind;
    int min, max;
    const char *const *words; /* Ends with NULL. NULL unless it is a DK_LOOT_WORD. */
} dk_loot_variable;

/* A value for each of a pack's variables. */
typedef struct dk_loot_context {
    const dk_loot_variable *variables;
    const int *values;
    size_t count;
} dk_loot_context;

/* The pack's defaults, changed as `given` says. An unknown name or value is DK_ERR_BAD_OPTION. */
dk_status dk_loot_resolve_context(const dk_loot_pack *pack, dk_value_list given, dk_arena *arena,
                                  dk_loot_context *out, dk_error *err);

/* Value `index` as a caller writes it: "true", "ice" or "2". A number is written in `room`. */
const char *dk_loot_context_text(const dk_loot_context *context, size_t index,
                                 char room[DK_LOOT_VALUE_TEXT]);

/* Adds `context`, unless the pack has none, to an open JSON object. */
void dk_loot_write_context(const dk_loot_context *context, dk_buf *out);

/* ---- Banners */

/* A tier's rules as the pack states them. The last tier has no rate: it takes the rest. */
typedef struct dk_loot_tier {
    const char *name, *drop;
    double chance, step; /* `step` is 0 without soft pity. */
    int soft, hard;      /* `hard` is 0 when there is none. */
    bool reset_by_better;
    const char *featured; /* Its drop, or NULL. Then: */
    double featured_chance;
    int guarantee; /* The losses in a row that make it sure, or DK_LOOT_UNSET. */
} dk_loot_tier;

typedef struct dk_loot_banner {
    const char *name;
    const char *group;         /* Banners of one group share counters. By default, its name. */
    const dk_loot_tier *tiers; /* Best first. */
    size_t tier_count;
    dk_name_list counters; /* Of its whole group. Every array of counters is in this order. */
} dk_loot_banner;

size_t dk_loot_banner_count(const dk_loot_pack *pack);
const dk_loot_banner *dk_loot_banner_at(const dk_loot_pack *pack, size_t index);

/* DK_ERR_NOT_FOUND, with the nearest name, if there is none. */
dk_status dk_loot_find_banner(const dk_loot_pack *pack, const char *name,
                              const dk_loot_banner **out, dk_error *err);

/* Adds `counters` to an open JSON object. */
void dk_loot_write_counters(const dk_loot_banner *banner, const int *counters, dk_buf *out);

/* ---- What is fought, and by whom */

typedef enum dk_loot_difficulty {
    DK_LOOT_NO_DIFFICULTY = DK_LOOT_UNSET,
    DK_LOOT_NORMAL,
    DK_LOOT_NIGHTMARE,
    DK_LOOT_HELL
} dk_loot_difficulty;

typedef enum dk_loot_rank {
    DK_LOOT_OWN_RANK = DK_LOOT_UNSET,
    DK_LOOT_REGULAR,
    DK_LOOT_MINION,
    DK_LOOT_CHAMPION,
    DK_LOOT_UNIQUE,
    DK_LOOT_SUPERUNIQUE,
    DK_LOOT_BOSS,
    DK_LOOT_QUEST
} dk_loot_rank;

/* The names of those values, each list ending with NULL. */
extern const char *const dk_loot_difficulties[], *const dk_loot_ranks[];

typedef struct dk_loot_options {
    int version;                      /* From 1, the default, to `dk_loot_versions.latest`. */
    const char *monster, *class_name; /* At most one. Neither: a monster chosen by weight. */
    int level;                        /* DK_LOOT_UNSET: the monster's or class's own. */
    int players, party, magic_find;
    int misses; /* The pity counter. DK_LOOT_UNSET turns pity off. */
    bool cap;   /* False ignores the pack's limit on items per kill. */
    /* For the full game's tables. */
    dk_loot_difficulty difficulty;
    dk_loot_rank rank;
    const char *area;

    dk_value_list context;  /* What is left out has the pack's default. */
    dk_name_list exclude;   /* Items and named items that must not drop. */
    const char *banner;     /* In place of `monster` or `class_name`. Then: */
    dk_value_list counters; /* Those left out are 0. */
} dk_loot_options;

dk_loot_options dk_loot_defaults(void);

/* ---- Kills */

typedef enum dk_loot_stat_kind { DK_LOOT_PREFIX, DK_LOOT_SUFFIX, DK_LOOT_FIXED } dk_loot_stat_kind;

/* An affix, or a stat that a base or named item always has. */
typedef struct dk_loot_modifier {
    dk_loot_stat_kind kind;
    const char *name; /* NULL for DK_LOOT_FIXED. */
    const char *stat;
    int min, max;             /* Like a rolled value, in units of ten to the -`decimals`. */
    int decimals;             /* With 1, a value of 25 is 2.5. */
    const char *const *words; /* If not NULL, a value is an index into these. */
    const char *data;         /* Of an affix, as JSON; or NULL. */
} dk_loot_modifier;

typedef struct dk_loot_stat {
    const dk_loot_modifier *modifier;
    int value;
} dk_loot_stat;

/* The value as people read it: "12", "2.5" or "fire". A number is written in `room`. */
const char *dk_loot_stat_text(const dk_loot_stat *stat, char room[DK_LOOT_VALUE_TEXT]);

typedef struct dk_loot_named {
    const char *name;
    const char *set; /* Or NULL. */
    dk_loot_picture picture;
    const char *data; /* As JSON, or NULL. */
    bool once;
} dk_loot_named;

typedef struct dk_loot_item {
    const dk_loot_base *base;
    const dk_loot_quality *quality; /* Or NULL. */
    const dk_loot_named *named;     /* NULL unless it is a unique or set item. */
    int64_t quantity;               /* 0 for a thing that does not stack. */
    int defense;                    /* If `base->has_defense`. */
    const dk_loot_stat *stats;      /* Fixed stats, then each stat of each prefix and suffix. */
    size_t stat_count;
} dk_loot_item;

typedef struct dk_loot_kill {
    int64_t index;
    const char *name;               /* Of the monster, the class or the banner. */
    const dk_loot_monster *monster; /* NULL when a class or a banner was rolled. */
    int level;
    int misses;  /* The pity counter after this kill, or DK_LOOT_UNSET. */
    bool pitied; /* A pity rule added its drop. */
    const dk_loot_item *items;
    size_t item_count;
    /* What is excluded after this kill: the options' names, then the `once` items that have
     * dropped. `names` is NULL if the options exclude nothing and the pack has no such items. */
    dk_name_list exclude;
    const dk_loot_banner *banner; /* Or NULL. Then: */
    const dk_loot_tier *tier;
    const int *counters; /* After this pull. */
    bool featured;
    dk_loot_sprites sprites; /* The pack's. */
} dk_loot_kill;

/* Kills number `first` to `first + count - 1`. Without pity, a banner or `once` items, each
 * depends only on its number and on which stream `rng` is. */
dk_status dk_loot_roll(const dk_loot_pack *pack, const dk_loot_options *options, const dk_rng *rng,
                       int64_t first, int count, dk_arena *arena, const dk_loot_kill **out,
                       dk_error *err);

/* Sets the misses, counters and exclusions of `options` to those after `kill`, so that the next
 * call goes on from there. The lists are copied to `arena`. */
dk_status dk_loot_carry(dk_loot_options *options, const dk_loot_kill *kill, dk_arena *arena,
                        dk_error *err);

/* What another generator rolls its monsters and chests with. */
typedef struct dk_loot_setup {
    const dk_loot_pack *pack;
    int version;             /* Of the loot generator. */
    dk_loot_context context; /* From dk_loot_resolve_context(); zeroed for the defaults. */
    dk_name_list exclude; /* Pass on each kill's `exclude` to keep `once` items from repeating. */
} dk_loot_setup;

/* The weight in that context of each of dk_loot_monster_at()'s monsters. They have a sum that fits.
 * `*out` is NULL if the pack gives no monster a weight. */
dk_status dk_loot_weigh_monsters(const dk_loot_setup *setup, dk_arena *arena, const uint64_t **out,
                                 dk_error *err);

/* One kill of dk_loot_monster_at(pack, index), for one player. Give each call a stream of its own,
 * from dk_rng_at(). */
dk_status dk_loot_monster_drops(const dk_loot_setup *setup, size_t index, const dk_rng *rng,
                                dk_arena *arena, dk_loot_kill *out, dk_error *err);

/* A chest's treasure: from the pack's `chest` class, or else from monsters near that level. It is
 * rolled again while empty, a bounded number of times. */
dk_status dk_loot_chest_drops(const dk_loot_setup *setup, int level, const dk_rng *rng,
                              dk_arena *arena, dk_loot_kill *out, dk_error *err);

/* The same two, at version 1. */
dk_status dk_loot_roll_monster(const dk_loot_pack *pack, size_t index, const dk_rng *rng,
                               dk_arena *arena, dk_loot_kill *out, dk_error *err);
dk_status dk_loot_roll_chest(const dk_loot_pack *pack, int level, const dk_rng *rng,
                             dk_arena *arena, dk_loot_kill *out, dk_error *err);

/* About how many picks one kill takes at most, for deciding where to run a call. */
double dk_loot_kill_cost(const dk_loot_pack *pack);

/* The same for a call of dk_loot_roll(), with what it may have to compile for its options. */
double dk_loot_roll_cost(const dk_loot_pack *pack, const dk_loot_options *options, int count);

/* "Sturdy Cap of Embers", or NULL when out of memory. */
const char *dk_loot_item_name(const dk_loot_item *item, dk_arena *arena);

/* A JSON array of items, under `key`. */
void dk_loot_write_items(const dk_loot_item *items, size_t count, dk_buf *out, const char *key);

/* One kill as a JSON object, under `key`. With `details`, each item has its `level` and `tags`. */
void dk_loot_write_kill(const dk_loot_kill *kill, bool details, dk_buf *out, const char *key);

/* Adds `pack`, `kills` and, where they apply, `misses`, `counters` and `exclude` to an open JSON
 * object. The second gives details. */
void dk_loot_write_json(const dk_loot_pack *pack, const dk_loot_kill *kills, size_t count,
                        dk_buf *out);
void dk_loot_write_detailed_json(const dk_loot_pack *pack, const dk_loot_kill *kills, size_t count,
                                 dk_buf *out);

/* The text of a round for each kill, then the misses, counters and exclusions after the last. */
void dk_loot_write_text(const dk_loot_kill *kills, size_t count, dk_buf *out);

/* ---- Odds */

typedef enum dk_loot_grouping {
    DK_LOOT_BY_BASE,
    DK_LOOT_BY_QUALITY, /* A row for each quality of each base item. */
    DK_LOOT_BY_NAME     /* A row for each unique or set item. */
} dk_loot_grouping;

/* Which drops are counted. Each name may be NULL. */
typedef struct dk_loot_filter {
    const char *item, *quality, *name;
    bool fallbacks; /* Count a failed unique or set item under the quality that it drops as. */
    dk_loot_grouping by;
} dk_loot_filter;

dk_loot_filter dk_loot_filter_defaults(void);

typedef struct dk_loot_chance {
    double chance;                   /* Of at least one in a kill. */
    double expected;                 /* The mean number of drops in a kill. */
    uint64_t numerator, denominator; /* `chance` in lowest terms; both 0 if it does not fit. */
} dk_loot_chance;

typedef struct dk_loot_row {
    const dk_loot_base *base;
    const dk_loot_quality *quality; /* NULL: any. */
    const dk_loot_named *named;     /* NULL: any. */
    dk_loot_chance odds;            /* With pity or a banner, at the given counters. */
    dk_loot_chance long_run;        /* With those, over many kills; else the same. No fraction. */
    int64_t count;                  /* Set by dk_loot_simulate(). */
} dk_loot_row;

/* The chance that a pull gives a tier, and that it gives the tier's featured drop. */
typedef struct dk_loot_tier_odds {
    double chance, long_run;
    double featured_chance, featured_long_run;
    int64_t count, featured_count; /* Set by dk_loot_simulate(). */
} dk_loot_tier_odds;

typedef struct dk_loot_odds {
    const char *pack;
    /* As asked, but with names as the pack spells them and, where one monster or class was asked
     * for, with the `class_name` and `level` that are really rolled. */
    dk_loot_options options;
    dk_loot_filter filter;
    const dk_loot_monster *monster;    /* The one asked for, or NULL. */
    int max_items;                     /* The cap in force, or 0. */
    bool has_pity;                     /* A pity rule applies. Then: */
    double pity_chance, pity_long_run; /* That a kill resets the counter. */
    dk_loot_row *rows;                 /* What can drop, best chance first. */
    size_t row_count;
    int64_t kills;                /* Set by dk_loot_simulate(). */
    dk_loot_context context;      /* The one in force, defaults included. */
    const dk_loot_banner *banner; /* The one asked for, or NULL. Then: */
    const int *counters;
    dk_loot_tier_odds *tiers; /* One for each of its tiers. */
    bool weighted;            /* The pack's monsters are not all equally likely. */
} dk_loot_odds;

dk_status dk_loot_compute_odds(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_odds *out,
                               dk_error *err);

/* The odds, with counts from the very kills 0 to `kills - 1` that dk_loot_roll() gives. As
 * `once` items drop the odds change, and each row's `long_run` is then its mean over those kills.
 */
dk_status dk_loot_simulate(const dk_loot_pack *pack, const dk_loot_options *options,
                           const dk_loot_filter *filter, const dk_rng *rng, int64_t kills,
                           dk_arena *arena, dk_loot_odds *out, dk_error *err);

typedef struct dk_loot_source {
    const dk_loot_monster *monster;
    const char *class_name;
    int level;
    dk_loot_difficulty difficulty; /* These three are set for the full game's tables. */
    dk_loot_rank rank;
    const char *area;
    dk_loot_chance odds;
} dk_loot_source;

typedef struct dk_loot_banner_source {
    const dk_loot_banner *banner;
    dk_loot_chance odds, long_run; /* Of the next pull, and over many. */
} dk_loot_banner_source;

typedef struct dk_loot_sources {
    const char *pack;
    dk_loot_filter filter;   /* With names as the pack spells them. */
    dk_loot_source *sources; /* Best chance first. */
    size_t count;
    dk_loot_context context;
    dk_loot_banner_source *banners; /* Best in the long run first. NULL if the pack has none. */
    size_t banner_count;
} dk_loot_sources;

/* The monsters and banners that give what `filter` names. `options` names no monster or class. If
 * it names a banner, only that is looked at, at its counters; otherwise all counters are 0. */
dk_status dk_loot_find_sources(const dk_loot_pack *pack, const dk_loot_options *options,
                               const dk_loot_filter *filter, dk_arena *arena, dk_loot_sources *out,
                               dk_error *err);

/* How many kills it takes to get `copies` of a thing. */
typedef struct dk_loot_forecast {
    dk_loot_odds asked; /* What is rolled and counted, as the odds give it, but with no chances. */
    int copies;
    double mean; /* Infinity if they may never come. */
    /* The kills by which one has them half, 90%, 99% and all of the time; 0 where no number does.
     */
    int64_t median, p90, p99, sure;
    const double *within; /* [i] is the chance of having them by kill i + 1. */
    size_t kills;         /* How many of those there are. */
} dk_loot_forecast;

/* `filter` names an item or a named item. Pity, counters and `once` items are followed from kill to
 * kill, and nothing is sampled. */
dk_status dk_loot_compute_forecast(const dk_loot_pack *pack, const dk_loot_options *options,
                                   const dk_loot_filter *filter, int copies, int kills,
                                   dk_arena *arena, dk_loot_forecast *out, dk_error *err);

/* Each adds its members to an open JSON object. */
void dk_loot_write_forecast(const dk_loot_forecast *forecast, dk_buf *out);
void dk_loot_write_odds(const dk_loot_odds *odds, dk_buf *out);
void dk_loot_write_simulation(const dk_loot_odds *odds, dk_buf *out);
void dk_loot_write_sources(const dk_loot_sources *sources, dk_buf *out);

/* The same as tables for a terminal. */
void dk_loot_write_odds_text(const dk_loot_odds *odds, dk_buf *out);
void dk_loot_write_sources_text(const dk_loot_sources *sources, dk_buf *out);
void dk_loot_write_forecast_text(const dk_loot_forecast *forecast, dk_buf *out);

#ifdef __cplusplus
}
#endif

#endif
