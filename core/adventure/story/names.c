#include "adventure/story/names.h"

#include <stdio.h>

#include "delvekit/text.h"

enum { MAX_NAME = 3 * ADV_MAX_WORD };

typedef char adv_word[ADV_MAX_WORD + 1];

/* A title's noun and the word that best sets it apart: "Scroll of Mapping" has scroll and mapping,
 * and "Old Oak King" has king and oak. Either may be empty. */
typedef struct adv_title_words {
    adv_word noun, modifier;
} adv_title_words;

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (unsigned char)c >= 0x80;
}

bool dk_adv_is_word(const char *text) {
    if (!is_letter(*text)) return false;
    while (is_letter(*text) || *text == '-') text++;
    return !*text;
}

/* A command is refused if it names something that it has no use for. So "door" and "key" are no
 * names, which lets `unlock the door with the key` work at every lock. */
bool dk_adv_is_reserved(const char *text) {
    static const char *const reserved[] = {
        "look", "inventory", "inv",  "get", "drop", "goto", "health", "storeroom", "unplaced", "a",
        "an",   "and",       "at",   "in",  "my",   "of",   "on",     "over",      "the",      "to",
        "up",   "with",      "door", "key", "trap", "it",   "for",    "monster",   NULL};
    if (dk_choice_find(reserved, text) >= 0) return true;
    for (int verb = 0; verb < ADV_VERB_COUNT; verb++)
        if (dk_choice_find(dk_adv_triggers[verb], text) >= 0) return true;
    return false;
}

/* Reads the next word in lower case and without its apostrophes. One too long to type is empty. */
static const char *read_word(const char *text, adv_word out) {
    size_t length = 0;
    for (; *text; text++) {
        const char c = dk_ascii_lower(*text);
        if (is_letter(c) || (c == '-' && length)) {
            if (length < ADV_MAX_WORD) out[length] = c;
            length++;
        } else if (length && c != '\'') {
            break;
        }
    }
    out[length <= ADV_MAX_WORD ? length : 0] = '\0';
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

static bool claim(adv_story *story, const char *name) {
    if (!*name || dk_adv_is_reserved(name)) return false;
    size_t at = dk_name_hash(name) % ADV_NAME_SLOTS;
    for (; story->name_slots[at]; at = (at + 1) % ADV_NAME_SLOTS)
        if (strcmp(story->entities.items[story->name_slots[at] - 1]->name, name) == 0) return false;
    dk_buf copy = dk_buf_in(story->arena);
    dk_buf_put(&copy, name);
    story->entities.items[story->entities.count - 1]->name = dk_adv_buf_text(story, &copy);
    story->name_slots[at] = (uint16_t)story->entities.count;
    return true;
}

static bool claim_pair(adv_story *story, const char *modifier, const char *noun) {
    char name[MAX_NAME];
    snprintf(name, sizeof name, "%s-%s", modifier, noun);
    return *modifier && claim(story, name);
}

static bool claim_qualified(adv_story *story, adv_kind kind, const char *noun) {
    const char *key = kind == ADV_LOCATION    ? "places"
                      : kind == ADV_CHARACTER ? "creatures"
                                              : "things";
    const prose_list *list = dk_prose_list(story->prose, PROSE_QUALIFIERS, key);
    if (!list) list = dk_prose_list(story->prose, PROSE_QUALIFIERS, PROSE_ANY);
    const size_t first = dk_rng_below(&story->rng, list->count);
    for (size_t i = 0; i < list->count; i++) {
        adv_word qualifier;
        read_word(list->entries[(first + i) % list->count].text, qualifier);
        if (claim_pair(story, qualifier, noun)) return true;
    }
    return false;
}

void dk_adv_name_newest(adv_story *story, const char *candidates, const char *title) {
    adv_word stem = "";
    while (candidates && *candidates) {
        adv_word candidate = "";
        candidates = read_word(candidates, candidate);
        if (claim(story, candidate)) return;
        if (!*stem) memcpy(stem, candidate, sizeof stem);
    }
    const adv_title_words titled = read_title(title ? title : "");
    if (!*stem) {
        if (claim(story, titled.noun) || claim_pair(story, titled.modifier, titled.noun)) return;
        snprintf(stem, sizeof stem, "%s", *titled.noun ? titled.noun : "oddity");
    }
    if (claim_qualified(story, story->entities.items[story->entities.count - 1]->kind, stem))
        return;
    char name[MAX_NAME];
    for (size_t number = 2;; number++) {
        /* Counting up through thousands of namesakes would be slow. */
        if (number == 10) number += story->entities.count;
        snprintf(name, sizeof name, "%s%zu", stem, number);
        if (claim(story, name)) return;
    }
}
