/* One seed, one whole adventure: a town, a road, a dungeon and its loot, told as a text adventure
 * that no order of play can make unwinnable. See docs/generated-adventures.md. */
#ifndef DELVEKIT_ADVENTURE_H
#define DELVEKIT_ADVENTURE_H

#include "delvekit/dungeon.h"
#include "delvekit/world.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    DK_MIN_ADVENTURE_ROOMS = 2,
    DK_MAX_ADVENTURE_ROOMS = 100,
    DK_MAX_ADVENTURE_LOCKS = 16,
    DK_MAX_ADVENTURE_PLAYERS = 6,
    DK_MAX_PROSE_TEXT_BYTES = 600,
    DK_MAX_PROSE_ENTRIES = 200, /* In one list. */
    DK_MAX_PROSE_KEYS = 2000    /* In one section. */
};

#define DK_PROSE_FILE "prose.json"

/* The sentences that adventures, or keyed dungeons, are told in. */
typedef struct dk_prose dk_prose;

/* Reads the folder's prose.json, and reports every fault in it. The pack lives in `arena`. */
dk_status dk_prose_load(const dk_folder *folder, dk_arena *arena, dk_report *report,
                        const dk_prose **out);

/* Adds `quests`, `entries`, `versions` and any `keyed` to a JSON object that is already open. */
void dk_prose_describe(const dk_prose *prose, dk_buf *out);

typedef struct dk_adventure_options {
    int version; /* Of the algorithm: with the seed and the options, it fixes the result. */
    dk_world_preset preset;
    int rooms; /* Exactly, caps aside. */
    int locks; /* Exactly, or DK_AUTO. */

    /* All three are required. */
    const dk_kit *kit;
    const dk_loot_pack *loot;
    const dk_prose *prose;

    /* As for a dungeon. */
    dk_monster_options monster;
    dk_value_list context;

    int players; /* From version 2: how many the tasks are shared among. 0 means 1. */
} dk_adventure_options;

dk_adventure_options dk_adventure_defaults(void);

typedef struct dk_adventure {
    int version;
    dk_journey journey;
    const dk_dungeon *dungeon;
    const char *const *room_names; /* The location that each of the dungeon's rooms became. */
    dk_file entities, actions;     /* For dk_stag_load(). Each has a NUL after it. */
    const char *goal;              /* The location where the story ends. */
    const char *const *walkthrough;
    size_t walkthrough_count;
} dk_adventure;

/* The result lives as long as `arena` and the packs. The map and the dungeon are the ones that
 * their own generators give for `rng`. DK_ERR_IMPOSSIBLE if the rooms or locks cannot be met, and
 * DK_ERR_LIMIT if the packs make the game too large to load. */
dk_status dk_adventure_generate(const dk_adventure_options *options, const dk_rng *rng,
                                dk_arena *arena, dk_adventure *out, dk_error *err);

/* Adds the adventure's members to a JSON object that is already open. */
void dk_adventure_write_json(const dk_adventure *adventure, dk_buf *out);

#ifdef __cplusplus
}
#endif

#endif
