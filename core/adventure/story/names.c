/* Names that are unique in a game, mean nothing else in a command, and are easy to type. */
#include <stdio.h>

#include "adventure/story/story.h"
#include "delvekit/text.h"

enum { MAX_NAME = 3 * PROSE_MAX_WORD };

typedef char adv_word[PROSE_MAX_WORD + 1];

/* A title's noun and the word that best sets it apart: "Scroll of Mapping" has scroll and mapping,
 * and "Old Oak King" has king and oak. Either may be empty. */
typedef struct adv_title_words {
    adv_word noun, modifier;
} adv_title_words;

/* Reads the next word in lower case and without its apostrophes. One too long to type is empty. */
static const char *read_word(const char *text, adv_word out) {
    size_t length = 0;
    for (; *text; text++) {
        const char c = dk_ascii_lower(*text);
        if (prose_is_letter(c) || (c == '-' && length)) {
            if (length < PROSE_MAX_WORD) out[length] = c;
            length++;
        } else if (length && c != '\'') {
            break;
        }
    }
    out[length <= PROSE_MAX_WORD ? length : 0] = '\0';
    return text;
}

static adv_title_words read_title(const char *title) {
    adv_title_words found = {"", ""};
    bool is_past_noun = false;
    while (*title) {
        adv_word next = "";
        title = read_word(title, next);
        is_past_noun |= strcmp(next, "of") == 0 && *found.noun;
        if (!*next || strcmp(next, "of") == 0 || strcmp(next, "the") == 0) continue;
        memcpy(found.modifier, is_past_noun ? next : found.noun, sizeof next);
        if (!is_past_noun) memcpy(found.noun, next, sizeof next);
    }
    return found;
}

static bool is_taken(const adv_story *story, const char *name, uint64_t hash) {
    dk_hash_probe probe = dk_hash_table_probe(&story->names, hash);
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);)
        if (strcmp(found.pointer, name) == 0) return true;
    return false;
}

/* The story's copy of the name, or NULL if it is not free. */
static const char *claim(adv_story *story, const char *name) {
    const uint64_t hash = dk_hash(name, strlen(name), story->name_seed);
    if (!*name || is_taken(story, name, hash) || dk_prose_is_reserved(name)) return NULL;
    char *copy = dk_arena_text(story->arena, name);
    if (copy && dk_hash_table_add(&story->names, hash, (dk_hash_value){.pointer = copy}))
        return copy;
    story->status = DK_ERR_NO_MEMORY;
    return "";
}

void dk_adv_reserve_word(adv_story *story, const char *word) {
    claim(story, word);
}

static const char *claim_pair(adv_story *story, const char *modifier, const char *noun) {
    char name[MAX_NAME];
    snprintf(name, sizeof name, "%s-%s", modifier, noun);
    return *modifier ? claim(story, name) : NULL;
}

static const char *claim_qualified(adv_story *story, adv_kind kind, const char *noun) {
    const char *key = kind == ADV_LOCATION    ? "places"
                      : kind == ADV_CHARACTER ? "creatures"
                                              : "things";
    const prose_list *list = dk_prose_list(story->prose, PROSE_QUALIFIERS, key);
    if (!list) list = dk_prose_list(story->prose, PROSE_QUALIFIERS, PROSE_ANY);
    const size_t first = dk_rng_below(&story->rng, list->count);
    const char *name = NULL;
    for (size_t i = 0; i < list->count && !name; i++) {
        adv_word qualifier;
        read_word(list->entries[(first + i) % list->count].text, qualifier);
        name = claim_pair(story, qualifier, noun);
    }
    return name;
}

static const char *claim_numbered(adv_story *story, const char *noun) {
    for (size_t number = 2;; number++) {
        /* Counting up through thousands of namesakes would be slow. */
        if (number == 10) number += story->entities.count;
        char numbered[MAX_NAME];
        snprintf(numbered, sizeof numbered, "%s%zu", noun, number);
        const char *name = claim(story, numbered);
        if (name) return name;
    }
}

const char *dk_adv_claim_name(adv_story *story, adv_kind kind, const char *candidates,
                              const char *title) {
    const char *name;
    adv_word stem = "";
    while (candidates && *candidates) {
        adv_word candidate = "";
        candidates = read_word(candidates, candidate);
        name = claim(story, candidate);
        if (name) return name;
        if (!*stem) memcpy(stem, candidate, sizeof stem);
    }
    if (!*stem) {
        const adv_title_words titled = read_title(title ? title : "");
        name = claim(story, titled.noun);
        if (!name) name = claim_pair(story, titled.modifier, titled.noun);
        if (name) return name;
        snprintf(stem, sizeof stem, "%s", *titled.noun ? titled.noun : "oddity");
    }
    name = claim_qualified(story, kind, stem);
    return name ? name : claim_numbered(story, stem);
}
