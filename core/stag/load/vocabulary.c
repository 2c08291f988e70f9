/* Builds the table of every word that means something in a game. */
#include <stdio.h>

#include "stag/load/loader.h"

enum { MAX_HINTS = 20, HINT_BYTES = 160 };

static dk_status add_word(stag_loader *loader, stag_key key, int *out) {
    dk_stag_rules *rules = loader->rules;
    *out = dk_stag_index_find(&rules->words, key);
    if (*out != STAG_NONE) return DK_OK;
    stag_phrase *phrases = dk_arena_extend(loader->arena, rules->phrases, rules->phrase_count,
                                           &loader->phrase_capacity, sizeof *phrases);
    if (!phrases) return DK_ERR_NO_MEMORY;
    rules->phrases = phrases;
    *out = (int)rules->phrase_count++;
    phrases[*out].entity = STAG_NONE;
    if (key.scope != STAG_NONE) phrases[key.scope].continues = true;
    return dk_stag_index_add(&rules->words, key, *out) ? DK_OK : DK_ERR_NO_MEMORY;
}

dk_status dk_stag_add_phrase(stag_loader *loader, const char *text, int *out) {
    *out = STAG_NONE;
    for (const char *word = text;; word++) {
        const size_t length = strcspn(word, " ");
        DK_TRY(add_word(loader, (stag_key){*out, word, length}, out));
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

/* Notes every word of a phrase. */
static bool note_words(stag_index *used, const char *text) {
    for (const char *word = text; *word; word += *word == ' ') {
        const stag_key key = {0, word, strcspn(word, " ")};
        if (dk_stag_index_find(used, key) == STAG_NONE && !dk_stag_index_add(used, key, 0))
            return false;
        word += key.length;
    }
    return true;
}

dk_status dk_stag_choose_filler(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    stag_index used = {.arena = loader->scratch, .seed = rules->words.seed};
    for (size_t i = 0; i < rules->phrase_count; i++) {
        const char *text = rules->phrases[i].text;
        if (text && !note_words(&used, text)) return DK_ERR_NO_MEMORY;
    }
    char word[16] = "the";
    for (int n = 1; dk_stag_index_find(&used, (stag_key){0, word, strlen(word)}) != STAG_NONE; n++)
        snprintf(word, sizeof word, "_%d", n);
    rules->filler = dk_arena_text(loader->arena, word);
    return rules->filler ? DK_OK : DK_ERR_NO_MEMORY;
}
