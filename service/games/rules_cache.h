/* The compiled rules in memory. Games with equal rules share one copy, which goes when the last of
 * them does. Any thread may call these. */
#ifndef SERVICE_GAMES_RULES_CACHE_H
#define SERVICE_GAMES_RULES_CACHE_H

#include "delvekit/stag.h"
#include "store/record.h"

typedef struct dk_rules_cache dk_rules_cache;

/* A counted reference. Only `hash`, `rules` and `size` are for others to read. */
typedef struct dk_shared_rules {
    const char *hash;
    const dk_stag_rules *rules;
    size_t size; /* In bytes. */
    dk_rules_cache *cache;
    dk_arena *arena;
    size_t references;
} dk_shared_rules;

/* Release every reference before destroying, which accepts NULL. */
dk_status dk_rules_cache_create(dk_rules_cache **out, dk_error *err);
void dk_rules_cache_destroy(dk_rules_cache *cache);

size_t dk_rules_cache_bytes(dk_rules_cache *cache);

/* A new reference, or NULL if those rules are not in memory. */
dk_shared_rules *dk_rules_cache_find(dk_rules_cache *cache, const char *hash);

/* These two give a new reference, and can be slow. The first compiles anyone's files; the second
 * compiles, if need be, the blob of rules that have compiled before. */
dk_status dk_rules_cache_compile(dk_rules_cache *cache, const dk_file *entities,
                                 const dk_file *actions, dk_report *report, dk_shared_rules **out);
dk_status dk_rules_cache_restore(dk_rules_cache *cache, const dk_blob *blob, dk_arena *scratch,
                                 dk_shared_rules **out, dk_error *err);

void dk_rules_release(dk_shared_rules *shared); /* Accepts NULL. */

/* The two files that rules were compiled from, with their hash. */
dk_blob dk_rules_blob(const dk_stag_rules *rules);

#endif
