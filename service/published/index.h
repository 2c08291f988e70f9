/* The list of every revision of a pack that is in the store. */
#ifndef SERVICE_PUBLISHED_INDEX_H
#define SERVICE_PUBLISHED_INDEX_H

#include "delvekit/buf.h"

enum { DK_MAX_REVISIONS = 1000, DK_MAX_REVISION_BYTES = 256 << 20 /* Of all their files. */ };

typedef struct dk_index_entry {
    const char *kind, *name, *hash;
    int64_t number; /* Of the record that holds its files. */
    int64_t bytes;
    int64_t published; /* When it last became current, in milliseconds since 1970; or 0. */
    bool is_current;
    bool is_kept; /* A ledger has rolled from it, so it outlasts its name. */
} dk_index_entry;

/* It borrows its strings. */
typedef struct dk_index {
    dk_index_entry *entries; /* The most recently published is last. There is room for one more. */
    size_t count;
    int64_t numbers_used;
} dk_index;

/* The text that is stored. */
void dk_index_encode(const dk_index *index, dk_buf *out);
dk_status dk_index_decode(const char *text, dk_arena *arena, dk_index *out, dk_error *err);

#endif
