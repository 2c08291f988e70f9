/* A saved history: the replies of GET /loot/ledgers/ID and of GET /loot/ledgers/ID/rolls, one after
 * another in one file. They are parsed one at a time, so a long history takes little memory. */
#ifndef SERVICE_LEDGERS_HISTORY_H
#define SERVICE_LEDGERS_HISTORY_H

#include "delvekit/doc.h"

typedef struct dk_saved_history {
    const char *path;
    const char *text, *rest; /* With a NUL at its end. */
} dk_saved_history;

dk_status dk_saved_history_open(const dk_file *file, dk_arena *arena, dk_saved_history *out,
                                dk_error *err);

/* Parses the next reply that has the text `wanted`. Sets `*out` to NULL after the last. */
dk_status dk_saved_history_next(dk_saved_history *history, const char *wanted, dk_arena *arena,
                                const dk_node **out, dk_error *err);

#endif
