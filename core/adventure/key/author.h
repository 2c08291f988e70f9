/* What the parts of a dungeon's key share while it is written. When memory runs out, functions here
 * give empty texts and set `failed`, which is checked once, at the end. */
#ifndef ADVENTURE_KEY_AUTHOR_H
#define ADVENTURE_KEY_AUTHOR_H

#include "adventure/prose/prose.h"
#include "delvekit/dungeon_key.h"
#include "delvekit/hash_table.h"

/* A way out of a room, as it looks from inside. */
typedef struct key_exit {
    int room, z;
    int direction; /* A point of the compass, clockwise from 0 at north; or KEY_UP or KEY_DOWN. */
    const dk_door *door; /* Or NULL. */
    int to;              /* The room beyond. */
    size_t order;        /* Breaks ties in sorting. */
} key_exit;
enum { KEY_COMPASS_POINTS = 8, KEY_UP = KEY_COMPASS_POINTS, KEY_DOWN };

static inline bool key_faces_north_or_south(const key_exit *way) {
    return way->direction % (KEY_COMPASS_POINTS / 2) == 0;
}

/* One room on one floor, and what is there. */
typedef struct key_place {
    int room, z;
    const dk_entity *const *things; /* By kind, then by name. */
    const key_exit *exits;
    size_t thing_count, exit_count;
    const char *description; /* What stays as it is: the walls and the furniture. */
    bool described_by_kit;
} key_place;

typedef struct key_author {
    const dk_dungeon *dungeon; /* The full view. */
    const dk_prose *prose;
    const dk_dungeon_options *made_with; /* Or NULL. */
    bool for_players;
    dk_arena *arena;
    dk_rng rng;
    bool failed;
    dk_dungeon_key *key;

    unsigned *uses;     /* Of each entry of the prose. */
    dk_hash_table said; /* The hash of each text so far, and the room that it was said of. */
    const char *slots[SLOT_COUNT];
    const dk_node *story;
    const char *title;
    const char *namesake; /* The story's subject. */
    const dk_entity *boss, *way_out;

    dk_room *rooms;    /* A copy of the dungeon's, to be named and described. */
    key_place *places; /* By room, then by floor. */
    size_t place_count;
    size_t *first_place;          /* Of each room. */
    const dk_entity *const *keys; /* Every key that lies in the dungeon. */
    size_t key_count;

    dk_key_note *notes;
    size_t note_count, note_capacity;
} key_author;

/* ---- sentences.c */

void *dk_key_new(key_author *author, size_t count, size_t size);
#define KEY_NEW(author, type, count) ((type *)dk_key_new(author, count, sizeof(type)))

const char *dk_key_text(key_author *author, dk_buf *text);
const char *dk_key_printf(key_author *author, const char *format, ...) DK_PRINTF(2, 3);

/* The keys of the lists to draw from, best first. A key that is NULL is passed over. */
typedef struct key_lists {
    const char *keys[4];
} key_lists;

/* The least used entry of those lists, from the first list that has one. If the section has none of
 * them, an entry of "any"; and if it lacks that too, NULL. */
const dk_node *dk_key_pick(key_author *author, prose_section section, key_lists lists);

const char *dk_key_fill(key_author *author, const dk_node *entry, const char *field,
                        const char *subject);

/* Whether nothing has had this text yet. If something has, gives its room in `*room`; if not,
 * remembers that the room in `*room` now has. */
bool dk_key_is_new(key_author *author, const char *text, int *room);

/* A sentence about the subject: a new one, unless several tries find none. */
const char *dk_key_say(key_author *author, prose_section section, key_lists lists,
                       const char *subject);

/* A sentence that can be done without: "" in place of one that has been said. */
const char *dk_key_say_once(key_author *author, prose_section section, key_lists lists);

/* Adds a sentence to a paragraph. */
void dk_key_append(dk_buf *paragraph, const char *sentence);

/* ---- nouns.c */

/* "a barrel", "three Grey Wolves", "two heaps of rubble". */
const char *dk_key_counted(key_author *author, const char *noun, size_t count);
const char *dk_key_plural(key_author *author, const char *noun);

/* "the Old Oak King", whether or not the name has a "The" of its own. */
const char *dk_key_definite(key_author *author, const char *name);

/* With a capital at its start, or at the start of each word that a title would give one. */
const char *dk_key_capitalised(key_author *author, const char *text);
const char *dk_key_title_case(key_author *author, const char *text);

/* What goes before item `i` of `count`, in a list such as "a, b and c". */
static inline const char *key_list_separator(size_t i, size_t count) {
    return !i ? "" : i + 1 < count ? ", " : " and ";
}

/* ---- places.c */

/* Fills `places` and `keys`. */
void dk_key_survey(key_author *author);

/* Things of one kind and name, side by side in a place's `things`. */
typedef struct key_group {
    const dk_entity *const *things;
    size_t count;
} key_group;

/* Start with `{0}`. Moves to the place's next group of that kind, or gives false. The boss is a
 * group of its own, and the first. */
bool dk_key_next_group(const key_author *author, const key_place *place, dk_entity_kind kind,
                       key_group *group);

/* How many a visitor would count. Furniture that spreads, as a pool does, is one where it touches.
 */
size_t dk_key_group_count(key_author *author, key_group group);

bool dk_key_has_tag(const dk_room *room, const char *tag);

static inline bool key_is_natural(const dk_dungeon *dungeon) {
    return dk_dungeon_style_traits(dungeon->style)->walls == DK_WALLS_NATURAL;
}

/* Whether a door opens on a corridor, with another door at its far end. If not, it stands between
 * its two rooms, and is the way out of both. */
static inline bool key_has_corridors(const dk_dungeon *dungeon) {
    return !key_is_natural(dungeon) && !dk_dungeon_style_traits(dungeon->style)->needs_kit;
}

static inline const char *key_door_noun(const dk_dungeon *dungeon) {
    return key_is_natural(dungeon) ? "gate" : "door";
}

/* The key of the lists that suit the dungeon as a whole. */
static inline const char *key_setting(const dk_dungeon *dungeon) {
    return key_is_natural(dungeon) ? "cave" : "masonry";
}

static inline const char *key_monster_type(const dk_entity *monster) {
    return monster->monster ? monster->monster->type : NULL;
}

/* ---- The parts of the key, a file each */

void dk_key_write_rumours(key_author *author);

/* Names each room, and gives each place its description. */
void dk_key_describe_rooms(key_author *author);

/* The place's description, and then whoever is there. */
const char *dk_key_passage(key_author *author, const key_place *place);
const char *dk_key_facts(key_author *author, const key_place *place);

void dk_key_add_note(key_author *author, dk_key_note note);
void dk_key_note_contents(key_author *author, const key_place *place);
void dk_key_note_exits(key_author *author, const key_place *place);
void dk_key_note_keys_and_secrets(key_author *author, const key_place *place);
void dk_key_write_locks(key_author *author);
void dk_key_write_wandering(key_author *author);

#endif
