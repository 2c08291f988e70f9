/* Builds the table of every word that means something in a game. */
#include <stdio.h>

#include "stag/load/loader.h"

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
    phrases[*phrase] = (stag_phrase){
        .entity = STAG_NONE, .before = before, .word = word, .word_length = (uint16_t)length};
    if (before != STAG_NONE) phrases[before].continues = true;
    const uint64_t hash = stag_hash_word(rules, before, word, length);
    return dk_hash_table_add(&rules->words.table, hash, number) ? DK_OK : DK_ERR_NO_MEMORY;
}

dk_status dk_stag_add_phrase(stag_loader *loader, const char *text, int *out) {
    *out = STAG_NONE;
    for (const char *word = text;; word++) {
        const size_t length = strcspn(word, " ");
        DK_TRY(add_word(loader, word, length, out));
        word += length;
        if (!*word) break;
    }
    loader->rules->phrases[*out].text = text;
    return DK_OK;
}

dk_status dk_stag_add_builtins(stag_loader *loader) {
    static const struct {
        const char *word;
        stag_verb verb;
    } builtins[] = {{"look", STAG_LOOK},     {"inventory", STAG_INVENTORY},
                    {"inv", STAG_INVENTORY}, {"health", STAG_HEALTH},
                    {"get", STAG_GET},       {"drop", STAG_DROP},
                    {"goto", STAG_GOTO}};
    for (size_t i = 0; i < DK_COUNT(builtins); i++) {
        int phrase;
        DK_TRY(dk_stag_add_phrase(loader, builtins[i].word, &phrase));
        loader->rules->phrases[phrase].verb = builtins[i].verb;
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
