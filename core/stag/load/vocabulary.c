/* Builds the table of every word that means something in a game. */
#include <stdio.h>

#include "stag/load/loader.h"
#include "stag/model/words.h"

enum { MAX_HINTS = 20, HINT_BYTES = 160 };

dk_status dk_stag_add_word(stag_loader *loader, const char *word, size_t length, int *phrase) {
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
                                     .sense = {.builtin = STAG_NO_VERB},
                                     .word = word,
                                     .word_length = (uint16_t)length};
    const uint64_t hash = stag_hash_word(rules, before, word, length);
    return dk_hash_table_add(&rules->words.table, hash, number) ? DK_OK : DK_ERR_NO_MEMORY;
}

dk_status dk_stag_add_phrase(stag_loader *loader, const char *text, int *out) {
    *out = STAG_NONE;
    for (const char *word = text;; word++) {
        const size_t length = strcspn(word, " ");
        if (*out != STAG_NONE) loader->rules->phrases[*out].continues = true;
        DK_TRY(dk_stag_add_word(loader, word, length, out));
        word += length;
        if (!*word) break;
    }
    stag_phrase *phrase = &loader->rules->phrases[*out];
    if (!phrase->text) phrase->text = text;
    return DK_OK;
}

/* `text` itself if folding leaves it as it is; NULL when out of memory. */
static const char *fold_beyond_ascii(stag_loader *loader, const char *text) {
    stag_words words;
    dk_stag_split_words(loader->rules, text, strlen(text), &words);
    if (!words.count) return "";
    for (size_t i = 1; i < words.count; i++) words.text[words.items[i].start - 1] = ' ';
    return strcmp(words.text, text) == 0 ? text : dk_arena_text(loader->arena, words.text);
}

dk_status dk_stag_add_trigger_phrase(stag_loader *loader, const char *text, int *out) {
    const char *folded = fold_beyond_ascii(loader, text);
    if (!folded) return DK_ERR_NO_MEMORY;
    const stag_phrase *known = dk_stag_find_word(loader->rules, folded);
    const bool is_lost = !*folded || (folded != text && known && stag_is_builtin(known->verb));
    DK_TRY(dk_stag_add_phrase(loader, is_lost ? text : folded, out));
    stag_phrase *phrase = &loader->rules->phrases[*out];
    if (phrase->verb == STAG_NO_VERB) phrase->text = text;
    for (const char *word = text; is_lost && *word; word += *word == ' ') {
        const size_t length = strcspn(word, " ");
        int alone = STAG_NONE;
        DK_TRY(dk_stag_add_word(loader, word, length, &alone));
        loader->rules->phrases[alone].is_verbatim = true;
        word += length;
    }
    return DK_OK;
}

/* Names are unique only up to ASCII case, so `Épée` and `épée` may be two things. The one that does
 * not get the folded spelling answers to its own. */
dk_status dk_stag_add_folded_names(stag_loader *loader) {
    dk_stag_rules *rules = loader->rules;
    for (size_t i = 0, written = rules->phrase_count; i < written; i++) {
        if (rules->phrases[i].entity == STAG_NONE) continue;
        const char *folded = fold_beyond_ascii(loader, rules->phrases[i].text);
        if (!folded) return DK_ERR_NO_MEMORY;
        if (folded == rules->phrases[i].text) continue;
        int number = (int)i;
        if (*folded) DK_TRY(dk_stag_add_phrase(loader, folded, &number));
        stag_phrase *phrase = &rules->phrases[number];
        if (phrase->entity == STAG_NONE && phrase->verb == STAG_NO_VERB)
            phrase->entity = rules->phrases[i].entity;
        else
            rules->phrases[i].is_verbatim = true;
    }
    return DK_OK;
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
