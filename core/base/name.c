#include <stdio.h>
#include <utf8proc.h>

#include "base/unseen.h"
#include "delvekit/rng.h"
#include "delvekit/text.h"

/* Suggestions look at no more of a name than this, which bounds their cost. */
enum { MAX_COMPARED = 64 };

/* Reads a name as case-folded code points. One character can fold to several, as ß does to ss. */
typedef struct folder {
    const unsigned char *at;
    utf8proc_int32_t pending[4];
    int count, next;
    bool as_typed; /* Unseen characters and typographers' punctuation are left as they are. */
} folder;

static folder fold(const char *name) {
    return (folder){.at = (const unsigned char *)name};
}

/* Undoes what a word processor does to quotes and hyphens. 0 for a character to skip. */
static int32_t plain_character(int32_t code) {
    if (code == 0x200c || code == 0x200d) return 0;
    if (code >= 0x2010 && code <= 0x2014) return '-';
    if (code == 0x2018 || code == 0x2019) return '\'';
    if (code == 0x201c || code == 0x201d) return '"';
    return dk_character_as_seen(code);
}

static inline int32_t next_ascii(folder *f) {
    const unsigned char byte = *f->at;
    f->at += byte != 0;
    return byte == '_' ? ' ' : byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
}

static int32_t next_beyond_ascii(folder *f) {
    utf8proc_int32_t code = 0;
    while (!code) {
        const unsigned char byte = *f->at;
        if (byte < 0x80) return next_ascii(f);
        const utf8proc_ssize_t length = utf8proc_iterate(f->at, -1, &code);
        f->at += length > 0 ? length : 1;
        if (length <= 0) return -byte;
        if (!f->as_typed) code = plain_character(code);
    }
    int boundary = 0;
    const utf8proc_ssize_t count = utf8proc_decompose_char(
        code, f->pending, 4, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE, &boundary);
    if (count < 1 || count > 4) return code;
    f->count = (int)count;
    f->next = 1;
    return f->pending[0];
}

/* 0 at the end. */
static inline int32_t next_folded(folder *f) {
    if (f->next < f->count) return f->pending[f->next++];
    return *f->at < 0x80 ? next_ascii(f) : next_beyond_ascii(f);
}

bool dk_name_equal(const char *left, const char *right) {
    folder a = fold(left), b = fold(right);
    for (;;) {
        const int32_t code = next_folded(&a);
        if (code != next_folded(&b)) return false;
        if (!code) return true;
    }
}

static uint64_t hash_folded(folder f) {
    uint64_t hash = 0;
    for (int32_t code; (code = next_folded(&f));) hash = (hash + (uint32_t)code) * DK_RNG_STEP;
    return dk_mix(hash);
}

uint64_t dk_name_hash(const char *name) {
    return hash_folded(fold(name));
}

uint64_t dk_name_seed(const char *name) {
    return hash_folded((folder){.at = (const unsigned char *)name, .as_typed = true});
}

static int spell(const char *name, int32_t codes[MAX_COMPARED]) {
    folder f = fold(name);
    int length = 0;
    while (length < MAX_COMPARED && (codes[length] = next_folded(&f))) length++;
    return length;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static int edit_distance(const int32_t *a, int a_length, const int32_t *b, int b_length) {
    int rows[3][MAX_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (int j = 1; j <= b_length; j++) {
            row[j] = row[j - 1] + 1;
            if (!i) continue;
            row[j] = least(row[j], least(above[j] + 1, above[j - 1] + (a[i - 1] != b[j - 1])));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void dk_nearest_offer(dk_nearest *nearest, const char *candidate) {
    int32_t wanted[MAX_COMPARED], offered[MAX_COMPARED];
    const int wanted_length = spell(nearest->wanted, wanted);
    const int offered_length = spell(candidate, offered);
    const int longer = wanted_length > offered_length ? wanted_length : offered_length;
    const int allowed = nearest->best ? nearest->distance - 1 : longer / 2;
    if (longer - least(wanted_length, offered_length) > allowed) return;
    const int distance = edit_distance(wanted, wanted_length, offered, offered_length);
    if (distance > allowed) return;
    nearest->best = candidate;
    nearest->distance = distance;
}

const char *dk_nearest_hint(dk_nearest *nearest) {
    if (!nearest->best) return "";
    snprintf(nearest->hint, sizeof nearest->hint, "; did you mean \"%.128s\"?", nearest->best);
    return nearest->hint;
}

int dk_choice_find(const char *const *choices, const char *name) {
    for (int i = 0; choices[i]; i++)
        if (dk_name_equal(choices[i], name)) return i;
    return -1;
}

const char *dk_choice_list(const char *const *choices, char out[DK_MAX_CHOICE_LIST]) {
    out[0] = '\0';
    for (int i = 0, used = 0; choices[i] && used < DK_MAX_CHOICE_LIST; i++) {
        const char *before = !i ? "" : choices[i + 1] ? ", " : " or ";
        used +=
            snprintf(out + used, (size_t)(DK_MAX_CHOICE_LIST - used), "%s%s", before, choices[i]);
    }
    return out;
}
