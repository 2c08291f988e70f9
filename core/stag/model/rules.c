/* Looking things up in compiled rules. */
#include "stag/model/rules.h"

#include <stdio.h>
#include <stdlib.h>

#include "stag/model/words.h"

const dk_stag_about *dk_stag_describe(const dk_stag_rules *rules) {
    return &rules->about;
}

bool dk_stag_same_word(const char *left, const char *right) {
    for (; dk_ascii_lower(*left) == dk_ascii_lower(*right); left++, right++)
        if (!*left) return true;
    return false;
}

const stag_phrase *dk_stag_find_word(const dk_stag_rules *rules, const char *word) {
    char folded[DK_MAX_STAG_NAME_BYTES];
    const size_t length = strnlen(word, sizeof folded + 1);
    if (length > sizeof folded) return NULL;
    for (size_t i = 0; i < length; i++) folded[i] = dk_ascii_lower(word[i]);
    const int phrase = stag_find_phrase(rules, STAG_NONE, folded, length);
    return phrase == STAG_NONE ? NULL : &rules->phrases[phrase];
}

int dk_stag_find_entity(const dk_stag_rules *rules, const char *name) {
    const stag_phrase *phrase = dk_stag_find_word(rules, name);
    if (phrase && phrase->entity != STAG_NONE) return phrase->entity;
    size_t size = 0;
    while (stag_is_word_byte(name[size])) size++;
    if (name[size] || size > DK_MAX_COMMAND_BYTES) return STAG_NONE;
    stag_words words;
    dk_stag_split_words(NULL, name, size, &words);
    int found = STAG_NONE;
    for (size_t i = 0; i < words.count && (!i || found != STAG_NONE); i++)
        found = stag_find_phrase(rules, found, stag_word_text(&words, i), words.items[i].length);
    return found == STAG_NONE ? STAG_NONE : rules->phrases[found].entity;
}

void dk_stag_suggest_entity(const dk_stag_rules *rules, const char *name, char *hint, size_t size) {
    dk_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < rules->entity_count; i++)
        dk_nearest_offer(&nearest, rules->entities[i].name);
    snprintf(hint, size, "%s", dk_nearest_hint(&nearest));
}

const char *dk_stag_kind_noun(stag_kind kind) {
    static const char *const nouns[] = {"a location", "an artefact", "furniture", "a character"};
    return nouns[kind];
}

static int compare_paths(const void *left, const void *right) {
    const stag_path a = *(const stag_path *)left, b = *(const stag_path *)right;
    return (a > b) - (a < b);
}

size_t dk_stag_sort_paths(stag_path *paths, size_t count) {
    if (!count) return 0;
    qsort(paths, count, sizeof *paths, compare_paths);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (paths[i] != paths[kept - 1]) paths[kept++] = paths[i];
    return kept;
}

size_t dk_stag_seek_path(const stag_path *paths, size_t count, stag_path path) {
    size_t low = 0;
    while (low < count) {
        const size_t middle = (low + count) / 2;
        if (paths[middle] < path)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

void dk_stag_insert_sorted(int *items, size_t *count, int item) {
    size_t at = *count;
    while (at && items[at - 1] > item) at--;
    if (at && items[at - 1] == item) return;
    for (size_t i = (*count)++; i > at; i--) items[i] = items[i - 1];
    items[at] = item;
}

bool dk_stag_list_add(stag_list *list, int item, dk_arena *arena) {
    int *items = dk_arena_extend(arena, list->items, list->count, &list->capacity, sizeof *items);
    if (!items) return false;
    items[list->count++] = item;
    list->items = items;
    return true;
}
