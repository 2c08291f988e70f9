/* Picks entries of the prose, repeating none while another would do, and fills them in. */
#include <stdarg.h>
#include <stdio.h>

#include "adventure/key/author.h"

enum { TRIES_FOR_NEW = 8 };

void *dk_key_new(key_author *author, size_t count, size_t size) {
    void *items = dk_arena_array(author->arena, count, size);
    author->failed |= !items;
    return items;
}

const char *dk_key_text(key_author *author, dk_buf *text) {
    const char *whole = dk_buf_text(text);
    author->failed |= !whole;
    return whole ? whole : "";
}

const char *dk_key_printf(key_author *author, const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char first_try[256];
    const size_t length = (size_t)vsnprintf(first_try, sizeof first_try, format, arguments);
    char *text = dk_key_new(author, length + 1, 1);
    if (text && length < sizeof first_try)
        memcpy(text, first_try, length);
    else if (text)
        vsnprintf(text, length + 1, format, again);
    va_end(again);
    va_end(arguments);
    return text ? text : "";
}

typedef struct least_used {
    const prose_list *list;
    unsigned uses; /* Of its least used entries... */
    size_t ties;   /* ...and how many those are. */
} least_used;

static void consider(const key_author *author, const prose_list *list, least_used *best) {
    if (list == best->list) return;
    for (size_t i = 0; list && i < list->count; i++) {
        const unsigned uses = author->uses[list->first + i];
        if (!best->list || uses < best->uses) *best = (least_used){list, uses, 0};
        best->ties += best->list == list && uses == best->uses;
    }
}

const dk_node *dk_key_pick(key_author *author, prose_section section, key_lists lists) {
    least_used best = {0};
    for (size_t i = 0; i < DK_COUNT(lists.keys) && (!best.list || best.uses); i++)
        if (lists.keys[i])
            consider(author, dk_prose_list(author->prose, section, lists.keys[i]), &best);
    if (!best.list) consider(author, dk_prose_list(author->prose, section, PROSE_ANY), &best);
    if (!best.list) return NULL;
    unsigned *uses = &author->uses[best.list->first];
    size_t skipped = dk_rng_below(&author->rng, best.ties), at = 0;
    while (uses[at] != best.uses || skipped--) at++;
    uses[at]++;
    return &best.list->entries[at];
}

const char *dk_key_fill(key_author *author, const dk_node *entry, const char *field,
                        const char *subject) {
    const char *text = dk_prose_field(entry, field);
    if (!strchr(text, '{')) return text;
    dk_buf out = dk_buf_in(author->arena);
    author->slots[SLOT_SUBJECT] = subject;
    dk_prose_fill(text, author->slots, &out);
    return dk_key_text(author, &out);
}

bool dk_key_is_new(key_author *author, const char *text, int *room) {
    const uint64_t hash = dk_hash(text, strlen(text), 0);
    dk_hash_probe probe = dk_hash_table_probe(&author->said, hash);
    dk_hash_value earlier;
    if (dk_hash_probe_next(&probe, &earlier)) {
        if (room) *room = (int)earlier.index;
        return false;
    }
    const dk_hash_value now = {.index = room ? (size_t)*room : 0};
    author->failed |= !dk_hash_table_add(&author->said, hash, now);
    return true;
}

const char *dk_key_say(key_author *author, prose_section section, key_lists lists,
                       const char *subject) {
    for (int tries = 1;; tries++) {
        const char *text =
            dk_key_fill(author, dk_key_pick(author, section, lists), "text", subject);
        if (dk_key_is_new(author, text, NULL) || tries == TRIES_FOR_NEW) return text;
    }
}

const char *dk_key_say_once(key_author *author, prose_section section, key_lists lists) {
    const char *text = dk_key_fill(author, dk_key_pick(author, section, lists), "text", NULL);
    return dk_key_is_new(author, text, NULL) ? text : "";
}

void dk_key_append(dk_buf *paragraph, const char *sentence) {
    if (paragraph->size && *sentence) dk_buf_char(paragraph, ' ');
    dk_buf_put(paragraph, sentence);
}
