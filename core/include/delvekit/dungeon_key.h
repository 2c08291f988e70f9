/* A dungeon's key: all that a game master needs to run it, as plain text. It is made from the
 * dungeon, a prose pack and the kit's descriptions. See docs/keyed-dungeons.md. */
#ifndef DELVEKIT_DUNGEON_KEY_H
#define DELVEKIT_DUNGEON_KEY_H

#include "delvekit/adventure.h"

#ifdef __cplusplus
extern "C" {
#endif

enum { DK_MAX_RUMOURS = 8, DK_WANDERING_ROLLS = 6 };

typedef enum dk_key_topic {
    DK_KEY_EXITS,
    DK_KEY_MONSTERS,
    DK_KEY_PEOPLE,
    DK_KEY_TRAPS,
    DK_KEY_CONTENTS, /* Furniture that the passage does not mention, and markers. */
    DK_KEY_TREASURE,
    DK_KEY_KEYS,
    DK_KEY_SECRETS,
    DK_KEY_STORY,
    DK_KEY_TOPIC_COUNT
} dk_key_topic;

extern const char *const dk_key_topic_names[DK_KEY_TOPIC_COUNT]; /* Such as "Exits". */

/* One fact for the game master. Here and below, a text speaks of a room as "room 7". */
typedef struct dk_key_note {
    dk_key_topic topic;
    const char *subject, *text; /* Such as "North" and "door to room 3."; `text` may be empty. */
    const dk_entity *monster;   /* One of those that it is about, or NULL. */
} dk_key_note;

/* A room on one floor. A room of several floors has an entry on each. */
typedef struct dk_key_entry {
    int room, z;
    const char *facts;        /* Its size and light. */
    const char *passage;      /* To read aloud. */
    const dk_key_note *notes; /* In the order of their topics. */
    size_t note_count;
} dk_key_entry;

typedef struct dk_rumour {
    const char *text;
    const char *truth; /* NULL for players. */
    bool for_players;  /* These come first, and give no secret away. */
} dk_rumour;

typedef struct dk_key_lock {
    const char *name, *doors, *key; /* "Iron", "between room 2 and room 3", "room 9". */
} dk_key_lock;

typedef struct dk_dungeon_key {
    /* The view that it is for, with a title, and a name and description for each room. */
    const dk_dungeon *dungeon;
    const char *hook;
    dk_rumour rumours[DK_MAX_RUMOURS];
    size_t rumour_count;

    /* Players get none of the rest. */
    const char *history, *summary;
    const dk_key_lock *locks;
    const dk_key_entry *entries; /* By floor, and then by room. */
    size_t lock_count, entry_count;
    const char *const *wandering; /* DK_WANDERING_ROLLS for each floor in turn. */
} dk_dungeon_key;

typedef struct dk_dungeon_key_options {
    const dk_prose *prose; /* Required. */
    bool for_players;
    /* The dungeon's own, or NULL. With them, a floor that has few kinds of monster gets others from
     * the loot pack to wander it. */
    const dk_dungeon_options *made_with;
} dk_dungeon_key_options;

/* Give these the full dungeon, and the RNG that it was made with. A title that the dungeon has is
 * kept. The result lives as long as `arena`, the dungeon and the packs. DK_ERR_IMPOSSIBLE if the
 * prose pack has no text for keyed dungeons. */
dk_status dk_dungeon_key_make(const dk_dungeon *dungeon, const dk_dungeon_key_options *options,
                              const dk_rng *rng, dk_arena *arena, dk_dungeon_key *out,
                              dk_error *err);

/* Only the title that the key would have, which is much quicker. */
dk_status dk_dungeon_key_title(const dk_dungeon *dungeon, const dk_prose *prose, const dk_rng *rng,
                               dk_arena *arena, const char **out, dk_error *err);

#ifdef __cplusplus
}
#endif

#endif
