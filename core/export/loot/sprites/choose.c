#include "export/loot/sprites/choose.h"

#include "delvekit/text.h"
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

dk_design_choice dk_choose_monster(const dk_loot_monster *monster) {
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

dk_design_choice dk_choose_item(const dk_loot_base *base) {
    const bool is_weapon = base->hands || dk_name_equal(base->kind, "weapon");
    const bool is_armor = base->has_defense || dk_name_equal(base->kind, "armor");
    /* The kind narrows the search, so that "Ring Mail" is no ring and "Bone Wand" no bone. */
    const dk_design *const *lists = is_weapon ? weapons : is_armor ? armor : any_item;
    const dk_name_words name = dk_name_words_of(base->name), type = dk_name_words_of(base->type);
    const dk_name_words kind = dk_name_words_of(base->kind);

    const dk_design *design = find(lists, &name, BY_WORDS);
    if (!design) design = find(lists, &type, BY_WORDS);
    if (!design) design = find(lists, &type, BY_HINTS);
    if (!design) design = find(lists, &name, BY_HINTS);
    if (!design) design = find(any_item, &name, BY_WORDS);
    if (!design) design = find(lists, &kind, BY_WORDS);
    if (!design) design = find(treasure, &kind, BY_HINTS);
    if (design) return (dk_design_choice){.design = design};
    design = fallback(lists == any_item ? treasure : lists, dk_name_seed(base->name));
    return (dk_design_choice){.design = design, .guessed = true};
}
