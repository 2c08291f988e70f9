/* The compiled rules in memory. Games with equal rules share one copy, which goes when the last of
 * them does. Any thread may call these. */
#ifndef SERVICE_STORE_RULEBOOK_H
#define SERVICE_STORE_RULEBOOK_H

#include "store/store.h"
#include "string_map.h"

typedef struct dk_rulebook dk_rulebook;

/* A counted reference. Only `rules` and `hash` are for others to read. */
typedef struct dk_shared_rules {
    dk_entry entry;
    const dk_stag_rules *rules;
    char hash[DK_STAG_HASH_DIGITS + 1];
    dk_rulebook *book;
    dk_arena *arena;
    size_t references;
} dk_shared_rules;

/* NULL when out of memory. Release every reference before destroying. */
dk_rulebook *dk_rulebook_create(void);
void dk_rulebook_destroy(dk_rulebook *book);

size_t dk_rulebook_bytes(dk_rulebook *book);

/* A new reference, or NULL if those rules are not in memory. */
dk_shared_rules *dk_rulebook_find(dk_rulebook *book, const char *hash);

/* These two give a new reference, and can be slow. The first compiles anyone's files; the second
 * compiles, if need be, texts that have compiled before. */
dk_status dk_rulebook_compile(dk_rulebook *book, const dk_file *entities, const dk_file *actions,
                              dk_report *report, dk_shared_rules **out);
dk_status dk_rulebook_restore(dk_rulebook *book, const char *hash, const dk_stored_rules *texts,
                              dk_arena *scratch, dk_shared_rules **out, dk_error *err);

void dk_rules_release(dk_shared_rules *shared); /* Accepts NULL. */

/* The texts that rules were compiled from. */
dk_stored_rules dk_rules_texts(const dk_stag_rules *rules);

#endif
