/* Small packs and shorthands for the loot tests. JSON is written with ' for ". */
#ifndef TESTS_LOOT_FIXTURES_H
#define TESTS_LOOT_FIXTURES_H

#include "delvekit/loot.h"
#include "support/support.h"

/* The first uses every feature of loot.json but those of the second: context, banners and the like.
 */
extern const char loot_showcase[];
#define LOOT_OUTPOST "tests/catalog/packs/0.2.0/loot/outpost"

#define LOOT_VALUES(...)                                                                           \
    ((dk_value_list){(const dk_named_value[]){__VA_ARGS__},                                        \
                     sizeof((const dk_named_value[]){__VA_ARGS__}) / sizeof(dk_named_value)})
#define LOOT_NAMES(...)                                                                            \
    ((dk_name_list){(const char *const[]){__VA_ARGS__},                                            \
                    sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *)})

/* Files of the classic format and of the full game's. */
dk_folder loot_classic_folder(dk_arena *arena);
dk_folder loot_full_folder(dk_arena *arena);

dk_folder loot_json_folder(dk_arena *arena, const char *json);

/* The folder with one more file, or with new contents for one that it has. */
dk_folder loot_with_file(dk_arena *arena, dk_folder folder, const char *name, const char *text);

/* These fail the test, showing the problems, unless the pack loads. */
const dk_loot_pack *loot_load(dk_arena *arena, dk_folder folder);
const dk_loot_pack *loot_load_json(dk_arena *arena, const char *json);

dk_report loot_check(dk_arena *arena, dk_folder folder);

dk_loot_odds loot_odds(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                       dk_loot_filter filter);
const dk_loot_kill *loot_kills(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                               int64_t first, int count);

/* The `kills` of the reply's JSON. */
const char *loot_kills_text(dk_arena *arena, const dk_loot_kill *kills, size_t count);

dk_loot_forecast loot_forecast(dk_arena *arena, const dk_loot_pack *pack, dk_loot_options options,
                               const char *item, int copies);

/* The public functions that take a version. */
typedef enum loot_call {
    CALL_ROLL,
    CALL_MONSTER_DROPS,
    CALL_CHEST_DROPS,
    CALL_ODDS,
    CALL_SIMULATE,
    CALL_SOURCES,
    LOOT_CALLS
} loot_call;

/* Calls one of them on `loot_showcase`, with pity on where it can be. */
dk_status loot_call_at_version(dk_arena *arena, loot_call call, int version, dk_error *err);

/* The first row of that base item. */
const dk_loot_row *loot_row(const dk_loot_odds *odds, const char *base);

void assert_fraction(const dk_loot_chance *odds, const char *fraction);
void assert_near(double actual, double expected, double tolerance);

/* Whether chi-square tests accept `odds` as those of the kills that `pack` rolls. */
bool loot_rolls_fit(const dk_loot_pack *pack, dk_loot_options options, const dk_loot_odds *odds,
                    int kills);

#endif
