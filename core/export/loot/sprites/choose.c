#include "export/loot/sprites/choose.h"

#include "delvekit/text.h"
#include "export/loot/sprites/designs/scifi.h"
#include "export/loot/sprites/name_words.h"

/* A catalogue is some lists of designs, and then NULL. */
typedef const dk_design *const catalogue[];

static catalogue monsters = {dk_humanoid_designs, dk_fiend_designs,  dk_beast_designs,
                             dk_vermin_designs,   dk_oddity_designs, NULL};
static catalogue weapons = {dk_weapon_designs, NULL};
static catalogue armor = {dk_armor_designs, NULL};
static catalogue any_item = {dk_treasure_designs, dk_weapon_designs, dk_armor_designs, NULL};
static catalogue treasure = {dk_treasure_designs, NULL};
static catalogue held = {dk_held_designs, NULL};
static catalogue worn = {dk_worn_designs, NULL};

static catalogue scifi_monsters = {dk_scifi_monster_designs, NULL};
static catalogue scifi_weapons = {dk_scifi_weapon_designs, NULL};
static catalogue scifi_armor = {dk_scifi_armor_designs, NULL};
static catalogue scifi_supplies = {dk_scifi_supply_designs, NULL};
static catalogue any_scifi_item = {dk_scifi_supply_designs, dk_scifi_weapon_designs,
                                   dk_scifi_armor_designs, NULL};

/* Where an item's design is looked for. */
typedef struct item_catalogues {
    const dk_design *const *weapons, *const *armor, *const *others, *const *all;
} item_catalogues;

static const item_catalogues fantasy_items = {weapons, armor, treasure, any_item};
static const item_catalogues scifi_items = {scifi_weapons, scifi_armor, scifi_supplies,
                                            any_scifi_item};

typedef enum strength { BY_WORDS, BY_HINTS } strength;

static const dk_design *find_word(catalogue lists, const char *word, strength by, dk_word_fit fit) {
    for (; *lists; lists++)
        for (const dk_design *design = *lists; design->drawing; design++)
            if (dk_word_fits(word, by == BY_WORDS ? design->words : design->hints, fit))
                return design;
    return NULL;
}

static const dk_design *find(catalogue lists, const dk_name_words *words, strength by) {
    const dk_design *design = find_word(lists, words->joined, by, FIT_WHOLE);
    for (int i = 0; i < words->count && !design; i++) {
        design = find_word(lists, words->list[i], by, FIT_WHOLE);
        if (!design) design = find_word(lists, words->list[i], by, FIT_END);
    }
    return design;
}

/* For names that are run together, such as "wolfrider". */
static const dk_design *find_start(catalogue lists, const dk_name_words *words) {
    const dk_design *design = NULL;
    for (int i = 0; i < words->count && !design; i++)
        design = find_word(lists, words->list[i], BY_WORDS, FIT_START);
    return design;
}

/* The design of a race named in `words`, or else `occupation`. */
static const dk_design *race_or(const dk_design *occupation, const dk_name_words *words) {
    for (int i = 0; i < words->count; i++) {
        const dk_design *design = find_word(monsters, words->list[i], BY_WORDS, FIT_WHOLE);
        if (design && !design->occupation && design->hand.y) return design;
    }
    return occupation;
}

/* Rendezvous hashing: the fallback that scores highest, so that a new design changes the sprites of
 * few names. */
static const dk_design *fallback(catalogue lists, uint64_t hash) {
    const dk_design *best = NULL;
    uint64_t best_score = 0;
    for (; *lists; lists++)
        for (const dk_design *design = *lists; design->drawing; design++) {
            const uint64_t score = dk_mix(hash ^ dk_name_seed(design->words));
            if (!design->fallback || (best && score <= best_score)) continue;
            best = design;
            best_score = score;
        }
    return best;
}

static dk_design_choice choose_fantasy_monster(const dk_loot_monster *monster) {
    const dk_name_words name = dk_name_words_of(monster->name),
                        type = dk_name_words_of(monster->type);
    const uint64_t hash = dk_name_seed(monster->name);
    const dk_design *design = find(monsters, &name, BY_WORDS);
    if (design && design->occupation) design = race_or(design, &name);
    if (!design) design = find(monsters, &type, BY_WORDS);
    if (!design) design = find_start(monsters, &name);
    if (!design) design = find_start(monsters, &type);
    if (!design) design = find(monsters, &name, BY_HINTS);
    if (!design) design = find(monsters, &type, BY_HINTS);

    dk_design_choice choice = {.design = design ? design : fallback(monsters, hash),
                               .guessed = !design};
    if (choice.design->hand.y) {
        choice.held = find(held, &name, BY_WORDS);
        if (!choice.held && hash % 2) choice.held = fallback(held, hash);
    }
    if (choice.design->head.y) choice.worn = find(worn, &name, BY_WORDS);
    return choice;
}

/* Space has its crabs and crystals too: a fantasy design that a word calls for is better than a
 * guess. */
static dk_design_choice better_of(dk_design_choice scifi, dk_design_choice fantasy) {
    scifi.scifi = true;
    return scifi.guessed && !fantasy.guessed ? fantasy : scifi;
}

dk_design_choice dk_choose_monster(const dk_loot_monster *monster) {
    const dk_design_choice fantasy = choose_fantasy_monster(monster);
    if (monster->sprites != DK_LOOT_SCIFI_SPRITES) return fantasy;
    const dk_name_words name = dk_name_words_of(monster->name),
                        type = dk_name_words_of(monster->type);
    const dk_design *design = find(scifi_monsters, &name, BY_WORDS);
    /* A creature keeps its design, but a trade such as "rogue" is better in a spacesuit. */
    if (!design && find(monsters, &name, BY_WORDS) && !fantasy.design->occupation) return fantasy;
    if (!design) design = find(scifi_monsters, &type, BY_WORDS);
    if (!design) design = find(scifi_monsters, &type, BY_HINTS);
    if (!design) design = find(scifi_monsters, &name, BY_HINTS);
    const dk_design_choice scifi = {
        .design = design ? design : fallback(scifi_monsters, dk_name_seed(monster->name)),
        .guessed = !design};
    return better_of(scifi, fantasy);
}

static dk_design_choice choose_item(const dk_loot_base *base, const item_catalogues *from) {
    const bool is_weapon = base->hands || dk_name_equal(base->kind, "weapon");
    const bool is_armor = base->has_defense || dk_name_equal(base->kind, "armor");
    /* The kind narrows the search, so that "Ring Mail" is no ring and "Bone Wand" no bone. */
    const dk_design *const *lists = is_weapon ? from->weapons : is_armor ? from->armor : from->all;
    const dk_name_words name = dk_name_words_of(base->name), type = dk_name_words_of(base->type);
    const dk_name_words kind = dk_name_words_of(base->kind);

    const dk_design *design = find(lists, &name, BY_WORDS);
    if (!design) design = find(lists, &type, BY_WORDS);
    if (!design) design = find(lists, &type, BY_HINTS);
    if (!design) design = find(lists, &name, BY_HINTS);
    if (!design) design = find(from->all, &name, BY_WORDS);
    if (!design) design = find(lists, &kind, BY_WORDS);
    if (!design) design = find(from->others, &kind, BY_HINTS);
    if (design) return (dk_design_choice){.design = design};
    design = fallback(lists == from->all ? from->others : lists, dk_name_seed(base->name));
    return (dk_design_choice){.design = design, .guessed = true};
}

dk_design_choice dk_choose_item(const dk_loot_base *base) {
    const dk_design_choice fantasy = choose_item(base, &fantasy_items);
    if (base->sprites != DK_LOOT_SCIFI_SPRITES) return fantasy;
    return better_of(choose_item(base, &scifi_items), fantasy);
}
