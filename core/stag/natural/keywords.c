#include "stag/natural/keywords.h"

#include "stag/natural/lexicon.h"

enum {
    MAX_PARTS = 12,
    MAX_LIKE_NOUNS = 6,
    MAX_DESCRIBING_WORDS = 8,
    MAX_DESCRIPTION_BYTES = 160, /* That are searched for them. */
    MIN_FIRST_HALF = 5,          /* That may stand for the whole: `tinder`, but not `boat`. */
    MIN_STEM = 3                 /* Of each half of a compound such as `boathook`. */
};

static bool ends_with(const char *text, size_t size, const char *ending, size_t length) {
    return size >= length && text[size - 1] == ending[length - 1] &&
           memcmp(text + size - length, ending, length) == 0;
}

/* The length of the singular. */
static size_t singular_size(const char *word, size_t size) {
    if (size <= 3 || word[size - 1] != 's' || word[size - 2] == 's') return size;
    const bool has_es =
        size > 4 && (ends_with(word, size, "xes", 3) || ends_with(word, size, "ches", 4) ||
                     ends_with(word, size, "shes", 4) || ends_with(word, size, "sses", 4));
    return size - 1 - has_es;
}

void dk_stag_make_keyword(const dk_stag_rules *rules, const char *word, size_t length,
                          stag_keyword *out) {
    out->size = dk_stag_plain_word(word, length, out->plain, sizeof out->plain);
    out->hash = (uint32_t)stag_hash_word(rules, STAG_NONE, out->plain,
                                         singular_size(out->plain, out->size));
}

typedef struct keyword_list {
    uint32_t hashes[MAX_PARTS + 1 + MAX_LIKE_NOUNS + MAX_DESCRIBING_WORDS];
    size_t count;
} keyword_list;

static void add(const dk_stag_rules *rules, const char *word, size_t length, keyword_list *list) {
    stag_keyword keyword;
    dk_stag_make_keyword(rules, word, length, &keyword);
    if (keyword.size) list->hashes[list->count++] = keyword.hash;
}

/* Gives the length of the plain name. */
static size_t add_parts(dk_stag_rules *rules, const stag_entity *entity, keyword_list *list,
                        char plain[DK_MAX_STAG_NAME_BYTES]) {
    stag_words words;
    dk_stag_split_words(NULL, entity->name, entity->name_size, &words);
    size_t size = 0;
    for (size_t i = 0; i < words.count; i++) {
        const char *part = stag_word_text(&words, i);
        size += dk_stag_plain_word(part, words.items[i].length, plain + size,
                                   DK_MAX_STAG_NAME_BYTES - size);
        for (; *part && list->count < MAX_PARTS; part += *part != '\0') {
            const size_t length = strcspn(part, "-_");
            add(rules, part, length, list);
            part += length;
        }
    }
    if (list->count > rules->max_name_parts) rules->max_name_parts = list->count;
    if (list->count > 1) add(rules, plain, size, list);
    return size;
}

/* The hashes of dk_stag_like_nouns, with a 0 after each set. */
typedef struct noun_sets {
    uint32_t hashes[256];
    size_t count;
} noun_sets;

static void hash_like_nouns(const dk_stag_rules *rules, noun_sets *out) {
    out->count = 0;
    for (const char *const *const *set = dk_stag_like_nouns; *set; set++) {
        for (const char *const *noun = *set; out->count < DK_COUNT(out->hashes); noun++) {
            stag_keyword keyword = {.hash = 0};
            if (*noun) dk_stag_make_keyword(rules, *noun, strlen(*noun), &keyword);
            out->hashes[out->count++] = keyword.hash;
            if (!*noun) break;
        }
    }
}

/* `noun` is the last part of the name, which says what the thing is. */
static void add_like_nouns(const noun_sets *sets, uint32_t noun, keyword_list *list) {
    const size_t limit = list->count + MAX_LIKE_NOUNS;
    for (size_t at = 0, start = 0; at < sets->count; at++) {
        if (!sets->hashes[at]) start = at + 1;
        if (sets->hashes[at] != noun) continue;
        for (size_t i = start; i < sets->count && sets->hashes[i] && list->count < limit; i++)
            if (i != at) list->hashes[list->count++] = sets->hashes[i];
    }
}

/* A description starts by saying what the thing is: "An old woman with three sons at sea". What
 * follows the first preposition or clause is about other things. */
static void add_description(const dk_stag_rules *rules, const stag_entity *entity,
                            keyword_list *list) {
    const char *text = entity->text + entity->name_size;
    text += strspn(text, ": ");
    const size_t sentence = strcspn(text, ".:;!?\n");
    stag_words words;
    dk_stag_split_words(
        NULL, text,
        dk_utf8_span(text, sentence < MAX_DESCRIPTION_BYTES ? sentence : MAX_DESCRIPTION_BYTES),
        &words);
    for (size_t i = 0; i < words.count && i < MAX_DESCRIBING_WORDS; i++) {
        const char *word = stag_word_text(&words, i);
        const int phrase = stag_find_phrase(rules, STAG_NONE, word, words.items[i].length);
        const stag_role role =
            phrase == STAG_NONE ? STAG_NO_ROLE : rules->phrases[phrase].sense.role;
        if (role == STAG_FILLER || role == STAG_AND) continue;
        if (role != STAG_NO_ROLE ||
            dk_choice_find(STAG_WORDS("who", "which", "where", "as"), word) >= 0)
            return;
        add(rules, word, words.items[i].length, list);
    }
}

/* The first entity with this plain name, or STAG_NONE. */
static int find_plain(const dk_stag_rules *rules, const char *plain, size_t size) {
    dk_hash_probe probe =
        dk_hash_table_probe(&rules->plain_names, stag_hash_word(rules, STAG_NONE, plain, size));
    for (dk_hash_value found; dk_hash_probe_next(&probe, &found);) {
        const stag_entity *entity = &rules->entities[found.index];
        if (entity->plain_size == size && memcmp(entity->plain_name, plain, size) == 0)
            return (int)found.index;
    }
    return STAG_NONE;
}

static dk_status add_entity(dk_stag_rules *rules, size_t number, const noun_sets *sets,
                            dk_arena *arena) {
    stag_entity *entity = &rules->entities[number];
    keyword_list list = {0};
    char plain[DK_MAX_STAG_NAME_BYTES];
    const size_t size = add_parts(rules, entity, &list, plain);
    entity->part_count = (uint8_t)list.count;
    if (list.count) add_like_nouns(sets, list.hashes[list.count > 1 ? list.count - 2 : 0], &list);
    add_description(rules, entity, &list);
    entity->keyword_count = (uint8_t)list.count;
    uint32_t *keywords = DK_NEW(arena, uint32_t, list.count);
    entity->plain_name = dk_arena_copy(arena, plain, size);
    if (!keywords || !entity->plain_name) return DK_ERR_NO_MEMORY;
    entity->keywords = memcpy(keywords, list.hashes, list.count * sizeof *keywords);
    entity->plain_size = (uint16_t)size;

    const int twin = find_plain(rules, plain, size);
    if (twin != STAG_NONE) {
        rules->entities[twin].shares_plain_name = true;
        return DK_OK;
    }
    const uint64_t hash = stag_hash_word(rules, STAG_NONE, plain, size);
    return dk_hash_table_add(&rules->plain_names, hash, (dk_hash_value){.index = number})
               ? DK_OK
               : DK_ERR_NO_MEMORY;
}

dk_status dk_stag_add_keywords(dk_stag_rules *rules, dk_arena *arena) {
    rules->plain_names.arena = arena;
    rules->max_name_parts = 2;
    if (!dk_hash_table_reserve(&rules->plain_names, rules->entity_count)) return DK_ERR_NO_MEMORY;
    noun_sets sets;
    hash_like_nouns(rules, &sets);
    for (size_t i = 0; i < rules->entity_count; i++) DK_TRY(add_entity(rules, i, &sets, arena));
    return DK_OK;
}

int dk_stag_find_spaced_name(const dk_stag_rules *rules, const stag_words *words, size_t first,
                             size_t *last) {
    char plain[DK_MAX_STAG_NAME_BYTES];
    int longest = STAG_NONE;
    for (size_t at = first, size = 0; at < words->count && at - first < rules->max_name_parts;
         at++) {
        const size_t added = dk_stag_plain_word(stag_word_text(words, at), words->items[at].length,
                                                plain + size, sizeof plain - size);
        if (!added) break;
        size += added;
        const int entity = at > first ? find_plain(rules, plain, size) : STAG_NONE;
        if (entity == STAG_NONE || rules->entities[entity].shares_plain_name) continue;
        longest = entity;
        *last = at;
    }
    return longest;
}

/* Whether one slip of the finger makes the name into the word. Short words are too easily other
 * words: `boat` is not `coat`. */
static bool is_misspelling(const char *word, size_t size, const char *name, size_t name_size) {
    if (size + 1 < name_size || size > name_size + 1 || name_size < 4 || *word != *name)
        return false;
    size_t same = 1;
    while (same < size && same < name_size && word[same] == name[same]) same++;
    if (size < name_size)
        return size >= 5 && memcmp(word + same, name + same + 1, size - same) == 0;
    if (size > name_size)
        return name_size >= 5 && memcmp(word + same + 1, name + same, name_size - same) == 0;
    if (same == size) return false;
    if (size >= 6 && memcmp(word + same + 1, name + same + 1, size - same - 1) == 0) return true;
    return same + 1 < size && word[same] == name[same + 1] && word[same + 1] == name[same] &&
           memcmp(word + same + 2, name + same + 2, size - same - 2) == 0;
}

static bool is_compound_of(const char *whole, size_t size, const char *ending, size_t length) {
    return length >= MIN_STEM && size >= length + MIN_STEM &&
           ends_with(whole, size, ending, length);
}

stag_fit dk_stag_fit(const stag_entity *entity, const stag_keyword *word) {
    if (!word->size) return STAG_NO_FIT;
    size_t at = 0;
    while (at < entity->keyword_count && entity->keywords[at] != word->hash) at++;
    if (at < entity->part_count) return STAG_NAMES_PART;
    const char *name = entity->plain_name;
    if (is_compound_of(name, entity->plain_size, word->plain, word->size) ||
        (entity->plain_size > MIN_STEM &&
         is_compound_of(word->plain, word->size, name, entity->plain_size)))
        return STAG_ENDS_ALIKE;
    if (at < entity->keyword_count ||
        (word->size >= MIN_FIRST_HALF && entity->plain_size >= word->size + MIN_STEM &&
         entity->part_count == 1 && memcmp(name, word->plain, word->size) == 0))
        return STAG_DESCRIBES;
    return is_misspelling(word->plain, word->size, name, entity->plain_size) ? STAG_MISSPELT
                                                                             : STAG_NO_FIT;
}
