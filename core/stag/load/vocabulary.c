/* Builds the table of every word that means something in a game. */
#include <stdio.h>

#include "stag/load/loader.h"
#include "stag/play/interpreter.h"

enum { MAX_HINTS = 20, HINT_BYTES = 160 };

/* Moves `*phrase` on by one word, making the longer phrase if it is new. */
static dk_status add_word(stag_loader *loader, const char *word, size_t length, int *phrase) {
    dk_stag_rules *rules = loader->rules;
    const int before = *phrase;
    *phrase = stag_find_phrase(rules, before, word, length);
    if (*phrase != STAG_NONE) return DK_OK;
    stag_phrase *phrases = dk_arena_extend(loader->arena, rules->phrases, rules->phrase_count,
                                           &loader->phrase_capacity, sizeof *phrases);
    if (!phrases) return DK_ERR_NO_MEMORY;
    rules->phrases = phrases;
    const dk_hash_value number = {.index = rules->phrase_count++};
    *phrase = (int)number.index;
    phrases[*phrase] = (stag_phrase){.verb = STAG_NO_VERB,
                                     .entity = STAG_NONE,
                                     .before = before,
                                     .word = word,
                                     .word_length = (uint16_t)length};
    if (before != STAG_NONE) phrases[before].continues = true;
    const uint64_t hash = stag_hash_word(rules, before, word, length);
    return dk_hash_table_add(&rules->words.table, hash, number) ? DK_OK : DK_ERR_NO_MEMORY;
}

static dk_status add_phrase_after(stag_loader *loader, int before, const char *text, int *out) {
    *out = before;
    for (const char *word = text;; word++) {
        const size_t length = strcspn(word, " ");
        DK_TRY(add_word(loader, word, length, out));
        word += length;
        if (!*word) break;
    }
    loader->rules->phrases[*out].text = text;
    return DK_OK;
}

dk_status dk_stag_add_phrase(stag_loader *loader, const char *text, int *out) {
    return add_phrase_after(loader, STAG_NONE, text, out);
}

dk_status dk_stag_add_reserved_words(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    int phrase;
    for (const char *const *word = dk_stag_reserved_words; *word; word++)
        DK_TRY(dk_stag_add_phrase(loader, *word, &phrase));
    for (stag_verb verb = 0; rules->builtins[verb]; verb++) {
        for (const char *const *word = rules->builtins[verb]->words; *word; word++) {
            phrase = stag_find_phrase(rules, STAG_NONE, *word, strlen(*word));
            if (phrase != STAG_NONE) rules->phrases[phrase].verb = verb;
        }
    }
    return DK_OK;
}

/* Unreserved words follow an empty word, which no command has. That keeps them apart from the
 * game's own phrases. */
static dk_status add_unreserved_word(stag_loader *loader, const char *word, stag_verb verb) {
    dk_stag_rules *rules = loader->rules;
    if (rules->unreserved_root == STAG_NONE)
        DK_TRY(add_word(loader, "", 0, &rules->unreserved_root));
    int phrase;
    DK_TRY(add_phrase_after(loader, rules->unreserved_root, word, &phrase));
    rules->phrases[phrase].verb = verb;
    return DK_OK;
}

dk_status dk_stag_add_unreserved_words(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    size_t count = 0;
    while (rules->builtins[count]) count++;
    rules->builtin_words = DK_NEW(loader->arena, const char *, count);
    if (!rules->builtin_words) return DK_ERR_NO_MEMORY;
    for (stag_verb verb = 0; rules->builtins[verb]; verb++) {
        for (const char *const *word = rules->builtins[verb]->words; *word; word++) {
            const stag_phrase *known = dk_stag_find_word(rules, *word);
            const bool is_reserved = known && known->verb == verb;
            if (!is_reserved && dk_stag_has_meaning(rules, *word)) continue;
            if (!is_reserved) DK_TRY(add_unreserved_word(loader, *word, verb));
            if (!rules->builtin_words[verb]) rules->builtin_words[verb] = *word;
        }
    }
    return DK_OK;
}

char *dk_stag_fold_words(stag_loader *loader, const char *text) {
    char *words = dk_arena_alloc(loader->arena, strlen(text) + 1);
    if (!words) return NULL;
    size_t size = 0;
    for (const char *c = text; *c; c++) {
        if (!stag_is_word_byte(*c)) continue;
        if (size && !stag_is_word_byte(c[-1])) words[size++] = ' ';
        words[size++] = dk_ascii_lower(*c);
    }
    words[size] = '\0';
    return words;
}

char *dk_stag_clean_text(dk_arena *arena, const char *text) {
    char *clean = dk_arena_alloc(arena, strlen(text) + 1);
    if (!clean) return NULL;
    size_t size = 0;
    for (const char *c = text; *c; c++) {
        const bool is_control = ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t') || *c == 0x7f;
        if (!is_control && (size || !stag_is_space(*c))) clean[size++] = *c;
    }
    while (size && stag_is_space(clean[size - 1])) size--;
    clean[size] = '\0';
    return clean;
}

const char *dk_stag_name_hint(stag_loader *loader, const char *name) {
    /* Each hint compares with every name, so a file full of mistakes gets only a few. */
    if (loader->hints_given++ >= MAX_HINTS) return "";
    char *hint = dk_arena_alloc(loader->scratch, HINT_BYTES);
    if (!hint) {
        dk_report_no_memory(loader->report);
        return "";
    }
    dk_stag_suggest_entity(loader->rules, name, hint, HINT_BYTES);
    return hint;
}

/* Whether the word is that of any of the phrases in `used`. */
static bool is_used(const dk_stag_rules *rules, const dk_hash_table *used, const char *word,
                    size_t length) {
    dk_hash_probe probe = dk_hash_table_probe(used, stag_hash_word(rules, STAG_NONE, word, length));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        const stag_phrase *phrase = &rules->phrases[found.index];
        if (phrase->word_length == length && memcmp(phrase->word, word, length) == 0) return true;
    }
    return false;
}

/* The first of "the", "_1", "_2" and so on that is in no phrase. */
dk_status dk_stag_choose_filler(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    dk_hash_table used = {.arena = loader->scratch};
    for (size_t i = 0; i < rules->phrase_count; i++) {
        const char *word = rules->phrases[i].word;
        const size_t length = rules->phrases[i].word_length;
        if ((*word != 't' && *word != '_') || is_used(rules, &used, word, length)) continue;
        if (!dk_hash_table_add(&used, stag_hash_word(rules, STAG_NONE, word, length),
                               (dk_hash_value){.index = i}))
            return DK_ERR_NO_MEMORY;
    }
    char word[16] = "the";
    for (int n = 1; is_used(rules, &used, word, strlen(word)); n++)
        snprintf(word, sizeof word, "_%d", n);
    rules->filler = dk_arena_text(loader->arena, word);
    return rules->filler ? DK_OK : DK_ERR_NO_MEMORY;
}
