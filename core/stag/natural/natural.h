/* The natural reading: commands as people type them.
 *
 * The strict reading goes first, and what it can carry out stands, so the game's own triggers and
 * names outrank everything here. read.c lists the few corrections. Only a command that it refuses
 * is parsed as a clause: a verb, and nouns that are matched against what is in sight. */
#ifndef STAG_NATURAL_H
#define STAG_NATURAL_H

#include "stag/natural/keywords.h"
#include "stag/play/interpreter.h"

enum {
    STAG_MAX_CLAUSE_WORDS = 32, /* A longer command has only the strict reading, or is speech. */
    STAG_MAX_IN_SIGHT = 512     /* With more in sight, things go only by their whole names. */
};

/* What a command was understood as. */
typedef struct stag_intent {
    dk_stag_reason reason;
    stag_verb verb; /* STAG_NO_VERB if none was typed or understood. */
    int action;     /* For STAG_ACT. */
    int target; /* The one target, if `several` is NULL. Of an action, a thing that was named. */
    const int *several;
    size_t count; /* Of targets. */
    int player;
    const char *text;
    bool is_question;     /* The next command may be the answer. */
    const char *recalled; /* What `again` or an answer goes back to, if not the command as typed. */
} stag_intent;

static inline stag_intent stag_intent_of(dk_stag_reason reason, stag_verb verb, int target) {
    return (stag_intent){.reason = reason,
                         .verb = verb,
                         .action = STAG_NONE,
                         .target = target,
                         .count = target != STAG_NONE,
                         .player = STAG_NONE};
}

/* One player's command, being read. A refusal's text goes to `out`, in whose arena the intent's
 * lists and texts live. Running out of memory marks `out` as failed. */
typedef struct stag_reader {
    const stag_view *view;
    const dk_stag_rules *rules;
    const stag_context *context;
    stag_scan *scan;
    dk_buf *out;
} stag_reader;

/* read.c and dialogue.c. The first two read the command that has been scanned. */

stag_intent dk_stag_read_strictly(const stag_reader *r);

/* What is left for dialogue.c to settle. */
typedef struct stag_loose_ends {
    bool asks_again;
    bool may_be_answer; /* It is one word or has no verb, and every word means something. */
} stag_loose_ends;

stag_intent dk_stag_read_naturally(const stag_reader *r, stag_loose_ends *ends);

/* The natural reading, with `again` and answers to questions. May scan other text. */
stag_intent dk_stag_read_in_context(const stag_reader *r);

/* Updates a player's context after a command. Says whether there is a change worth storing. */
bool dk_stag_remember(const stag_view *view, const stag_intent *intent, const dk_stag_input *input,
                      stag_context *context);

/* clause.c and nouns.c */

/* A noun's part in its clause. */
typedef enum stag_case {
    STAG_OBJECT,
    STAG_INDIRECT, /* After a preposition. */
    STAG_SOURCE,
    STAG_TOPIC,
    STAG_EXCEPTED
} stag_case;

typedef struct stag_noun {
    stag_case part;
    int entity; /* If it is a whole name or a pronoun. Otherwise STAG_NONE, and see `fits`. */
    size_t first, last; /* Its words. */
    bool is_unknown;    /* It fits nothing. */
    bool has_misfit;    /* Though some of its words do. */
    bool is_pronoun;
    bool is_tool;  /* It follows `with`, or is X in `use X to open Y`. */
    bool runs_on;  /* Nothing but fillers parts it from the noun before. */
    uint8_t *fits; /* A stag_fit for each entity in sight. */
} stag_noun;

/* The words from `first` to `last`; none if `first` is the greater. */
typedef struct stag_span {
    size_t first, last;
} stag_span;

#define STAG_NO_SPAN ((stag_span){1, 0})

typedef struct stag_clause {
    const stag_reader *reader;
    const stag_phrase *verb;
    size_t verb_at;               /* Its first word. */
    const stag_phrase *lone_verb; /* One like `i` or `help`, which counts only by itself. */
    bool has_two_verbs;
    uint32_t roles;
    int direction;
    stag_noun nouns[STAG_MAX_CLAUSE_WORDS];
    size_t noun_count;
    size_t unknown_count; /* Of nouns, topics aside. */

    /* Filled in when a word first needs them. */
    bool has_looked;
    int in_sight[STAG_MAX_IN_SIGHT];
    size_t sight_count;
    uint8_t fits[STAG_MAX_CLAUSE_WORDS][STAG_MAX_IN_SIGHT];
} stag_clause;

static inline bool stag_has_role(const stag_clause *clause, stag_role role) {
    return clause->roles & STAG_ROLE_BIT(role);
}

/* Passes over the words of `skipped`, which name a player. */
void dk_stag_parse_clause(const stag_reader *r, stag_span skipped, stag_clause *out);

/* The noun that is the word at `at`, by what it fits. */
stag_noun dk_stag_match_word(stag_clause *clause, size_t at);

/* The noun that is an entity's name, from `first` to `last`. In `turn the wheel`, the thing named
 * `wheel` may be far away, and one in sight be described as a wheel, or be named `water-wheel`. */
stag_noun dk_stag_match_name(stag_clause *clause, int entity, size_t first, size_t last);

/* Adds a noun to the clause, or makes it one with the noun before, as `red` and `potion` are. */
void dk_stag_add_noun(stag_clause *clause, stag_noun noun);

/* The one thing in sight whose description has the noun's last word anywhere in it; or the
 * location, if it is scenery there; or STAG_NONE. */
int dk_stag_find_detail(const stag_clause *clause, const stag_noun *noun);

/* Whether the entity's description has this lower-case word, or its plural. */
bool dk_stag_description_has(const stag_entity *entity, const char *word);

/* The other player here who carries the thing, or NULL. */
const stag_player *dk_stag_carrier_in_sight(const stag_view *view, int thing);

/* Whom `him` or `her` means, or STAG_NONE. */
int dk_stag_find_person(stag_clause *clause);

/* The entities of these kinds that a noun fits best. `items` has room for STAG_MAX_IN_SIGHT. */
enum { STAG_PLACES = 1 << STAG_LOCATION, STAG_ANY_KIND = (1 << STAG_KINDS) - 1 };
size_t dk_stag_candidates(const stag_clause *clause, const stag_noun *noun, int kinds, int *items);

/* Writes the noun as typed, but folded. */
void dk_stag_put_noun(const stag_clause *clause, const stag_noun *noun, dk_buf *out);

/* These two write a refusal: "You see no ...", and "Which potion: ...?". */
stag_intent dk_stag_refuse_unknown(const stag_clause *clause, const stag_noun *noun,
                                   stag_verb verb);
stag_intent dk_stag_ask_which_noun(const stag_clause *clause, const stag_noun *noun, stag_verb verb,
                                   const stag_choices *choices);

/* verbs.c */

/* Gives DK_STAG_NO_VERB, and writes nothing, if it makes no sense of the clause. */
stag_intent dk_stag_choose(stag_clause *clause);

/* targets.c and travel.c: a built-in command with the clause's nouns. */

stag_intent dk_stag_choose_targets(const stag_clause *clause, stag_verb verb);
stag_intent dk_stag_choose_path(const stag_clause *clause);

/* The places that open paths lead to in that direction; or in any, for STAG_NONE. */
stag_choices dk_stag_places_towards(const stag_view *view, int direction);

/* Checks a built-in with this target, and explains a refusal. */
stag_intent dk_stag_try_builtin(const stag_reader *r, stag_verb verb, int target);

/* actions.c: one of the game's actions with the clause's nouns. Each gives DK_STAG_NO_VERB, and
 * writes nothing, if no action fits. */

stag_intent dk_stag_choose_by_trigger(const stag_clause *clause, const stag_phrase *trigger);
stag_intent dk_stag_choose_by_synonyms(const stag_clause *clause, uint32_t sets);

/* For `hit X with Y`: an action of the verb's that needs no tool, if the player carries Y. */
stag_intent dk_stag_choose_without_tool(const stag_clause *clause);

/* For `use X on Y`: whatever action can be done with those things. */
stag_intent dk_stag_choose_by_things(const stag_clause *clause);

/* speech.c. Each gives false if the command is not speech. `verb` is the first verb, which only
 * fillers precede, and `at` its last word. */

bool dk_stag_read_quotation(const stag_reader *r, bool has_other_meaning, stag_intent *out);
bool dk_stag_read_address(const stag_reader *r, stag_intent *out);
bool dk_stag_read_speech(const stag_reader *r, const stag_phrase *verb, size_t at,
                         stag_intent *out);

/* players.c */

/* The player whose name is the words from `first` on, or else those that end the command; or
 * STAG_NONE. `*name` is where it stands. */
int dk_stag_find_named_player(const stag_reader *r, size_t first, stag_span *name);

stag_intent dk_stag_read_gift(const stag_reader *r, int recipient, stag_span name);
stag_intent dk_stag_examine_player(const stag_reader *r, int player);

/* For `kick Bo`, which must not kick whatever else is here. `at` is the verb's last word. False if
 * the command names no such player. */
bool dk_stag_refuse_action_on_player(const stag_reader *r, const stag_phrase *verb, size_t at,
                                     stag_intent *out);

#endif
