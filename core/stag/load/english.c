/* Gives phrases their English senses, wherever the game's own words leave room for them. */
#include "stag/load/loader.h"
#include "stag/natural/lexicon.h"

/* More than the lexicon and the built-ins have. Growing step by step would waste the arena. */
enum { ENGLISH_PHRASES = 512 };

static dk_status make_room(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    const size_t wanted = rules->phrase_count + ENGLISH_PHRASES;
    if (!dk_hash_table_reserve(&rules->words.table, wanted)) return DK_ERR_NO_MEMORY;
    if (wanted <= loader->phrase_capacity) return DK_OK;
    stag_phrase *phrases = DK_NEW(loader->arena, stag_phrase, wanted);
    if (!phrases) return DK_ERR_NO_MEMORY;
    rules->phrases = memcpy(phrases, rules->phrases, rules->phrase_count * sizeof *phrases);
    loader->phrase_capacity = wanted;
    return DK_OK;
}

static bool has_name(const dk_stag_rules *rules, const char *text) {
    for (const char *word = text; *word; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        const int phrase = stag_find_phrase(rules, STAG_NONE, word, length);
        if (phrase != STAG_NONE && rules->phrases[phrase].entity != STAG_NONE) return true;
        word += length;
    }
    return false;
}

/* `*out` lasts until the next call. It is NULL for a phrase with one of the game's names in it,
 * unless the phrase is a trigger too. */
static dk_status add(stag_loader *loader, const char *text, stag_phrase **out) {
    dk_stag_rules *rules = loader->rules;
    int number = STAG_NONE;
    for (const char *word = text; *word; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        if (number != STAG_NONE) rules->phrases[number].continues_in_english = true;
        DK_TRY(dk_stag_add_word(loader, word, length, &number));
        word += length;
    }
    stag_phrase *phrase = &rules->phrases[number];
    if (!phrase->text) phrase->text = text;
    *out = phrase->verb == STAG_NO_VERB && has_name(rules, text) ? NULL : phrase;
    return DK_OK;
}

/* A trigger keeps the sense of a built-in that takes a target, for the targets that none of its
 * actions has. */
static dk_status add_builtin(stag_loader *loader, stag_verb verb) {
    dk_stag_rules *rules = loader->rules;
    const stag_builtin *builtin = rules->builtins[verb];
    for (const char *const *word = builtin->words; *word; word++) {
        stag_phrase *phrase;
        DK_TRY(add(loader, *word, &phrase));
        if (!phrase || (phrase->verb == STAG_ACT && !builtin->takes_target)) continue;
        phrase->sense.builtin = (uint8_t)verb;
        if (!rules->builtin_words[verb]) rules->builtin_words[verb] = *word;
    }
    return DK_OK;
}

static dk_status add_role(stag_loader *loader, const char *const *words, stag_role role,
                          int direction) {
    for (; words && *words; words++) {
        stag_phrase *phrase;
        DK_TRY(add(loader, *words, &phrase));
        if (!phrase || (phrase->verb == STAG_ACT && (role < STAG_LEAVE || role == STAG_TELL)))
            continue;
        phrase->sense.role = (uint8_t)role;
        phrase->sense.direction = (uint8_t)direction;
    }
    return DK_OK;
}

static dk_status add_synonyms(stag_loader *loader, size_t set) {
    dk_stag_rules *rules = loader->rules;
    for (const char *const *word = dk_stag_synonyms[set]; *word; word++) {
        stag_phrase *phrase;
        DK_TRY(add(loader, *word, &phrase));
        if (!phrase) continue;
        phrase->sense.synonyms |= UINT32_C(1) << set;
        if (phrase->verb == STAG_ACT &&
            !dk_stag_list_add(&rules->synonyms[set], (int)(phrase - rules->phrases), loader->arena))
            return DK_ERR_NO_MEMORY;
    }
    return DK_OK;
}

static dk_status list_spellings(dk_stag_rules *rules, dk_arena *arena) {
    rules->spellings = DK_NEW(arena, stag_spelling, rules->phrase_count);
    if (!rules->spellings) return DK_ERR_NO_MEMORY;
    for (size_t i = 0; i < rules->phrase_count; i++) {
        const stag_phrase *phrase = &rules->phrases[i];
        if (phrase->verb != STAG_NO_VERB || phrase->sense.builtin != STAG_NO_VERB)
            rules->spellings[rules->spelling_count++] =
                (stag_spelling){stag_letters(phrase->text), (int)i};
    }
    return DK_OK;
}

dk_status dk_stag_add_english(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    size_t builtins = 0, sets = 0;
    while (rules->builtins[builtins]) builtins++;
    while (dk_stag_synonyms[sets]) sets++;
    rules->builtin_words = DK_NEW(loader->arena, const char *, builtins);
    rules->synonyms = DK_NEW(loader->arena, stag_list, sets);
    if (!rules->builtin_words || !rules->synonyms) return DK_ERR_NO_MEMORY;
    DK_TRY(make_room(loader));
    for (size_t verb = 0; verb < builtins; verb++) DK_TRY(add_builtin(loader, (stag_verb)verb));
    for (stag_role role = 0; role < STAG_ROLES; role++)
        DK_TRY(add_role(loader, dk_stag_role_words[role], role, 0));
    for (int i = 0; i < STAG_DIRECTIONS; i++)
        DK_TRY(add_role(loader, dk_stag_directions[i].words, STAG_DIRECTION, i));
    for (size_t set = 0; set < sets; set++) DK_TRY(add_synonyms(loader, set));
    return list_spellings(rules, loader->arena);
}
