/* A story is a game while it is being generated: its entities, actions and paths.
 *
 * No order of play can make it unwinnable, because every part keeps three rules:
 *  - No action closes a path, and each location has a permanent path back to its parent. So the
 * town can always be reached, and so can anything that was dropped, or lost by dying.
 *  - Whatever an action uses up is needed by no other action, unless that one has the same results.
 *  - An action that brings things into play uses up one of its subjects, so it happens only once.
 *
 * A failure is remembered in `status`, as a dk_buf does. Whatever could not be made is replaced by
 * a dummy, so that callers need not check each step. */
#ifndef ADVENTURE_STORY_H
#define ADVENTURE_STORY_H

#include "adventure/prose/prose.h"
#include "delvekit/hash_table.h"

typedef struct adv_entity adv_entity;
typedef struct adv_action adv_action;

typedef enum adv_kind { ADV_LOCATION, ADV_ARTEFACT, ADV_FURNITURE, ADV_CHARACTER } adv_kind;

typedef enum adv_verb {
    ADV_TALK,
    ADV_GIVE,
    ADV_SEARCH,
    ADV_OPEN,
    ADV_CLEAR,
    ADV_LIGHT,
    ADV_UNLOCK,
    ADV_ATTACK,
    ADV_BRAWL,
    ADV_CROSS,
    ADV_DISARM,
    ADV_EAT,
    ADV_DRINK,
    /* From version 2. */
    ADV_READ,
    ADV_SHOW,
    ADV_PULL,
    ADV_PUSH,
    ADV_TURN,
    ADV_RING,
    ADV_CUT,
    ADV_BURN,
    ADV_DIG,
    ADV_CLIMB,
    ADV_TIE,
    ADV_POUR,
    ADV_PLAY,
    ADV_BREAK,
    ADV_PRISE,
    ADV_OIL,
    ADV_FISH,
    ADV_COVER,
    ADV_COMBINE,
    ADV_PLACE,
    ADV_SWAP,
    ADV_SHAKE,
    ADV_LIFT,
    ADV_DODGE,
    ADV_PARRY,
    ADV_STUDY,
    ADV_FORCE,
    ADV_FINISH,
    ADV_FEED,
    ADV_STEAL,
    ADV_ACCUSE,
    ADV_VERB_COUNT
} adv_verb;

/* Each list ends with NULL, and its first is the one that the walkthrough uses. */
enum { ADV_MAX_TRIGGERS = 8 };
extern const char *const dk_adv_triggers[ADV_VERB_COUNT][ADV_MAX_TRIGGERS + 1];

/* The eight points run clockwise. */
enum { ADV_NORTH, ADV_POINTS = 8, ADV_UP = ADV_POINTS, ADV_DOWN, ADV_IN, ADV_OUT, ADV_DIRECTIONS };

typedef struct adv_list {
    adv_entity **items;
    size_t count, capacity;
} adv_list;

/* A list, not to be added to, of the one entity in a variable. */
#define ADV_ONLY(variable) (&(const adv_list){.items = &(variable), .count = 1})

struct adv_entity {
    adv_kind kind;
    const char *name, *text;
    adv_entity *parent; /* A thing's location, or the location one step nearer the town. */
    adv_action *source; /* The action that brings it there or opens that step, or NULL. */
    adv_list exits;     /* The paths that are open from the beginning. */
    bool is_held;       /* In the walkthrough. */
    int number;         /* Its index among the story's entities. */
    adv_entity *neighbours[ADV_DIRECTIONS]; /* Of a location, where its paths have directions. */
};

struct adv_action {
    adv_verb verb;
    adv_list subjects, consumed, produced;
    int health;
    const char *narration;
    adv_entity *site;          /* Where it is done, or NULL for anywhere. */
    const char *extra_trigger; /* Besides the verb's, or NULL. */
    adv_action *clue;          /* What a player would do first, to know of this one; or NULL. */
    bool is_needed;            /* By the walkthrough. */
    adv_action *next;
    bool is_done; /* In the walkthrough. */
};

typedef struct adv_story {
    const dk_prose *prose;
    dk_arena *arena;
    dk_rng rng;
    dk_status status;

    adv_list entities; /* The first is the town. */
    adv_action *actions, *last_action;
    size_t action_count;
    const char **walkthrough;
    size_t walkthrough_count, walkthrough_capacity;

    dk_hash_table names;           /* Those that are taken. */
    uint64_t name_seed;            /* For hashing them. */
    unsigned *uses;                /* By entry of the prose: how often it has been picked. */
    const char *slots[SLOT_COUNT]; /* What placeholders are filled with. */

    adv_entity dummy_entity;
    adv_action dummy_action;
} adv_story;

/* names.c */

/* Takes the first name that is free among the words of `candidates`, and then among those that can
 * be made of `title`. Either may be NULL. */
const char *dk_adv_claim_name(adv_story *story, adv_kind kind, const char *candidates,
                              const char *title);

/* Keeps a word from becoming a name. */
void dk_adv_reserve_word(adv_story *story, const char *word);

/* story.c */

void dk_adv_append(adv_story *story, adv_list *list, adv_entity *entity);
bool dk_adv_has(const adv_list *list, const adv_entity *entity);

/* A new entity with no text yet, named by dk_adv_claim_name(). */
adv_entity *dk_adv_entity(adv_story *story, adv_kind kind, adv_entity *parent,
                          const char *candidates, const char *title);

/* A new action with one subject, done where that subject is. */
adv_action *dk_adv_action(adv_story *story, adv_verb verb, adv_entity *subject);

/* The same, for an action that uses its subject up. */
adv_action *dk_adv_consuming_action(adv_story *story, adv_verb verb, adv_entity *subject);

/* Has the action bring a thing into play, or open a path. */
void dk_adv_produce(adv_story *story, adv_action *action, adv_entity *entity);

void dk_adv_path(adv_story *story, adv_entity *from, adv_entity *to);

/* The text in `buf`, or "" after noting that it failed. */
const char *dk_adv_buf_text(adv_story *story, dk_buf *buf);

/* These two add a command to the walkthrough. */
void dk_adv_record(adv_story *story, dk_buf *command);
void dk_adv_record_verb(adv_story *story, const char *verb, const adv_entity *target);

/* text.c */

/* The entry used least so far, from the lists of `keys` (NULL, or ending with NULL) and "any". The
 * earliest list wins a tie. NULL only in a PROSE_SPARSE section. */
const dk_node *dk_adv_pick(adv_story *story, prose_section section, const char *const *keys);
const dk_node *dk_adv_pick_for(adv_story *story, prose_section section, const char *key);

/* The same, but NULL rather than an entry that has been used. */
const dk_node *dk_adv_pick_unused(adv_story *story, prose_section section, const char *key);

/* "the cap, the gold and the sword" */
const char *dk_adv_list_names(adv_story *story, const adv_list *things);

/* Adds a sentence to `*text`. */
void dk_adv_extend_text(adv_story *story, const char **text, const char *sentence);

/* An entry's text, with its placeholders filled. `subject` may be NULL where the section has none.
 */
const char *dk_adv_render(adv_story *story, const dk_node *entry, const char *field,
                          const char *subject);

/* Adds a sentence from the section to `*text`. `things` fills the slot of that name. */
void dk_adv_add_sentence(adv_story *story, const char **text, prose_section section,
                         const char *subject, const adv_list *things);

/* Has the action produce `things`, if there are any, and say so with a sentence from `section`. */
void dk_adv_produce_and_say(adv_story *story, adv_action *action, prose_section section,
                            const adv_list *things);

/* A new entity, named and described by the entry. `title` is its subject, or NULL. */
adv_entity *dk_adv_entity_from(adv_story *story, adv_kind kind, adv_entity *parent,
                               const dk_node *entry, const char *title);

/* loot.c */

/* Makes an artefact at `place` of each item, and gives the list. */
adv_list dk_adv_add_loot(adv_story *story, adv_entity *place, const dk_loot_item *items,
                         size_t count);

/* files.c */

void dk_adv_write_entities(const adv_story *story, dk_buf *out);
void dk_adv_write_actions(const adv_story *story, const char *goal, dk_buf *out);

#endif
