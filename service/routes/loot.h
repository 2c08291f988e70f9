/* What the loot routes and `delvekit fight` share: their arguments, and the rows that fill them. */
#ifndef SERVICE_ROUTES_LOOT_H
#define SERVICE_ROUTES_LOOT_H

#include "call/call.h"
#include "delvekit/loot.h"

typedef struct dk_loot_args {
    const dk_pack *pack;
    dk_loot_options options;
    dk_loot_filter filter;
    int64_t first, kills;
    int count, limit, copies, forecast_kills;
    unsigned include;
    int format; /* An index into the route's own list, where JSON is first. */
} dk_loot_args;

void dk_loot_args_defaults(void *args);

extern const dk_route dk_loot_odds_route, dk_loot_simulate_route, dk_loot_sources_route,
    dk_loot_forecast_route;

#define DK_LOOT_PARAM(param_name, field, param_type, ...)                                          \
    {                                                                                              \
        .name = (param_name), .offset = offsetof(dk_loot_args, field), .type = (param_type),       \
        __VA_ARGS__                                                                                \
    }

#define DK_LOOT_CONDITION_PARAMS                                                                   \
    DK_LOOT_PARAM("pack", pack, DK_PARAM_PACK, .kind = &dk_loot_kind, .help = "The loot pack."),   \
        DK_LOOT_PARAM(                                                                             \
            "misses", options.misses, DK_PARAM_INT, .max = DK_MAX_LOOT_MISSES, .no_default = true, \
            .help = "Your pity counter: the kills since the last hit. Left out, pity is off."),    \
        DK_LOOT_FIGHT_PARAMS

/* Who fights, and where. */
#define DK_LOOT_FIGHT_PARAMS                                                                       \
    DK_LOOT_PARAM("level", options.level, DK_PARAM_INT, .max = DK_MAX_LOOT_LEVEL,                  \
                  .no_default = true,                                                              \
                  .help = "The monster level. Left out, it is the monster's or the class's own."), \
        DK_LOOT_PARAM(                                                                             \
            "players", options.players, DK_PARAM_INT, .min = 1, .max = DK_MAX_LOOT_PLAYERS,        \
            .help = "The players in the game. With more of them, fewer picks are empty."),         \
        DK_LOOT_PARAM("party", options.party, DK_PARAM_INT, .min = 1, .max = DK_MAX_LOOT_PLAYERS,  \
                      .help =                                                                      \
                          "How many of the players are with the killer, the killer included."),    \
        DK_LOOT_PARAM("magic_find", options.magic_find, DK_PARAM_INT,                              \
                      .max = DK_MAX_LOOT_MAGIC_FIND,                                               \
                      .help = "The killer's magic find, in percent. It improves qualities."),      \
        DK_LOOT_PARAM("context", options.context, DK_PARAM_VALUES, .no_default = true,             \
                      .help = "What the pack's conditions may ask about the kill, such as "        \
                              "biome:ice,looting:2. What is left out has the pack's default."),    \
        DK_LOOT_PARAM("exclude", options.exclude, DK_PARAM_NAMES, .max = DK_MAX_LOOT_EXCLUDE,      \
                      .no_default = true,                                                          \
                      .help = "Items and named items that must not drop, such as those that the "  \
                              "player has already."),                                              \
        DK_LOOT_PARAM("cap", options.cap, DK_PARAM_BOOL,                                           \
                      .help = "Whether the pack's limit on items per kill applies."),              \
        DK_LOOT_PARAM("difficulty", options.difficulty, DK_PARAM_CHOICE,                           \
                      .choices = dk_loot_difficulties, .no_default = true,                         \
                      .help = "For the full game's tables. Left out, it is normal, and sources "   \
                              "cover all three."),                                                 \
        DK_LOOT_PARAM("rank", options.rank, DK_PARAM_CHOICE, .choices = dk_loot_ranks,             \
                      .no_default = true,                                                          \
                      .help = "For the full game's tables. Left out, a monster is regular, "       \
                              "unless it is a boss or a superunique."),                            \
        DK_LOOT_PARAM(                                                                             \
            "area", options.area, DK_PARAM_TEXT, .no_default = true,                               \
            .help = "For the full game's tables: the area, which sets the level in nightmare and " \
                    "hell. Left out, it is the first in which the monster spawns.")

/* What is fought. */
#define DK_LOOT_TARGET_PARAMS                                                                      \
    DK_LOOT_PARAM(                                                                                 \
        "monster", options.monster, DK_PARAM_TEXT, .no_default = true,                             \
        .help = "The monster that is slain. Left out, one is chosen for each kill, by weight."),   \
        DK_LOOT_PARAM("class", options.class_name, DK_PARAM_TEXT, .no_default = true,              \
                      .help = "A treasure class to roll, in place of a monster."),                 \
        DK_LOOT_PARAM("banner", options.banner, DK_PARAM_TEXT, .no_default = true,                 \
                      .help = "A banner to pull from, in place of a monster.")

#define DK_LOOT_MONSTER_PARAMS DK_LOOT_TARGET_PARAMS, DK_LOOT_COUNTERS_PARAM

#define DK_LOOT_COUNTERS_PARAM                                                                     \
    DK_LOOT_PARAM("counters", options.counters, DK_PARAM_VALUES, .no_default = true,               \
                  .help = "Your counters for the banner, such as five:71,four:8,five.lost:1. "     \
                          "Those left out are 0.")

/* All but the pack and the counters, which a ledger supplies itself. */
#define DK_LOOT_SELECTOR_PARAMS DK_LOOT_TARGET_PARAMS, DK_LOOT_FIGHT_PARAMS

/* Which drops are counted. */
#define DK_LOOT_FILTER_PARAMS                                                                      \
    DK_LOOT_PARAM("item", filter.item, DK_PARAM_TEXT, .no_default = true,                          \
                  .help = "Count only this base item, by name or code."),                          \
        DK_LOOT_PARAM("quality", filter.quality, DK_PARAM_TEXT, .no_default = true,                \
                      .help = "Count only items of this quality."),                                \
        DK_LOOT_PARAM("name", filter.name, DK_PARAM_TEXT, .no_default = true,                      \
                      .help = "Count only this unique or set item."),                              \
        DK_LOOT_PARAM(                                                                             \
            "fallbacks", filter.fallbacks, DK_PARAM_BOOL,                                          \
            .help =                                                                                \
                "Whether a failed unique or set item counts under the quality that it drops as.")

#endif
