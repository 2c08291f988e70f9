/* The sections of a prose pack, and finding things in them. */
#include "adventure/prose/prose.h"
#include "delvekit/text.h"

/* Each is the first trigger of a row of dk_adv_triggers, or for "talk" its second. */
static const char *const verbs[] = {
    "talk",  "give", "search", "open",  "clear",   "unlock", "read", "show",  "pull", "push",
    "turn",  "ring", "cut",    "burn",  "dig",     "climb",  "tie",  "pour",  "play", "break",
    "prise", "oil",  "fish",   "cover", "combine", "place",  "swap", "shake", "lift", NULL};
static const char *const counters[] = {"dodge", "parry", NULL};

#define NAMED .naming = PROSE_MUST_NAME

static const prose_schema way = {"ways", NAMED, .texts = {"text", "done"}, .verbs = verbs};
static const prose_schema choice = {"choices", NAMED, .texts = {"text", "clue"}};
static const prose_schema offering = {"offerings", NAMED, .texts = {"text"}};
static const prose_schema suspect = {"suspects", NAMED,
                                     .texts = {"text", "says", "alibi", "denial", "confession"}};

#define ROLES "opening", "giver", "relic", "bane", "ending"
#define SPEECHES "villain", "plea", "foe", "victory", "thanks"

const prose_schema dk_prose_schemas[PROSE_SECTION_COUNT] = {
    [PROSE_QUESTS] = {"quests", .texts = {"plea", "victory", "thanks"},
                      .parts = {"giver", "relic", "bane", "ending"}, .version = 1},
    [PROSE_ERRANDS] = {"errands", .texts = {"plea", "thanks"},
                       .parts = {"wayfarer", "lost", "lamp"}, .version = 1},
    [PROSE_WEAPONS] = {"weapons", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text"}},
    [PROSE_TOOLS] = {"tools", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text"}},
    [PROSE_PROVISIONS] = {"provisions", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text", "eaten"}},
    [PROSE_TOWNSFOLK] = {"townsfolk", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text", "says"}},
    [PROSE_KEEPERS] = {"keepers", .texts = {"text"}, .version = 1},
    [PROSE_TOWNS] = {"towns", PROSE_BY_TERRAIN, PROSE_NO_NAME, .texts = {"text"}},
    [PROSE_ROADS] = {"roads", PROSE_BY_TERRAIN, PROSE_MUST_NAME, .texts = {"text"}},
    [PROSE_LANDMARKS] = {"landmarks", PROSE_BY_TERRAIN, PROSE_MUST_NAME,
                         .texts = {"text", "search"}, .version = 1},
    [PROSE_ENTRANCES] = {"entrances", PROSE_BY_TERRAIN, PROSE_MUST_NAME, .texts = {"text"}},
    [PROSE_ROOMS] = {"rooms", PROSE_BY_WORD, PROSE_MAY_NAME, .texts = {"text"},
                     .has_subject = true},
    [PROSE_FURNITURE] = {"furniture", PROSE_BY_WORD, PROSE_MAY_NAME, .texts = {"text", "search"},
                         .has_subject = true},
    [PROSE_MONSTERS] = {"monsters", PROSE_BY_WORD, PROSE_NO_NAME, .texts = {"text", "slain"},
                        .has_subject = true},
    [PROSE_PEOPLE] = {"people", PROSE_BY_WORD, PROSE_NO_NAME, .texts = {"text", "says"},
                      .has_subject = true},
    [PROSE_TRAPS] = {"traps", PROSE_BY_WORD, PROSE_MUST_NAME, .texts = {"text", "hurt", "disarm"},
                     .has_subject = true},
    [PROSE_SECRETS] = {"secrets", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text", "search"}},
    [PROSE_ITEMS] = {"items", PROSE_SPARSE, PROSE_MAY_NAME, .texts = {"text"}, .has_subject = true},
    [PROSE_FOODS] = {"foods", PROSE_SPARSE, PROSE_NO_NAME, .texts = {"text"}, .has_subject = true},
    [PROSE_DRINKS] = {"drinks", PROSE_SPARSE, PROSE_NO_NAME, .texts = {"text"},
                      .has_subject = true},
    [PROSE_BUNDLES] = {"bundles", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text"},
                       .has_things = true},
    [PROSE_QUALIFIERS] = {"qualifiers", PROSE_BY_WORD, PROSE_NO_NAME, .texts = {"text"}},
    [PROSE_BARRIERS] = {"barriers", PROSE_BY_TERRAIN, PROSE_MUST_NAME, .texts = {"text", "clear"},
                        .version = 1},
    [PROSE_DARKNESS] = {"darkness", PROSE_UNKEYED, PROSE_MUST_NAME, .texts = {"text", "light"},
                        .version = 1},
    [PROSE_KEYS] = {"keys", .texts = {"text"}, .has_subject = true},
    [PROSE_DOORS] = {"doors", .texts = {"text", "unlock"}, .has_subject = true},
    [PROSE_BOSSES] = {"bosses", .texts = {"text"}, .version = 1},
    [PROSE_FOUND] = {"found", .texts = {"text"}, .has_things = true},
    [PROSE_EMPTY] = {"empty", .texts = {"text"}},
    [PROSE_DROPPED] = {"dropped", .texts = {"text"}, .has_things = true},
    [PROSE_GUARDING] = {"guarding", .texts = {"text"}, .has_things = true},
    [PROSE_WON] = {"won", .texts = {"text"}, .has_things = true},
    [PROSE_OPENED] = {"opened", .texts = {"text"}, .has_things = true},
    [PROSE_WOUNDS] = {"wounds", .texts = {"text"}},
    [PROSE_BRAWLS] = {"brawls", .texts = {"text"}, .has_subject = true},
    [PROSE_TRAP_WAY] = {"trap_way", .texts = {"text"}, .has_things = true, .version = 1},
    [PROSE_TRAP_PRIZE] = {"trap_prize", .texts = {"text"}, .has_things = true, .version = 1},
    [PROSE_TRAP_IDLE] = {"trap_idle", .texts = {"text"}, .version = 1},
    [PROSE_WAY_OUT] = {"way_out", .texts = {"text"}, .has_things = true, .version = 1},
    [PROSE_BANE_HINTS] = {"bane_hints", .texts = {"text"}, .version = 1},
    [PROSE_KEY_HINTS] = {"key_hints", .texts = {"text"}, .has_subject = true, .has_things = true},
    [PROSE_SECRET_HINTS] = {"secret_hints", .texts = {"text"}, .has_subject = true,
                            .has_things = true},

    [TALE_RESCUES] = {"rescues", .version = 2, .verbs = verbs, .texts = {SPEECHES, "study"},
                      .parts = {ROLES, "prison"}, .option = &way},
    [TALE_THEFTS] = {"thefts", .version = 2, .verbs = verbs,
                     .texts = {SPEECHES, "snatch", "betrayal", "offer"}, .parts = {ROLES, "rival"}},
    [TALE_MYSTERIES] = {"mysteries", .version = 2, .verbs = verbs, .texts = {SPEECHES},
                        .parts = {ROLES}, .option = &suspect},
    [TALE_ESCAPES] = {"escapes", .version = 2, .verbs = verbs, .texts = {SPEECHES, "challenge"},
                      .parts = {ROLES, "warden"}},
    [TALE_RITES] = {"rites", .version = 2, .verbs = verbs, .texts = {SPEECHES, "study"},
                    .parts = {ROLES, "altar"}, .option = &offering},
    [TALE_SITES] = {"sites", PROSE_BY_WORD, NAMED, .version = 2, .texts = {"text"}},
    [TALE_CACHES] = {"caches", PROSE_BY_WORD, NAMED, .version = 2, .texts = {"text", "done"},
                     .verbs = verbs},
    [TALE_NOTES] = {"notes", PROSE_BY_WORD, NAMED, .version = 2, .texts = {"text", "done"},
                    .verbs = verbs},
    [TALE_TRADES] = {"trades", PROSE_SPARSE, NAMED, .version = 2,
                     .texts = {"text", "plea", "thanks"}, .parts = {"want"}, .has_things = true},
    [TALE_GATES] = {"gates", PROSE_SPARSE, NAMED, .version = 2, .texts = {"text", "study", "force"},
                    .option = &way},
    [TALE_HOARDS] = {"hoards", PROSE_SPARSE, NAMED, .version = 2,
                     .texts = {"text", "study", "force"}, .option = &way, .has_things = true},
    [TALE_RIDDLES] = {"riddles", PROSE_SPARSE, NAMED, .version = 2,
                      .texts = {"text", "study", "done", "wrong"}, .verbs = verbs,
                      .option = &choice},
    [TALE_RECIPES] = {"recipes", PROSE_SPARSE, .version = 2, .texts = {"done"},
                      .parts = {"first", "second"}, .verbs = verbs},
    [TALE_SEALS] = {"seals", PROSE_UNKEYED, NAMED, .version = 2, .texts = {"text", "plea", "done"},
                    .has_things = true},
    [TALE_TOKENS] = {"tokens", PROSE_UNKEYED, NAMED, .version = 2, .texts = {"text", "done"},
                     .parts = {"sign"}},
    [TALE_TELLS] = {"tells", .version = 2, .texts = {"text", "done", "wrong"}, .verbs = counters,
                    .has_subject = true},
    [TALE_CLASHES] = {"clashes", .version = 2, .texts = {"text"}, .has_subject = true},
    [TALE_BAITS] = {"baits", PROSE_SPARSE, .version = 2, .texts = {"text"}, .has_subject = true,
                    .has_things = true},
    [TALE_COMPANY] = {"company", .version = 2, .texts = {"text"}},
    [TALE_BARRING] = {"barring", .version = 2, .texts = {"text"}, .has_things = true},
    [TALE_HOLDING] = {"holding", .version = 2, .texts = {"text"}, .has_things = true},
    [TALE_CLOSING] = {"closing", .version = 2, .texts = {"text"}, .has_things = true},
    [TALE_RISKS] = {"risks", .version = 2, .texts = {"text"}},

    [KEYED_STORIES] = {"stories", PROSE_BY_WORD, .for_key = true, .has_subject = true,
                       .texts = {"title", "hook", "history", "first_clue", "second_clue", "goal"}},
    [KEYED_NAMES] = {"names", .for_key = true, .texts = {"text"}},
    [KEYED_RUMOURS] = {"rumours", PROSE_SPARSE, .for_key = true, .texts = {"text"},
                       .has_subject = true},
    [KEYED_ROOMS] = {"rooms", PROSE_BY_WORD, .for_key = true, .texts = {"title", "text"}},
    [KEYED_QUALIFIERS] = {"qualifiers", .for_key = true, .texts = {"text"}},
    [KEYED_FURNITURE] = {"furniture", PROSE_BY_WORD, .for_key = true, .texts = {"text"},
                         .has_subject = true},
    [KEYED_NOUNS] = {"nouns", PROSE_SPARSE, .for_key = true, .texts = {"one", "many"}},
    [KEYED_MONSTERS] = {"monsters", PROSE_BY_WORD, .for_key = true, .texts = {"text"},
                        .has_subject = true},
    [KEYED_MOTIVES] = {"motives", PROSE_BY_WORD, .for_key = true, .texts = {"text"}},
    [KEYED_PEOPLE] = {"people", PROSE_BY_WORD, .for_key = true, .texts = {"text", "wants"},
                      .has_subject = true},
    [KEYED_TRAPS] = {"traps", PROSE_BY_WORD, .for_key = true, .texts = {"text"}},
    [KEYED_SECRETS] = {"secrets", .for_key = true, .texts = {"text"}},
    [KEYED_KEYS] = {"keys", .for_key = true, .texts = {"text"}},
    [KEYED_WANDERING] = {"wandering", PROSE_BY_WORD, .for_key = true, .texts = {"text"}},
    [KEYED_OMENS] = {"omens", .for_key = true, .texts = {"text"}},
};

const char dk_prose_terrain_letters[] = "gpfjsdhmiw";
const char *const dk_prose_terrain_names[] = {"grass", "plains", "forest",    "jungle",
                                              "swamp", "desert", "hot rocks", "mountains",
                                              "ice",   "water",  NULL};

const prose_list *dk_prose_list(const dk_prose *prose, prose_section section, const char *key) {
    const prose_list *lists = prose->sections[section].lists;
    const uint64_t hash = dk_name_hash(key);
    for (size_t i = 0; i < prose->sections[section].count; i++)
        if (lists[i].key_hash == hash && dk_name_equal(lists[i].key, key)) return &lists[i];
    return NULL;
}

const char *dk_prose_field(const dk_node *entry, const char *field) {
    if (entry->type == DK_NODE_STRING) return strcmp(field, "text") == 0 ? entry->text : NULL;
    const dk_node *member = dk_node_get(entry, field);
    return member ? member->text : NULL;
}
